import { Problem } from '../diagnostics/problem.js';
import { suggest } from '../diagnostics/suggest.js';
import { deepFreeze } from '../dice/chains/process.js';
import { dotted, type Group, isGroup } from '../schema/data.js';

/** The values of rules.yaml as mechanics see them: read-only, strict about names, and noting what is read. */
export class WatchedValues {
  readonly view: Group;
  private read = new Set<string>();

  constructor(values: Group) {
    this.view = this.watch(values, '');
  }

  /** Runs `work`, and adds to `uses` the name of each value that it reads. */
  noting<T>(uses: Set<string>, work: () => T): T {
    const outer = this.read;
    this.read = uses;
    try {
      return work();
    } finally {
      this.read = outer;
    }
  }

  private watch(group: Group, prefix: string): Group {
    const view = Object.create(refuseUnknown(group, prefix));
    for (const [key, data] of Object.entries(group)) {
      const name = dotted(prefix, key);
      const inner = isGroup(data) ? this.watch(data, name) : undefined;
      deepFreeze(data);
      const get = inner ? () => inner : () => this.read.add(name) && data;
      Object.defineProperty(view, key, { get, enumerable: true });
    }
    return Object.freeze(view);
  }
}

/** A misspelt name would otherwise be `undefined`, and quietly make every comparison false. */
const refuseUnknown = (group: Group, prefix: string): object =>
  new Proxy(
    {},
    {
      get(plain, key) {
        if (typeof key === 'symbol' || key in plain || key === 'toJSON') return Reflect.get(plain, key);
        throw new Problem('unknown-name', `rules.yaml has no value "${dotted(prefix, key)}"`, {
          hint: suggest(key, Object.keys(group), 'add it under values: in rules.yaml'),
        });
      },
    },
  );
