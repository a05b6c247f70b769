// What an experiment found, in sentences and in a few large figures.
import { grouped } from '../../base/text.js';
import type { Section } from '../../results/study.js';
import { holm } from '../../stats/tails.js';
import { mainFindings, roundingNote } from '../findings.js';
import { levelOf, ordinal, rateFormat } from '../format.js';
import { sweepFindings, sweepNotes, warningsAmong } from '../sweep-findings.js';
import { type Experiment, variantName } from '../sweep-series.js';
import { html, type Markup, unbroken } from './markup.js';

const MOST_TILES = 6;
const MOST_VARIANTS = 60;
const MAY_BE_CHANCE = "A verdict here may be chance: it does not stand after Holm's correction for the other variants.";

function tiles(section: Section): Markup {
  const { variant, seats, standings } = section;
  const rows =
    variant.command === 'advantage'
      ? seats.filter(({ by }) => by === 'order').map((row) => ({ ...row, name: `moves ${ordinal(row.position)}` }))
      : standings.map((row) => ({ ...row, name: row.strategy }));
  const format = rateFormat(rows);
  const shown = rows.slice(0, MOST_TILES).map((row) => {
    const [rate, interval] = format(row);
    const each = 'seats' in row && row.seats > 1 ? ' a seat' : '';
    const [{ label: runner }] = variant.entrants;
    const against = variant.gauntlet && ` against ${row.name === runner ? 'all the others' : runner}`;
    return html`<div><dt>${row.name.split(/(?<=[:,])/).map((part) => html`${part}<wbr>`)}</dt><dd><b>${rate}</b> wins${each}${against}<small>${levelOf([section])}</small> <small>${interval}</small></dd></div>`;
  });
  const rest = `The best ${MOST_TILES} of ${grouped(rows.length)} entrants; the others are under Win rates.`;
  return html`<dl class="tiles">${shown}</dl>${rows.length > MOST_TILES && html`<p class="source">${rest}</p>`}`;
}

export function warningsMarkup(warnings: readonly string[]): Markup[] {
  return warnings.map((text) => html`<p class="notice"><strong>Warning.</strong> ${text}</p>`);
}

export function findingsMarkup(sentences: readonly (string | Markup)[]): Markup {
  const shown = sentences.length > 0 ? sentences : ['No games have been played yet.'];
  return html`<ul class="findings">${shown.map((text) => html`<li>${typeof text === 'string' ? unbroken(text) : text}</li>\n`)}</ul>`;
}

export function summaryMarkup({ sections, series }: Experiment, caveats: readonly string[]): Markup {
  if (sections.every(({ summary }) => summary.length === 0)) return findingsMarkup([]);
  const [first] = sections;
  const body =
    sections.length > 1
      ? findingsMarkup([...sweepFindings({ sections, series }), ...caveats, ...sweepNotes(sections)])
      : [findingsMarkup([...mainFindings(first), ...roundingNote(first.variant)]), tiles(first)];
  return html`${warningsMarkup(warningsAmong(sections))}${body}`;
}

/** What each variant of a sweep found by itself. */
export function variantFindings(sections: readonly Section[]): Markup | false {
  const played = sections.filter(({ summary }) => summary.length > 0);
  if (sections.length === 1 || played.length === 0) return false;
  const verdicts = played.flatMap((section) => section.verdicts);
  const corrected = holm(verdicts.map((row) => row.p_value));
  const frail = new Set(
    verdicts.filter((row, at) => row.verdict === 'stronger' && corrected[at] >= 1 - played[0].confidence),
  );
  const entries = played.slice(0, MOST_VARIANTS).map((section) => {
    const doubt = section.verdicts.some((row) => frail.has(row)) && ` ${MAY_BE_CHANCE}`;
    return html`<dt>${variantName(section.variant)}</dt><dd>${unbroken(mainFindings(section).join(' '))}${doubt}</dd>\n`;
  });
  const which = played.length > MOST_VARIANTS ? `the first ${MOST_VARIANTS} variants` : 'each variant';
  return html`<section><h3>Variant by variant</h3>
    <details class="card"><summary>The findings of ${which}</summary><dl class="variants">${entries}</dl></details>
    </section>`;
}
