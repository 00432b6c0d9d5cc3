// A real `duru serve` and a real Chromium, for the tests and the screenshots. They run in web/.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Browser, chromium } from 'playwright-core';

const DURU = process.env.DURU ?? '../build/duru';
export const SITE = '../build/site';
/** Chromium is told that this name is loopback, but does not count it as a secure origin. */
export const INSECURE_HOST = 'duru.test';

export interface Server {
  url: string;
  /** Resolves to the exit status. */
  stop(): Promise<unknown>;
}

/** Removed at exit. It also holds the servers' rooms, in place of the user's own data folder. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'duru-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** Each has rooms of its own, unless `--data` names another's. */
export async function startServer(...flags: string[]): Promise<Server> {
  const port = flags.includes('--port') ? [] : ['--port', '0'];
  const child = spawn(DURU, ['serve', '--json', ...port, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, XDG_DATA_HOME: mkdtempSync(join(SCRATCH, 'data-')) },
  });
  const kill = () => child.kill();
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  for await (const line of createInterface(child.stdout)) {
    const stop = async () => {
      kill();
      return (await exited)[0] as unknown;
    };
    return { url: (JSON.parse(line) as { url: string }).url, stop };
  }
  throw new Error('duru serve did not start');
}

/** What the native program prints. It throws if that fails. */
export function duru(args: string[], input = ''): string {
  return execFileSync(DURU, args, { input, encoding: 'utf8', stdio: 'pipe' });
}

/** The headless shell takes half the CPU time of the whole browser, which draws a window a visit. */
export function launchBrowser(): Promise<Browser> {
  const find = 'command -v chromium-headless-shell || command -v chromium';
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('sh', ['-c', find], { encoding: 'utf8' }).trim();
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-software-rasterizer',
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
    ],
  });
}

export const SCREENS = {
  phone: { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true },
  small: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  short: { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 760 }, hasTouch: false, isMobile: false },
};
