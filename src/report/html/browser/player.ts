// The replay page's script. It is put inside the page whole, with the one file that it imports.
import { handSvg, sceneSvg } from '../board/drawing.js';
import type { Arrow } from '../board/scene.js';
import type { CostlyChoice, Frame, ReplayData } from '../replay/data.js';

const PAUSE = 650;

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const data: ReplayData = JSON.parse(part('replayData').textContent ?? '');
const { seats, frames } = data;
const slider = part('slider') as HTMLInputElement;
const last = frames.length - 1;
let shown = 0;
/** Whether the board shows the choice that led to the frame, and not the frame itself. */
let onChoice = false;
let timer: number | undefined;

/** The frame whose position the board shows. A choice has that before its cast. */
function standing(): number {
  const { number, mistake } = frames[shown];
  return onChoice && mistake ? shown - (number - mistake.number) - 1 : shown;
}

/** From a choice, one step on is its first move, and one step back is the move before it. */
const stepped = (jump: number): number => standing() + jump + Number(onChoice && jump < 0);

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
  (document.querySelector('.pieces') as Element).innerHTML = sceneSvg(data, choice ?? frame);
  part('dice').innerHTML = handSvg(onChoice ? { player: frame.player, dice: frame.dice } : frame);
  part('count').textContent =
    number === 0 ? 'The start' : choice ? `Before move ${number}` : `Move ${number} of ${frames[last].number}`;
  part('move').replaceChildren(`${letter}, `, name, `, ${choice ? `is to play ${frame.dice.join()}` : frame.action}.`);
  part('position').textContent = position;
  part('cost').textContent = '';
  part('toggle').hidden = mistake === undefined;
  part('plays').hidden = part('analyze').hidden = !onChoice;
  part('position').hidden = onChoice;
  if (mistake) showMistake(mistake, frame);
  document.getElementById('cursor')?.style.setProperty('left', `${(100 * standing()) / Math.max(1, last)}%`);
  const { chances } = frames[standing()];
  for (const [seat, chance] of document.querySelectorAll('.chance').entries())
    chance.textContent = percent(chances[seat]);
  for (const button of document.querySelectorAll<HTMLElement>('[data-choice]'))
    button.setAttribute('aria-current', `${button.dataset.choice === `${choice?.number}`}`);
  slider.value = `${standing()}`;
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
    // A page inside an entrant's has no address.
    if (location.protocol !== 'about:')
      history.replaceState(null, '', onChoice ? `#choice-${mistake?.number}` : `#move-${number}`);
  }, 100);
}

function setPlaying(playing: boolean): void {
  clearInterval(timer);
  timer = playing ? setInterval(advance, PAUSE) : undefined;
  part('play').textContent = playing ? 'Pause' : 'Play';
}

function advance(): void {
  show(stepped(1));
  keepPlace();
  if (shown === last) setPlaying(false);
}

/** Scrolls, if need be, so that the board and the words about the move are seen together. */
function bringIntoView(): void {
  const [board, words, controls] = ['board', onChoice ? 'plays' : 'cost', 'controls'].map((id) =>
    part(id).getBoundingClientRect(),
  );
  const foot = controls.right > words.left ? controls.top : innerHeight;
  if (board.top < 0 || words.bottom > foot) part('board').scrollIntoView();
}

function goTo(index: number, wantsChoice = false): void {
  setPlaying(false);
  show(index, wantsChoice);
  keepPlace();
  bringIntoView();
}

const JUMPS = { first: -Infinity, back: -1, next: 1, last: Infinity };
const KEYS = new Map(
  Object.entries({ Home: -Infinity, PageUp: -10, ArrowLeft: -1, ArrowRight: 1, PageDown: 10, End: Infinity }),
);

for (const [id, jump] of Object.entries(JUMPS)) part(id).addEventListener('click', () => goTo(stepped(jump)));
for (const button of document.querySelectorAll<HTMLElement>('[data-choice]')) {
  button.addEventListener('click', (event) => {
    event.stopPropagation();
    goTo(
      frames.findIndex(({ mistake }) => mistake?.number === Number(button.dataset.choice)),
      true,
    );
  });
}
part('play').addEventListener('click', () => {
  if (standing() === last) show(0);
  setPlaying(timer === undefined);
  bringIntoView();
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
  goTo(stepped(jump));
});
window.addEventListener('hashchange', () => showPlace(location.hash.slice(1)));
showPlace(location.hash.slice(1) || data.opensAt);
if (shown > 0) bringIntoView();
