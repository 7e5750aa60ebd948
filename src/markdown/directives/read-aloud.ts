import { CLASS_AND_ID, type Directive } from './directive.js';
import { boxOf } from './sidebar.js';

export const readAloud: Directive = {
  name: 'read-aloud',
  forms: ['containerDirective'],
  usage: ':::read-aloud',
  options: CLASS_AND_ID,
  run: ({ attributes, label, body }, { within }) => [
    boxOf('read-aloud', within(label), within(body), attributes),
  ],
};
