export function countEn(count: number, one: string, other = `${one}s`): string {
  return `${count} ${count === 1 ? one : other}`;
}

/** An Arabic noun's forms: alone for one, the dual, and after 3 to 10, 11 to 99, and the rest. */
export type ArabicNoun = readonly [
  one: string,
  two: string,
  few: string,
  many: string,
  other: string,
];

const arabicPlurals = new Intl.PluralRules('ar');

export function countAr(count: number, [one, two, few, many, other]: ArabicNoun): string {
  const form = arabicPlurals.select(count);
  if (form === 'one') return one;
  if (form === 'two') return two;
  return `${count} ${{ few, many, other, zero: other }[form]}`;
}

/** Keeps a name or a move from reordering the words around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}
