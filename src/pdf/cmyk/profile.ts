import { readFileSync } from 'node:fs';
import { inPackage } from '../../book/built-in.js';
import type { Folder } from '../../book/folder.js';
import { Problem } from '../../diagnostics/problem.js';
import { nearest } from '../../diagnostics/suggest.js';
import { Inks } from './inks.js';

export interface Profile {
  bytes: Buffer;
  inks: Inks;
  /** What the file says it was made for. */
  name: string;
  /** The printing condition's name in the ICC's registry. */
  registered?: string;
}

const SPACES: Record<string, string> = { 'RGB ': 'an RGB', GRAY: 'a greyscale', 'Lab ': 'a Lab' };

/** What the header of a profile shows to be wrong with it. */
function faultOf(bytes: Buffer): string | undefined {
  const word = (at: number): string => bytes.toString('latin1', at, at + 4);
  if (word(0) === 'PK\x03\x04') return 'is a zip file, which must be unpacked to get at the profile';
  if (word(36) !== 'acsp') return 'is not an ICC colour profile';
  if (word(16) !== 'CMYK') return `is ${SPACES[word(16)] ?? 'another kind of'} profile, not a CMYK one`;
  if (word(12) !== 'prtr') return 'is a CMYK profile, but does not describe a press';
  return bytes.readUInt32BE(0) > bytes.length
    ? 'is cut short, as if its download was interrupted'
    : undefined;
}

async function builtInProfile(): Promise<Profile> {
  const file = inPackage('profiles', 'swop240.icc');
  const name = 'SWOP coated 3, 240% ink (CGATS TR 003)';
  return {
    bytes: readFileSync(file),
    inks: (await Inks.from(file)) as Inks,
    name,
    registered: 'CGATS TR 003',
  };
}

/** Another profile in the book's folder that works, or else the built-in one. */
async function hintFor(folder: Folder, name: string): Promise<string> {
  const usable: string[] = [];
  for (const other of folder.files().filter((file) => file !== name && /\.ic[cm]$/i.test(file))) {
    try {
      if (!faultOf(folder.bytes(other)) && (await Inks.from(folder.locate(other)))) usable.push(other);
    } catch (error) {
      // One that cannot be opened is no help.
      if (!(error instanceof Problem)) throw error;
    }
  }
  const builtIn = 'remove "profile" to use the built-in SWOP profile, which keeps to 240% ink';
  const other = nearest(name, usable) ?? usable[0];
  return other
    ? `write "profile: ${other}", which is a CMYK profile, or ${builtIn}`
    : `${builtIn}, or put your printer's CMYK .icc file in the book's folder and name that`;
}

/** The profile that a book names, or the built-in one. Throws a Problem if it cannot be used. */
export async function loadProfile(folder: Folder, name: string | undefined): Promise<Profile> {
  if (name === undefined) return builtInProfile();
  try {
    const bytes = folder.bytes(name);
    const fault = faultOf(bytes);
    const inks = fault ? undefined : await Inks.from(folder.locate(name));
    if (inks) return { bytes, inks, name };
    throw new Problem('bad-profile', `${name} ${fault ?? 'is damaged: its colour tables cannot be read'}`);
  } catch (error) {
    if (!(error instanceof Problem) || error.code === 'outside-book') throw error;
    throw new Problem(error.code, error.message, { hint: await hintFor(folder, name) });
  }
}
