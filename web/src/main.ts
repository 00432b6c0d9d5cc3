// The page's frame: its header, and the view that the address names.
import { gameFromLink } from './play/start';
import { changeSettings, settings } from './storage/settings';
import { appText } from './strings';
import { button, buttonRow, iconButton } from './ui/controls';
import { closeDialogs } from './ui/dialog';
import { fill, h, refill } from './ui/dom';
import { ignoreDoubleTaps } from './ui/double_taps';
import { dismissWarning, explain, noticeRegions, PlainError } from './ui/notices';
import { currentRoute, replaceAddress, type Screen } from './ui/router';
import { applyTheme, openSettings } from './ui/settings_dialog';
import { sections, VIEWS } from './views';

const header = h('header');
const main = h('main', { tabindex: -1 });
let lifetime = new AbortController();

function drawHeader(): void {
  const text = appText();
  const { name } = currentRoute();
  const links = sections().map(({ label, views }) =>
    h('a', { href: `#/${views[0] ?? ''}`, 'aria-current': views.includes(name) && 'page' }, label),
  );
  const language = settings.language === 'en' ? 'ar' : 'en';
  const switchLanguage = () => {
    changeSettings({ language });
    void show();
  };
  refill(
    header,
    h(
      'a',
      { href: '#/', class: 'brand' },
      h('img', { src: 'icon.svg', alt: '' }),
      h('span', {}, text.name),
    ),
    h('nav', { 'aria-label': text.sections }, ...links),
    button({ label: text.otherLanguage, run: switchLanguage }, 'quiet language', {
      lang: language,
      'data-short': text.otherLanguageShort,
      'aria-label': text.otherLanguage,
      'data-key': 'language',
    }),
    iconButton({ label: text.settings, icon: 'sliders', run: openSettings }),
  );
}

function failureScreen(error: unknown): Screen {
  const { cannotOpen, home } = appText();
  const element = h(
    'div',
    { class: 'page narrow' },
    h('h1', {}, cannotOpen),
    h('div', { class: 'note warning', role: 'alert' }, ...explain(error)),
    buttonRow(h('a', { class: 'button primary', href: '#/' }, home)),
  );
  return { title: cannotOpen, element };
}

/** A link's game is saved and takes its place in the address, so a reload carries on with it. */
async function followLink(): Promise<void> {
  const query = new URLSearchParams(location.search);
  if (!['game', 'position', 'moves'].some((name) => query.has(name))) return;
  replaceAddress(location.hash || (await gameFromLink(query)));
}

async function openScreen(signal: AbortSignal): Promise<Screen> {
  await followLink();
  const route = currentRoute();
  const load = VIEWS.get(route.name);
  if (!load) throw new PlainError(appText().noSuchPage);
  const view = await Promise.resolve(load()).catch(() => {
    throw new PlainError(appText().notLoaded);
  });
  signal.throwIfAborted();
  return view(route, signal);
}

async function show(): Promise<void> {
  lifetime.abort();
  lifetime = new AbortController();
  const { signal } = lifetime;
  closeDialogs();
  dismissWarning();
  const { title, element } = await openScreen(signal).catch(failureScreen);
  if (signal.aborted) return;
  document.documentElement.lang = settings.language;
  document.documentElement.dir = settings.language === 'ar' ? 'rtl' : 'ltr';
  document.title = `${title} · ${appText().name}`;
  drawHeader();
  fill(main, element);
}

applyTheme();
ignoreDoubleTaps();
document.body.append(header, main, ...noticeRegions);
history.scrollRestoration = 'manual'; // a view is drawn too late for the browser's own
addEventListener('hashchange', () => {
  void show().then(() => {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  });
});
void show();

// Only secure pages have service workers. Without one, everything but offline use still works.
if ('serviceWorker' in navigator) {
  const keepTheRest = () =>
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage('keep the rest'));
  navigator.serviceWorker.register('offline.js').catch(() => undefined);
  for (const name of ['pointerdown', 'keydown'])
    addEventListener(name, keepTheRest, { once: true });
}
