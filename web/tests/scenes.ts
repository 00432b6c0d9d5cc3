// Every view and dialog, for the accessibility test and the screenshots. A scene finds its way
// without reading the page's words, so that it works in both languages.
import type { Page } from 'playwright-core';
import { EFFECTS } from '../src/core/facts';
import { isThrow, settingsOf } from '../src/core/specs';

const TALL_STACKS = 'SCDHUOSCDHUOSCDHUOSC,-,DDHU,x,UUSCOHDCO,OO,7/SSC,CCDHUOS,DH,H,-,OUDSCH,5 s';
export const ENDLESS = '2,0,1,0,1,0,1,0,1,0,1,0,2,1/2,2,0,0,1,0,0,3,0,0,1,0,0,0 s';
const CHANGED_THROWS = settingsOf('kalawacki')
  .filter(isThrow)
  .map(({ name, default: usual }, index) => {
    const others = EFFECTS.filter((effect) => effect !== usual);
    return `${name}=${others[index % others.length] ?? ''}`;
  });
/** No face of any character does what it usually does. */
export const EVERY_FACE = `kalawacki:${CHANGED_THROWS.join()}`;
const RECORD =
  '[Game "kalah"] [South "Guest"] [North "ضيف"]\n3 {the usual start} 6 2 1-0\n[Game "kalah"]\n9\n';

async function press(page: Page, icon: string): Promise<void> {
  await page.locator(`.button:has(.icon-${icon})`).first().click();
}

async function settled(page: Page): Promise<void> {
  await page.locator('[data-activity=waiting]').waitFor();
}

export interface Scene {
  name: string;
  address: string;
  /** Waits for the view, and does whatever else the scene needs. */
  arrange: (page: Page) => Promise<unknown>;
}

const scene = (name: string, address: string, arrange: Scene['arrange'] = settled): Scene => ({
  name,
  address,
  arrange,
});
const shows = (selector: string) => (page: Page) => page.locator(selector).first().waitFor();

/** The first move throws a won endgame away, and North errs too. */
export const REVIEWED =
  'game=hawalis&position=0,1,0,1,0,0,0,1,0,0,0,0,0,0/0,0,0,1,0,1,0,1,1,0,0,0,0,0 s&moves=d,F,b,I,h,H,e,G,f,J,i,D,j,E';
async function makeRoom(page: Page): Promise<void> {
  await page.locator('.lobby .primary').click();
  await page.locator('dialog .primary').click();
  await shows('[data-prompt=invitation]')(page);
}

