import type { Effect } from '../core/specs';
import type { Character } from '../core/types';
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

/** Each character's own way of doing what it does under the usual rules. */
const OWN_DEEDS: Record<Character, Partial<Record<Effect, string>>> = {
  S: {
    'all-leave': 'يسير بكل من في البيت إلى خارج اللعبة، وهو معهم',
    leaves: 'يغادر اللعبة في إجازة',
  },
  C: {
    'one-leaves': 'يبتلع البطاقة التي تحته',
    'others-leave': 'يبتلع كل من معه في البيت',
    leaves: 'يؤلمه بطنه فيغادر اللعبة',
  },
  D: {
    'others-leave': 'تدور فتركل الآخرين إلى خارج اللعبة',
    leaves: 'تنحني للجمهور وتغادر اللعبة',
  },
  H: {
    'all-on': 'يأخذ الكومة كلها في رحلة إلى البيت التالي',
    leaves: 'يلحق بفراشة إلى خارج اللعبة',
  },
  U: {
    'to-hippie': 'يذهب ليعانق أقرب هيبي',
    'others-leave': 'يدفع الآخرين إلى خارج اللعبة',
  },
  O: {
    leaves: 'ينال بطاقة حمراء ويُطرد من اللعبة',
    'one-across': 'يدفع البطاقة التي تحته إلى البيت المقابل',
    'others-ten-on': 'يصرخ حتى يهرب الآخرون عشرة بيوت إلى الأمام',
  },
};

const PLAIN_DEEDS: Record<Effect, [he: string, she: string]> = {
  nothing: ['لا يفعل شيئًا', 'لا تفعل شيئًا'],
  leaves: ['يغادر اللعبة', 'تغادر اللعبة'],
  'one-leaves': ['يُخرج البطاقة التي تحته من اللعبة', 'تُخرج البطاقة التي تحتها من اللعبة'],
  'others-leave': ['يُخرج من معه في البيت من اللعبة', 'تُخرج من معها في البيت من اللعبة'],
  'all-leave': ['يغادر اللعبة مع كل من في البيت', 'تغادر اللعبة مع كل من في البيت'],
  vaporise: ['يقصف البيت المقابل فيصير حفرة', 'تقصف البيت المقابل فيصير حفرة'],
  'all-on': ['يقود الكومة كلها إلى البيت التالي', 'تقود الكومة كلها إلى البيت التالي'],
  'others-on': ['يرسل الآخرين إلى البيت التالي', 'ترسل الآخرين إلى البيت التالي'],
  'others-ten-on': ['يرسل الآخرين عشرة بيوت إلى الأمام', 'ترسل الآخرين عشرة بيوت إلى الأمام'],
  across: ['يقفز إلى البيت المقابل', 'تقفز إلى البيت المقابل'],
  'one-across': [
    'يرسل البطاقة التي تحته إلى البيت المقابل',
    'ترسل البطاقة التي تحتها إلى البيت المقابل',
  ],
  gather: [
    'يدعو إليه البطاقة العليا من كل بيت آخر في صفّه',
    'تدعو إليها البطاقة العليا من كل بيت آخر في صفّها',
  ],
  'to-hippie': ['يذهب إلى أقرب هيبي', 'تذهب إلى أقرب هيبي'],
};

export const board: typeof english = {
  board: (game) => `لوح ${game}`,
  pieces: (kind, count) => countAr(count, PIECES[kind]),
  hole: (_kind, side, name) => `بيت ${app.sides[side]} ${isolated(name)}`,
  store: (_kind, side) => `مخزن ${app.sides[side]}`,
  empty: 'فارغ',
  crater: 'حفرة',
  bottomToTop: 'من الأسفل إلى الأعلى',
  comma: '، ',
  semicolon: '؛ ',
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
  sweptBy: (side) => `فرغ صف ${app.sides[side]} أولًا، فيأخذ ما تبقّى.`,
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
  actionNote: 'تتصرّف آخر بطاقة وُزّعت، إلا إذا ذهبت إلى المخزن. وعند أي رقم آخر لا يحدث شيء.',
  houseRule: 'قاعدة خاصة',
  characters: {
    S: 'الجندي',
    C: 'الغول',
    D: 'الراقصة',
    H: 'الهيبي',
    U: 'المصارع',
    O: 'المشاغب',
  },
  deed: (actor, effect) => OWN_DEEDS[actor][effect] ?? PLAIN_DEEDS[effect][actor === 'D' ? 1 : 0],
};
