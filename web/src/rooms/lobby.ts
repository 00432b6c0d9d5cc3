// The first screen's card for games by link. On a static host it stays empty.
import { roomText } from '../strings';
import { button, buttonRow } from '../ui/controls';
import { fill, h } from '../ui/dom';
import { icon } from '../ui/icons';
import { hostHasRooms } from './api';
import { openCodeEntry, openInvitation } from './dialogs';
import { keepPolling } from './polling';

const RETRY_MS = 3000;

function card(): HTMLElement {
  const text = roomText();
  return h(
    'div',
    { class: 'lobby-card' },
    icon('link'),
    h('div', {}, h('h2', {}, text.playFriend), h('p', { class: 'muted' }, text.blurb)),
    buttonRow(
      button({ label: text.invite, run: () => openInvitation() }, 'primary'),
      button({ label: text.enterCode, run: openCodeEntry }),
    ),
  );
}

export function lobby(lifetime: AbortSignal): HTMLElement {
  const element = h('section', { class: 'lobby form' });
  let hasRooms: boolean | undefined;
  keepPolling(RETRY_MS, lifetime, async () => {
    hasRooms ??= await hostHasRooms();
    if (hasRooms && !element.firstChild) fill(element, card());
  });
  return element;
}
