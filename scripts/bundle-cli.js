// Node takes a second to load the command's modules one by one, and a third of that to load them as a bundle.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';

const OUT = 'dist/cli';

rmSync(OUT, { recursive: true, force: true });
const { metafile } = buildSync({
  entryPoints: ['dist/lib/cli/main.js'],
  outdir: OUT,
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  minifyWhitespace: true,
  lineLimit: 500,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // The first three bring programs of their own. Only the download of a browser needs the last.
  external: ['esbuild', 'sharp', 'open', 'proxy-agent'],
  // CommonJS packages need it for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  metafile: true,
  logLevel: 'error',
});

// The pages of the preview and the editor.
const pages = buildSync({
  entryPoints: {
    preview: 'dist/lib/preview/page/main.js',
    editor: 'dist/lib/editor/page/main.js',
    'preview-style': 'templates/preview/preview.css',
    'editor-style': 'templates/preview/editor.css',
    events: 'dist/lib/preview/page/events.js',
  },
  outdir: 'dist/pages',
  bundle: true,
  minify: true,
  format: 'esm',
  loader: { '.svg': 'dataurl', '.gif': 'dataurl' },
  metafile: true,
  logLevel: 'error',
});
copyFileSync('node_modules/pdfjs-dist/legacy/build/pdf.worker.min.mjs', 'dist/pages/pdf-worker.js');

const packages = Object.keys({ ...metafile.inputs, ...pages.metafile.inputs }).flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const licences = [...new Set(packages)].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const notices = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = notices.map((file) => readFileSync(path.join(folder, file), 'utf8'));
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
});
writeFileSync(path.join(OUT, 'LICENCES.txt'), licences.join('\n\n----\n\n'));

// The browser is handed this as one script.
buildSync({
  entryPoints: ['dist/lib/pdf/paginate/main.js'],
  outfile: 'dist/lib/pdf/paginate/bundle.js',
  bundle: true,
  globalName: 'paginator',
  logLevel: 'error',
});
