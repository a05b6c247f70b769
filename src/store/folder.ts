import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { codeOf, fileProblem, InputError, RunError } from '../base/errors.js';
import { Draft, isHeld, makeFolder } from '../base/files.js';
import { isFolder } from '../base/is-file.js';
import { quoted } from '../base/text.js';
import type { Batch, BatchResult } from '../play/batch.js';
import { ENTRANTS_FOLDER } from '../results/ranking.js';
import type { Store } from '../run/jobs/games.js';
import type { RunState, TuningRun } from '../run/state.js';
import { CONFIRMATION_FILE, CSV_FILES, PATH_FILE } from './csv.js';
import { GAMES_FILE, GameRows, MOVES_FILE } from './game-rows.js';
import { type Lock, lockFolder } from './lock.js';
import { hasOwnCode } from './moved.js';
import { RecordFile } from './record-file.js';
import { REVIEW_FILES } from './review.js';
import { NEWER_RUN_FILE, RUN_FILE, runFileText } from './run-file.js';

export const PAGE_FILE = 'report.html';
export const CHARTS_FOLDER = 'charts';

const OWN_FILES = [
  RUN_FILE,
  NEWER_RUN_FILE,
  ...Object.values(CSV_FILES),
  GAMES_FILE,
  MOVES_FILE,
  PATH_FILE,
  CONFIRMATION_FILE,
  PAGE_FILE,
];

/** The folder at a run's path is no longer its own. */
export class FolderLost extends RunError {}

/** A file that another program holds open. */
class FileHeld extends RunError {}

/** A run's folder, locked for writing. */
export class RunFolder implements Store {
  private state: RunState | TuningRun | undefined;
  private rows: GameRows | undefined;
  private readonly records = new Map<string, RecordFile>();

  private constructor(
    readonly path: string,
    private readonly lock: Lock,
  ) {}

  static async open(path: string): Promise<RunFolder> {
    try {
      makeFolder(path);
      return new RunFolder(path, await lockFolder(path));
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(`Cannot write to the folder ${quoted(path)}: ${fileProblem(error)}.`);
    }
  }

  /** Makes room for a new run. Only `force` replaces one, and then only the files that a run writes. */
  clear(force: boolean): void {
    const found = [...OWN_FILES.filter((name) => existsSync(join(this.path, name))), ...this.drawn()];
    if (found.length > 0 && !force) {
      throw new InputError(
        `The folder ${quoted(this.path)} already holds a run (${found[0]}).\nChoose another --out, or replace it with --force.`,
      );
    }
    for (const name of found) this.writing(name, () => rmSync(join(this.path, name)));
    if (found.length === 0) return;
    const ofOldGames = (name: string): boolean =>
      /^replay-[\d-]+\.html$/.test(name) || Object.values(REVIEW_FILES).includes(name);
    for (const name of readdirSync(this.path).filter(ofOldGames)) rmSync(join(this.path, name));
  }

  /** The charts and entrants' pages that a run drew, known by their names and a mark, and not a user's own beside them. */
  private drawn(): string[] {
    const marked = (folder: string, pattern: RegExp, mark: string): string[] =>
      (isFolder(join(this.path, folder)) ? readdirSync(join(this.path, folder)) : [])
        .filter((name) => pattern.test(name) && readFileSync(join(this.path, folder, name)).includes(mark))
        .map((name) => join(folder, name));
    return [
      ...marked(CHARTS_FOLDER, /^[1-9]\d*-[a-z0-9-]+\.svg$/, 'class="ludolab-chart"'),
      ...marked(ENTRANTS_FOLDER, /\.html$/, '<p class="brand">ludolab entrant</p>'),
    ];
  }

  /** So that a page or chart never shows fewer games than run.json has. */
  removePage(): void {
    for (const name of [PAGE_FILE, ...this.drawn()]) this.remove(name);
  }

