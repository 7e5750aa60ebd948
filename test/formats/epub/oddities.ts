const base64 = (text) => Buffer.from(text, 'base64');

export const PNG = base64(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
);
export const GIF = base64('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7');
const WEBP = base64('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==');

export const TITLE = 'Salt & <b>Iron</b> ]]> "q"';

const MARKDOWN = `---
title: Front
---
# Gear

[TOC]

See [Armor](#mail), [[Old HTML]], [[Gear#^knot|the knot]], ![[html]], :page[the tail]{to=tail} and :page{to=mail}.
A note[^1], again[^1], one in place^[Inline words], a missing one[^none] and a [dead link](nowhere.md).
:index[Rope] is ==marked==, ~~struck~~ and :index[rope] again. :index{term=Cord see=Rope} %%hidden%% <!-- gone -->

A knot holds. ^knot

## Armor {#mail}

:index[Rope]{sub=wet} <name> {{hp}} 10:30 d%% [[1d6]] $x^2$ www.example.com a@example.com → ⚀

![Map](<old map.png>) ![[old map.png|300]] ![](old%20map.png){.decorative} ![Lost picture](lost.png)
![Modern](new.webp) ![Misnamed](really-png.jpg) ![Vector](plan.svg) ![Damaged picture](damaged.png)
![Inline](data:image/png;base64,${PNG.toString('base64')})

> [!note] Callout title
> Callout body

\\page

\\column

- [ ] open task
- [x] done task

| d4 | Find |
|:-:|--:|
| 1–2 | Rust |
| 3–4 | Salt | spare |
{: .wide #finds }

::table[Odds]{of=move rows=stat shade}

::chart[Charted]{of=move rows=stat}

:::sidebar[Aside]
Boxed words
:::

\`\`\`js
if (a < b && c) code();
\`\`\`

## 1st Überfall 戦 {#1:st}

[odd id](#1:st) [spaces](<https://example.com/a b|c?d={e}#f#g>) [percent](https://example.com/100%) [empty]() [mail](mailto:)

##

[^1]: The first note.
[^unused]: A stray note.
`;

const HTML = `# Old HTML

<center><font color="red" size="7" face="x">centred words</font></center>
<p align="CENTER" style="color:black;position:fixed;direction:rtl;width:calc(1px + 2%);;:{">aligned words</p>
<b><div>bold block</div><table><tr><td>cell in bold</td></tr></table></b>
<span><p>paragraph in span</p></span>
<h3>heading <div>with block</div><ul><li>and list</li></ul></h3>
<ul>loose text<li value="3" type="a">item</li><ul><li>nested</li></ul><p>paragraph in list</p></ul>
<ol start="x" type="disc"><li value="4">fourth</li></ol>
<li>orphan item</li>
<dl><dd>lone meaning</dd><dt>last term</dt></dl>
<dl><dt><h4>term heading</h4></dt><dd>meaning</dd></dl>
<table border="3" cellpadding="2" width="80%" bgcolor="#eee" summary="s"><colgroup><col width="3"></colgroup>
<tfoot><tr><td>foot first</td></tr></tfoot><tr valign="top"><th scope="x"><h4>cell heading</h4></th>
<td colspan="0" rowspan="x" nowrap headers="no" scope="row">plain cell</td></tr>
<thead><tr><th>late head</th></tr></thead><caption>late caption</caption><caption>second caption</caption></table>
<figure>before <figcaption>middle caption</figcaption> after</figure>
<details><p>no summary</p></details>
<details><summary>summary words</summary>

*Markdown* inside

</details>
<big>big</big> <tt>teletype</tt> <strike>strike</strike> <acronym title="t">acronym</acronym> <nobr>nobr</nobr>
<marquee>marquee</marquee> <time datetime="x">noon</time> <bdo>bdo</bdo> <ruby>漢<rt>kan</rt></ruby> <rt>lone</rt>
<dfn><dfn>twice</dfn></dfn> <a name="2 b">named</a> <a href="#2 b" target="x" rel="y">to named</a>
<span id="same" lang="not a tag" dir="up" role="bogus" aria-labelledby="none" tabindex="x">one</span>
<span id="same" lang="de_DE" hidden="x">two</span> <span id="">three</span>
<header><footer><main><nav><address>landmark words</address></nav></main></footer></header>
<fieldset><legend>legend</legend><label for="no">label</label><input value="typed"><button>button</button>
<select><option>option</option></select><progress>progress</progress></fieldset>
<video src="x.mp4">fallback words</video><script>alert(1)</script>
<img src="old map.png" alt="Floated" align="left" width="50%" height="auto" border="1" hspace="3">
<hr size="3" noshade><br clear="all">
<svg width="60" height="20" bogus="1"><title>A sign</title><text y="15">lettering</text></svg>
<svg width="0" height="0"><defs><path id="p" d="M0 0"/></defs></svg>
<style>.x:has(b), .kept { font-weight: 700; color: #000 } @media print { p { color: red } } .open {</style>

bell\u0007 null\u0000 feed\u000cword \uffff end

## Tail
`;

const FILLER = `${'The road runs on past the mill and the weir. '.repeat(40)}\n\n`;
const LONG = Array.from({ length: 12 }, (_, mile) => `## Mile ${mile}\n\n${FILLER.repeat(10)}`).join('');

/** A book with each oddity of Markdown and HTML that the manual lists, and more. */
export const ODDITIES = {
  'book.yaml': `title: '${TITLE}'
subtitle: "Bell\\a </dc:title>"
authors: [A & B, <C>]
edition: Second <edition>
licence: CC BY 4.0 & more
language: en-GB
css: own.css
chapters: [gear.md, html.md, long.md]
`,
  'rules.yaml': `rolls:
  move:
    dice: 2d6 + @stat
    inputs: { stat: 0-2 }
    outcomes: { miss: 6-, hit: 7+ }
`,
  'own.css': `:root { --loop: var(--loop); --own: 2em }
:is(h2, h3) > em { margin-left: var(--own); padding: var(--loop); color: #111 }
@container (min-width: 3em) { p { color: red } }
@layer a; p { & b { color: blue } }
p { background: url("old map.png"); unicode-bidi: embed }`,
  'gear.md': MARKDOWN,
  'html.md': HTML,
  'long.md': `# Road\n\nFar note[^far] and [the end](#mile-11).\n\n${LONG}:index[Rope]\n\n[^far]: Noted far away.\n`,
  'old map.png': PNG,
  'new.webp': WEBP,
  'really-png.jpg': PNG,
  'damaged.png': 'not a picture',
  'plan.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2" odd="1"><script>1</script><rect width="4" height="2" fill="teal"/></svg>',
};
