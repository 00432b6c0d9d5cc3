import { app } from './app.ar';
import type { board as english } from './board.en';
import { type ArabicNoun, countAr, isolated } from './grammar';

const PIECES = {
  hawalis: ['حصاة واحدة', 'حصاتان', 'حصيات', 'حصاة', 'حصاة'],
  kalah: ['بذرة واحدة', 'بذرتان', 'بذور', 'بذرة', 'بذرة'],
  kalawacki: ['بطاقة واحدة', 'بطاقتان', 'بطاقات', 'بطاقة', 'بطاقة'],
} as const;
/** As they stand after a preposition. */
export const ROUNDS: ArabicNoun = ['جولة واحدة', 'جولتان', 'جولات', 'جولة', 'جولة'];
const LAPS: ArabicNoun = ['دورة', 'دورتين', 'دورات', 'دورة', 'دورة'];

export const board: typeof english = {
  board: (game) => `لوح ${game}`,
  pieces: (kind, count) => countAr(count, PIECES[kind]),
  hole: (_kind, side, name) => `بيت ${app.sides[side]} ${isolated(name)}`,
  store: (_kind, side) => `مخزن ${app.sides[side]}`,
  empty: 'فارغ',
  crater: 'حفرة',
  bottomToTop: 'من الأسفل إلى الأعلى',
  comma: '، ',
  and: ' و',

  plays: (side, move) => `يلعب ${app.sides[side]} ${isolated(move)}.`,
  passes: (side) => `لا نقلة لدى ${app.sides[side]}، فيمرّر دوره.`,
  lap: (lap) => `الدورة ${lap}.`,
  ends: (place, laps, rounds) =>
    `تنتهي النقلة في ${place}${laps > 1 ? ` بعد ${countAr(laps, LAPS)}` : ''}${rounds ? ` (${countAr(rounds, ROUNDS)})` : ''}.`,
  takes: (count, places) => `يأخذ ${count} من ${places}.`,
  takesNothing: 'لا يأخذ شيئًا.',
  again: 'يلعب مرة أخرى.',
  endless: (period) => `لا تنتهي أبدًا: يتكرر اللوح كل ${countAr(period, LAPS)}.`,
  swept: 'يذهب ما تبقّى إلى أصحابه.',
  throwsFor: (actor) => `يُرمى النرد من أجل ${actor}…`,
  face: (face) => `النرد: ${face}.`,
  acts: (actor, deed) => `${actor} ${deed}.`,
  actor: (actor, place) => `الدور على ${actor}، في ${place}.`,
  nothing: 'لا يحدث شيء.',
  idles: (actor) => `لا يصدر عن ${actor} شيء.`,
  noEffect: 'وهذا لا يغيّر شيئًا هنا.',
  leave: (count) => `تخرج من اللعبة ${countAr(count, PIECES.kalawacki)}.`,
  moveTo: (count, place) => `تنتقل ${countAr(count, PIECES.kalawacki)} إلى ${place}.`,
  cratered: (place) => `يصير ${place} حفرة.`,
  die: (face) => `يُظهر النرد ${face}`,

  pick: 'اختر بيتًا من البيوت المطوّقة. تدلّ الأسهم على اتجاه التوزيع.',
  unplayable: 'لا يمكن لعبه: اختر بيتًا مطوّقًا.',
  otherSide: (turn) => `الدور على ${app.sides[turn]}: اختر بيتًا مطوّقًا.`,
  notNow: 'لا يمكن لعب نقلة الآن.',
  over: 'انتهت المباراة.',
  story: 'ما الذي جرى',
  skip: 'تخطَّ',
  pass: 'مرّر الدور',
  endlessTitle: 'هذه النقلة لا تنتهي',
  endlessWarning: 'ستدور دوراتها إلى الأبد، وبذلك تخسر المباراة فورًا.',
  playAnyway: 'العبها مع ذلك',

  actionTable: 'ماذا يفعل النرد',
  actionsShort: 'الأفعال',
  actionNote: 'تتصرّف آخر بطاقة وُزّعت، إلا إذا ذهبت إلى المخزن. عند 4 أو 5 أو 6 لا يحدث شيء.',
  characters: {
    S: 'الجندي',
    C: 'الغول',
    D: 'الراقصة',
    H: 'الهيبي',
    U: 'المصارع',
    O: 'المشاغب',
  },
  deeds: {
    S: [
      'يسير بكل من في البيت إلى خارج اللعبة، وهو معهم',
      'يقصف البيت المقابل فيصير حفرة',
      'يغادر اللعبة في إجازة',
    ],
    C: ['يبتلع البطاقة التي تحته', 'يبتلع كل من معه في البيت', 'يؤلمه بطنه فيغادر اللعبة'],
    D: [
      'تدور فتركل الآخرين إلى خارج اللعبة',
      'تقود الكومة كلها إلى البيت التالي',
      'تنحني للجمهور وتغادر اللعبة',
    ],
    H: [
      'يأخذ الكومة كلها في رحلة إلى البيت التالي',
      'يغادر اللعبة ليقطف الزهور',
      'يدعو إليه البطاقة العليا من كل بيت آخر في صفّه',
    ],
    U: ['يذهب لزيارة أقرب هيبي', 'يدفع الآخرين إلى خارج اللعبة', 'يقفز إلى البيت المقابل'],
    O: [
      'يُطرد من اللعبة',
      'يدفع البطاقة التي تحته إلى البيت المقابل',
      'يصرخ حتى يهرب الآخرون عشرة بيوت إلى الأمام',
    ],
  },
};
