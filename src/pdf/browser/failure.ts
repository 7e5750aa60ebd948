import path from 'node:path';
import { UsageError } from '../../diagnostics/problem.js';
import { downloadFolder, type Machine } from './find.js';

const MAX_LINES = 6;

export const INSTALL_CHROMIUM =
  'install Chromium with "sudo apt install chromium", on Ubuntu "sudo snap install chromium", or the like';

function remedy(file: string, evidence: string, machine: Machine): string {
  const remedies: [RegExp, string][] = [
    [
      /No usable sandbox|SUID sandbox|move to new namespace/,
      'this system denies it a sandbox. Install Google Chrome from its .deb or .rpm package, or run ' +
        '"sudo snap install chromium" on Ubuntu, or "sudo apt install chromium-sandbox" on Debian',
    ],
    [/requires the \S+ snap/, 'it is only a placeholder. Run "sudo snap install chromium"'],
    [/spawn .*EACCES/, `allow it to run with: chmod +x "${file}"`],
    [/loading shared libraries/, `a library is missing. To get them all, ${INSTALL_CHROMIUM}`],
    [
      // The system hands a program that it cannot read to the shell, which takes it for a script.
      /ENOEXEC|Exec format error|cannot execute binary|ELF.*not found|Syntax error|spawn .*ENOENT/,
      `it was made for another kind of computer. Instead, ${INSTALL_CHROMIUM}`,
    ],
    [/^it is version/, 'update it'],
    [
      /^it gave no answer/,
      'try again when the computer is less busy; if it recurs, install the browser again',
    ],
  ];
  const cache = path.resolve(downloadFolder(machine));
  return (
    remedies.find(([sign]) => sign.test(evidence))?.[1] ??
    (path.resolve(file).startsWith(cache + path.sep)
      ? `delete the folder ${path.dirname(file)}, and "rulepress setup" will download it again`
      : 'install it again, or set RULEPRESS_BROWSER to the path of another Chrome, Chromium or Edge')
  );
}

/** A crash states its cause on one line, between routine warnings and a long stack trace. */
function excerpt(output: string[]): string[] {
  const fatal = output.filter((line) => line.includes('FATAL'));
  return (fatal.length > 0 ? fatal : output)
    .slice(-MAX_LINES)
    .map((line) => line.replace(/[\p{Cc}\uFFFD]/gu, ' ').slice(0, 600));
}

/** Says why a browser cannot print, quoting what it wrote, and what to do about it. */
export const browserFailure = (
  file: string,
  reason: string,
  output: string[],
  machine: Machine,
): UsageError =>
  new UsageError(
    [`${file} cannot print: ${reason}`, ...excerpt(output)].join('\n  | '),
    remedy(file, [reason, ...output].join('\n'), machine),
  );

export const describeFailure = ({ message, hint }: UsageError): string => `${message}\n  hint: ${hint}`;
