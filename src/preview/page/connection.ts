import type { News } from './events.js';

const TOKEN = 'rulepress token';
/** A larger request cannot outlive its page. */
const MAX_LAST_WORDS = 20_000;

const tokenIn = (hash: string): string | undefined => /^#token=([\w-]+)$/.exec(hash)?.[1];

let token = tokenIn(location.hash) ?? localStorage.getItem(TOKEN) ?? '';

export const STOPPED = 'Rulepress has stopped';

export const addressOf = (path: string): string => `${path}?token=${token}`;

type Asked<Call> = Call extends (asked: infer Question) => unknown ? Question : never;
type Answer<Call> = Call extends (asked: never) => infer Reply ? Reply : never;

/** A function that asks the server, and throws an error whose message is for the user. */
export const callerFor =
  <Calls>() =>
  async <Name extends keyof Calls & string>(
    name: Name,
    asked: Asked<Calls[Name]>,
  ): Promise<Answer<Calls[Name]>> => {
    const body = JSON.stringify(asked);
    const keepalive = document.hidden && body.length < MAX_LAST_WORDS;
    const response = await fetch(addressOf(`/call/${name}`), { method: 'POST', body, keepalive }).catch(
      () => {
        throw new Error(STOPPED);
      },
    );
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).answer;
  };

/** `bookOf` names the book that a state is of. A tab never talks to a later run that has another book. */
export function follow<State>(
  onState: (state: State) => void,
  onLost: (why: string) => void,
  bookOf = (_: State): string => '',
): void {
  let book: string | undefined;
  let worker: SharedWorker | undefined;
  const connect = (offered: string): void => {
    worker?.port.close();
    worker = new SharedWorker(`/events.js?token=${offered}`);
    worker.port.onmessage = ({ data: news }: MessageEvent<News>) => {
      if ('lost' in news)
        return onLost(
          news.lost === 'stopped' ? STOPPED : 'Open the address that Rulepress printed when it last started',
        );
      book ??= bookOf(news.state as State);
      if (book !== bookOf(news.state as State)) return onLost('Rulepress is now editing another book');
      token = offered;
      // Only a token that works is kept, so another site cannot spoil it by opening a wrong address.
      if (token && localStorage.getItem(TOKEN) !== token) localStorage.setItem(TOKEN, token);
      if (tokenIn(location.hash)) history.replaceState(null, '', '/');
      onState(news.state as State);
    };
  };
  const adopt = (offered: string | null | undefined): void => {
    if (offered && offered !== token) connect(offered);
  };
  // The tab that a new run opens brings the tabs of the last run back to life.
  addEventListener('storage', ({ key, newValue }) => adopt(key === TOKEN ? newValue : undefined));
  addEventListener('hashchange', () => adopt(tokenIn(location.hash)));
  connect(token);
}
