import type { analysis as english } from './analysis.en';
import { app } from './app.ar';
import { isolated } from './grammar';

export const analysis: typeof english = {
  engine: 'المحرّك',
  progress: (depth, nodes) => `العمق ${depth}، الوضعيات ${nodes}`,
  starting: 'جارٍ البدء…',
  deeper: 'تعمّق أكثر',
  values: 'قيمة كل نقلة',
  scales: {
    chance: (side) => `النتيجة المتوقعة لجهة ${app.sides[side]}. علامة الصح تعني أنها مُبرهَنة.`,
    lead: (side) => `الفارق النهائي لصالح ${app.sides[side]}. علامة الصح تعني أنه مُبرهَن.`,
  },
  results: { win: 'فوز', draw: 'تعادل', loss: 'خسارة' },
  proved: 'مُبرهَن',
  estimate: 'تقدير',
  tryLine: (moves) => `العب ${isolated(moves)}`,
  mainLine: 'العودة إلى المسار الرئيسي',
  whichFace: 'ماذا يُظهر النرد؟',
  throwIt: 'ارمِ النرد',
  playFromHere: 'العب من هنا',

  setUp: 'إعداد',
  setUpTitle: 'إعداد وضعية',
  spec: 'اللعبة وإعداداتها',
  position: 'الوضعية',
  toMove: 'الدور على',
  tool: 'عند لمس بيت',
  tools: { add: 'إضافة', remove: 'إزالة', clear: 'إفراغ', crater: 'حفرة' },
  card: 'البطاقة المضافة',
  reset: 'وضعية البداية',
  clearBoard: 'أفرغ اللوح',
};
