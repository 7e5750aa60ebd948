// Chapters that the browser tags in ways that PDF/UA forbids, but with nothing left for their author to supply.

export const MARKUP = `# One

*Em* **strong** \`code\` ~~del~~ [out](https://example.com/a(b)) [in **two**](#deep) note[^1] <abbr title="Hit points">HP</abbr> <q>q</q> <sub>s</sub> <mark>m</mark> <ruby>a<rt>b</rt></ruby> <span lang="en_GB">x</span> <time>1</time> :icon[heart-plus]

[^1]: A note.

#### Deep

> quote

- a
  - b
- [ ] task

1. one

   two

![A map](map.png "Caption")



[![Linked](map.png)](https://example.com)

<a href="https://example.com/h" aria-hidden="true">hidden</a> <a href="https://example.com/e" style="display:inline-block;width:1em;height:1em"></a>

<svg width="20" height="20"><rect width="9" height="9"/><text y="15">t</text></svg>

<dl><dt>t</dt><dd>d</dd></dl>

<ul>text<li>x</li><div>y</div></ul>

<div><li>orphan</li></div>

| a | |
|---|---|
| | 2 |

<table><caption>cap</caption><tr><td rowspan=2>1</td><td>2</td></tr><tr><td>3</td><td>4</td></tr><tr><td colspan=2>5</td></tr></table>

<table><thead><tr><th>only</th></tr></thead></table>

<p style="opacity:.5">Pale <a href="https://example.com/p">link</a></p>

<p style="text-shadow:1px 1px red">Shadow</p>

<details><summary>s</summary>d</details>

`;

export const ROLES_AND_EFFECTS = `### Starts deep (with /S /H1 /K [1 0 R])

<p lang="en_GB">bad</p><p lang="é">bad</p><div role="heading" aria-level="9">nine</div><div role="heading">h</div>

<aside>aside</aside><div role="note">n</div><div role="doc-footnote">fn</div><nav role="doc-toc"><a href="#x">x</a></nav><div role="directory"><div role="listitem">q</div></div><article><header>h</header><footer>f</footer></article><section aria-label="s">s</section>

<div role="row"><div role="cell">c</div></div><div role="table"><p>stray</p><div role="row"><span>s</span><div role="columnheader">h</div><div role="rowheader">r</div></div><div role="row"><div role="gridcell">g</div></div></div>

<input value="v"> <button>b</button> <select><option>o</option></select> <input type="radio"> <progress value=".5"></progress> <meter value=".3"></meter> <input type="range"> <fieldset><legend>l</legend>x</fieldset>

<a role="button" href="https://example.com">btn</a> <a href="https://example.com" role="img" aria-label="pic">x</a> <svg aria-label="A square" width="20" height="20"><rect width="9" height="9"/></svg> <svg width="20" height="20"><title>Titled</title><rect width="9" height="9"/></svg> <svg aria-hidden="true" width="20" height="20"><rect width="9" height="9"/></svg> <svg role="img" aria-label="L" width="20" height="20"><a href="https://example.com"><rect width="9" height="9"/></a></svg>

![a (b) /K [3 0 R] /P 1 0 R \\\\ é](map.png) ![plain (b) /S /H3 /K 4 /Lang (x y)](map.png)

<div style="opacity:.5;border:1px solid red;background:yellow"><div style="opacity:.5;background:blue">inner <span aria-hidden="true">hid</span><img src="map.png" alt="m" style="opacity:.4"></div><ul><li style="background:red">x</li></ul></div>

<div style="opacity:.5"><div style="opacity:.5">twice</div><hr></div>

<p style="mix-blend-mode:multiply;background:linear-gradient(red,transparent);box-shadow:0 0 4px red">blend</p><p style="background:linear-gradient(red,blue);background-clip:text;color:transparent">grad</p><p style="font-variant:small-caps oldstyle-nums;-webkit-text-stroke:1px red">Small 123 ffi fj</p>

<figure role="img" aria-label="whole"><div style="opacity:.5">t <b>u</b></div></figure>

<table><tr><th rowspan=9>a<th colspan=0>b<tr><td rowspan=0>c<tr><td><table><tr><th>n<td>m</table></table>

<table><tr><td></td><th>a</th></tr><tr><td>b</td><td>c</td></tr><tfoot><tr><td>f</td></tr></tfoot><caption>c1</caption><caption>c2</caption></table>

<figure style="border:1px solid"><img src="map.png" alt="m"></figure><figure>Words</figure>

<h2 id="x"></h2>

q̣̃ é́ a\u200db x\ufeffy שָׁלוֹם مرحبا لا ½ ⚀

<p style="font-family:monospace">mono</p><p style="font-family:serif;font-weight:900;font-style:italic">sys</p>
`;
