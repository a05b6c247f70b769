// Drafts every combination of every experiment. No strategy's code runs here.

import { counted, grouped, quoted } from '../../base/text.js';
import { locateNet } from '../../games/evaluation.js';
import { locateGame } from '../../games/file/path.js';
import { type Draft, draftVariant, strategiesOf } from '../draft.js';
import { checkMatchupCount } from '../matchups.js';
import { LIMITS } from '../plan.js';
import { readOptions } from '../read-options.js';
import type { Axis } from './axes.js';
import { type RuleChange, ruleChanges } from './changes.js';
import type { Experiment } from './experiment.js';
import { at, type Place, refuseAt, relocate } from './place.js';
import type { ExperimentFile } from './read.js';
import { listOf, placeIn, type Setting, valuesOf } from './settings.js';

/** One value of one key of a sweep. */
export interface Choice {
  readonly axis: Axis;
  readonly setting: Setting;
}

/** Its draft lacks the swept parameters and `swept`, which need the strategies loaded. */
export interface Combination {
  readonly draft: Draft;
  readonly choices: readonly Choice[];
  readonly find: (option: string) => Place;
}

/** The last key changes fastest. */
function choicesOf(axes: readonly Axis[]): Choice[][] {
  return axes.reduce<Choice[][]>(
    (rows, axis) => rows.flatMap((row) => axis.values.map((setting) => [...row, { axis, setting }])),
    [[]],
  );
}

/** A game that a flag names has no place in the file, and is relative to where the command is run. */
function gameIn({ folder }: ExperimentFile, { settings }: Experiment, choices: readonly Choice[]): Setting {
  const { value, place } = choices.find(({ axis }) => axis.key === 'game')?.setting ?? settings.get('game') ?? {};
  return { value: locateGame(value, place === undefined ? '.' : folder), place };
}

function entrantsOf({ command, settings, place }: Experiment, choices: readonly Choice[], game: Setting): Setting {
  const given = choices.find(({ axis }) => axis.kind === 'entrants')?.setting ?? settings.get('strategies');
  const entrants = [
    ...(given?.items ??
      at(game.place, () => strategiesOf(command, { game: game.value as string })).map((value) => ({ value, place }))),
  ];
  const swaps = choices.flatMap(({ axis, setting }) => (axis.kind === 'entrant' ? [{ ...axis, setting }] : []));
  for (const { key, index, setting } of swaps.sort((a, b) => a.index - b.index)) {
    if (index > entrants.length) {
      refuseAt(setting.place, `Cannot sweep ${key}: the experiment has ${counted(entrants.length, 'entrant')}.`);
    }
    entrants[index] = setting;
  }
  // YAML splits [a:x=1,y=2] at its comma, which leaves a parameter where a strategy should be.
  const stray = entrants.find(({ value }) => /^\w+=([\d.]+|true|false)$/.test(String(value)));
  if (stray) refuseAt(stray.place, `${quoted(stray.value)} is no strategy. Put one with several parameters in quotes.`);
  return listOf(entrants, given?.place ?? place);
}

function combine(file: ExperimentFile, experiment: Experiment, choices: readonly Choice[]): Combination {
  const game = gameIn(file, experiment, choices);
  const entrants = entrantsOf(experiment, choices, game);
  const settings = new Map(experiment.settings).set('strategies', entrants);
  for (const { axis, setting } of choices) {
    if (axis.kind === 'option') settings.set(axis.key, setting);
    if (axis.kind !== 'change') continue;
    for (const [rule, value] of Object.entries((setting as RuleChange).rules))
      settings.set(`rules.${rule}`, { value, place: setting.place });
  }
  const find = (option: string): Place => placeIn(settings, option, experiment.place);
  const { command } = experiment;
  const { strategies, ...given } = valuesOf(settings);
  const named = command === 'advantage' ? { strategy: strategies } : { strategies };
  // Like a game, a net that a flag names is relative to where the command is run.
  const net = typeof given.net === 'string' && !settings.get('net')?.place ? locateNet(given.net) : given.net;
  try {
    const draft = draftVariant(
      command,
      readOptions(command, { seed: file.seed, ...named, ...given, game: game.value, net }),
      file.folder,
    );
    return { draft: { ...draft, experiment: experiment.name }, choices, find };
  } catch (error) {
    relocate(error, find);
  }
}

const sweepPlace = ({ axes, place }: Experiment): Place => axes.at(0)?.place ?? place;

/** What there is to change depends on the experiment's game and rules. */
function withChanges(file: ExperimentFile, experiment: Experiment): Experiment {
  const [axis] = experiment.axes;
  if (axis?.kind !== 'change') return experiment;
  const { setup } = combine(file, experiment, []).draft;
  return { ...experiment, axes: [{ ...axis, values: ruleChanges(axis.values, setup) }] };
}

export function expand(file: ExperimentFile): Combination[] {
  const experiments = file.experiments.map((experiment) => withChanges(file, experiment));
  let count = 0;
  for (const experiment of experiments) {
    count += experiment.axes.reduce((product, { values }) => product * values.length, 1);
    if (count <= LIMITS.matchups) continue;
    const many = count < 1e15 ? grouped(count) : 'too many';
    refuseAt(
      sweepPlace(experiment),
      `That makes ${many} combinations; the limit is ${grouped(LIMITS.matchups)} matchups.`,
    );
  }
  let matchups = 0;
  return experiments.flatMap((experiment) =>
    choicesOf(experiment.axes).map((choices) => {
      const combination = combine(file, experiment, choices);
      matchups += combination.draft.lineups.length;
      at(sweepPlace(experiment), () => checkMatchupCount(matchups, 'sweep'));
      return combination;
    }),
  );
}
