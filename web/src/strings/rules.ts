// Apart from the other words, so that the first load leaves these out.
import { translated } from '.';
import { rules as ar } from './rules.ar';
import { rules as en } from './rules.en';

export const rulesText = translated({ en, ar });
