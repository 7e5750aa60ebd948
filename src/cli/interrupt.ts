import { constants } from 'node:os';

/** On Ctrl-C, closes the browser and then exits. With a handler, a signal cannot interrupt the writing of files. */
export function closeOnInterrupt(resource: { close(): Promise<void> }): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      const leave = (): never => process.exit(128 + constants.signals[signal]);
      process.exitCode = 128 + constants.signals[signal];
      setTimeout(leave, 2000);
      resource.close().finally(leave);
    });
  }
}
