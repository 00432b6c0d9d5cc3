import type { app as english } from './app.en';

export const app: typeof english = {
  name: 'دورو',
  otherLanguage: 'English',
  otherLanguageShort: 'EN',
  sections: 'الأقسام',
  nav: { play: 'العب', games: 'المباريات', analysis: 'التحليل', rules: 'القواعد' },
  games: { hawalis: 'الحواليس', kalawacki: 'كالاواكي', kalah: 'كالاه' },
  sides: { south: 'الجنوب', north: 'الشمال' },
  close: 'إغلاق',
  cancel: 'إلغاء',

  settings: 'الإعدادات',
  speed: 'سرعة التوزيع',
  speeds: { slow: 'بطيئة', normal: 'عادية', fast: 'سريعة', instant: 'فورية' },
  sound: 'الصوت',
  previews: 'معاينة النقلات',
  previewsNote:
    'مرّر المؤشر على بيت أو حدّده أو اضغط عليه مطوّلًا لترى أين تنتهي نقلته. أوقف المعاينة لتحسب بنفسك.',
  theme: 'المظهر',
  themes: { system: 'تلقائي', light: 'فاتح', dark: 'داكن' },
  keyboard: 'لوحة المفاتيح',
  keys: [
    ['Tab, ← ↑ ↓ →', 'التنقل بين البيوت'],
    ['Enter, a–p, 1–9', 'لعب بيت'],
    ['Esc', 'تخطي التوزيع'],
    ['← →, Home, End', 'تصفح النقلات، من خارج اللوح'],
    ['U, R', 'تراجع، إعادة'],
    ['T', 'تلميح'],
    ['X', 'قلب اللوح'],
  ],

  cannotOpen: 'تعذّر الفتح',
  noSuchPage: 'لا توجد صفحة بهذا العنوان.',
  home: 'العودة إلى البداية',
  failed: 'حدث خطأ.',
  causes: {
    game: 'اسم اللعبة أو إعداداتها غير صحيحة.',
    position: 'الوضعية غير صحيحة لهذه اللعبة.',
    moves: 'إحدى النقلات لا يمكن لعبها.',
    record: 'تعذّرت قراءة الملف بوصفه سجلّ مباريات.',
    import: 'تعذّرت قراءة الملف بوصفه تقدّمًا مُصدَّرًا.',
    review: 'تعذّرت مراجعة هذه المباراة.',
    library: 'تعذّر تشغيل القواعد. أعد تحميل الصفحة أو جرّب متصفحًا أحدث.',
  },
  places: { line: 'السطر', game: 'المباراة', move: 'النقلة' },
  noBook: 'تعذّر تنزيل أحد الملفات، فلن يلعب الحاسوب بكامل قوته.',
};
