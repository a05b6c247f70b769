// What was played.
import { counted, grouped } from '../../base/text.js';
import type { Setup } from '../../games/game.js';
import { gameOf } from '../../games/registry.js';
import { defaultRules } from '../../games/setup.js';
import { LIMITS, type Variant } from '../../plan/plan.js';
import type { Section } from '../../results/study.js';
import { plainPercent } from '../format.js';
import { type Content, html, type Markup } from './markup.js';

const MOST_VALUES = 24;

/** The values that something takes across an experiment's variants. */
function distinct(values: readonly unknown[]): Content {
  const all = [...new Set(values.map(String))];
  const rest = all.length - MOST_VALUES;
  const shown = [...all.slice(0, MOST_VALUES), ...(rest > 0 ? [`and ${counted(rest, 'other')}`] : [])];
  // A list of names that hold commas or spaces could not be read.
  return shown.some((value) => /[, ]/.test(value)) && shown.length > 1
    ? html`<ul>${shown.map((value) => html`<li>${value}</li>`)}</ul>`
    : shown.join(', ');
}

function gamesAsked({ games, stop }: Variant): string {
  if (stop === null) return grouped(games);
  const rule = 'sprt' in stop ? 'until the SPRT decides' : `until within ±${plainPercent(stop.precision)}`;
  return games === LIMITS.games ? rule : `${rule}, at most ${grouped(games)}`;
}

function rulesMarkup(setups: readonly Setup[]): Markup {
  const game = gameOf(setups[0]);
  const defaults = defaultRules(game);
  const rules = Object.entries(game.options).map(([name, { about, meanings }]) => {
    const values = setups.map(({ rules }) => rules[name]);
    const changed = values.some((value) => value !== defaults[name]);
    const shown = changed ? html`<mark>${distinct(values)}</mark> (default ${defaults[name]})` : distinct(values);
    const used = [...new Set(values)];
    const notes = used.every((value) => meanings?.[value])
      ? used.map((value) => `${used.length > 1 ? `${value}: ` : ''}${meanings?.[value]}`)
      : [about];
    return html`<dt>${name}</dt><dd>${shown}${notes.map((note) => html`<small>${note}</small>`)}</dd>\n`;
  });
  return html`<div class="card"><h4>The rules of ${game.title}</h4><dl class="facts">${rules}</dl></div>`;
}

export function setupMarkup(sections: readonly Section[], id: string): Markup {
  const variants = sections.map(({ variant }) => variant);
  const setups = variants.map(({ setup }) => setup);
  const facts = [
    ['command', distinct(variants.map(({ command }) => command))],
    ['players', distinct(setups.map(({ players }) => players))],
    ['strategies', distinct(variants.flatMap(({ entrants }) => entrants.map(({ label }) => label)))],
    ['games a matchup', distinct(variants.map(gamesAsked))],
    ['seed', distinct(variants.map(({ seed }) => seed))],
    ...Object.keys(variants[0].swept).map((key) => [`swept ${key}`, distinct(variants.map(({ swept }) => swept[key]))]),
  ];
  const idOf = ({ game, file }: Setup): string => file?.fingerprint ?? game;
  const rules = [...new Set(setups.map(idOf))].map((game) => rulesMarkup(setups.filter((it) => idOf(it) === game)));
  return html`<section id="${id}"><h3>What was played</h3><div class="figures">
    <div class="card"><h4>The study</h4>
    <dl class="facts">${facts.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>\n`)}</dl></div>
    ${rules}</div></section>`;
}
