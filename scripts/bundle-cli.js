// Node takes a second to load the command's modules one by one, and a third of that to load them as a bundle.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
  // The first two have native programs. Only the download of a browser needs the third.
  external: ['esbuild', 'sharp', 'proxy-agent'],
  // CommonJS packages need it for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  metafile: true,
  logLevel: 'error',
});

const packages = Object.keys(metafile.inputs).flatMap(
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