  /** Starts keeping a run: stores it, and opens its records where its totals leave off. */
  keep(state: RunState | TuningRun): void {
    const { plan } = state;
    const { records } = state as RunState;
    this.state = state;
    this.removePage();
    if (hasOwnCode(plan)) state.home = resolve(this.path);
    const open = (name: string, header: string): void => {
      records[name] ??= [];
      this.writing(name, () => this.records.set(name, new RecordFile(join(this.path, name), records[name], header)));
    };
    if (!existsSync(join(this.path, RUN_FILE))) {
      if (plan.variants[0].command === 'tournament') state.began = relative(this.path, process.cwd());
      this.save();
    }
    if (plan.record !== 'none') {
      this.rows = new GameRows(plan);
      open(GAMES_FILE, this.rows.header);
    }
    if (plan.record === 'moves') open(MOVES_FILE, '');
    this.save();
  }

  record(batch: Batch, result: BatchResult): void {
    const textOf = (name: string) =>
      name === GAMES_FILE ? (this.rows as GameRows).text(batch, result.games) : result.moves;
    const written = [...this.records].map(([name, file]) =>
      this.writing(name, () => file.write(batch.matchup.number, textOf(name))),
    );
    for (const count of written) count();
  }

  /** Records reach the disk first, so that run.json never counts a game that they lack. */
  save(): void {
    for (const [name, file] of this.records) this.writing(name, () => file.flush());
    const draft = this.draft(RUN_FILE);
    try {
      this.writing(RUN_FILE, () => {
        for (const text of runFileText(this.state as RunState)) draft.write(text);
        draft.flush();
      });
      this.remove(NEWER_RUN_FILE);
      this.writing(RUN_FILE, () => draft.moveTo(join(this.path, RUN_FILE)));
    } catch (error) {
      if (error instanceof FileHeld) this.writing(RUN_FILE, () => draft.moveTo(join(this.path, NEWER_RUN_FILE)));
      throw error;
    } finally {
      this.discard(draft);
    }
  }

  sortRecords(): void {
    for (const [name, file] of this.records) this.writing(name, () => file.sort(() => this.save()));
  }

  /**
   * Replaces the tables, and removes any that an earlier state of the run had and this one has not. One that is held
   * open does not keep the others from being written. `check` is called between pieces, and may throw.
   */
  async writeCsvFiles(tables: Iterable<[name: string, text: Iterable<string>]>, check?: () => void): Promise<void> {
    const stale = new Set(Object.values(CSV_FILES));
    let held: FileHeld | undefined;
    for (const [name, text] of tables) {
      await this.stream(name, text, check).catch((error: unknown) => {
        if (!(error instanceof FileHeld)) throw error;
        held ??= error;
      });
      stale.delete(name);
    }
    this.removeCsvFiles(stale);
    if (held !== undefined) throw held;
  }

  removeCsvFiles(names: Iterable<string> = Object.values(CSV_FILES)): void {
    for (const name of names) this.remove(name);
  }

  private async stream(name: string, text: Iterable<string>, check?: () => void): Promise<void> {
    const draft = this.draft(name);
    try {
      for (const piece of text) {
        this.writing(name, () => draft.write(piece));
        // Lets a signal in.
        await setImmediate();
        check?.();
      }
      this.writing(name, () => draft.flush());
      this.writing(name, () => draft.moveTo(join(this.path, name)));
    } finally {
      this.discard(draft);
    }
  }

  /** Replaces a file, whose name may have a folder in it. */
  async write(name: string, content: string): Promise<void> {
    this.writing(name, () => makeFolder(dirname(join(this.path, name))));
    await this.stream(name, [content]);
  }

  private draft(name: string): Draft {
    return this.writing(name, () => new Draft(join(this.path, name)));
  }

  private discard(draft: Draft): void {
    if (this.lock.holds()) draft.remove();
    else draft.close();
  }

  private remove(name: string): void {
    this.writing(name, () => rmSync(join(this.path, name), { force: true }));
  }

  close(): void {
    for (const file of this.records.values()) file.close();
    this.lock.release();
  }

  /** Every change to the folder goes through here. */
  private writing<Value>(name: string, write: () => Value): Value {
    if (!this.lock.holds()) {
      throw new FolderLost(
        `The folder ${quoted(this.path)} was moved, deleted or taken by another run, so this run has stopped and left it alone.\nIf it was moved, resume it where it is now.`,
      );
    }
    try {
      return write();
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      const problem = `Cannot write ${quoted(join(this.path, name))}: ${fileProblem(error)}.`;
      throw isHeld(error)
        ? new FileHeld(`${problem} If another program has it open, close it there.`)
        : new RunError(problem);
    }
  }
}
