// Reads an experiment file, with the flags that override it. No strategy's code runs here.
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { InputError } from '../../base/errors.js';
import { quoted } from '../../base/text.js';
import { freshSeed } from '../option-table.js';
import type { RawOptions } from '../values.js';
import { flagOf, readSwitch, readText } from '../values.js';
import { type Experiment, experimentOf, onlyFor, SPECIAL_KEYS, takes } from './experiment.js';
import { byName, entriesOf, spellKey } from './keys.js';
import { fileLayer, flagLayer, type Layer } from './layer.js';
import { type Entry, itemsOf, type Node } from './node.js';
import { at, refuseAt } from './place.js';
import { EXPERIMENT_SHAPES, RUN_SHAPES } from './schema.js';
import type { Settings } from './settings.js';
import { readFileText } from './text.js';
import { parseTree } from './tree.js';

export interface ExperimentFile {
  /** What its paths are relative to. */
  readonly folder: string;
  /** For the experiments that have none of their own. */
  readonly seed: unknown;
  /** The top of the file under the flags, for what holds for the whole run. */
  readonly settings: Settings;
  readonly experiments: readonly Experiment[];
}

const SHAPES = { ...EXPERIMENT_SHAPES, ...RUN_SHAPES };
const KEYS = [...Object.keys(SHAPES), 'experiments'];
const MOST_NAME = 200;

function keysOf(node: Node, what: string): Map<string, Entry> {
  return byName(entriesOf(node, what), (entry) => spellKey(entry, KEYS));
}

function innerLayer(node: Node): Layer {
  const entries = keysOf(node, 'An experiment');
  for (const { key, place } of entries.values()) {
    if (!(key in EXPERIMENT_SHAPES)) refuseAt(place, `${key} is for the whole run. Put it at the top of the file.`);
  }
  return fileLayer(node.place, entries, SHAPES);
}

function namesOf(layers: readonly Layer[]): string[] {
  const names = new Set<string>();
  for (const [index, { settings, place }] of layers.entries()) {
    const given = settings.get('name') ?? { value: index + 1, place };
    const name = at(given.place, () => readText('name', given.value, MOST_NAME));
    if (names.has(name)) refuseAt(given.place, `Two experiments are named ${quoted(name)}. Rename one.`);
    names.add(name);
  }
  return layers.length > 1 ? [...names] : [''];
}

function runSettings(file: string, top: Layer, flags: Layer): Settings {
  const settings = new Map(top.settings);
  const [out, noReport] = [settings.get('out'), settings.get('noReport')];
  if (out && !isAbsolute(String(out.value)))
    settings.set('out', { ...out, value: join(dirname(file), String(out.value)) });
  if (noReport) {
    settings.set('report', { ...noReport, value: !at(noReport.place, () => readSwitch('noReport', noReport.value)) });
  }
  return new Map([...settings, ...flags.settings]);
}

export function readExperimentFile(file: string, options: RawOptions): ExperimentFile {
  const root = parseTree(file, readFileText(file));
  const entries = keysOf(root, 'An experiment file');
  const list = entries.get('experiments');
  entries.delete('experiments');
  const [top, flags] = [fileLayer(root.place, entries, SHAPES), flagLayer(options)];
  const layers = list === undefined ? [top] : itemsOf(list.node).map(innerLayer);
  if (layers.length === 0) refuseAt(list?.place, 'The list of experiments is empty.');
  const experiments = namesOf(layers).map((name, index) => experimentOf(name, layers[index], list && top, flags));
  for (const key of SPECIAL_KEYS) {
    if (flags.settings.has(key) && !experiments.some(({ command }) => takes(command, key))) {
      throw new InputError(`${flagOf(key)} ${onlyFor(key)}, and ${quoted(file)} has none.`);
    }
  }
  // A fresh seed beside written ones could not be given again, since --seed overrides them all.
  const seeded = [flags, top, ...layers].find(({ settings }) => settings.has('seed'));
  return {
    folder: dirname(resolve(file)),
    seed: seeded?.settings.get('seed')?.value ?? freshSeed(),
    settings: runSettings(file, top, flags),
    experiments,
  };
}
