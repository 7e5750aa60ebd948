// What the editor says of each directive as it is typed.
import { CLASS_AND_ID } from '../markdown/directives/directive.js';
import { DIRECTIVES } from '../markdown/directives/run.js';
import { TESTS } from '../rules/checks/claim-tests.js';
import { SELECT_OPTIONS } from '../rules/collections/select.js';
import { CHART_OPTIONS } from '../rules/tables/chart.js';
import { TABLE_OPTIONS } from '../rules/tables/table.js';
import type { DirectiveHelp } from './protocol.js';

const FACT = ['of', 'dice', 'total', 'as', 'digits'];
const COLONS = { textDirective: 1, leafDirective: 2, containerDirective: 3 };

/** Its summary, what follows its name, and its options if it is one that asks the rules. */
const HELP: Record<string, [summary: string, snippet: string, options?: string[]]> = {
  value: ['prints a number from the rules', '{of=#{}}', FACT],
  is: ['checks your own words for a number', '[#{words}]{of=#{}}', ['of', 'dice', 'total', 'as']],
  claim: ['checks a statement about the odds', '[#{words}]{of=#{}}', ['of', 'dice', 'total', ...TESTS]],
  table: ['a table of odds, or of a list', '[#{Title}]{of=#{}}', ['of', 'dice', 'total', ...TABLE_OPTIONS]],
  chart: ['a chart of odds', '[#{Title}]{of=#{}}', ['of', 'dice', 'total', ...CHART_OPTIONS]],
  list: ['a list from the rules', '{of=#{}}', ['of', 'show', 'numbered', ...SELECT_OPTIONS]],
  each: [
    'a stat block for each item',
    '{of=#{}}',
    ['of', 'show', 'template', 'index', 'heading', ...SELECT_OPTIONS],
  ],
  include: ['the text of another file', '{file=#{}}'],
  handout: ['a handout, printed in the book', '{of=#{}}'],
  only: ['text for some editions', '{edition=#{}}'],
  check: ['checks a table that you typed', '{of=#{}}', ['of', 'dice', 'rows', 'columns', 'skip']],
  chances: ["adds each row's chance to a roll table", '', ['of', 'dice', 'as', 'digits', 'heading']],
  example: [
    'an example, played with given dice',
    '[#{Title}]{of=#{} rolled="#{}"}',
    ['of', 'dice', 'rolled'],
  ],
  sidebar: ['a box beside the text', '[#{Title}]'],
  'read-aloud': ['text to read to the players', ''],
  page: ['a heading, with its page number', '[#{Heading}]'],
  index: ['a word for the index', '[#{word}]'],
  icon: ['a small picture in the line', '[#{}]'],
  die: ["a die's face", '[#{6}]'],
  pagebreak: ['starts a new page', ''],
  columnbreak: ['starts a new column', ''],
};

export const directiveHelp = (): DirectiveHelp[] =>
  DIRECTIVES.flatMap(({ name, forms, options: own = [] }) => {
    const [summary = '', snippet = '', options = own] = HELP[name] ?? [];
    return forms.map((form) => ({
      name,
      colons: COLONS[form],
      summary,
      snippet:
        form === 'containerDirective'
          ? `${snippet}\n#{text}\n:::`
          : `${forms.length > 1 && !snippet.startsWith('[') ? '[#{words}]' : ''}${snippet}`,
      options: options.filter((option) => !CLASS_AND_ID.includes(option)),
    }));
  });
