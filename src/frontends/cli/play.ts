import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { USUAL_PORT } from '../../formats/text/link.ts';

const HOST = '127.0.0.1';
const PORTS_TO_TRY = 20;
const ELEMENT_FILE = /^\/element[\w-]*\.js$/;

async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

export async function play({ port, open }: { port?: number; open?: boolean }): Promise<void> {
  const site = fileURLToPath(new URL('../site', import.meta.url));
  if (!existsSync(site)) throw new Error('the game has not been built; run `npm run build`');
  const server = createServer(
    sirv(site, {
      dev: true,
      etag: true,
      // A page on another origin may load a module only if it is allowed to.
      setHeaders: (response, path) =>
        ELEMENT_FILE.test(path) && response.setHeader('Access-Control-Allow-Origin', '*'),
    }),
  );
  for (let next = port ?? USUAL_PORT; !(await listen(server, next)); next++) {
    if (port !== undefined || next === USUAL_PORT + PORTS_TO_TRY)
      throw new Error(`port ${next} is in use; choose another with --port`);
    process.stderr.write(
      `Port ${next} is in use. Games saved at that address will not show at another.\n`,
    );
  }
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  process.stdout.write(`${address}\n`);
  process.stderr.write('Throughline is running at that address. Press Ctrl-C to stop it.\n');
  if (!open) return;
  try {
    const browser = await (await import('open')).default(address);
    browser.on('error', () => undefined);
  } catch {
    process.stderr.write('No browser could be opened, so open the address yourself.\n');
  }
}
