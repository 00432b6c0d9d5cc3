// Telling the player things: aloud, in passing, or as an error.
import { LibraryError } from '../core/worker';
import { settings } from '../storage/settings';
import { appText, boardText } from '../strings';
import { iconButton } from './controls';
import { type Child, fill, h } from './dom';

const TOAST_MS = 4000;
const ANNOUNCEMENTS_KEPT = 4;

const announcements = h('div', { class: 'unseen', role: 'log', 'aria-live': 'polite' });
const latest = h('div');
const lasting = h('div');
const toasts = h('div', { class: 'toasts', role: 'status' }, latest, lasting);
export const noticeRegions = [announcements, toasts];

/** For screen readers. Each is a new node, so that a quick reply does not silence the move before. */
export function announce(text: string): void {
  announcements.append(h('p', {}, text));
  if (announcements.childElementCount > ANNOUNCEMENTS_KEPT) announcements.firstChild?.remove();
}

export function toast(text: string): void {
  const element = h('div', { class: 'toast' }, text);
  fill(latest, element);
  setTimeout(() => element.remove(), TOAST_MS);
}

function showWarning(slot: HTMLElement, content: Child[]): void {
  const dismiss = iconButton({ label: appText().close, icon: 'close', run: () => fill(slot) });
  fill(slot, h('div', { class: 'toast warning' }, h('div', {}, ...content), dismiss));
}

/** Stays until it is dismissed, or there is other news. */
export function warn(...content: Child[]): void {
  showWarning(latest, content);
}

/** Once it no longer applies. A warning of loss stays. */
export function dismissWarning(): void {
  latest.querySelector('.warning')?.remove();
}

/** That something will go when the page is closed. No other news takes its place. */
export function warnOfLoss(...content: Child[]): void {
  showWarning(lasting, content);
}

/** The library's own words. They are English, so any other language first says where the fault is. */
export function detail(message: string): HTMLElement {
  const { places } = appText();
  const head = /^(?:(?:line|game|move) \d+[,: ]+)*/.exec(message)?.[0] ?? '';
  const where = Array.from(head.matchAll(/(\w+) (\d+)/g), ([, unit, number]) => {
    return `${places[unit as keyof typeof places]} ${number ?? ''}`;
  });
  return h(
    'div',
    { class: 'detail' },
    settings.language !== 'en' && where.join(boardText().comma),
    h('p', { lang: 'en', dir: 'ltr' }, message),
  );
}

/** An error whose message is already in the player's language, and says all there is to say. */
export class PlainError extends Error {}

/** What went wrong, in the page's language, and then exactly where. */
export function explain(error: unknown): HTMLElement[] {
  if (error instanceof PlainError) return [h('p', {}, error.message)];
  const causes: Partial<Record<string, string>> = appText().causes;
  const cause = error instanceof LibraryError ? causes[error.subject] : undefined;
  const message = error instanceof Error ? error.message : String(error);
  return [h('p', {}, cause ?? appText().failed), detail(message)];
}

function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** Lets a task run on, and tells the player if it fails. */
export function attempt(task: Promise<unknown>): void {
  task.catch((error: unknown) => {
    if (!isAbort(error)) warn(...explain(error));
  });
}
