// Puppeteer turns bytes into base64 and back in JavaScript, which is slow. So what carries files is done here.
import type { CDPSession, Page } from 'puppeteer-core';

export interface Served {
  bytes: Uint8Array;
  type: string;
}

const sessions = new WeakMap<Page, CDPSession>();

async function sessionOf(page: Page): Promise<CDPSession> {
  if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
  return sessions.get(page) as CDPSession;
}

/** Answers each of a page's requests from `find`, or refuses it. */
export async function answerRequests(page: Page, find: (url: string) => Served | undefined): Promise<void> {
  const session = await sessionOf(page);
  session.on('Fetch.requestPaused', ({ requestId, request }) => {
    const file = find(request.url);
    const answered = file
      ? session.send('Fetch.fulfillRequest', {
          requestId,
          responseCode: 200,
          responseHeaders: [{ name: 'Content-Type', value: file.type }],
          body: Buffer.from(file.bytes).toString('base64'),
        })
      : session.send('Fetch.failRequest', { requestId, errorReason: 'Failed' });
    // The tab may have closed.
    answered.catch(() => {});
  });
  await session.send('Fetch.enable');
}

export async function printPage(page: Page, generateTaggedPDF: boolean): Promise<Uint8Array> {
  const session = await sessionOf(page);
  const { stream: handle = '' } = await session.send('Page.printToPDF', {
    transferMode: 'ReturnAsStream',
    preferCSSPageSize: true,
    printBackground: true,
    generateTaggedPDF,
    marginTop: 0,
    marginRight: 0,
    marginBottom: 0,
    marginLeft: 0,
  });
  const pieces: Buffer[] = [];
  for (let done = false; !done; ) {
    const { data, eof } = await session.send('IO.read', { handle });
    pieces.push(Buffer.from(data, 'base64'));
    done = eof;
  }
  await session.send('IO.close', { handle });
  return Buffer.concat(pieces);
}
