// What an experiment found, in a few large figures and in sentences.

import { counted } from '../../base/text.js';
import type { Section } from '../../results/study.js';
import { findingsOf, roundingNote, verdictSentence, warningsOf } from '../findings.js';
import { ordinal } from '../format.js';
import { stopFindings } from '../stop-findings.js';
import { levelOf, rankedVerdicts, rateFormat } from './figures/cells.js';
import { html, type Markup, unbroken } from './markup.js';
import { sweepFindings } from './sweep-findings.js';
import { shortName } from './sweep-series.js';

const MOST_TILES = 4;
const MOST_WARNINGS = 10;
const MOST_VARIANTS = 60;

/** What answers the question comes first: an SPRT's decision, then the verdicts from the top of the standings down. */
function sentencesOf(section: Section): string[] {
  const all = new Set(findingsOf(section));
  const verdicts = rankedVerdicts(section).map((row) => verdictSentence(row, section));
  const decision = section.stops[0]?.rule === 'sprt' ? stopFindings(section) : [];
  return [...new Set([...decision, ...verdicts.filter((text) => all.has(text)), ...all])];
}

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
    return html`<div><dt>${row.name}</dt><dd><b>${rate}</b> wins${each}${against}<small>${levelOf([section])}</small> <small>${interval}</small></dd></div>`;
  });
  return html`<dl class="tiles">${shown}</dl>`;
}

function warnings(sections: readonly Section[]): Markup[] {
  const all = sections.flatMap((section) =>
    warningsOf(section).map((text) => (sections.length > 1 ? `${shortName(section.variant)}: ${text}` : text)),
  );
  const rest = all.length - MOST_WARNINGS;
  return [
    ...all.slice(0, MOST_WARNINGS),
    ...(rest > 0 ? [`${counted(rest, 'more warning')}; see summary.csv.`] : []),
  ].map((text) => html`<p class="notice"><strong>Warning.</strong> ${text}</p>`);
}

const items = (sentences: Iterable<string>): Markup[] =>
  [...sentences].map((text) => html`<li>${unbroken(text)}</li>\n`);

export function opening(sections: readonly Section[]): Markup {
  if (sections.every(({ summary }) => summary.length === 0))
    return html`<ul class="findings"><li>No games have been played yet.</li></ul>`;
  const swept = sections.length > 1;
  const sentences = [
    ...(swept ? sweepFindings(sections) : sentencesOf(sections[0])),
    ...new Set(sections.flatMap(({ variant }) => roundingNote(variant))),
  ];
  return html`${warnings(sections)}<ul class="findings">${items(sentences)}</ul>${!swept && tiles(sections[0])}`;
}

/** What each variant of a sweep found by itself. */
export function variantFindings(sections: readonly Section[]): Markup | false {
  const played = sections.filter(({ summary }) => summary.length > 0);
  if (sections.length === 1 || played.length === 0) return false;
  const entries = played
    .slice(0, MOST_VARIANTS)
    .map(
      (section) => html`<dt>${shortName(section.variant)}</dt><dd>${unbroken(sentencesOf(section).join(' '))}</dd>\n`,
    );
  const which = played.length > MOST_VARIANTS ? `the first ${MOST_VARIANTS} variants` : 'each variant';
  return html`<section><h3>Variant by variant</h3>
    <details class="card"><summary>The findings of ${which}</summary><dl class="variants">${entries}</dl></details>
    </section>`;
}
