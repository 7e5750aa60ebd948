import type { Rules } from '../../rules/rules.js';
import { dataIn, findAll } from '../page.js';
import { type Answer, answer, type Question } from './answers.js';
import type { Message } from './worker.js';

/** Long enough for the page to say that it is working, before work that would stop it from saying so. */
const PAUSE = 200;

/** The page's own code, as a file that a worker can run. */
function ownScript(): string {
  const code = findAll('head > script:not([type], [src])').map(({ textContent }) => `${textContent};\n`);
  return URL.createObjectURL(new Blob(code, { type: 'text/javascript' }));
}

/** Works out odds in a worker, so that the page stays alive. A new question replaces any that is unanswered. */
export class Calculator {
  private script?: string;
  private worker?: Worker;
  private isBusy = false;
  /** A host's own content policy may forbid workers. The page then does the work itself. */
  private isRefused = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly rules: () => Rules) {}

  cancel(): void {
    clearTimeout(this.timer);
    if (!this.isBusy || !this.worker) return;
    // Exact odds cannot be interrupted, so the worker goes with them.
    this.worker.onmessage = null;
    this.worker.onerror = null;
    this.worker.terminate();
    [this.worker, this.isBusy] = [undefined, false];
  }

  ask(question: Question, tell: (answer: Answer) => void): void {
    this.cancel();
    if (this.isRefused) {
      this.timer = setTimeout(() => answer(this.rules(), question, tell), PAUSE);
      return;
    }
    const refused = (): void => {
      this.isRefused = true;
      this.ask(question, tell);
    };
    try {
      const message: Message = { question, data: this.worker ? undefined : dataIn('rp-rules') };
      this.script ??= ownScript();
      this.worker ??= new Worker(this.script);
      this.worker.onerror = refused;
      this.worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        this.isBusy = !('ignored' in data);
        tell(data);
      };
      this.isBusy = true;
      this.worker.postMessage(message);
    } catch {
      refused();
    }
  }
}
