import { callerFor } from '../../preview/page/connection.js';
import type { EditorCalls, Help } from '../protocol.js';

export const call = callerFor<EditorCalls>();

let help: Promise<Help> | undefined;

/** It is asked for only when something is completed or inserted. */
export function currentHelp(): Promise<Help> {
  help ??= call('help', {});
  help.catch(forgetHelp);
  return help;
}

export function forgetHelp(): void {
  help = undefined;
}
