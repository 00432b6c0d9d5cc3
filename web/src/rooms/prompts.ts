// What a room asks of its visitor: to send the link, take the seat, or answer an offer.
import { copyLinkAction } from '../play/sharing';
import { ownName } from '../storage/own_name';
import { roomText } from '../strings';
import { button, buttonRow, notationInput } from '../ui/controls';
import { fill, h, withNotation } from '../ui/dom';
import { announce } from '../ui/notices';
import { isFull, type Offer, type OfferAction, OFFERS, type Room } from './api';
import { nameField } from './dialogs';
import { linkOf, reachOf } from './links';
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

function invitation(room: Room): Prompt {
  const text = roomText();
  const link = linkOf(room);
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
  const join = () => visit.join(ownName());
  const content = () => {
    const name = nameField();
    name.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter') join();
    });
    return [name, buttonRow(button({ label: text.takeSeat, run: join }, 'primary'))];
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
  if (feed.connection === 'expired') {
    return [{ key: 'expired', heading: roomText().errors['no-room'], content: () => [] }];
  }
  const prompts: Prompt[] = [];
  if (feed.connection === 'lost') {
    prompts.push({ key: 'lost', heading: roomText().reconnecting, content: () => [] });
  }
  if (!isFull(room) && !room.result) prompts.push(side ? invitation(room) : freeSeat(visit));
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