/** Makes a room, in which a friend then sits down and makes each of these requests. */
async function meetFriend(page: Page, ...requests: [string, object][]): Promise<void> {
  await makeRoom(page);
  const room = page.url().replace(/\?.*#\/room/, 'api/rooms');
  const joined = await page.request.post(`${room}/join`, { data: { name: 'ضيف' } });
  const headers = { Authorization: `Bearer ${((await joined.json()) as { token: string }).token}` };
  for (const [route, data] of requests)
    await page.request.post(`${room}/${route}`, { data, headers });
}

export const VARIATIONS =
  '[Game "kalah"] [Event "Club night"]\n{An opening} 1. 3! {again} 6 ({calmer} 1. 4 2 (1... 3 $14) 1) (1. 3 is empty) 1... 2 1 0-1\n';

async function openVariations(page: Page): Promise<void> {
  await press(page, 'more');
  await press(page, 'upload');
  await page.locator('dialog textarea').fill(VARIATIONS);
  await page.locator('dialog .primary').click();
  await shows('.variation')(page);
}

export const SCENES = [
  scene('hawalis', '?game=hawalis&moves=k,H,c,A'),
  scene('hawalis-preview', '?game=hawalis', async (page) => {
    await page.locator('[data-hole=k]').hover();
    await shows('.will-take')(page);
  }),
  scene(
    'crowded',
    '?game=hawalis&position=0,1,2,3,4,5,6,7,0,0,0,0,0,0/8,9,11,0,0,0,0,0,0,0,0,0,0,0 s',
  ),
  scene('endless', `?game=hawalis&position=${ENDLESS}`, async (page) => {
    await page.locator('[data-hole=a]').click();
    await shows('dialog')(page);
  }),
  scene('kalah', '?game=kalah&moves=3,6,2,1,5&as=both'),
  scene('kalah-wide', '?game=kalah:pits=12,seeds=12&moves=1,12'),
  scene('result', '?game=kalah&position=0,0,0,0,0,1,27/1,0,2,0,0,0,17 s&moves=6&as=south'),
  scene('kalawacki', '?game=kalawacki&moves=1,3:2,5:3&as=both'),
  scene('kalawacki-preview', `?game=kalawacki&position=${TALL_STACKS}`, async (page) => {
    await page.locator('[data-hole="1"][data-side=south]').hover();
    await shows('.faces')(page);
  }),
  scene('actions', '?game=kalawacki', (page) => press(page, 'die')),
  scene('menu', '?game=kalawacki', (page) => press(page, 'more')),
  scene('home', '', shows('.game-card')),
  scene('options', '', (page) => page.locator('.game-card .button').last().click()),
  scene('options-house', '', async (page) => {
    await page.locator('.game-card .button').nth(3).click();
    await page.locator('dialog summary').click();
    await page.locator('.throws select').nth(3).selectOption('gather');
    await page.locator('.throws').scrollIntoViewIfNeeded();
  }),
  scene('options-wrong', '', async (page) => {
    await page.locator('.game-card .button').last().click();
    await page.locator('dialog summary').click();
    await page.locator('details [role=switch]').first().check();
    await page.locator('details [role=switch]').last().check();
    await shows('dialog .detail')(page);
  }),
  scene('kiarabu', '?game=kiarabu&moves=k&as=both'),
  scene('actions-house', `?game=${EVERY_FACE}`, (page) => press(page, 'die')),
  scene('preview-house', `?game=${EVERY_FACE}`, async (page) => {
    await page.locator('[data-hole="3"][data-side=south]').hover();
    await shows('.faces')(page);
  }),
  scene('analysis-house', `#/analysis?game=${EVERY_FACE}`, async (page) => {
    await page.mouse.move(0, 0);
    await shows('.face')(page);
    await page.locator('.values').scrollIntoViewIfNeeded();
  }),
  scene('room-new', '', (page) => page.locator('.lobby .primary').click()),
  scene('room-link', '', makeRoom),
  scene('room-offer', '', async (page) => {
    await meetFriend(page, ['draw', { revision: 1, action: 'offer' }]);
    await shows('[data-prompt^=draw]')(page);
    await shows('.presence')(page);
  }),
  scene('room-result', '', async (page) => {
    await meetFriend(page, ['resign', {}], ['rematch', { revision: 2, action: 'offer' }]);
    await shows('[data-prompt^=rematch]')(page);
  }),
  scene('room-code', '', async (page) => {
    await makeRoom(page);
    await press(page, 'more');
    await press(page, 'computer');
    await shows('.seat-code')(page);
  }),
  scene('room-list', '', async (page) => {
    await makeRoom(page);
    await page.goBack();
    await shows('.room-list li')(page);
  }),
  scene('room-seat', '', async (page) => {
    const made = await page.request.post(new URL('api/rooms', page.url()).href, {
      data: { game: 'kalah:pits=5,capture=empty', name: 'Guest' },
    });
    await page.goto(`${page.url()}#/room/${((await made.json()) as { id: string }).id}`);
    await shows('[data-prompt=seat]')(page);
  }),
  scene('settings', '', (page) => press(page, 'sliders')),
  scene('games', '#/games', async (page) => {
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'club.pgn', mimeType: 'text/plain', buffer: Buffer.from(RECORD) });
    await shows('.note')(page);
  }),
  scene('backup', '#/backup', shows('.note')),
  scene('paste', '#/games', (page) => press(page, 'paste')),
  scene('rules', '#/rules/kalawacki', shows('.rules')),
  scene('rules-kiarabu', '#/rules/kiarabu', shows('.rules')),
  scene('kit', `#/kit/${EVERY_FACE}`, shows('.sheet')),
  scene('bad-link', '?game=hawalis&moves=a,z', shows('[role=alert]')),
  scene('setup', '#/setup?game=kalawacki', shows('.setup')),
  scene('analysis-proved', '#/analysis?game=kalah:pits=4,seeds=3', shows('[data-proved]')),
  scene('analysis-kalawacki', '#/analysis?game=kalawacki&moves=1,3:2', shows('.face')),
  scene('analysis-die', '#/analysis?game=kalawacki', async (page) => {
    await shows('.face')(page);
    await page.locator('[data-hole="3"][data-side=south]').click();
    await shows('.chance')(page);
  }),
  scene('learn', '#/learn', shows('.lessons')),
  scene('lesson', '#/lesson/kalawacki-sumo', shows('.coach')),
  scene('laps', '#/laps?rounds=6&seed=1', async (page) => {
    await page.locator('[data-hole=a]').click();
    await page.locator('.answer').last().click();
    await shows('[data-phase=missed]')(page);
  }),
  scene('drill', '#/drill/in-hand?grade=2&seed=1', shows('.coach')),
  scene('review', `#/review?${REVIEWED}&ply=1`, shows('[data-phase=done]')),
  scene('puzzle', `#/puzzle?${REVIEWED}&ply=1`, async (page) => {
    await page.locator('[data-hole=b]').click();
    await shows('[data-phase=missed]')(page);
  }),
  scene('setup-wrong', '#/setup?game=hawalis', async (page) => {
    await page.locator('[data-hole=a]').click();
    await shows('.note.warning')(page);
  }),
  scene('variations', '#/analysis?game=kalah', openVariations),
  scene('variations-comment', '#/analysis?game=kalah', async (page) => {
    await openVariations(page);
    await press(page, 'comment');
  }),
  scene('variations-saved', '#/analysis?game=kalah', async (page) => {
    await openVariations(page);
    await press(page, 'more');
    await page.locator('dialog .icon-story').click();
  }),
  scene('analysis', '#/analysis?game=hawalis&moves=k,H,c,A', shows('.values li')),
];

export async function stage(
  page: Page,
  site: string,
  { name, address, arrange }: Scene,
): Promise<void> {
  // The page is loaded anew each time: a change after the # alone would leave a dialog open.
  const query = address.startsWith('?') ? '' : `?scene=${name}`;
  await page.goto(site + query + address);
  await arrange(page);
}
