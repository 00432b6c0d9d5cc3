// `game=SPEC&position=P&moves=a,K`: a game as the query of a link.
import type { Line, Side } from './types';

export function lineFromQuery(query: URLSearchParams): Line {
  const position = query.get('position')?.trim() ?? '';
  // A space between moves is a separator too, but not one beside a die's colon.
  const moves = (query.get('moves') ?? '').replace(/\s*:\s*/g, ':').split(/[\s,;،؛]+/);
  return {
    game: query.get('game') ?? 'hawalis',
    start: position || null,
    moves: moves.filter(Boolean),
  };
}

/** Commas, colons and slashes are allowed in a query, and leave the link readable. */
function escape(value: string): string {
  return encodeURIComponent(value).replace(/%2C|%3A|%2F|%3D/g, decodeURIComponent);
}

export function queryOf({ game, start, moves }: Line): string {
  const fields = Object.entries({ game, position: start ?? '', moves: moves.join(',') });
  return fields.flatMap(([name, value]) => (value ? `${name}=${escape(value)}` : [])).join('&');
}

export function linkTo(line: Line): string {
  return `${location.origin}${location.pathname}?${queryOf(line)}`;
}

/** The page of these rules, from which they can be played, changed and printed. */
export function rulesAddress(game: string): string {
  return `#/rules/${escape(game)}`;
}

export function kitAddress(game: string): string {
  return `#/kit/${escape(game)}`;
}

/** A line, with the id of the saved game or analysis that it is from. */
export interface NamedLine extends Line {
  id?: string;
}

/** `ply` is how many of the moves to show played, and `near` the side of the board to sit at. */
function studyAddress(path: string, line: NamedLine, ply?: number, near?: Side): string {
  const place = ply === undefined ? '' : `&ply=${ply}`;
  const id = line.id ? `&id=${escape(line.id)}` : '';
  return `#/${path}?${queryOf(line)}${place}${near === 'north' ? '&as=north' : ''}${id}`;
}

export function analysisAddress(line: NamedLine, ply?: number, near?: Side): string {
  return studyAddress('analysis', line, ply === line.moves.length ? undefined : ply, near);
}

export function reviewAddress(line: NamedLine, ply?: number, near?: Side): string {
  return studyAddress('review', line, ply, near);
}

/** The last of the `ply` moves is the mistake. */
export function puzzleAddress(line: NamedLine, ply: number, near: Side): string {
  return studyAddress('puzzle', line, ply, near);
}

/** `from` is the address of the analysis to go back to. */
export function setupAddress(line: Line, from: string): string {
  return `#/setup?${queryOf(line)}&from=${escape(from.slice(from.indexOf('?') + 1))}`;
}
