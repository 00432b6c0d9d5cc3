import { countAr } from './grammar';
import type { house as english } from './house.en';

export const house: typeof english = {
  presets: {
    kiarabu: 'كيارابو',
    avalanche: 'الانهيار',
    'six-seeds': 'ست بذور',
    'empty-capture': 'الأخذ من فراغ',
    'three-cards': 'ثلاث بطاقات',
    'gentle-dancer': 'الراقصة اللطيفة',
  },
  labels: {
    columns: 'الأعمدة',
    'capture=column': 'الأخذ حتى من خلف بيت فارغ',
    'direction=clockwise': 'التوزيع مع عقارب الساعة',
    pits: 'البيوت في كل جهة',
    seeds: 'البذور في كل بيت',
    'capture=empty': 'الأخذ حتى لو كان البيت المقابل فارغًا',
    'end=mover': 'النهاية فقط حين يفرغ صف صاحب الدور',
    'leftovers=finisher': 'من يفرغ صفّه يأخذ ما تبقّى',
    'sowing=avalanche': 'مواصلة التوزيع من البيت غير الفارغ',
    layout: 'الترتيب',
    cards: 'البطاقات في كل بيت',
  },
  effects: {
    nothing: 'لا شيء',
    leaves: 'الخروج من اللعبة',
    'one-leaves': 'خروج بطاقة أخرى من اللعبة',
    'others-leave': 'خروج الآخرين من اللعبة',
    'all-leave': 'خروج الكومة كلها من اللعبة',
    vaporise: 'تحويل البيت المقابل إلى حفرة',
    'all-on': 'انتقال الكومة إلى البيت التالي',
    'others-on': 'انتقال الآخرين إلى البيت التالي',
    'others-ten-on': 'انتقال الآخرين عشرة بيوت',
    across: 'الانتقال إلى البيت المقابل',
    'one-across': 'انتقال بطاقة أخرى إلى المقابل',
    gather: 'جمع البطاقات العليا في الصف',
    'to-hippie': 'الانتقال إلى أقرب هيبي',
  },

  usual: 'المعتادة',
  singleSettings: 'غيّر القواعد واحدة واحدة',
  shuffle: 'خلط الشخصيات',
  fairStart: 'بداية عادلة',
  aboutFairStart:
    'يستطيع اللاعب الأول أن يفرض الفوز من البداية المعتادة. أما العادلة فتُنقل فيها ثلاث بذور على الأكثر، وهي تعادل مُثبت.',
  noFairStart: 'البدايات العادلة الجاهزة لكالاه بقواعدها المعتادة فقط.',
  fairAndFixed: 'لا يجمع الرابط بين بداية عادلة ووضعية أو نقلات.',
  isFairStart: 'بداية عادلة: تعادل مُثبت',
  throwOf: (actor, face) => `${actor} عند الرقم ${face}`,
  throwsChanged: (count) =>
    `تغيّرت ${countAr(count, ['رمية واحدة', 'رميتان', 'رميات', 'رمية', 'رمية'])} للنرد`,
  houseRules: (count) =>
    countAr(count, ['قاعدة خاصة', 'قاعدتان خاصتان', 'قواعد خاصة', 'قاعدة خاصة', 'قاعدة خاصة']),
  spec: 'القواعد نصًّا',
  otherGame: (game) => `هذه قواعد ${game}.`,
  read: 'اقرأ هذه القواعد أو اطبعها',
};
