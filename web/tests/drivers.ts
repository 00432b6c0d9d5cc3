// Firefox and WebKit as Debian ships them, which Playwright cannot drive. Both take WebDriver's
// commands: WebKit over HTTP, and Firefox over its own socket, Marionette.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SCRATCH } from './harness';

/** Only a failing test waits this long. */
const PATIENCE_MS = 90_000;
const POLLING_MS = 50;
const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf';

/** Each command's path in HTTP. Marionette calls it `WebDriver:` and the name. */
const PATHS = {
  Navigate: 'url',
  Refresh: 'refresh',
  ExecuteScript: 'execute/sync',
  FindElement: 'element',
  ElementClick: 'element/ID/click',
  ElementSendKeys: 'element/ID/value',
};
type Fields = Record<string, unknown>;
type Send = (command: keyof typeof PATHS, fields?: Fields) => Promise<unknown>;

/** The browser has crashed or quit, so trying again would only bury the cause. */
class BrowserGone extends Error {}

/** Tries again until `attempt` does not throw. */
export async function eventually<Value>(attempt: () => Promise<Value>): Promise<Value> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof BrowserGone || Date.now() > deadline) throw error;
      await sleep(POLLING_MS);
    }
  }
}

export class Driver {
  constructor(
    readonly send: Send,
    readonly stop: () => Promise<void>,
  ) {}

  /** Runs `script` in the page. It sees only its arguments. */
  async run<Args extends unknown[], Value>(script: (...args: Args) => Value, ...args: Args) {
    const call = `return (${script.toString()})(...arguments)`;
    return (await this.send('ExecuteScript', { script: call, args })) as Awaited<Value>;
  }

  async click(selector: string): Promise<void> {
    await eventually(async () => this.send('ElementClick', { id: await this.find(selector) }));
  }

  async type(selector: string, text: string): Promise<void> {
    await this.send('ElementSendKeys', { id: await eventually(() => this.find(selector)), text });
  }

  private async find(value: string): Promise<unknown> {
    const found = await this.send('FindElement', { using: 'css selector', value });
    return (found as Fields)[ELEMENT_KEY];
  }
}

/** Runs a program in `home` and a process group of its own. Resolves to what ends the group. */
async function launch(home: string, program: string, args: string[], settings = {}) {
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8', ...settings };
  const child = spawn(program, args, { env, stdio: 'ignore', detached: true });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const kill = () => void (child.pid && child.exitCode === null && process.kill(-child.pid));
  process.once('exit', kill);
  return async () => {
    process.off('exit', kill);
    kill();
    await exited;
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function launchWebKit(): Promise<Driver> {
  const port = await freePort();
  const home = mkdtempSync(join(SCRATCH, 'webkit-'));
  // Painting through Mesa 22's software OpenGL, all that Xvfb has, crashes one visit in eight.
  const kill = await launch(home, 'xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  });
  const request = async (method: string, path: string, fields?: Fields) => {
    const body = fields && JSON.stringify(fields);
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body });
    const { value } = (await response.json()) as { value: unknown };
    if (response.ok) return value;
    const Failure = (value as Fields).error === 'invalid session id' ? BrowserGone : Error;
    throw new Failure(`${path} ${body ?? ''}: ${JSON.stringify(value)}`);
  };
  await eventually(() => request('GET', 'status'));
  const opened = await request('POST', 'session', { capabilities: {} });
  const session = `session/${(opened as { sessionId: string }).sessionId}`;
  return new Driver(
    (command, fields = {}) =>
      request('POST', `${session}/${PATHS[command].replace('ID', String(fields.id))}`, fields),
    async () => {
      try {
        await request('DELETE', session);
      } finally {
        await kill();
      }
    },
  );
}

/** Marionette sends each message as its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket: Socket): AsyncGenerator<unknown, void> {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk as Buffer]);
    for (let start; (start = unread.indexOf(':') + 1); ) {
      const end = start + parseInt(unread.toString('latin1', 0, start));
      if (end > unread.length) break;
      yield JSON.parse(unread.toString('utf8', start, end));
      unread = unread.subarray(end);
    }
  }
  throw new BrowserGone('Firefox has gone');
}

export async function launchFirefox(): Promise<Driver> {
  const home = mkdtempSync(join(SCRATCH, 'firefox-'));
  writeFileSync(join(home, 'user.js'), 'user_pref("marionette.port", 0);');
  const flags = ['--headless', '--marionette', '--no-remote', '--profile', home];
  const kill = await launch(home, 'firefox-esr', flags);
  const socket = await eventually(async () => {
    const port = Number(readFileSync(join(home, 'MarionetteActivePort'), 'utf8'));
    const opening = connect(port, '127.0.0.1');
    await once(opening, 'connect');
    return opening;
  });
  const messages = messagesFrom(socket);
  let sent = 0;
  const send = async (command: string, fields: Fields = {}) => {
    const message = JSON.stringify([0, ++sent, `WebDriver:${command}`, fields]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value as [1, number, Fields?, Fields?];
    if (error) throw new Error(`${message}: ${String(error.message)}`);
    return result?.value;
  };
  await messages.next(); // its greeting
  await send('NewSession');
  return new Driver(send, async () => {
    socket.destroy();
    await kill();
  });
}
