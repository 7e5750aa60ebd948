import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { inPackage } from '../book/built-in.js';
import { UsageError } from '../diagnostics/problem.js';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 4747;

/** All that is served from disk. No part of a request ever becomes a path. */
const FILES = new Map<string, [type: string, file: string]>([
  ['/', ['text/html', inPackage('templates/preview/index.html')]],
  ['/preview.css', ['text/css', inPackage('templates/preview/preview.css')]],
  ['/client.js', ['text/javascript', inPackage('dist/lib/preview/page/client.js')]],
  ['/sheets.js', ['text/javascript', inPackage('dist/lib/preview/page/sheets.js')]],
  ['/pdfjs.js', ['text/javascript', fileURLToPath(import.meta.resolve('unpdf/pdfjs'))]],
]);

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; font-src 'self' data:; img-src 'self' data: blob:; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

export interface Shown {
  state: unknown;
  pdfs: ReadonlyMap<string, Uint8Array>;
}

export class PreviewServer {
  private readonly listeners = new Set<ServerResponse>();
  private readonly server = createServer((request, response) => this.answer(request, response));

  constructor(private readonly shown: Shown) {}

  /** Gives the address. With no port chosen, any will do if the usual one is taken. */
  async listen(port?: number): Promise<string> {
    try {
      await once(this.server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
    } catch {
      if (port === undefined) return this.listen(0);
      throw new UsageError(`port ${port} cannot be used`, 'choose another with --port, or leave that out');
    }
    return `http://${LOOPBACK}:${this.port}/`;
  }

  announce(): void {
    for (const listener of this.listeners) listener.write(`data: ${JSON.stringify(this.shown.state)}\n\n`);
  }

  private get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  private answer({ headers, url = '' }: IncomingMessage, response: ServerResponse): void {
    const send = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { ...HEADERS, 'Content-Type': type });
    const [file, pdf] = [FILES.get(url), this.shown.pdfs.get(url.replace(/^\/pdf\//, ''))];
    // Guards against DNS rebinding: another site could point its own host name at this machine.
    if (![LOOPBACK, 'localhost'].some((host) => headers.host?.toLowerCase() === `${host}:${this.port}`))
      send(403, 'text/plain').end('The preview answers only to 127.0.0.1 and localhost.');
    else if (file) send(200, `${file[0]}; charset=utf-8`).end(readFileSync(file[1]));
    else if (pdf) send(200, 'application/pdf').end(pdf);
    else if (url === '/events') {
      this.listeners.add(send(200, 'text/event-stream'));
      response.on('close', () => this.listeners.delete(response));
      this.announce();
    } else send(404, 'text/plain').end('The preview has no such page.');
  }
}
