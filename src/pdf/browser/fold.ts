/** Runs in the browser. Sets each long table that needs only half its room as two halves, side by side. */
export function foldTables(): void {
  const LEAST_ROWS = 16;
  const GAP = 24;
  /** In ems. No text is set closer, so a table with a long row need not be laid out again to be measured. */
  const NARROWEST_LETTER = 0.3;
  const mayFit = (table: HTMLTableElement): boolean => {
    const letter = NARROWEST_LETTER * Number.parseFloat(getComputedStyle(table).fontSize);
    const lengths = [...table.rows].map((row) => row.textContent.replace(/\s+/g, ' ').length);
    return table.querySelector('br, p, li') !== null || 2 * letter * Math.max(...lengths) < table.offsetWidth;
  };
  const tables = [...document.querySelectorAll<HTMLTableElement>('.chapter > table:not(.unfolded)')]
    .filter(({ tBodies }) => tBodies.length === 1 && Number(tBodies[0]?.rows.length) >= LEAST_ROWS)
    .filter(
      (table) => !table.querySelector('tbody [rowspan], tfoot') && getComputedStyle(table).float === 'none',
    )
    .filter(mayFit)
    .map((table) => ({
      table,
      room: table.offsetWidth,
      foot: getComputedStyle(table).borderBottom,
      typed: table.style.cssText,
    }));
  for (const { table } of tables) table.style.cssText += ';width:max-content;min-width:0';
  const narrow = tables.filter(({ table, room }) => 2 * table.offsetWidth + GAP <= room);
  for (const { table, typed } of tables) table.style.cssText = typed;
  for (const { table, foot } of narrow) {
    const fold = document.createElement('div');
    fold.className = table.matches('.wide') ? 'rp-fold wide' : 'rp-fold';
    table.classList.remove('wide', 'short');
    if (getComputedStyle(table).breakInside === 'avoid') fold.style.breakInside = 'avoid';
    table.style.breakInside = 'auto';
    for (const name of ['place', 'bleed', 'line']) {
      if (table.dataset[name] !== undefined) fold.dataset[name] = table.dataset[name];
      delete table.dataset[name];
    }
    table.replaceWith(fold);
    // In the first half, a caption would push its rows out of line with the second's.
    if (table.caption) {
      const title = fold.appendChild(document.createElement('p'));
      title.className = 'list-title';
      title.append(...table.caption.childNodes);
      table.deleteCaption();
    }
    const halves = fold.appendChild(document.createElement('div'));
    halves.style.borderBottom = foot;
    halves.append(table);
  }
}
