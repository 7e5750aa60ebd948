import { expect, test } from 'vitest';
import { callout, readChapter } from '../support/chapter.js';

const LINK = '<p><a href="#harm"><em>Go</em></a></p>';

test.each([
  ['[*Go*]({% link harm.md %})', LINK],
  ['[*Go*]({{ site.baseurl }}{% link harm.md %})', LINK],
  ['[*Go*]({{site.baseurl}}/harm/)', LINK],
  ['[*Go*]({{ "/harm.html" | relative_url }})', LINK],
  ['[*Go*]({{< ref "harm.md" >}})', LINK],
  ['![Fen]({{ site.url }}{{ site.baseurl }}/map.svg)', '<p><img src="MAP" alt="Fen"></p>'],
  ['<img src="{{ site.baseurl }}/map.svg" alt="Fen">', '<img src="MAP" alt="Fen">'],
  ['{% comment %}\nSecret\n\n- too\n{% endcomment %}\nA{% comment %}b{% endcomment %}', '<p>A</p>'],
  ['{% raw %}{{ site.x }}{% endraw %} `{% if %}`', '<p>{{ site.x }} <code>{% if %}</code></p>'],
  ['{% hint style="danger" %}\nMind\n{% endhint %}', callout('danger', 'Danger', '<p>Mind</p>')],
  ['{{% notice tip %}}\nMind\n{{% /notice %}}', callout('tip', 'Tip', '<p>Mind</p>')],
  ['!!! note\n    One *two*\n\nOut', `${callout('note', 'Note', '<p>One <em>two</em></p>')}<p>Out</p>`],
  [
    '??? tip "Go"\n\n    !!! note ""\n        In\n\n    Mid',
    callout('tip', 'Go', `${callout('note', '', '<p>In</p>')}<p>Mid</p>`),
  ],
  ['!!! Run\n\n{{hp}} {% 5 %}', '<p>!!! Run</p><p>{{hp}} {% 5 %}</p>'],
  ['{{#include part.md}}', '<p id="part">Shared</p>'],
  ['By {{ page.scribe }}', '<p>By Ann</p>'],
])('reads %s', async (text, html) => {
  const options = { head: 'scribe: Ann', files: { 'part.md': 'Shared' } };
  expect(await readChapter(text, options)).toMatchObject({ html, found: [] });
});

test.each([
  ['{% if site.gm %}\nWords\n{% endif %}', '<p>Words</p>', '3:1'],
  ['A {{< youtube x1 >}}.', '<p>A .</p>', '3:3'],
  ['In {{ site.title }}', '<p>In {{ site.title }}</p>', '3:4'],
  ['[Go]({{ site.shop }}/a)', '<p>Go</p>', '3:1'],
  ['{{#include part.md:2:5}}', '', '3:1'],
  ['{{#playground a.rs}}', '', '3:1'],
])('reports %s', async (text, html, place) => {
  expect(await readChapter(text)).toMatchObject({ html, found: [`${place} other-dialect`] });
});
