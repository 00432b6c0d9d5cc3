// A tree of variations as a record. The library keeps a variation as text, so each is given back to
// it after the moves that lead there, and read as a game of its own.
import { rulesWorker } from '../core/rules';
import type { Line, Side } from '../core/types';
import { LibraryError } from '../core/worker';
import { analysisText, playText } from '../strings';
import { PlainError } from '../ui/notices';
import { lineFrom, MoveNode, movesOf, pathTo } from './tree';

/** Any more are kept as text. */
const MOST_VARIATIONS = 2000;
const RESULTS = { south: '1-0', north: '0-1', draw: '1/2-1/2' };

interface Tag {
  name: string;
  value: string;
}

interface ReadRecord extends Line {
  played_by: Side[];
  tags: Tag[];
  /** Indexed by the number of moves that they follow. */
  notes: { type: 'mark' | 'comment' | 'variation'; text: string }[][];
  text: string;
  more_games: boolean;
  skipped_text: boolean;
}

export interface Tree extends Pick<Line, 'game' | 'start'> {
  /** Besides those that follow from the game. */
  tags: Tag[];
  root: MoveNode;
}

/** A variation that is still to be read, in place of the move of `node`. */
interface Pending {
  node: MoveNode;
  text: string;
}

async function read(source: string | Uint8Array): Promise<ReadRecord> {
  const bytes = typeof source === 'string' ? new TextEncoder().encode(source) : source;
  const record = await rulesWorker.call<ReadRecord | object>('record_with_notes', bytes);
  if (!('text' in record)) throw new PlainError(playText().emptyFile);
  return record;
}

function header({ game, start }: Tree, others: Tag[] = []): string {
  const position = start ? [{ name: 'Position', value: start }] : [];
  return [{ name: 'Game', value: game }, ...position, ...others]
    .map(({ name, value }) => `[${name} "${value.replace(/["\\]/g, '\\$&')}"]\n`)
    .join('');
}

function notesAt({ notes }: ReadRecord, ply: number, type: string): string[] {
  return (notes[ply] ?? []).flatMap((note) => (note.type === type ? note.text : []));
}

/** Adds the moves of `record` that come after `start`, and gives their variations. */
function addLine(start: MoveNode, record: ReadRecord): Pending[] {
  const pending: Pending[] = [];
  let node = start;
  for (const side of record.played_by.slice(start.ply)) {
    node = node.add({ move: record.moves[node.ply] ?? '', side });
    node.marks = notesAt(record, node.ply, 'mark');
    node.comment = notesAt(record, node.ply, 'comment').join(' ');
    for (const text of notesAt(record, node.ply, 'variation')) pending.push({ node, text });
  }
  node.declared = record.declared ?? null;
  return pending;
}

/** Undefined unless all of `text` is legal moves after `start`, with their notes. */
async function readVariation(tree: Tree, start: MoveNode, text: string) {
  try {
    const record = await read(`${header(tree)}${movesOf(pathTo(start)).join(' ')} ${text}`);
    const leads = record.notes[start.ply]?.every(({ type }) => type === 'comment');
    const whole = !record.more_games && !record.skipped_text;
    return whole && leads && record.moves.length > start.ply ? record : undefined;
  } catch (error) {
    if (error instanceof LibraryError && error.subject === 'record') return undefined;
    throw error;
  }
}

export async function readTree(source: string | Uint8Array): Promise<Tree> {
  const record = await read(source);
  if (record.more_games) throw new PlainError(analysisText().severalGames);
  const tags = record.tags.filter(({ name }) => !/^(game|position|result)$/i.test(name));
  const tree = { game: record.game, start: record.start, tags, root: new MoveNode() };
  tree.root.comment = notesAt(record, 0, 'comment').join(' ');
  tree.root.unplayable = notesAt(record, 0, 'variation');
  const pending = addLine(tree.root, record);
  for (const [count, { node, text }] of pending.entries()) {
    const start = node.parent ?? tree.root;
    const variation = count < MOST_VARIATIONS && (await readVariation(tree, start, text));
    if (!variation) {
      node.unplayable.push(text);
      continue;
    }
    pending.push(...addLine(start, variation));
    const first = start.children.at(-1);
    if (first) first.preface = notesAt(variation, start.ply, 'comment').join(' ');
  }
  return tree;
}

/** A comment holds no braces. */
export function asComment(text: string): string {
  return text.trim().replaceAll('{', '(').replaceAll('}', ')');
}

/** "2." before a turn of South's, and "2..." where a line begins or resumes with North. */
export function numberBefore(node: MoveNode, resumes: boolean): string {
  if (!resumes && node.number === node.parent?.number) return '';
  return `${node.number}${node.side === 'south' ? '.' : '...'}`;
}

/** `end` is the node whose result is the record's own. */
function writeLine(first: MoveNode, end?: MoveNode): string {
  const braced = (comment: string) => comment && `{${comment}}`;
  let resumes = true;
  const pieces = lineFrom(first).flatMap((node) => {
    const { move, declared, variations, unplayable } = node;
    const number = move && numberBefore(node, resumes);
    const others = [...variations.map((other) => writeLine(other)), ...unplayable];
    resumes = others.length > 0;
    return [
      braced(node.preface),
      number,
      node.marked,
      braced(node.comment),
      declared && node !== end && braced(`recorded as ${RESULTS[declared]}`),
      ...others.map((text) => `(${text})`),
    ];
  });
  return pieces.filter(Boolean).join(' ');
}

export function writeTree(tree: Tree): string {
  const end = lineFrom(tree.root).at(-1);
  const result = end?.declared ? RESULTS[end.declared] : '*';
  return `${header(tree, tree.tags)}\n${writeLine(tree.root, end)} ${result}\n`;
}

/** As a file: the library fills in the result, and breaks the lines. */
export async function tidyRecord(tree: Tree): Promise<string> {
  return (await read(writeTree(tree))).text;
}
