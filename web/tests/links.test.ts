import assert from 'node:assert/strict';
import { test } from 'node:test';
import { browserSuite, hole, see } from './visits';

browserSuite('links', (site) => {
  test('a link opens its game', async () => {
    const page = await site.visit('?game=hawalis&moves=a,K');
    await see(page, '.words', 'North plays K');
    assert.equal(await hole(page, 'k').getAttribute('data-count'), '0');
  });
});
