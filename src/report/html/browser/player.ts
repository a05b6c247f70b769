// The replay page's script. It is put inside the page whole, with the one file that it imports.
import type { Arrow, CostlyChoice, Frame, ReplayData } from '../replay/data.js';
import { choiceSvg, frameSvg } from '../replay/drawing.js';

const PAUSE = 650;
/** The pips of each score, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const data: ReplayData = JSON.parse(part('replayData').textContent ?? '');
const { seats, frames } = data;
const slider = part('slider') as HTMLInputElement;
const last = frames.length - 1;
let shown = 0;
/** Whether the board shows the choice that led to the frame, and not the frame itself. */
let onChoice = false;
let timer: number | undefined;

/** A die that a game makes its own way may show 0, or more than pips can. */
function dieSvg(score: number, player: number, state: string): string {
  const face =
    PIPS[score - 1]
      ?.map((cell) => `<circle cx="${3 + 3 * (cell % 3)}" cy="${3 + 3 * Math.floor(cell / 3)}" r="1.1"/>`)
      .join('') ?? `<text x="6" y="8.6" font-size="7.5" font-weight="700" text-anchor="middle">${score}</text>`;
  return `<svg class="die seat-${player} ${state}" viewBox="0 0 12 12" role="img" aria-label="die: ${score}">${face}</svg>`;
}

function diceSvg({ dice, spent, die, player }: Frame): string {
  const drawn = dice.map((score, index) => {
    // Of equal dice, the leftmost are used first.
    const turn = index - dice.indexOf(score) - spent.filter((used) => used === score).length;
    return dieSvg(score, player, onChoice ? '' : turn < 0 ? 'spent' : turn === 0 && score === die ? 'used' : '');
  });
  return drawn.join('');
}

const percent = (chance: number): string => `${(100 * chance).toFixed(1)}%`;
const namesOf = (play: readonly Arrow[]): string => play.map(([, , name]) => name).join(' ');

function showMistake({ played, better, chance, cost, kind, position }: CostlyChoice, { dice }: Frame): void {
  part('cost').textContent = `It lost ${(100 * cost).toFixed(1)} points: ${kind}.`;
  part('played').textContent = `Played: ${namesOf(played)}, for ${percent(chance - cost)}`;
  part('better').textContent = `Better: ${namesOf(better)}, for ${percent(chance)}`;
  part('toggle').textContent = onChoice ? 'Show the board after it' : 'Show the better play';
  // A flag must not break at its hyphens.
  const words = `ludolab analyze "${position}" --dice ${dice.join()}${data.analyzeFlags}`.split(/(--[a-z]+)/);
  const whole = (textContent: string): Node => Object.assign(document.createElement('span'), { textContent });
  part('analyze').replaceChildren(...words.map((text, index) => (index % 2 === 0 ? text : whole(text))));
}

function show(index: number, wantsChoice = false): void {
  shown = Math.max(0, Math.min(last, index));
  const frame = frames[shown];
  const { mistake } = frame;
  const choice = wantsChoice ? mistake : undefined;
  const { number, position } = choice ?? frame;
  const [letter, label] = seats[frame.player];
  const name = Object.assign(document.createElement('bdi'), { textContent: label });
  onChoice = choice !== undefined;
  (document.querySelector('.pieces') as Element).innerHTML = choice ? choiceSvg(data, choice) : frameSvg(data, frame);
  part('dice').innerHTML = diceSvg(frame);
  part('count').textContent =
    number === 0 ? 'The start' : choice ? `Before move ${number}` : `Move ${number} of ${frames[last].number}`;
  part('move').replaceChildren(`${letter}, `, name, `, ${choice ? `is to play ${frame.dice.join()}` : frame.action}.`);
  part('position').textContent = position;
  part('cost').textContent = '';
  part('toggle').hidden = mistake === undefined;
  part('plays').hidden = part('analyze').hidden = !onChoice;
  part('position').hidden = onChoice;
  if (mistake) showMistake(mistake, frame);
  document.getElementById('cursor')?.style.setProperty('left', `${(100 * shown) / Math.max(1, last)}%`);
  const { chances } = choice ? frames[shown - (frame.number - number) - 1] : frame;
  for (const [seat, chance] of document.querySelectorAll('.chance').entries())
    chance.textContent = percent(chances[seat]);
  for (const button of document.querySelectorAll<HTMLElement>('[data-choice]'))
    button.setAttribute('aria-current', `${button.dataset.choice === `${choice?.number}`}`);
  slider.value = `${shown}`;
}

/** Shows a place such as `move-57`, or `choice-57`: the mistake that the move was part of, if it was one. */
function showPlace(place: string): void {
  const [, kind, digits = 0] = /^(move|choice)-(\d+)$/.exec(place) ?? [];
  const move = Number(digits);
  const choice = frames.findIndex(({ number, mistake }) => mistake && mistake.number <= move && move <= number);
  if (kind === 'choice' && choice >= 0) show(choice, true);
  else show(frames.findLastIndex(({ number }) => number <= move));
}

let addressTimer: number | undefined;

/** After a pause, since browsers limit how often an address may change. */
function keepPlace(): void {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    const { number, mistake } = frames[shown];
    history.replaceState(null, '', onChoice ? `#choice-${mistake?.number}` : `#move-${number}`);
  }, 100);
}

function setPlaying(playing: boolean): void {
  clearInterval(timer);
  timer = playing ? setInterval(advance, PAUSE) : undefined;
  part('play').textContent = playing ? 'Pause' : 'Play';
}

function advance(): void {
  show(shown + 1);
  keepPlace();
  if (shown === last) setPlaying(false);
}

function goTo(index: number, wantsChoice = false): void {
  setPlaying(false);
  show(index, wantsChoice);
  keepPlace();
}

const JUMPS = { first: -Infinity, back: -1, next: 1, last: Infinity };
const KEYS = new Map(
  Object.entries({ Home: -Infinity, PageUp: -10, ArrowLeft: -1, ArrowRight: 1, PageDown: 10, End: Infinity }),
);

for (const [id, jump] of Object.entries(JUMPS)) part(id).addEventListener('click', () => goTo(shown + jump));
for (const button of document.querySelectorAll<HTMLElement>('[data-choice]')) {
  button.addEventListener('click', (event) => {
    event.stopPropagation();
    goTo(
      frames.findIndex(({ mistake }) => mistake?.number === Number(button.dataset.choice)),
      true,
    );
    part('board').scrollIntoView({ block: 'nearest' });
  });
}
part('play').addEventListener('click', () => {
  if (shown === last) show(0);
  setPlaying(timer === undefined);
});
part('toggle').addEventListener('click', () => goTo(shown, !onChoice));
document.getElementById('curve')?.addEventListener('click', ({ clientX }) => {
  const { left, width } = part('curve').getBoundingClientRect();
  goTo(Math.round((last * (clientX - left)) / width));
});
slider.addEventListener('input', () => goTo(slider.valueAsNumber));
document.addEventListener('keydown', (event) => {
  const jump = KEYS.get(event.key);
  if (jump === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  // Or the slider, if it has the focus, would step a second time.
  event.preventDefault();
  goTo(shown + jump);
});
window.addEventListener('hashchange', () => showPlace(location.hash.slice(1)));
showPlace(location.hash.slice(1) || data.opensAt);
