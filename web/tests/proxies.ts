// Proxies in front of a test's own server: one that loses things, and nginx with TLS.
import { execFileSync, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { SCRATCH, type Server } from './harness';

export class BadNetwork {
  url = '';
  /** The paths whose requests are lost on the way there, and those whose answers are. */
  private lost: { requests?: RegExp; answers?: RegExp } = {};
  private readonly losses = new EventEmitter();
  private readonly server = createServer((asked, reply) => this.forward(asked, reply));

  constructor(private readonly target: string) {}

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  /** Loses them from now until `mend`. Resolves once `action` is done and one has been lost. */
  async lose(
    what: 'requests' | 'answers',
    paths: RegExp,
    action: () => Promise<unknown>,
  ): Promise<void> {
    this.lost = { [what]: paths };
    await Promise.all([once(this.losses, 'loss'), action()]);
  }

  mend(): void {
    this.lost = {};
  }

  private forward(asked: IncomingMessage, reply: ServerResponse): void {
    const { url = '', method, headers } = asked;
    const loses = (paths?: RegExp) => {
      if (!paths?.test(url)) return false;
      reply.destroy();
      this.losses.emit('loss');
      return true;
    };
    if (loses(this.lost.requests)) return;
    const { hostname, port } = new URL(this.target);
    const onward = request({ hostname, port, path: url, method, headers }, (answer) => {
      if (loses(this.lost.answers)) return;
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    asked.pipe(onward.on('error', () => reply.destroy()));
    reply.on('close', () => onward.destroy());
  }
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** The lines of docs/serving.md, for a sub-path, with only addresses and files changed. */
function nginxConfiguration(folder: string, port: number, target: string): string {
  const [, lines = ''] =
    /```nginx\n(.*?)```/s.exec(readFileSync('../docs/serving.md', 'utf8')) ?? [];
  const site = lines
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/letsencrypt/live/example.org', folder)
    .replace('location /', 'location /duru/')
    .replace('http://127.0.0.1:8080/', target);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  return `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; ${scratch.join(' ')} ${site} }`;
}

/** Its certificate is self-signed. */
export async function startNginx(target: string): Promise<Server> {
  const folder = mkdtempSync(join(SCRATCH, 'nginx-'));
  const port = await freePort();
  const certify =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=duru -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', certify.split(' '), { cwd: folder, stdio: 'pipe' });
  writeFileSync(join(folder, 'nginx.conf'), nginxConfiguration(folder, port, target));
  const child = spawn('nginx', ['-e', 'stderr', '-c', join(folder, 'nginx.conf')], {
    stdio: 'inherit',
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  const exited = once(child, 'exit');
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error('nginx did not start');
    await setTimeout(20);
  }
  const stop = () => {
    child.kill();
    return exited;
  };
  return { url: `https://127.0.0.1:${port}/duru/`, stop };
}
