import { constants } from 'node:os';

/** On Ctrl-C, closes the browser before leaving. Handled so, a signal cannot cut into the writing of files. */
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
