// A tree of variations. A node is a move and the position after it; its first child continues its
// line, and the others begin variations.
//
//     root ─ 3 ─ 6 ─ 2         1. 3 6 (1. 1 4) 2
//            └── 1 ─ 4
import type { GameState, Result, Side } from '../core/types';
import { opensRow } from '../play/move_list';

type Played = GameState['played'][number];

let nodesMade = 0;

export class MoveNode {
  readonly key = nodesMade++;
  readonly children: MoveNode[] = [];
  readonly ply: number;
  /** As in the move list. */
  readonly number: number;
  marks: string[] = [];
  /** The comments before and after the move. Only a variation's first move has one before. */
  preface = '';
  comment = '';
  /** A record's variations on this move that are not legal moves, as they were written. */
  unplayable: string[] = [];
  /** A resignation or agreement after this move. */
  declared: Result | null = null;

  /** The root has no parent, move or side. */
  constructor(
    readonly parent?: MoveNode,
    readonly move = '',
    readonly side?: Side,
  ) {
    this.ply = parent ? parent.ply + 1 : 0;
    this.number = parent && side ? parent.number + Number(opensRow(parent.side, side)) : 0;
  }

  /** This node and the others that follow its parent, in order. */
  get siblings(): MoveNode[] {
    return this.parent?.children ?? [this];
  }

  get isFirst(): boolean {
    return this.siblings[0] === this;
  }

  /** The other moves that are listed after this one. */
  get variations(): MoveNode[] {
    return this.isFirst ? this.siblings.slice(1) : [];
  }

  /** The move with its marks, as a record has them: "k!?", but "k $14". */
  get marked(): string {
    const marks = this.marks.join(' ');
    return this.move + (marks.startsWith('$') ? ` ${marks}` : marks);
  }

  get hasNotes(): boolean {
    return [this.preface, this.comment, this.marks, this.unplayable].some(
      ({ length }) => length > 0,
    );
  }

  add({ move, side }: Played): MoveNode {
    const child = new MoveNode(this, move, side);
    this.children.push(child);
    return child;
  }
}

/** The moves from the root to `node`. */
export function pathTo(node: MoveNode): MoveNode[] {
  const path = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

/** `node`, and the moves that continue its line. */
export function lineFrom(node: MoveNode): MoveNode[] {
  const line = [];
  for (let at: MoveNode | undefined = node; at; at = at.children[0]) line.push(at);
  return line;
}

/** The whole line that `node` lies on, without the root. */
export function lineThrough(node: MoveNode): MoveNode[] {
  return [...pathTo(node), ...lineFrom(node).slice(1)];
}

export function movesOf(nodes: MoveNode[]): string[] {
  return nodes.map(({ move }) => move);
}

/** `node` and all that follows it. */
export function subtree(node: MoveNode): MoveNode[] {
  const nodes = [node];
  for (const { children } of nodes) nodes.push(...children);
  return nodes;
}

/** The furthest node along `moves` from `start`. A record may have one move twice in a place. */
export function follow(start: MoveNode, moves: readonly string[]): MoveNode {
  let reached = [start];
  for (const move of moves) {
    const next = reached.flatMap(({ children }) => children.filter((node) => node.move === move));
    if (next.length === 0) break;
    reached = next;
  }
  return reached[0] ?? start;
}

/** A game that was resigned ends there, so play goes on in a variation that repeats its last move. */
function openEnded(node: MoveNode): MoveNode {
  const { declared, parent, move, side, siblings } = node;
  if (!declared || !parent || !side) return node;
  const twin = siblings.find((other) => other.move === move && !other.declared);
  return twin ?? parent.add({ move, side });
}

/** The node after `played`, of which `start` is the first part. Moves that are new are added. */
export function grow(start: MoveNode, played: Played[]): MoveNode {
  const moves = played.slice(start.ply).map(({ move }) => move);
  let node = follow(start, moves);
  for (const next of played.slice(node.ply)) {
    const parent = openEnded(node);
    node = parent.children.find(({ move }) => move === next.move) ?? parent.add(next);
  }
  return node;
}

/** The first move of the variation that `node` is in. Undefined on the main line. */
export function branchOf(node: MoveNode): MoveNode | undefined {
  return pathTo(node).findLast(({ isFirst }) => !isFirst);
}

/** Makes the variation that `node` is in take the place of the line that it left. */
export function promote(node: MoveNode): void {
  const branch = branchOf(node);
  if (!branch) return;
  remove(branch);
  branch.siblings.unshift(branch);
}

export function remove(node: MoveNode): void {
  node.siblings.splice(node.siblings.indexOf(node), 1);
}
