import { makeBook } from '../support/books.js';

const cells = (cell) => `|${Array.from({ length: 16 }, (_, column) => ` ${cell(column)} |`).join('')}`;
const filler = 'The marsh goes on, and so does the rain.\n\n'.repeat(30);

/** Something of everything that a page must cope with. */
export const marsh = (files = {}) =>
  makeBook({
    'book.yaml': 'title: Marsh\ntheme: grimoire\ncss: style.css',
    'style.css':
      '.sidebar { background: #fff8dc; color: DarkSlateGray } #fade, .tan { border: 1px solid rgb(9 9 9) }',
    'rules.yaml': 'values: { finds: [A boot, A bell, A bone, A boat] }',
    'map.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90"><path d="M0 0 900 90" stroke="#000"/></svg>',
    '1.md': `# Setting out

Bring :index[rope] and more :index[rope].[^1] See :page[the weather]{to=weather}, or :page{to=camp}.

[^1]: Dry rope.

- [x] Boots
- [ ] Lamp

![A map](map.svg)

:::sidebar[Warning]
Stay on the [path](#camp).
:::

<p style="background: white">Painted by hand, ${'long'.repeat(30)}.</p>

#### A skipped level

${cells((column) => `Column${column}`)}
${cells(() => '---')}
${cells((column) => column * 1000)}

## Weather

| 2d6 | Sky |
|---|---|
| 2-6 | Rain |
| 7 | Fog |
| 8-12 | Sun |

| d4 | Beast | d4 | Beast |
|---|---|---|---|
| 1 | Eel | 3 | Newt |
| 2 | Heron | 4 | Otter |

| d6 | 1-2 | 3-5 | 6 |
|---|---|---|---|
| Wind | Calm | Breeze | Gale |

| d66 | Omen |
|---|---|
| 11-36 | Good |
| 41-66 | Ill |

::table[Finds]{of=finds rows=roll}

| d6 | Broken |
|---|---|
| 1-2 | A gap follows |
| 4-6 | A gap is above |

${filler}`,
    '2.md': `# Going on\n\n${filler}\n## Camp\n\nCoil the :index[rope] and watch the weather.\n\n${filler}\nThe Café’s *owl*bear sleeps.\n\n${filler}`,
    ...files,
  });
