// What a room asks of its visitor: to send the link, take the seat, or answer an offer.
import type { Side } from '../core/types';
import { copyLinkAction } from '../play/sharing';
import { ownName } from '../storage/own_name';
import { type Offer, OFFERS } from '../storage/rooms';
import { roomText } from '../strings';
import { button, buttonRow, notationInput } from '../ui/controls';
import { confirmAction } from '../ui/dialog';
import { fill, h, withNotation } from '../ui/dom';
import { announce, attempt } from '../ui/notices';
import { isFull, type OfferAction } from './api';
import { nameField } from './dialogs';
import { linkOf, reachOf } from './links';
import { termsOf } from './terms';
import type { Visit } from './visit';

export interface Prompt {
  /** A prompt is drawn anew only when this changes, so that typing and focus survive a move. */
  key: string;
  /** Also what a screen reader is told. */
  heading: string;
  /** Whether the content shows the heading in its own way. */
  ownHeading?: boolean;
  content: () => HTMLElement[];
}

function notice(key: string, heading: string): Prompt {
  return { key, heading, content: () => [] };
}

function invitation(visit: Visit): Prompt {
  const text = roomText();
  const link = linkOf(visit.room);
  const cancel = async () => {
    if (await confirmAction(text.cancelTitle, text.cancelWarning, text.cancelInvitation))
      visit.cancel();
  };
  const reach = reachOf(link);
  const content = () => {
    const box = notationInput(link, { readonly: true, 'aria-label': text.link });
    box.addEventListener('focus', () => box.select());
    const share = () => void navigator.share({ url: link }).catch(() => undefined); // cancelled
    return [
      h('div', { class: 'field' }, box),
      buttonRow(
        button(copyLinkAction(link), 'primary'),
        'share' in navigator && button({ label: text.share, icon: 'upload', run: share }),
        button({ label: text.cancelInvitation, run: () => attempt(cancel()) }),
      ),
      h(
        'p',
        { class: reach === 'computer' ? 'note warning small' : 'muted small' },
        ...withNotation(reach ? text.reach[reach] : text.othersWatch),
      ),
    ];
  };
  return { key: 'invitation', heading: text.sendLink, content };
}

function freeSeat(visit: Visit): Prompt {
  const text = roomText();
  const { south, north } = visit.room.players;
  const free: Side = south ? 'north' : 'south';
  const join = () => visit.join(ownName());
  const content = () => {
    const name = nameField();
    name.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter') join();
    });
    return [
      termsOf(visit.room, free),
      name,
      buttonRow(button({ label: text.takeSeat, run: join }, 'primary')),
    ];
  };
  return { key: 'seat', heading: text.invited((south ?? north)?.name ?? null), content };
}

function offerPrompt(visit: Visit, offer: Offer): Prompt {
  const text = roomText();
  const answer = (action: Exclude<OfferAction, 'offer'>, look = '') =>
    button({ label: text.answers[action], run: () => visit.negotiate(offer, action) }, look);
  const isOwn = visit.room.offers[offer] === visit.side;
  return {
    key: `${offer} ${isOwn}`,
    heading: (isOwn ? text.youOffer : text.theyOffer)[offer],
    content: () => [
      isOwn
        ? buttonRow(answer('withdraw'))
        : buttonRow(answer('accept', 'primary'), answer('decline')),
    ],
  };
}

export function promptsOf(visit: Visit): Prompt[] {
  const { room, side, feed } = visit;
  const text = roomText();
  if (feed.connection === 'expired') return [notice('expired', text.errors['no-room'])];
  if (feed.connection === 'damaged') return [notice('damaged', text.errors.fault)];
  const prompts = feed.connection === 'lost' ? [notice('lost', text.reconnecting)] : [];
  if (!side && visit.busy) return [...prompts, notice('joining', text.takingSeat)];
  if (!isFull(room) && !room.result) prompts.push(side ? invitation(visit) : freeSeat(visit));
  else if (!side && !room.result) prompts.push(notice('watching', text.watching));
  const offers = side ? OFFERS.filter((offer) => room.offers[offer]) : [];
  return [...prompts, ...offers.map((offer) => offerPrompt(visit, offer))];
}

function drawPrompt({ key, heading, ownHeading, content }: Prompt): HTMLElement {
  announce(heading);
  const title = !ownHeading && h('p', { class: 'prompt-heading' }, heading);
  return h('div', { class: 'prompt', 'data-prompt': key }, title, ...content());
}

export class PromptBox {
  readonly element = h('div', { class: 'outcome' });
  private drawn = new Map<string, HTMLElement>();

  draw(prompts: Prompt[]): void {
    const { drawn, element } = this;
    if (prompts.map(({ key }) => key).join() === [...drawn.keys()].join()) return;
    this.drawn = new Map(
      prompts.map((each) => [each.key, drawn.get(each.key) ?? drawPrompt(each)]),
    );
    fill(element, ...this.drawn.values());
    // On a phone a prompt can push the top of the board out of sight, until it is dealt with.
    if (prompts.length === 0) scrollTo(0, 0);
    else requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }));
  }
}
