// What a finished game came of: the dice, and the choices.
import { counted, grouped } from '../../base/text.js';
import { castsOf, isJudged, type Judge } from '../../play/judge/judge.js';
import { LuckWatcher } from '../../play/judge/luck.js';
import { percent, signed } from '../../report/format.js';
import { boardSvg } from '../../report/html/board/board.js';
import type { Arrow } from '../../report/html/board/scene.js';
import { html, type Markup } from '../../report/html/markup.js';
import type { CostlyChoice } from '../../report/html/replay/data.js';
import { costlyChoice } from '../../report/html/replay/frames.js';
import { outcomeSentence } from '../../report/outcome.js';
import { judgeName, lost } from '../../report/review-findings.js';
import { sumOf } from '../../stats/sample.js';
import { analyzeCommand, isYou, nameOf, token } from './painter.js';
import type { Sitting } from './sitting.js';

const MOST_DRAWN = 3;

interface SeatReview {
  readonly seat: number;
  /** Its chance at the start, and what all the casts added to it. */
  readonly start: number;
  readonly luck: number;
  choices: number;
  /** The costliest first. */
  readonly mistakes: (CostlyChoice & { readonly dice: readonly number[] })[];
}

function reviewOf(sitting: Sitting, judge: Judge): SeatReview[] {
  const { setup } = sitting.table.matchup;
  const watcher = new LuckWatcher(setup, judge.options);
  for (const { before, fall, wasSet } of sitting.casts) if (!wasSet) watcher.beforeCast(before, fall);
  const seats = Array.from(
    judge.chances(sitting.casts[0].before, 0, judge.options.depth - 1),
    (start, seat): SeatReview => ({ seat, start, luck: watcher.luck[seat], choices: 0, mistakes: [] }),
  );
  for (const cast of castsOf(setup, sitting.transcript().moves)) {
    const [{ player, dice }] = cast.steps;
    const mistake = costlyChoice(setup, cast, judge);
    if (isJudged(cast)) seats[player].choices++;
    if (mistake !== undefined) seats[player].mistakes.push({ ...mistake, dice });
  }
  for (const { mistakes } of seats) mistakes.sort((a, b) => b.cost - a.cost);
  return seats;
}

const costOf = ({ mistakes }: SeatReview): number => sumOf(mistakes, ({ cost }) => cost);
const namesOf = (play: readonly Arrow[]): string => play.map(([, , name]) => name).join(' ');

function personMarkup(sitting: Sitting, review: SeatReview): Markup {
  const { seat, luck, choices, mistakes } = review;
  const [who, whose] = isYou(sitting, seat) ? ['you', 'Your'] : [nameOf(sitting, seat), 'Their'];
  const cost =
    choices === 0
      ? 'There was no choice to make.'
      : mistakes.length === 0
        ? `The judge finds no mistake in ${counted(choices, 'choice')}.`
        : `${whose} choices cost ${lost(costOf(review), 1)} points, by ${counted(mistakes.length, 'mistake')} in ${counted(choices, 'choice')}.`;
  const worst = mistakes.slice(0, MOST_DRAWN).map(
    (choice) => html`<figure class="card choice"><figcaption><h3>Move ${grouped(choice.number)}: ${choice.kind}</h3>
      <p>With ${choice.dice.join()} to play, it lost ${lost(choice.cost, 1)} points.</p></figcaption>
      ${boardSvg(sitting.table.matchup.setup, choice.position, choice)}
      <p class="key played">Played: <b>${namesOf(choice.played)}</b>, for ${percent(choice.chance - choice.cost, 1)}</p>
      <p class="key better">Better: <b>${namesOf(choice.better)}</b>, for ${percent(choice.chance, 1)}</p>
      <pre>${analyzeCommand(sitting, choice.position, choice.dice)}</pre></figure>`,
  );
  return html`<p class="verdict">${token(seat)}<span>The dice ${luck < 0 ? 'cost' : 'gave'} ${who} ${lost(Math.abs(luck), 1)} points. ${cost}</span></p>
    <div class="worst">${worst}</div>`;
}

function judgedMarkup(sitting: Sitting, judge: Judge): Markup {
  const seats = reviewOf(sitting, judge);
  const rows = seats.map(
    (review) => html`<tr><th scope="row"><span>${token(review.seat)}${nameOf(sitting, review.seat)}</span></th>
      <td>${percent(review.start, 1)}</td><td>${signed(100 * review.luck, 1)}</td><td>${lost(costOf(review), 1)}</td></tr>`,
  );
  const set = sitting.casts.filter(({ wasSet }) => wasSet).length;
  return html`<table class="card"><thead><tr><td></td><th scope="col">Chance at first</th><th scope="col">Luck</th><th scope="col">Choices cost</th></tr></thead>
    <tbody>${rows}</tbody></table>
    ${sitting.people.map((seat) => personMarkup(sitting, seats[seat]))}
    <small>Points are percentage points of the chance to win. Luck adds up how much better than the mean each cast, by anyone, left a seat${set > 0 && `, leaving out the ${counted(set, 'cast')} that you set`}.
    The judge is ${judgeName(judge.options)}. It expects good play of everyone, and cannot see its own mistakes.</small>`;
}

export function reviewMarkup(sitting: Sitting): Markup {
  const { judge, table } = sitting;
  const unjudged = html`<p>This game has no evaluation, so luck and choices are not judged. <code>ludolab train</code> makes one, and <code>--net FILE</code> gives it to play.</p>`;
  return html`<h2>The game's review</h2><p>${outcomeSentence(table.matchup.setup, sitting.transcript())}
    <a id="save" href="replay" download="${table.matchup.setup.game}-${table.number}.html">Save it as a replay page</a></p>
    ${judge === undefined ? unjudged : judgedMarkup(sitting, judge)}`;
}
