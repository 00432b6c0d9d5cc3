import { ROUNDS } from './board.ar';
import type { coach as english } from './coach.en';
import { type ArabicNoun, countAr, isolated } from './grammar';

const LAPS: ArabicNoun = ['دورة واحدة', 'دورتان', 'دورات', 'دورة', 'دورة'];

export const coach: typeof english = {
  learn: 'تعلّم',
  invitation: 'جديد هنا؟ تعلّم في دقائق',
  back: 'رجوع',
  begin: 'ابدأ',
  carryOn: 'تابع',
  next: 'التالي',
  restart: 'من البداية',
  retry: 'حاول مجددًا',
  practise: 'تدرّب',
  hint: (move) => `العب ${isolated(move)}.`,

  learnGame: (game) => `تعلّم ${game}`,
  courseNotes: {
    hawalis: 'من نقلتك الأولى إلى مباراتك الأولى في دقائق.',
    kalawacki: 'كالاه أولًا، ثم الكومات والنرد والشخصيات الست.',
  },
  done: '، مكتمل',
  step: (step, steps) => `الخطوة ${step} من ${steps}`,
  notTheMove: 'ليست هذه هي النقلة. انظر ماذا تفعل ثم حاول مجددًا.',
  nextLesson: 'الدرس التالي',
  firstGame: 'العب مباراتك الأولى',

  lapCounting: 'حساب الدورات',
  lapsNote:
    'تتبّع نقلة في الحواليس في ذهنك. هذا هو «دورو»: كان بطل مسقط يحسب ست جولات، أي نحو 28 دورة. يصعد بك التدريب إليها من دورة واحدة.',
  exactLaps: 'أو اختر عدد الدورات:',
  laps: (laps) => countAr(laps, LAPS),
  exactRounds: 'أو عدد الجولات، والجولة لفّة كاملة حول صفّيك:',
  rounds: (rounds) => countAr(rounds, ROUNDS),
  whereEnds: (move) => `تتبّع النقلة من ${isolated(move)} في ذهنك، واختر البيت الذي تنتهي فيه.`,
  howMany: (move, hole) =>
    `تقول إن النقلة من ${isolated(move)} تنتهي في ${isolated(hole)}. كم حصاة تأخذ؟`,
  right: 'صحيح.',
  wrong: (hole, takes) => `أجبت: البيت ${isolated(hole)}، والعدد ${takes}.`,
  eachLap: 'شاهد كل دورة',
  eachRound: 'شاهد أين تنتهي كل جولة',
  lapStops: 'الدورة',
  roundStops: 'الجولة',
  previousLap: 'الدورة السابقة',
  nextLap: 'الدورة التالية',
  playLaps: 'شغّل الدورات',
  pauseLaps: 'إيقاف مؤقت',
  asSet: 'اللوح قبل النقلة.',
  roundEnds: (round, hole) => `تنتهي الجولة ${round} عند ${isolated(hole)}.`,
  lap: (lap, from, end, last) =>
    `الدورة ${lap}: تُرفع ${from.count} من ${isolated(from.hole)} وتنتهي في ${isolated(end)}، ${last ? 'وكان فارغًا' : 'فيُرفع بدوره'}.`,

  lapTest: 'اختبار الدورات',
  takeTest: 'خُض الاختبار',
  testAgain: 'أعد الاختبار',
  testRules:
    'تطول النقلات من دورة واحدة إلى عشر جولات حول اللوح. تجتاز كل طول بثلاث إجابات صحيحة في الدورات وبإجابتين في الجولات، وينتهي الاختبار عند الخطأ الثاني في الطول نفسه. يُحسب وقتك، ولا تُكشف الإجابات قبل النهاية.',
  testOrigin:
    'هذا الاختبار مستوحى من اختبار ميداني حسب فيه بطل مسقط ست جولات (أليكس دي فوخت، «الحواليس في عُمان»، مجلة دراسات ألعاب الألواح، العدد 6، 2003). لا نملك تفاصيل إجرائه، فلا تصحّ المقارنة بين النتائج.',
  trial: (trial) => `المحاولة ${trial}`,
  span: 'الدورات التي تتتبّعها بثبات',
  spanRounds: 'الجولات التي تتتبّعها بثبات',
  secondsPerLap: 'الثواني لكل دورة',
  rightAnswers: 'الإجابات الصحيحة',
  lastTest: (length) => `نتيجتك في آخر اختبار: ${length}.`,
  exportTrials: 'المحاولات بصيغة CSV',

  drills: 'تمارين النهايات',
  drillsNote: 'وضعيات في الحواليس لا تفوز فيها إلا نقلة واحدة، تلعبها حتى النهاية أمام أفضل دفاع.',
  themes: {
    singles: 'الحصى المفرد',
    forcing: 'إجبار الخصم',
    'in-hand': 'نقلات في اليد',
    fewer: 'بحصى أقل',
  },
  advice: {
    singles: 'انتبه إلى ما تقود إليه كل خطوة.',
    forcing: 'ردّ الشمال إجباري، فاستعدّ له.',
    'in-hand': 'اجعل الشمال هو من تنفد خطواته الآمنة.',
    fewer: 'حصاك أقل، والفوز لك مع ذلك.',
  },
  grade: (grade) => `الدرجة ${grade}`,
  playAndWin: 'العب وفُز.',
  stillWinning: 'ما زال الفوز لك. تابع.',
  thrownToLoss: 'هذه تضيّع الفوز: الآن يفوز الشمال. وهكذا يبدأ.',
  thrownToDraw: 'هذه تضيّع الفوز: يستطيع الشمال الآن أن يتعادل.',
  refutation: 'الردّ عليها',
  wonCleanly: 'فزت دون أي زلّة.',
  wonWithHelp: 'فزت ببعض المساعدة.',
  nextDrill: 'التمرين التالي',

  progress: 'تقدّمك',
  progressNote: 'يُحفظ على هذا الجهاز وحده. صدّره لتحتفظ بنسخة أو لتنقله إلى جهاز آخر.',
  export: 'تصدير',
  import: 'استيراد',
  imported: 'أُضيف ما في الملف إلى تقدّمك.',
  notSaved: 'تعذّر حفظ التقدّم هنا، فلن يبقى بعد إغلاق الصفحة.',
  setAside: 'كان تقدّمك المحفوظ تالفًا، فنُحّي جانبًا وبدأ سجلّ جديد.',
  saveDamaged: 'الملف التالف',
};
