// The WebAssembly build, called as the page's workers call it, against the native program.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { applyEvent } from '../src/board/layout';
import { type GameJson, readState } from '../src/core/state';
import { type Analysis, KINDS } from '../src/core/types';
import { type Argument, Library, READ_MEMORY } from '../src/core/wasm';
import { duru } from './harness';

const module = new WebAssembly.Module(readFileSync('../build/wasm/duru.wasm'));
const library = new Library(module);
const call = (name: string, ...args: Argument[]) => library.call({ name, args }) as object;
const gameAfter = (game: string, position: string, moves: string) =>
  call('game_state', game, position, moves, null) as GameJson;

const KNOWN_MOVES = ['moves', 'house-moves']
  .flatMap((name) => readFileSync(`../tests/known/${name}.tsv`, 'utf8').trim().split('\n').slice(1))
  .map((row) => row.split('\t') as [string, string, string, string, string]);

test('the known moves give the known positions, and all that the native build says', () => {
  assert.ok(KNOWN_MOVES.length > 50);
  for (const [game, position, move, after] of KNOWN_MOVES) {
    const native = () => duru(['show', game, '--position', position, move, '--json']);
    const answer = gameAfter(game, position, move);
    if (after === 'refused') {
      assert.ok('error' in answer, `${position} ${move}`);
      assert.throws(native, { status: 2 });
    } else {
      assert.equal(answer.position, after);
      assert.deepEqual({ ...answer, ...(JSON.parse(native()) as object) }, answer);
    }
  }
});

test('drawing a known move’s events one by one ends at the board after it', () => {
  for (const [game, position, move, after] of KNOWN_MOVES) {
    if (after === 'refused') continue;
    const { layout } = readState(gameAfter(game, position, ''));
    const played = readState(gameAfter(game, position, move));
    if (played.reason === 'endless-move') continue; // which puts the board back
    for (const event of played.events) applyEvent(layout, event);
    assert.deepEqual(layout, played.layout, `${position} ${move}`);
  }
});

function think(game: string, moves: string[], level: string, seed: number): Analysis {
  call('engine_start', game, null, moves.join(), null, level, 0, seed);
  for (;;) {
    const progress = call('engine_run', 0.001) as Analysis & { done: boolean };
    if (progress.done) return progress;
  }
}

test('a level plays the native build’s move, however its search is sliced', () => {
  for (const game of KINDS) {
    assert.deepEqual(call('engine_add_nets', readFileSync(`../data/${game}.net`)), {});
    const moves = { hawalis: ['k', 'H'], kalawacki: ['1', '2:5'], kalah: ['3', '6'] }[game];
    for (const level of ['1', '2', '3', '4', '5', '6', '7']) {
      const seed = 100 + Number(level);
      const flags = ['--level', level, '--seed', String(seed)];
      const said = duru(
        ['engine', game, ...flags],
        `position startpos moves ${moves.join(' ')}\ngo\n`,
      );
      assert.equal(
        think(game, moves, level, seed).best,
        /bestmove (\S+)/.exec(said)?.[1],
        `${game} ${level}`,
      );
    }
  }
});

for (const [game, position, reach] of [
  ['hawalis', '0,0,0,0,0,2,0,3,1,0,0,0,0,0/1,0,1,0,0,0,0,0,0,0,0,0,0,0 s', 10],
  ['kalah', '3,1,0,2,0,1,18/2,0,2,0,1,1,17 s', 19],
] as const) {
  test(`${game} tables that come in pieces give the native build’s values`, () => {
    const [builder, engine] = [new Library(module), new Library(module)];
    const ask = (asked: Library, name: string, ...args: Argument[]) =>
      asked.call({ name, args }) as Record<string, unknown>;
    let tables: { place: number; address: number; size: number }[] = [];
    for (let pieces = 2; pieces <= reach; pieces++)
      tables = ask(builder, 'tables_grow', game, 192).tables as typeof tables;
    assert.equal(ask(builder, 'tables_grow', game, 192).subject, 'tables');

    const take = (spec: string, place: number, offset: number, address: number, size: number) => {
      const piece = builder.call({ name: READ_MEMORY, args: [address + offset, size] });
      return ask(engine, 'tables_take', spec, place, offset, piece as Uint8Array);
    };
    ask(engine, 'engine_start', game, position, '', null, 'max', 1, 0);
    let reached: unknown;
    for (const { place, address, size } of tables) {
      const half = Math.ceil(size / 2);
      assert.equal(take('kalah:pits=5', place, 0, address, half).subject, 'tables');
      take(game, place, 0, address, half);
      assert.equal(take(game, place, half + 1, address, 0).subject, 'tables');
      reached = take(game, place, half, address, size - half).reach;
    }
    assert.equal(reached, reach);

    const values = ({ lines }: Analysis) =>
      lines.map(({ move, score, proved }) => [move, score, proved]).sort();
    const native = duru(['analyse', game, '--position', position, '--json']);
    ask(engine, 'engine_start', game, position, '', null, 'max', 1, 0);
    const found = engine.call({ name: 'engine_run', args: [60] }) as Analysis;
    assert.deepEqual(values(found), values(JSON.parse(native) as Analysis));
  });
}
