// Before a stored run's games are added to or played again: are the engine, the game and the strategies still the same?
import { distinct } from '../../base/distinct.js';
import { InputError } from '../../base/errors.js';
import { listed, printable, quoted } from '../../base/text.js';
import { ENGINE } from '../../base/version.js';
import { isSameGame, loadGame } from '../../games/file/load.js';
import type { GameFile, Setup } from '../../games/game.js';
import { optionsFor, resolveSetup } from '../../games/setup.js';
import { judgeFingerprint } from '../../plan/judge.js';
import { type Entrant, entrantKey, isOwnCode } from '../../play/matchup.js';
import type { LoadedEntrant } from '../../strategy/entrant.js';
import { fingerprintOf } from '../../strategy/fingerprint.js';
import { format1Fingerprint } from '../../strategy/fingerprint-1.js';
import type { Local } from '../local.js';
import type { Stored } from '../state.js';
import { Behaviours, departure } from './behaviour.js';
import { gameSampleOf } from './game-samples.js';

/** A variant or a matchup. */
interface Seated {
  readonly setup: Setup;
  readonly entrants: readonly Entrant[];
  readonly gameSample?: string;
}

const distinctEntrants = (all: readonly Seated[]): Entrant[] =>
  distinct(
    all.flatMap(({ entrants }) => entrants),
    entrantKey,
  );

function gone(what: string, error: unknown): never {
  if (!(error instanceof InputError)) throw error;
  throw new InputError(`The ${what} has changed or is no longer there. ${error.message}`);
}

function currentGame({ path }: GameFile): GameFile {
  try {
    return loadGame(path).file;
  } catch (error) {
    gone(`game ${quoted(path)}`, error);
  }
}

/** A stored run's strategies as they are now. It loads them, which runs their code. */
export class StoredStrategies {
  private readonly loaded = new Map<string, Promise<LoadedEntrant>>();

  /** `advice` ends each refusal. */
  constructor(
    private readonly state: Stored,
    private readonly local: Local,
    private readonly advice: string,
  ) {}

  private refuse({ label, source }: Entrant, why: string): never {
    const place = 'path' in source ? ` (${source.path})` : 'folder' in source ? ` (in ${source.folder})` : '';
    throw new InputError(`The strategy ${quoted(label)} ${why}${printable(place)}.\n${this.advice}`);
  }

  private async load({ label, source }: Entrant): Promise<LoadedEntrant> {
    if (source.kind === 'object' || source.kind === 'outside') {
      const what = source.kind === 'object' ? 'an object' : 'a Python function';
      throw new InputError(`The strategy ${quoted(label)} was ${what}, so the run does not hold it.`);
    }
    const id = JSON.stringify(source);
    const loaded = this.loaded.get(id) ?? this.local.loadEntrant({ spec: { source, params: [] } });
    this.loaded.set(id, loaded);
    return loaded.catch((error: unknown) => gone(`strategy ${quoted(label)}`, error));
  }

  /** The same, with the fingerprints that its game and its entrants have now. */
  async current<Group extends Seated>(group: Group): Promise<Group> {
    const { file } = group.setup;
    const isAsStored = file === undefined || currentGame(file).fingerprint === file.fingerprint;
    const setup = isAsStored ? group.setup : resolveSetup(optionsFor(group.setup));
    const entrants: Entrant[] = [];
    for (const entrant of group.entrants) {
      const { code } = await this.load(entrant);
      entrants.push({ ...entrant, fingerprint: fingerprintOf(code, setup) });
    }
    return { ...group, setup, entrants };
  }

  /** Refuses another engine, another fingerprint, and other choices. */
  async check(all: readonly Seated[], notice?: (text: string) => void): Promise<void> {
    const { state } = this;
    if (state.engine !== ENGINE) {
      throw new InputError(
        `The run was played by ludolab ${printable(state.version)}, whose engine gives other games.\n${this.advice}`,
      );
    }
    for (const { setup } of all) {
      if (setup.file === undefined || isSameGame(currentGame(setup.file), setup.file)) continue;
      throw new InputError(`The game ${quoted(setup.file.path)} has changed since the run began.\n${this.advice}`);
    }
    for (const { setup, gameSample } of distinct(all, (group) => group.setup)) {
      if (gameSample === undefined || gameSample === (await gameSampleOf(this.local, setup))) continue;
      throw new InputError(
        `The game ${quoted(setup.file?.path)} has changed since the run began: its stored games go otherwise.\n${this.advice}`,
      );
    }
    const entrants = distinctEntrants(all);
    for (const group of state.fingerprintFormat === 1 ? [{ ...all[0], entrants }] : all) {
      for (const entrant of group.entrants) {
        const { code } = await this.load(entrant);
        const now =
          state.fingerprintFormat === 1 ? format1Fingerprint(entrant.source) : fingerprintOf(code, group.setup);
        if (now !== entrant.fingerprint) this.refuse(entrant, 'has changed since the run began');
      }
    }
    const behaviours = new Behaviours(state);
    for (const entrant of entrants.filter(({ source }) => isOwnCode(source))) {
      if (!behaviours.repeats(entrant)) {
        notice?.(
          `The strategy ${quoted(entrant.label)} did not repeat its own moves when the run began (it may be ` +
            'unseeded, or learn), so only its fingerprint shows that it is unchanged.',
        );
      }
      for (const behaviour of behaviours.of(entrant)) {
        const how = await departure(this.local, entrant, behaviour);
        if (how !== undefined) this.refuse(entrant, `has changed since the run began: ${how}`);
      }
    }
  }

  /** Format 1 gave entrants one instance of a strategy's file, of what Node imported for it, and of a command. */
  private async sharingNotice(): Promise<string | undefined> {
    const users = new Map<string, Entrant[]>();
    for (const entrant of distinctEntrants(this.state.plan.variants).filter(({ source }) => isOwnCode(source))) {
      const imported = (await this.load(entrant)).files.filter((path) => !/\.[cm]?tsx?$/i.test(path));
      for (const part of [JSON.stringify(entrant.source), ...imported]) {
        users.set(part, [...(users.get(part) ?? []), entrant]);
      }
    }
    const sharing = [...users.values()].filter((group) => group.length > 1).flat();
    if (sharing.length === 0) return undefined;
    const labels = [...new Set(sharing.map(({ label }) => quoted(label)))];
    const named = labels.length > 6 ? [...labels.slice(0, 5), `${labels.length - 5} more`] : labels;
    return (
      `This run began in ludolab 1.0.0, where the entrants ${listed(named, 'and')} shared a file or a command, and ` +
      'with it any variables. Its old games may be wrong; a new run keeps entrants apart.'
    );
  }

  /** Checks the whole run, and gives it today's fingerprints. */
  async prepareToResume(notice?: (text: string) => void): Promise<void> {
    const { state } = this;
    await this.check(state.plan.variants, notice);
    if (state.plan.variants.some((it) => it.luckAdjust && it.luckNet !== judgeFingerprint(it.setup, it))) {
      throw new InputError(`The net that rates the luck has changed since the run began.\n${this.advice}`);
    }
    const sharing = state.firstFormat === 1 ? await this.sharingNotice() : undefined;
    if (sharing !== undefined) notice?.(sharing);
    const variants = [];
    for (const variant of state.plan.variants) variants.push(await this.current(variant));
    state.plan = { ...state.plan, variants };
    delete state.fingerprintFormat;
  }
}
