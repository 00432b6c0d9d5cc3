// A room's link, and who can follow it.
import type { Room } from '../storage/rooms';

const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])\.?$/;
const THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[cde].*|[^.:]+|.+\.local)$/;

export function roomAddress(id: string): string {
  return `#/room/${id}`;
}

/** Without what a message may have stuck to the link's end, such as a full stop or a bracket. */
export function roomIdIn(text: string): string {
  return text.replace(/[^0-9a-z].*/i, '').toLowerCase();
}

export function linkOf({ id, link }: Room): string {
  return link ?? location.origin + location.pathname + roomAddress(id);
}

/** How far a link reaches, if that is not everywhere. */
export function reachOf(link: string): 'computer' | 'network' | undefined {
  const { hostname } = new URL(link);
  if (THIS_COMPUTER.test(hostname)) return 'computer';
  return THIS_NETWORK.test(hostname) ? 'network' : undefined;
}
