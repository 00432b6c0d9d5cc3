// Where browsers differ in ways that only their names give away: above all, how long they keep things.

/**
 * Firefox puts a request for lasting storage to the player. Safari, and so every browser on an
 * iPhone, deletes a site's data after seven days without a visit. An app on Apple's home screen is
 * spared that, but shares no storage with Safari.
 */
export type Browser = 'firefox' | 'safari' | 'home-screen' | 'other';

export function thisBrowser(): Browser {
  const { userAgent } = navigator;
  if (userAgent.includes('Firefox/')) return 'firefox';
  if (!userAgent.includes('AppleWebKit/') || userAgent.includes('Chrome/')) return 'other';
  return 'standalone' in navigator && navigator.standalone ? 'home-screen' : 'safari';
}

/**
 * Safari's first WebAssembly SIMD could give wrong answers (WebKit bug 258302, mended in October
 * 2023). An app on the home screen names no version, so 17.4 is known by a function that came with it.
 */
export function hasFaultySimd(): boolean {
  return ['safari', 'home-screen'].includes(thisBrowser()) && !('withResolvers' in Promise);
}

/** Only secure pages have a storage manager. */
export function canPersist(): boolean {
  return 'storage' in navigator && 'persist' in navigator.storage;
}

/** Whether the browser has agreed not to clear our storage when space runs short. */
export async function isPersistent(): Promise<boolean> {
  return canPersist() && navigator.storage.persisted().catch(() => false);
}

export async function persist(): Promise<boolean> {
  return canPersist() && navigator.storage.persist().catch(() => false);
}

let asked = false;

/** For the middle of a game, so only where the browser decides without asking the player. */
export function persistQuietly(): void {
  if (!asked && thisBrowser() !== 'firefox') void persist();
  asked = true;
}
