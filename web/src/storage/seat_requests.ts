// Requests for a seat that have had no answer. The server may have given the seat all the same, and
// gives it again only for the same key, so a request is kept from before it is first sent.
import { Format } from './format';
import { removeStored, storedKeys } from './local';

const PREFIX = 'duru.request.';
const FORMAT = new Format<SeatRequest>(1, ({ path, key, body }) => {
  return typeof path === 'string' && typeof key === 'string' && typeof body === 'object';
});

export interface SeatRequest {
  path: string;
  body: Record<string, string>;
  /** The idempotency key, which is as secret as a token. */
  key: string;
}

export function saveRequest(request: SeatRequest): void {
  FORMAT.write(PREFIX + request.key, request);
}

export function listRequests(): SeatRequest[] {
  return storedKeys(PREFIX).flatMap((name) => FORMAT.read(name) ?? []);
}

export function forgetRequest({ key }: SeatRequest): void {
  removeStored(PREFIX + key);
}
