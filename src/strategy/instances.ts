import { InputError } from '../base/errors.js';
import type { FileCache } from '../base/import-file.js';
import { quoted } from '../base/text.js';
import type { Setup } from '../games/game.js';
import { type Entrant, entrantKey, type Source } from '../play/matchup.js';
import type { Strategy } from '../play/strategy.js';
import { fingerprintOf } from './fingerprint.js';
import { type Loaded, loadStrategy } from './load.js';
import { netOf } from './with-net.js';

/** An instance may hold large tables, and a run may have thousands of entrants. */
const MOST_KEPT = 16;

/** The strategies loaded on one thread. No two entrants share an instance, so none can see another's variables. */
export class Instances {
  private readonly files: FileCache = new Map();
  /** In order of last use. */
  private readonly kept = new Map<string, Loaded>();

  /** The instance kept under a key, or a new one. An object is its own only instance. */
  async load(source: Source, key: string): Promise<Loaded> {
    if (source.kind === 'object') return loadStrategy(source);
    const loaded = this.kept.get(key) ?? (await loadStrategy(source, this.files));
    this.keep(key, loaded);
    return loaded;
  }

  private keep(key: string, loaded: Loaded): void {
    this.kept.delete(key);
    this.kept.set(key, loaded);
    if (this.kept.size > MOST_KEPT) this.kept.delete([...this.kept.keys()][0]);
  }

  /** Lets an entrant play with the instance that it was made from, which saves a load. */
  assign(entrant: Entrant, loaded: Loaded): void {
    if (entrant.source.kind === 'file' && !this.kept.has(entrantKey(entrant))) this.keep(entrantKey(entrant), loaded);
  }

  async strategyOf(entrant: Entrant, setup: Setup): Promise<Strategy> {
    const { source, fingerprint } = entrant;
    const { strategy, code } = await this.load(source, entrantKey(entrant));
    // A thread may start long after the run did.
    const path = source.kind === 'file' ? source.path : netOf(source);
    if (path !== undefined && fingerprintOf(code(), setup) !== fingerprint) {
      throw new InputError(`${quoted(path)} was changed during the run.`);
    }
    return strategy;
  }

  /** A new instance, which is not kept. */
  async freshStrategy({ source }: Entrant): Promise<Strategy> {
    return (await loadStrategy(source, this.files)).strategy;
  }
}
