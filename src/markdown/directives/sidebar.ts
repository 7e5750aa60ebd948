import type { RootContent } from 'mdast';
import type { Attributes } from '../../rules/query.js';
import { element } from '../nodes.js';
import { CLASS_AND_ID, classAndId, type Directive } from './directive.js';

export function boxOf(
  kind: string,
  title: RootContent[],
  body: RootContent[],
  attributes: Attributes,
): RootContent {
  const heading =
    title.length > 0 ? [element('p', { className: ['box-title'] }, title, { kind: 'title' })] : [];
  return element('div', { ...classAndId(attributes, 'box', kind), role: 'note' }, [...heading, ...body]);
}

export const sidebar: Directive = {
  name: 'sidebar',
  forms: ['containerDirective'],
  usage: ':::sidebar[Why ties are common]',
  options: CLASS_AND_ID,
  run: ({ attributes, label, body }, { within }) => [
    boxOf('sidebar', within(label), within(body), attributes),
  ],
};
