// What an experiment found, in sentences.
import type { Section } from '../../results/study.js';
import { holm } from '../../stats/tails.js';
import { gamesIn, mainFindings, placeFindings, roundingNote } from '../findings.js';
import { sweepFindings, sweepNotes, warningsAmong } from '../sweep-findings.js';
import { type Experiment, variantName } from '../sweep-series.js';
import { type Content, html, type Markup, unbroken } from './markup.js';

const MOST_VARIANTS = 60;
const MAY_BE_CHANCE = "A verdict here may be chance: it does not stand after Holm's correction for the other variants.";

function warningsMarkup(warnings: readonly string[]): Markup[] {
  return warnings.map((text) => html`<p class="notice"><strong>Warning.</strong> ${text}</p>`);
}

export function findingsMarkup(sentences: readonly (string | Markup)[], kind = 'more'): Markup | false {
  const items = sentences.map((text) => html`<li>${typeof text === 'string' ? unbroken(text) : text}</li>\n`);
  return items.length > 0 && html`<ul class="${kind}">${items}</ul>`;
}

/** A page's opening: the answer, the chart that shows it, and what else was found. */
export function openingMarkup(
  warnings: readonly string[],
  answer: readonly string[],
  chart: Content,
  rest: Content,
): Markup {
  const sentences = answer.length > 0 ? answer : ['No games have been played yet.'];
  return html`${warningsMarkup(warnings)}<div class="findings">${findingsMarkup(sentences, 'answer')}${chart}${rest}</div>`;
}

export function summaryMarkup({ sections, series }: Experiment, chart: Content, caveats: readonly string[]): Markup {
  if (gamesIn(sections) === 0) return openingMarkup([], [], false, false);
  const [first] = sections;
  const findings =
    sections.length > 1
      ? [...sweepFindings({ sections, series }), ...caveats, ...sweepNotes(sections)]
      : [...mainFindings(first), ...roundingNote(first.variant)];
  const answer = findings.splice(0, sections.length > 1 ? 1 : 1 + placeFindings(first).length);
  return openingMarkup(warningsAmong(sections), answer, chart, findingsMarkup(findings));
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
