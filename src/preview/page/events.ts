// A shared worker. A browser opens only six connections to a server, so all its tabs listen on this one.
const RETRY_MS = 500;

/** The state, or else why there is none. */
export type News = { state: unknown } | { lost: 'stopped' | 'refused' };

const tabs: MessagePort[] = [];
let latest: News | undefined;

function tell(news: News): void {
  latest = news;
  for (const tab of tabs) tab.postMessage(news);
}

function listen(): void {
  const events = new EventSource(`/events${location.search}`);
  events.onmessage = ({ data }) => tell({ state: JSON.parse(data) });
  events.onerror = () => {
    tell({ lost: events.readyState === EventSource.CLOSED ? 'refused' : 'stopped' });
    // A browser's own retries slow down, or end.
    events.close();
    setTimeout(listen, RETRY_MS);
  };
}

addEventListener('connect', (event) => {
  const [tab] = (event as MessageEvent).ports as [MessagePort];
  tabs.push(tab);
  if (latest) tab.postMessage(latest);
});
listen();
