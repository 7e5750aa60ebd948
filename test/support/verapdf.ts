import { execFile } from 'node:child_process';
import path from 'node:path';
import which from 'which';
import { readPdf } from './pdf.js';
import { SHORT_JAVA_RUN } from './programs.js';

export const claimsPdfUa = async (file) =>
  (await (await readPdf(file)).document.getMetadata()).metadata.get('pdfuaid:part') === '1';

/** For each file, the rules of PDF/UA-1 that it breaks, such as `7.3-1`. Rule `5-1` is that it claims the standard. */
export async function brokenRules(files) {
  // conda-forge keeps its Java in the same folder.
  const PATH = path.dirname(which.sync('verapdf')) + path.delimiter + process.env.PATH;
  const options = { env: { ...process.env, PATH, JAVA_OPTS: SHORT_JAVA_RUN.join(' ') }, maxBuffer: 2 ** 28 };
  const output = await new Promise<string>((done, fail) =>
    execFile('verapdf', ['-f', 'ua1', '--format', 'json', ...files], options, (error, stdout) =>
      // It exits with 1 if a file breaks a rule.
      error && error.code !== 1 ? fail(error) : done(stdout),
    ),
  );
  const { jobs } = JSON.parse(output).report;
  return Object.fromEntries(
    jobs.map(({ itemDetails, validationResult: [{ details }] }) => [
      itemDetails.name,
      details.ruleSummaries.map(({ clause, testNumber }) => `${clause}-${testNumber}`).sort(),
    ]),
  );
}
