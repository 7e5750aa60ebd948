import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { UsageError } from '../../diagnostics/problem.js';

const MAX_MEGABYTES = 500;
const MAX_LINK_HOPS = 8;
const LINK = '120000';
/** Files that no book reads, some of which are large. */
const NEVER_READ = /(^|\/)(node_modules|dist|\.git)\/|\.(pdf|epub|zip|psd|xcf|mp[34])$/i;

function git(folder: string, args: string[], input?: string): Buffer | undefined {
  // Inside a git hook these would point at some other repository.
  const env = { ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
  const maxBuffer = MAX_MEGABYTES * 2 ** 20;
  const { error, status, stdout } = spawnSync('git', args, { cwd: folder, env, input, maxBuffer });
  const hint = "name an earlier build's facts.json instead";
  if (error && 'code' in error && error.code === 'ENOBUFS')
    throw new UsageError(`the book's folder passes the limit of ${MAX_MEGABYTES} MB at that revision`, hint);
  if (error) throw new UsageError('--since is not a file, and git could not be run to read a revision', hint);
  return status === 0 ? stdout : undefined;
}

function commitOf(folder: string, revision: string): string {
  const hint = "name a tag, branch or commit, such as HEAD, or an earlier build's facts.json";
  if (revision.startsWith('-') || revision.trim() === '')
    throw new UsageError(`"${revision}" cannot be a revision`, hint);
  if (!git(folder, ['rev-parse', '--git-dir'])) {
    throw new UsageError(
      `there is no file ${revision}, and the book is not in a git repository`,
      'name the facts.json that an earlier build wrote',
    );
  }
  const commit = git(folder, ['rev-parse', '--verify', '--quiet', `${revision}^{commit}`])
    ?.toString()
    .trim();
  if (commit && /^[\da-f]+$/.test(commit)) return commit;
  throw new UsageError(`"${revision}" is neither a file nor a git revision`, hint);
}

function contentsOf(folder: string, ids: string[]): Buffer[] {
  const output = git(folder, ['cat-file', '--batch'], ids.map((id) => `${id}\n`).join('')) ?? Buffer.alloc(0);
  let at = 0;
  return ids.map(() => {
    const start = output.indexOf('\n', at) + 1;
    const size = /^\w+ blob (\d+)\n$/.exec(output.toString('latin1', at, start))?.[1];
    if (!size) throw new UsageError('git cannot read a file of that revision', 'fetch its whole history');
    at = start + Number(size) + 1;
    return output.subarray(start, at - 1);
  });
}

/**
 * The files under `folder` at a revision, by their path within it, exactly as stored: no filter or hook runs.
 * A link to one of them becomes a copy, and any other link is left out.
 */
export function filesAt(folder: string, revision: string): Map<string, Buffer> {
  const listing = git(folder, ['ls-tree', '-r', '-z', commitOf(folder, revision)])?.toString() ?? '';
  const entries = listing.split('\0').flatMap((line) => {
    const [, mode, id, name] = /^(\d+) blob (\w+)\t(.+)$/s.exec(line) ?? [];
    const isPlain = name && !name.split(/[/\\]/).includes('..') && !NEVER_READ.test(name);
    return id && isPlain ? { name, id, isLink: mode === LINK } : [];
  });
  const contents = contentsOf(
    folder,
    entries.map(({ id }) => id),
  );
  const stored = new Map(
    entries.map(({ name, isLink }, index) => [name, { isLink, bytes: contents[index] as Buffer }]),
  );
  const resolve = (name: string, hops: number): Buffer | undefined => {
    const file = stored.get(name);
    if (!file?.isLink) return file?.bytes;
    const target = file.bytes.toString();
    if (hops === MAX_LINK_HOPS || path.posix.isAbsolute(target)) return undefined;
    return resolve(path.posix.join(path.posix.dirname(name), target), hops + 1);
  };
  return new Map(
    [...stored.keys()].flatMap((name) => {
      const bytes = resolve(name, 0);
      return bytes ? [[name, bytes] as const] : [];
    }),
  );
}
