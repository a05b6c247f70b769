// Makes a `Game` of what a file defines.
import { InputError } from '../../base/errors.js';
import { printable, quoted } from '../../base/text.js';
import { thrownCause } from '../../base/thrown.js';
import type { Game, RuleOption, Rules, RuleValue, Setup } from '../game.js';
import { FileBoard } from './board.js';
import type { GameDefinition, GameRules, OptionDefinition } from './define.js';
import { diagramOf, squareKindsOf } from './diagram.js';
import { type Layout, layOut, refuseAsync } from './layout.js';
import { modelOf } from './model.js';

const MOST_VALUES = 1000;
/** Such names can be typed in a flag, and can head a column. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u;
const VALUE = /^[\p{L}\p{N}_.+-]{1,60}$/u;

function checkName(what: string, name: unknown, form = NAME): void {
  if (typeof name === 'string' && form.test(name)) return;
  if (name === undefined) throw new InputError(`it needs a ${what}`);
  throw new InputError(`the ${what} ${quoted(name)} must be 1 to 60 letters, digits and hyphens`);
}

function valuesOf(name: string, option: OptionDefinition): readonly RuleValue[] {
  const { values, min, max } = (option ?? {}) as { values?: RuleValue[]; min: number; max: number };
  if (Array.isArray(values) && values.length > 0) {
    for (const value of values) if (!Number.isFinite(value)) checkName(`value of ${name}`, value, VALUE);
    return values;
  }
  if (Number.isInteger(min) && Number.isInteger(max) && min <= max && max - min < MOST_VALUES) {
    return Array.from({ length: max - min + 1 }, (_, index) => min + index);
  }
  throw new InputError(`its option ${name} needs values, or a min and a max less than ${MOST_VALUES} apart`);
}

function optionsOf({ options = {}, presets = {} }: GameDefinition): Pick<Game, 'options' | 'presets'> {
  const checked: Record<string, RuleOption> = {};
  const defaults: Record<string, RuleValue> = {};
  for (const [name, option] of Object.entries(options)) {
    checkName('option', name);
    const meanings = Object.entries(option?.meanings ?? {}).map(([value, meaning]) => [value, printable(`${meaning}`)]);
    checked[name] = {
      values: valuesOf(name, option),
      about: printable(`${option.about ?? name}`),
      ...(meanings.length > 0 && { meanings: Object.fromEntries(meanings) }),
    };
    defaults[name] = option.default ?? checked[name].values[0];
  }
  // The first preset is the default, so one that changes nothing may give the defaults a name.
  const named = Object.entries(presets);
  if (named.length === 0 || Object.keys(named[0][1] ?? {}).length > 0) named.unshift(['default', {}]);
  const whole = named.map(([preset, changes]): [string, Rules] => {
    checkName('preset', preset);
    const rules = { ...defaults, ...changes } as Rules;
    const stray = Object.entries(rules).find(([name, value]) => !checked[name]?.values.includes(value));
    if (stray)
      throw new InputError(`its preset ${preset} has ${quoted(stray.join('='))}, which its options do not allow`);
    return [preset, rules];
  });
  return { options: checked, presets: Object.fromEntries(whole) };
}

function checkShape(definition: GameDefinition): void {
  if (typeof definition?.create !== 'function' || !Array.isArray(definition.players)) {
    throw new InputError('its default export must be an object with a name, players and a create function');
  }
  const { name, players, turnCounters = [], playerCounters = [] } = definition;
  checkName('name', name);
  refuseAsync(definition);
  if (players.length === 0 || !players.every((seats) => [2, 3, 4].includes(seats))) {
    throw new InputError(`its players must be a list of 2, 3 or 4, not ${quoted(players)}`);
  }
  for (const counters of [turnCounters, playerCounters]) {
    if (!Array.isArray(counters) || new Set(counters).size < counters.length) {
      throw new InputError('its counters must be lists of distinct names');
    }
    for (const counter of counters) checkName('counter', counter);
  }
}

/** A game's `create` has turned down a combination of players and options. */
export class RefusedRules extends InputError {}

/** `where` names the game in errors: its file in quotes, or its name. `guard` runs code that is a user's. */
export function gameFrom(definition: GameDefinition, where: string, guard = <Value>(run: () => Value) => run()): Game {
  const refusing = <Value>(make: () => Value): Value => {
    try {
      return guard(make);
    } catch (error) {
      const why = error instanceof InputError ? printable(error.message) : `it ${thrownCause(error)}`;
      const Refusal = error instanceof RefusedRules ? RefusedRules : InputError;
      throw new Refusal(`The game ${where} cannot be played: ${why.replace(/\.$/, '')}.`);
    }
  };
  const create = ({ players, rules }: Setup): GameRules => {
    try {
      return definition.create({ players, rules: Object.freeze({ ...rules }) as never });
    } catch (error) {
      throw error instanceof InputError ? new RefusedRules(error.message) : error;
    }
  };
  // V8 builds a closure's constants into its code only while it is the only one, so the rules are made once a setup.
  let last: { id: string; layout: Layout } | undefined;
  const layoutFor = (setup: Setup): Layout => {
    const id = JSON.stringify([setup.players, setup.rules]);
    if (last?.id !== id) last = { id, layout: refusing(() => layOut(definition, create(setup), setup.players, where)) };
    return last.layout;
  };
  const derive = <Value>(setup: Setup, from: (layout: Layout) => Value): Value => {
    const layout = layoutFor(setup);
    return refusing(() => from(layout));
  };
  refusing(() => checkShape(definition));
  const { name, title = name, players, drawsFirstMover = false } = definition;
  return {
    name,
    title: printable(String(title)),
    players: [...new Set(players)].sort(),
    ...refusing(() => optionsOf(definition)),
    endings: ['won'],
    drawsFirstMover: Boolean(drawsFirstMover),
    weights: () => [],
    playersIn: (position) => position.split('/').length,
    checkSetup: (setup) => void layoutFor(setup),
    createBoard: (setup) => new FileBoard(layoutFor(setup)),
    model: (setup) => derive(setup, modelOf),
    diagram: (setup) => derive(setup, diagramOf),
    extraDice: (setup) => layoutFor(setup).extraDice,
    squareKinds: (setup) => derive(setup, squareKindsOf),
  };
}
