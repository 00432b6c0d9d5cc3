// What two friends do in a room, for the tests of rooms.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import {
  counts,
  movesListed,
  openSingleRules,
  playableHoles,
  press,
  see,
  type Site,
} from './visits';

export const NAME = '<i>ضيف</i>';

/** Makes a room from the first screen, and returns its link. `choices` are labels in the dialog. */
export async function invite(
  page: Page,
  ...choices: (string | [group: string, label: string])[]
): Promise<string> {
  await press(page, 'Invite a friend');
  for (const choice of choices) {
    const [group, name] = typeof choice === 'string' ? ['Game', choice] : choice;
    if (group !== 'Game') await openSingleRules(page);
    await page
      .getByRole('group', { name: group })
      .getByRole('radio', { name, exact: true })
      .check();
  }
  await press(page, 'Make a link');
  return page.getByLabel('The game’s link').inputValue();
}

export async function join(page: Page): Promise<void> {
  await page.getByLabel('Your name').fill(NAME);
  await press(page, 'Take the seat');
  await see(page, '.tools button:visible', 'Resign');
}

export async function seatTwo(site: Site, url: string, ...choices: Parameters<typeof invite>[1][]) {
  const south = await site.visit(url);
  const link = await invite(south, ...choices);
  const north = await site.visit(link);
  await join(north);
  await see(south, '.player.far', NAME);
  return { south, north, link };
}

/** Waits until the page is at rest after exactly `plies` moves, and says what it offers. */
export async function stateAfter(page: Page, plies: number): Promise<string> {
  const handle = await page.waitForFunction((wanted) => {
    const count = (selector: string) => document.querySelectorAll(selector).length;
    if (!count('[data-activity=waiting]') || count('.move-rows .move') !== wanted) return false;
    if (count('.outcome h2')) return 'over';
    return count('.player.near.active') ? 'move' : count('.player.far.active') > 0 && 'wait';
  }, plies);
  return String(await handle.jsonValue());
}

/** Whoever has the turn makes a move. False if the game is over. */
export async function playOne(pages: Page[], plies: number): Promise<boolean> {
  const states = await Promise.all(pages.map((page) => stateAfter(page, plies)));
  const mover = pages[states.indexOf('move')];
  if (!mover) return false;
  const name = await playableHoles(mover).first().getAttribute('data-hole');
  await mover.keyboard.press(String(name));
  return true;
}

export async function finish(pages: Page[], plies: number): Promise<void> {
  let ply = plies;
  while (await playOne(pages, ply)) ply++;
  const [first, second] = await Promise.all(pages.map(movesListed));
  assert.deepEqual(first, second);
  const [board, other] = await Promise.all(pages.map(counts));
  assert.equal(board, other);
}

export async function openMenuItem(page: Page, name: string): Promise<void> {
  await press(page, 'More');
  await page.locator('dialog').getByRole('button', { name }).click();
}

export async function resign(page: Page): Promise<void> {
  await press(page, 'Resign');
  await page.locator('dialog .danger').click();
}

export async function askForCode(page: Page): Promise<string> {
  await openMenuItem(page, 'Continue on another device');
  return page.locator('.seat-code').innerText();
}

/** From the first screen. */
export async function enterCode(page: Page, code: string): Promise<void> {
  await press(page, 'Enter a code');
  await page.getByRole('textbox').fill(code);
  await press(page, 'Take the seat');
}

/** As when the player comes back to the tab, which saves waiting for the page's next poll. */
export async function glance(page: Page): Promise<void> {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}
