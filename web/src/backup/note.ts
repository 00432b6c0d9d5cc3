// What the first screen has to say about the player's browser.
import { hasFaultySimd, thisBrowser } from '../storage/browser';
import { Format } from '../storage/format';
import { listGames } from '../storage/games';
import { readStored, storedKeys } from '../storage/local';
import { appText, backupText } from '../strings';
import { iconButton } from '../ui/controls';
import { h } from '../ui/dom';

const KEY = 'duru.told';
/** A backup carries this along, and what was said of one browser is not true of the next. */
const FORMAT = new Format<{ browser: string }>(1, ({ browser }) => typeof browser === 'string');

export function noteTold(): void {
  FORMAT.write(KEY, { browser: thisBrowser() });
}

function hasSomethingToLose(): boolean {
  const hasSeat = storedKeys('duru.seat.').length > 0;
  return hasSeat || readStored('duru.progress') !== null || listGames().games.length > 0;
}

/** That the browser may lose the player's games, until they have seen to it. */
export function backupNote(): HTMLElement | undefined {
  const browser = thisBrowser();
  if (browser === 'other' || FORMAT.read(KEY)?.browser === browser) return undefined;
  // The home screen's app needs explaining while it is empty, and a browser once it is not.
  if (hasSomethingToLose() === (browser === 'home-screen')) return undefined;
  const text = backupText();
  const dismiss = () => {
    noteTold();
    note.remove();
  };
  const note = h(
    'div',
    { class: 'note backup-note' },
    h(
      'p',
      {},
      text.risks[browser],
      ' ',
      h('a', { class: 'link', href: '#/backup' }, text.act[browser]),
    ),
    iconButton({ label: appText().close, icon: 'close', run: dismiss }),
  );
  return note;
}

export function oldSafariNote(): HTMLElement | false {
  return hasFaultySimd() && h('p', { class: 'note warning' }, appText().oldSafari);
}
