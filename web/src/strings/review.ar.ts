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
  proved: (proved, moves) =>
    proved === moves
      ? 'كل النقلات مُبرهَنة'
      : `النقلات المُبرهَنة: ${isolated(`${Math.floor((100 * proved) / moves)}%`)}`,
  graph: 'من كان متقدّمًا، نقلةً نقلة',
  legend: 'الأعمدة الداكنة مُبرهَنة والباهتة تقديرات. تدلّ النقطة على نقلة مكلفة.',
  marks: [
    ['??', 'ثبت أنها تضيّع فوزًا أو تعادلًا'],
    ['?', 'ثبت أنها تخفض حظوظ الفوز'],
    ['?!', 'مكلفة، لكن لم تتغيّر نتيجة مُبرهَنة'],
  ],
  best: 'الأفضل',
  preferred: 'اختيار المحرّك',
  showAnswer: 'أظهر الجواب',
  forLooking: 'المراجعة للمشاهدة فقط. اختر التحليل لتجرّب نقلات أخرى.',
  noneBetter: 'لم نجد أفضل منها',

  changes: {
    'win-to-loss': (side) => `كان ${sides[side]} سيفوز. الآن يفوز ${sides[opponent(side)]}.`,
    'win-to-draw': (side) => `كان ${sides[side]} سيفوز. النتيجة الآن تعادل.`,
    'draw-to-loss': (side) => `كان ${sides[side]} سيتعادل. الآن يفوز ${sides[opponent(side)]}.`,
  },
  better: (proved) => `كانت نقلة أخرى أفضل${proved ? '' : '، بحسب التقدير'}.`,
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
  move: (number) => `النقلة ${number}`,
  findBetter: (side, move) => `لعب ${sides[side]} هنا ${isolated(move)}. جد نقلة أفضل.`,
  checking: (move) => `جارٍ فحص ${isolated(move)}…`,
  proving: (move) => `قد تكون ${isolated(move)} جيدة. جارٍ البحث عن برهان…`,
  verdicts: {
    best: 'لا نقلة أفضل منها.',
    wins: 'هذه تفوز، لكن ليس بأكبر فارق.',
    'seems-to-win': 'يبدو أنها تفوز، بحسب التقدير. لم يتّسع الوقت لإيجاد برهان.',
    'seems-good': 'تبدو بجودة أي نقلة أخرى، بحسب التقدير.',
    'seems-worse': 'تبدو نقلة أخرى أفضل، بحسب التقدير.',
    worse: 'هناك نقلة أفضل.',
  },
  results: { win: 'هذه تفوز.', draw: 'هذه تتعادل.', loss: 'هذه تخسر.' },
  against: (played, top) => `نقلتك: ${isolated(played)}. الأعلى: ${isolated(top)}.`,
  backToReview: 'العودة إلى المراجعة',
};
