import { opponent } from '../core/types';
import { app } from './app.ar';
import { type ArabicNoun, countAr, isolated } from './grammar';
import type { review as english } from './review.en';

const { sides } = app;
/** As they stand after a verb. */
const SEEDS: ArabicNoun = ['بذرة واحدة', 'بذرتين', 'بذور', 'بذرة', 'بذرة'];

export const review: typeof english = {
  review: 'المراجعة',
  noMoves: 'ليس في هذه المباراة نقلات تُراجَع.',
  thinking: (percent) => `جارٍ التفكير… ${isolated(`${percent}%`)}`,
  proved: (proved, moves) => `النقلات المُبرهَنة: ${proved} من ${moves}`,
  graph: 'من كان متقدّمًا، نقلةً نقلة',
  legend: 'الأعمدة الداكنة مُبرهَنة والباهتة تقديرات. تدلّ النقطة على نقلة مكلفة.',
  best: 'الأفضل',
  noneBetter: 'لم نجد أفضل منها',

  changes: {
    'win-to-loss': (side, best) =>
      `كان ${sides[side]} سيفوز لو لعب ${isolated(best)}. الآن يفوز ${sides[opponent(side)]}.`,
    'win-to-draw': (side, best) =>
      `كان ${sides[side]} سيفوز لو لعب ${isolated(best)}. النتيجة الآن تعادل.`,
    'draw-to-loss': (side, best) =>
      `كان ${sides[side]} سيتعادل لو لعب ${isolated(best)}. الآن يفوز ${sides[opponent(side)]}.`,
  },
  better: (best, proved) => `كانت ${isolated(best)} أفضل${proved ? '' : '، بحسب التقدير'}.`,
  costsSeeds: (side, seeds) => `هذه تكلّف ${sides[side]} ${countAr(seeds, SEEDS)}.`,
  chancesFall: (side, from, to) =>
    `تهبط حظوظ ${sides[side]} من ${isolated(from)} إلى ${isolated(to)}.`,
  die: (side, lucky, chance) =>
    `${lucky ? 'يرفع' : 'يخفض'} النرد حظوظ ${sides[side]} إلى ${isolated(chance)}.`,
  mistakes: (count) => `الأخطاء المُبرهَنة: ${count}`,
  losses: (choice, die) =>
    `خسر بالاختيار نحو ${choice} من النقاط، و${die < 0 ? `كسب بالنرد ${-die}` : `خسر بالنرد ${die}`}`,

  puzzle: 'لغز',
  puzzles: 'ألغاز:',
  tryAsPuzzle: 'جرّبها لغزًا',
  move: (ply) => `النقلة ${ply}`,
  findBetter: (side, move) => `لعب ${sides[side]} هنا ${isolated(move)}. جد النقلة الأفضل.`,
  found: 'هذه هي النقلة الأفضل.',
  asGood: (best, proved) =>
    `${proved ? 'هذه' : 'تبدو هذه'} بجودة ${isolated(best)} التي اختارتها المراجعة.`,
  thatLoses: 'هذه تخسر.',
  thereIsBetter: 'هناك نقلة أفضل.',
  backToReview: 'العودة إلى المراجعة',
};
