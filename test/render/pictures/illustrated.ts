import { hex } from '../../book/assets/samples.js';
import { damagedWebp, lineArt, photograph } from '../../support/pictures.js';

/** What is typed after a picture twice as wide as it is high, and its size in CSS pixels in a window of 1280 × 800. */
export const SIZES = {
  'width="2.0in"': [192, 96],
  'width=5.08cm': [192, 96],
  'width=12pc': [192, 96],
  'width=10vw': [128, 64],
  'width=100': [100, 50],
  'height=1in': [192, 96],
  'height=10%': [160, 80],
  'width="2in" height="144pt"': [192, 192],
};

const SHAPES =
  '<rect width="120" height="60" fill="#22c"/><rect id="red" width="60" height="30" fill="#c22"/>';

/** As Inkscape and Illustrator write them. */
const PLAIN = `<?xml version="1.0"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">
<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
  width="120" height="60" version="1.2" data-name="Layer 1" inkscape:version="1.3" onload="1">
<inkscape:grid/><metadata>Notes</metadata><script>1</script><style>.ink { fill: url(#fade) }</style>
<defs><linearGradient id="fade"><stop offset="0" stop-color="#000"/></linearGradient></defs>
${SHAPES}<use href="#red"/><path d="M0 59h9" font-weight="400" overflow="visible"/><text class="ink" y="58" font-size="9">Keep</text></svg>`;

const FILTERED = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60">
<filter id="shadow"><feDropShadow/></filter><g filter="url(#shadow)">${SHAPES}</g></svg>`;

/** Two pixels, red and blue, in a format that only the browser reads. */
const BITMAP = hex(
  '424d 3e000000 00000000 36000000 28000000 02000000 01000000 0100 1800 00000000 08000000 00000000 00000000 00000000 00000000 0000ff ff0000 0000',
);

const TEXT = `# Plates

![Damaged](bad.webp)

${Object.keys(SIZES)
  .map((size) => `![${size}](sized.jpg){${size}}`)
  .join('\n\n')}

![Turned](turned.jpg) ![CMYK](cmyk.jpg) ![WebP](p.webp) ![AVIF](p.avif) ![Cut out](cut.png) ![Lines](lines.png)

![Plain](plain.svg) ![Again](plain.svg) ![Filtered](filtered.svg) ![Bitmap](bitmap.png){width=80}

<div class="banner" style="height: 40px; background: url(wide.jpg) -900px 0"></div>

${Array.from({ length: 120 }, (_, use) => `![Repeated ${use}](wide.jpg){width=1in}`).join(' ')}
`;

/** The files of a book with each kind of picture. */
export const illustrated = async () => ({
  'a.md': TEXT,
  'bad.webp': await damagedWebp(),
  'sized.jpg': await photograph(400, 200).jpeg().toBuffer(),
  'turned.jpg': await photograph(300, 200).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  'cmyk.jpg': await photograph(300, 200).withIccProfile('cmyk').toColourspace('cmyk').jpeg().toBuffer(),
  'p.webp': await photograph(300, 200).webp().toBuffer(),
  'p.avif': await photograph(300, 200).avif({ effort: 0 }).toBuffer(),
  'cut.png': await photograph(300, 200, { cutOut: true }).png().toBuffer(),
  'lines.png': await lineArt(300, 200).png().toBuffer(),
  'wide.jpg': await photograph(2000, 500).jpeg({ quality: 95 }).toBuffer(),
  'plain.svg': PLAIN,
  'filtered.svg': FILTERED,
  'bitmap.png': BITMAP,
});
