import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { PDF } from '@libpdf/core';

export const CLI = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

export const pageCount = async (file) => (await PDF.load(readFileSync(file))).getPageCount();

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

export const ratio = (a, b) => `${(a / b).toFixed(a / b < 10 ? 2 : 0)}×`;

export function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => `${row[column]}`.length)));
  for (const row of rows) {
    console.log(
      row.map((cell, column) => `${cell}`[column === 0 ? 'padEnd' : 'padStart'](widths[column])).join('  '),
    );
  }
}
