// A review's judgements in the page's language.
import { percent, valueBadge } from '../analysis/values';
import { sentences } from '../board/narration';
import { type Kind, withoutDie } from '../core/types';
import { appText, reviewText } from '../strings';
import { type Child, h, notation, withNotation } from '../ui/dom';
import { isFault, type Judgement } from './reviewing';

/** The die's effect goes unmentioned below this. */
const NOTICEABLE = 0.01;

function onChoice(kind: Kind, judged: Judgement): string | undefined {
  const { side, remark, proved, before, after } = judged;
  const text = reviewText();
  if (remark === null || remark === 'lucky' || remark === 'unlucky') return undefined;
  if (remark !== 'costly') return text.changes[remark](side);
  const cost =
    kind === 'kalah'
      ? text.costsSeeds(side, Math.round(judged.lost_by_choice))
      : text.chancesFall(
          side,
          percent(before.score, before.proved),
          percent(after.score, after.proved),
        );
  return sentences(text.better(proved), cost);
}

function remarkOn(kind: Kind, judged: Judgement): string {
  const { side, after, lost_to_die: lost } = judged;
  const chance = percent(after.score - lost, after.proved);
  const die = Math.abs(lost) >= NOTICEABLE && reviewText().die(side, lost < 0, chance);
  return sentences(onChoice(kind, judged), die);
}

export function markOf(judged: Judgement): string {
  if (judged.remark === 'costly') return judged.mistake ? '?' : '?!';
  return isFault(judged) ? '??' : '';
}

/** What each mark means. Only a game with a die has `?`. */
export function legend(kind: Kind): HTMLElement {
  const marks = reviewText().marks.filter(([mark]) => mark !== '?' || kind === 'kalawacki');
  const rows = marks.flatMap(([mark, meaning]) => [
    h('dt', {}, notation(mark)),
    h('dd', {}, meaning),
  ]);
  return h('dl', { class: 'legend' }, ...rows);
}

/** The move's value, a better move's if there is one, and the remark. `veil` stands in for that move. */
export function judgementInFull(kind: Kind, judged: Judgement, veil?: Child): Child[] {
  const text = reviewText();
  const { side, move, best, before, after } = judged;
  const valued = (label: string, name: string, badge: HTMLElement) =>
    h('span', {}, h('span', { class: 'muted' }, label), notation(name), badge);
  const isBest = best === withoutDie(move);
  return [
    h(
      'p',
      { class: 'valued' },
      valued(appText().sides[side], move + markOf(judged), valueBadge(kind, after, false)),
      isBest
        ? h('span', { class: 'muted' }, text.noneBetter)
        : (veil ??
            valued(
              before.proved ? text.best : text.preferred,
              best,
              valueBadge(kind, before, false),
            )),
    ),
    h('p', { class: 'remark' }, ...withNotation(remarkOn(kind, judged))),
  ];
}
