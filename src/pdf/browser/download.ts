import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { ProxyAgent } from 'proxy-agent';

const MAX_REDIRECTS = 10;

// Node's `fetch` would ignore the user's proxy settings.
function get(url: URL, timeout: number): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    let response: IncomingMessage | undefined;
    const client = url.protocol === 'https:' ? https : http;
    const request = client.get(url, { agent: new ProxyAgent(), timeout }, (answer) => {
      response = answer;
      resolve(answer);
    });
    request.on('error', reject).on('timeout', () => {
      (response ?? request).destroy(new Error(`${url.host} stopped answering`));
    });
  });
}

/** Gives the whole file, or throws. `timeout` is the longest silence, in milliseconds. */
export async function download(
  url: URL,
  timeout: number,
  progress?: (received: number, total: number) => void,
  redirects = 0,
): Promise<Buffer> {
  const response = await get(url, timeout);
  const { location, 'content-length': length } = response.headers;
  if (response.statusCode !== 200) {
    response.destroy();
    if (!location || redirects === MAX_REDIRECTS)
      throw new Error(`${url.host}${url.pathname} answered with status ${response.statusCode}`);
    return download(new URL(location, url), timeout, progress, redirects + 1);
  }
  const chunks: Buffer[] = [];
  let received = 0;
  try {
    for await (const chunk of response) {
      chunks.push(chunk);
      received += chunk.length;
      if (length) progress?.(received, Number(length));
    }
  } catch (cause) {
    throw new Error(`the connection to ${url.host} was lost`, { cause });
  }
  return Buffer.concat(chunks);
}
