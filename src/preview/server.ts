import { timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import mime from 'mime';
import type { z } from 'zod';
import { UsageError } from '../diagnostics/problem.js';
import { explained } from './problems.js';

const LOOPBACK = '127.0.0.1';
/** Room for the largest picture that a book may have, in base64. */
const MAX_REQUEST_MEGABYTES = 140;

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

/** For each thing that the page may ask, the shape of the question and how to answer it. */
export type Answers<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (asked: infer Asked) => infer Answer
    ? [shape: z.ZodType<Asked>, answer: (asked: Asked) => Answer | Promise<Answer>]
    : never;
};

export interface Site {
  /** Rulepress's own files, by their addresses. They say nothing of the book. */
  files: Record<string, string>;
  /** What is under each first part of an address, such as `pdf`. */
  downloads: Record<string, (name: string) => { bytes: Uint8Array; saveAs: string } | undefined>;
  calls: Record<string, [shape: z.ZodType, answer: (asked: never) => unknown]>;
  state(): unknown;
  /** If there is one, all but `files` need it. */
  token?: string;
}

/** Serves a site to this computer alone, and tells its pages whenever the state changes. */
export class LocalServer {
  private readonly listeners = new Set<ServerResponse>();
  private readonly server = createServer((request, response) => {
    this.answer(request, response).catch((error) => say(response, 409, explained(error)));
  });

  constructor(private readonly site: Site) {}

  /** Gives the address. With no port chosen, any will do if the usual one is taken. */
  async listen(port: number | undefined, usual: number): Promise<string> {
    try {
      await once(this.server.listen(port ?? usual, LOOPBACK), 'listening');
    } catch {
      if (port === undefined) return this.listen(0, usual);
      throw new UsageError(`port ${port} cannot be used`, 'choose another with --port, or leave that out');
    }
    return `http://${LOOPBACK}:${this.port}/`;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  announce(): void {
    const event = `data: ${JSON.stringify(this.site.state())}\n\n`;
    for (const listener of this.listeners) {
      listener.write(event);
      // Otherwise it would wait until this process next has nothing to do.
      listener.socket?.uncork();
    }
  }

  private get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method, url = '' } = request;
    const host = headers.host?.toLowerCase();
    // Guards against DNS rebinding: another site could point its own host name at this machine.
    if (![LOOPBACK, 'localhost'].some((name) => host === `${name}:${this.port}`))
      return say(response, 403, 'Rulepress answers only to 127.0.0.1 and localhost.');
    const [address = '', query] = url.split('?');
    const file = ownValue(this.site.files, address);
    if (file) {
      const bytes = readFileSync(file);
      return void send(response, 200, typeOf(file)).end(bytes);
    }

    const from = headers['sec-fetch-site'] ?? 'none';
    if ((headers.origin ?? `http://${host}`) !== `http://${host}` || !['none', 'same-origin'].includes(from))
      return say(response, 403, 'Rulepress answers only its own pages.');
    if (!this.admits(new URLSearchParams(query).get('token') ?? ''))
      return say(response, 403, 'This needs the address that "rulepress edit" printed when it last started.');

    const [, kind = '', name = ''] = /^\/([^/]*)\/?(.*)$/.exec(address) ?? [];
    const call = kind === 'call' && method === 'POST' && ownValue(this.site.calls, name);
    const download = ownValue(this.site.downloads, kind)?.(decodeURIComponent(name));
    if (call) await answerCall(call, request, response);
    else if (download) {
      const saveAs = encodeURIComponent(download.saveAs).replace(/['()*]/g, '_');
      // A book's own pages and drawings may hold scripts, which must not run as part of this site.
      const apart = {
        'Content-Disposition': `attachment; filename*=UTF-8''${saveAs}`,
        'Content-Security-Policy': 'sandbox',
      };
      send(response, 200, typeOf(download.saveAs), apart).end(download.bytes);
    } else if (address === '/events') {
      this.listeners.add(send(response, 200, 'text/event-stream'));
      response.on('close', () => this.listeners.delete(response));
      this.announce();
    } else say(response, 404, 'The preview has no such page.');
  }

  private admits(token: string): boolean {
    if (this.site.token === undefined) return true;
    const [given, own] = [Buffer.from(token), Buffer.from(this.site.token)];
    return given.length === own.length && timingSafeEqual(given, own);
  }
}

async function answerCall(
  [shape, answer]: Site['calls'][string],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (!(Number(request.headers['content-length']) <= MAX_REQUEST_MEGABYTES * 2 ** 20))
    return say(response, 413, `this passes the limit of ${MAX_REQUEST_MEGABYTES} MB`);
  const asked = shape.safeParse(await json(request).catch(() => undefined));
  if (!asked.success) return say(response, 400, 'this request is not understood: reload the page');
  const body = JSON.stringify({ answer: await answer(asked.data as never) });
  send(response, 200, 'application/json').end(body);
}

const ownValue = <T>(table: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

const typeOf = (file: string): string => mime.getType(file) ?? 'application/octet-stream';

const send = (response: ServerResponse, status: number, type: string, more = {}): ServerResponse =>
  response.writeHead(status, {
    ...HEADERS,
    ...more,
    'Content-Type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
  });

function say(response: ServerResponse, status: number, words: string): void {
  send(response, status, 'text/plain').end(words);
}
