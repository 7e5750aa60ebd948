import { toString as textOf } from 'mdast-util-to-string';
import { type Directive, element } from './directive.js';

export const page: Directive = {
  name: 'page',
  forms: ['textDirective'],
  usage: ':page[Conflicts]{to=conflicts}',
  options: ['to'],
  run: ({ attributes, label }, { within }) => [
    element('a', { className: ['page-link'], dataTo: attributes.to ?? textOf(label) }, within(label)),
  ],
};
