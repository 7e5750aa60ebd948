import { toString as textOf } from 'mdast-util-to-string';
import { element } from '../nodes.js';
import type { Directive } from './directive.js';

export const page: Directive = {
  name: 'page',
  forms: ['textDirective'],
  usage: ':page[Conflicts]{to=conflicts}',
  options: ['to'],
  run: ({ attributes, label }, { within }) => [
    element('a', { className: ['page-link'] }, within(label), {
      kind: 'link',
      to: attributes.to ?? textOf(label),
      withPage: true,
    }),
  ],
};
