import type { Rules } from '../../rules/rules.js';
import type { RulesFile } from '../../rules/rules-schema.js';
import { rulesFrom } from '../book-rules.js';
import { answer, type Question } from './answers.js';

/** A new worker is sent the rules with its first question. */
export interface Message {
  data?: RulesFile;
  question: Question;
}

/** What the page's script does when it runs as a worker. */
export function answerQuestions(): void {
  let rules: Rules | undefined;
  addEventListener('message', ({ data: { data, question } }: MessageEvent<Message>) => {
    rules ??= rulesFrom(data as RulesFile, question.language.tag);
    answer(rules, question, (one) => postMessage(one));
  });
}
