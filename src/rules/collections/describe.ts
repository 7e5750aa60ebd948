import { type Data, isGroup, isList, isNameField, itemName } from '../../schema/data.js';
import { formatData } from '../format.js';
import { labelFor } from './fields.js';

/** A cell in one line, with the names of its parts: "STR 3, DEX 14", or "Bite: d4. Swarm: Six fight as one. Cost 2". */
export function describeCell(cell: Data, language?: string): string {
  const joined = (parts: string[], mark: string): string =>
    parts.map((part, at) => (at === parts.length - 1 || /[.!?]$/.test(part) ? part : part + mark)).join(' ');
  if (isList(cell) && cell.some(isGroup))
    return joined(
      cell.map((part) => describeCell(part, language)),
      ';',
    );
  if (!isGroup(cell)) return formatData(cell, { language });
  const parts = Object.entries(cell).flatMap(([key, part]) => {
    const words = describeCell(part, language);
    if (isNameField(key)) return [];
    return /^(text|description)$/i.test(key)
      ? words
      : `${labelFor(key)}${words.length > 6 ? ':' : ''} ${words}`;
  });
  return [itemName(cell) ?? '', joined(parts, ',')].filter(Boolean).join(': ');
}
