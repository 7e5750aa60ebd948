import type { RootContent } from 'mdast';
import type { Attributes } from '../../rules/query.js';
import { type Directive, element, LOOK_OPTIONS, lookOf } from './directive.js';

export function sidebarOf(title: RootContent[], body: RootContent[], attributes: Attributes): RootContent {
  const heading = title.length > 0 ? [element('p', { className: ['box-title'] }, title)] : [];
  return element('div', { ...lookOf(attributes, 'box', 'sidebar'), role: 'note' }, [...heading, ...body]);
}

export const sidebar: Directive = {
  name: 'sidebar',
  forms: ['containerDirective'],
  usage: ':::sidebar[Why ties are common]',
  options: LOOK_OPTIONS,
  run: ({ attributes, label, body }, { within }) => [sidebarOf(within(label), within(body), attributes)],
};
