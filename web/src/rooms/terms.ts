// What an invitation is to: the game, its settings and its start.
import type { Side } from '../core/types';
import type { Room } from '../storage/rooms';
import { appText, playText, roomText } from '../strings';
import { type Child, h, notation } from '../ui/dom';

/** In the words of the form that sets it. One that has none there is shown as the spec has it. */
function settingInWords(setting: string): Child[] {
  const text = playText();
  const [name = '', value = ''] = setting.split('=');
  const numbers: Partial<Record<string, string>> = {
    columns: text.columns,
    pits: text.pits,
    seeds: text.seeds,
  };
  const choices: Partial<Record<string, string>> = {
    'capture=empty': text.captureEmpty,
    'end=mover': text.endMover,
  };
  if (name === 'layout') return [roomText().shuffled];
  const label = numbers[name];
  return [label ? `${label}: ${value}` : (choices[setting] ?? notation(setting))];
}

/** `side` is the one that the reader has, or is offered. */
export function termsOf({ game, kind, start }: Room, side: Side): HTMLElement {
  const text = roomText();
  const settings = game
    .slice(kind.length + 1)
    .split(',')
    .filter(Boolean);
  const terms = [
    [h('a', { href: `#/rules/${kind}` }, text.rulesOf(appText().games[kind]))],
    ...(settings.length > 0 ? settings.map(settingInWords) : [[text.usualSettings]]),
    ...(start ? [[text.setPosition]] : []),
    [text.youPlay(appText().sides[side])],
  ];
  return h('ul', { class: 'terms' }, ...terms.map((term) => h('li', {}, ...term)));
}
