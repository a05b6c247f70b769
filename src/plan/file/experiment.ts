// Lays an experiment over the file's defaults, and the flags over both.
import { chooseName } from '../../base/names.js';
import { listed } from '../../base/text.js';
import { COMMANDS, type Command } from '../plan.js';
import { optionsIn, optionsOf } from '../read-options.js';
import type { Axis } from './axes.js';
import { refuseRepeat } from './keys.js';
import type { Layer } from './layer.js';
import { type Place, refuseAt } from './place.js';
import { listOf, type Setting, type Settings } from './settings.js';

export interface Experiment {
  readonly name: string;
  readonly command: Command;
  readonly place: Place;
  /** Its entrants are under `strategies`, whatever the command. */
  readonly settings: Settings;
  readonly axes: readonly Axis[];
}

/** The options that an experiment may have, besides the entrants. */
const EXPERIMENT_KEYS: string[] = optionsIn('planning', 'variant', 'matchup')
  .map(([key]) => key)
  .filter((key) => !key.startsWith('strateg'));

/** Those that only some commands take. */
export const SPECIAL_KEYS = EXPERIMENT_KEYS.filter((key) => !COMMANDS.every((command) => takes(command, key)));

/** A matchup has one stopping rule, so giving one sets aside the other beneath. */
const RIVALS: Record<string, readonly string[]> = { precision: ['sprt', 'alpha', 'beta'], sprt: ['precision'] };

function applies(command: Command, key: string): boolean {
  return key.startsWith('rules.') || (EXPERIMENT_KEYS.includes(key) && takes(command, key));
}

export function takes(command: Command, key: string): boolean {
  return optionsOf(command).some(([name]) => name === key);
}

export function onlyFor(key: string): string {
  return `is only for ${listed(COMMANDS.filter((command) => takes(command, key)))}`;
}

function commandOf(own: Layer, defaults: Layer | undefined): Command {
  const given = own.settings.get('command') ?? defaults?.settings.get('command');
  if (given === undefined) refuseAt(own.place, `The key "command" is missing. Choose from ${listed(COMMANDS)}.`);
  return chooseName('command', given.value, COMMANDS);
}

/** Either key names the entrants. As a default, the other command's key counts only if its length fits. */
function entrantsOf(command: Command, own: Layer, defaults: Layer | undefined): Setting | undefined {
  const [usual, other] = command === 'advantage' ? ['strategy', 'strategies'] : ['strategies', 'strategy'];
  const [given, alias] = [own.settings.get(usual), own.settings.get(other)];
  if (given && alias) refuseRepeat(usual, alias.place, given.place);
  const spare = defaults?.settings.get(other);
  const fits = (spare?.items?.length === 1) === (command === 'advantage');
  const setting = given ?? alias ?? defaults?.settings.get(usual) ?? (fits ? spare : undefined);
  return setting && listOf(setting.items ?? [], setting.place);
}

/** Whether a default sweep reaches an experiment: it must fit the command, and not be given a value there. */
function inherits(command: Command, { settings }: Layer, axis: Axis): boolean {
  if (axis.kind === 'param' || axis.kind === 'change') return true;
  if (axis.kind === 'option') return !settings.has(axis.key);
  const named = settings.has('strategy') || settings.has('strategies');
  if (command !== 'advantage') return axis.kind === 'entrant' || !named;
  return !named && (axis.kind === 'entrant' ? axis.index === 0 : axis.values.every(({ items }) => items?.length === 1));
}

export function experimentOf(name: string, own: Layer, defaults: Layer | undefined, flags: Layer): Experiment {
  const command = commandOf(own, defaults);
  for (const [key, { place }] of own.settings) {
    if (SPECIAL_KEYS.includes(key) && !takes(command, key)) refuseAt(place, `${key} ${onlyFor(key)}, not ${command}.`);
  }
  const settings = new Map<string, Setting>();
  for (const layer of [defaults, own, flags]) {
    const given = [...(layer?.settings ?? [])].filter(([key]) => applies(command, key));
    for (const rival of given.flatMap(([key]) => RIVALS[key] ?? [])) settings.delete(rival);
    for (const [key, setting] of given) settings.set(key, setting);
  }
  const entrants = entrantsOf(command, own, defaults);
  if (entrants !== undefined) settings.set('strategies', entrants);
  const axes = own.axes ?? defaults?.axes?.filter((axis) => inherits(command, own, axis)) ?? [];
  return { name, command, place: own.place, settings, axes: axes.filter(({ key }) => !flags.settings.has(key)) };
}
