// The replay page's script. It is put inside the page whole, so it may import only types.
import type { Frame, ReplayData } from '../replay/data.js';

type Spot = readonly [x: number, y: number];

const PAUSE = 650;
/** The pips of each score, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const { seats, spots, frames }: ReplayData = JSON.parse(part('replayData').textContent ?? '');
const slider = part('slider') as HTMLInputElement;
const last = frames.length - 1;
let shown = 0;
let timer: number | undefined;

function drawn(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** A piece bears its seat's letter, or a count if it stands for the whole pile. */
function piece([x, y]: Spot, seat: number, text: string | number, scale: number): Element {
  const look = { class: `piece seat-${seat}`, transform: `translate(${x} ${y}) scale(${scale})` };
  return drawn(
    'g',
    look,
    drawn('circle', { r: 0.42 }),
    drawn('text', { y: 5.8, transform: 'scale(0.031)' }, `${text}`),
  );
}

function piecesOf({ piles }: Frame): Element[] {
  return piles.flatMap(([square, seat, count]) => {
    const [letter] = seats[seat];
    const places = spots[square].slice(0, count);
    if (piles.filter(([other]) => other === square).length > 1) {
      // Seats that share a square take a corner each.
      const [[x, y]] = places;
      const corner: Spot = [x + (seat % 3 === 0 ? -0.23 : 0.23), y + (seat < 2 ? -0.23 : 0.23)];
      return [piece(corner, seat, count > 1 ? count : letter, 0.64)];
    }
    return places.map((spot, index) =>
      piece(spot, seat, index === places.length - 1 && count > places.length ? count : letter, 1),
    );
  });
}

/** From the spot that the piece left to the one where it stands. */
function arrowOf({ path, piles, player }: Frame): Element[] {
  if (path === undefined) return [];
  const top = (square: number, extra: number): Spot => {
    const count = piles.find(([other, seat]) => other === square && seat === player)?.[2] ?? 0;
    return spots[square][Math.max(0, Math.min(count + extra, spots[square].length) - 1)];
  };
  const [[x, y], [endX, endY]] = [top(path[0], 1), top(path[1], 0)];
  const ring = drawn('circle', { class: 'trail', cx: endX, cy: endY, r: 0.52 });
  const length = Math.hypot(endX - x, endY - y);
  if (length === 0) return [ring];
  const reach = 1 - 0.66 / length;
  const line = { x1: x, y1: y, x2: x + (endX - x) * reach, y2: y + (endY - y) * reach };
  return [drawn('line', { class: 'trail', ...line, 'marker-end': 'url(#head)' }), ring];
}

function diceOf({ dice, spent, die, player }: Frame): Element[] {
  return dice.map((score, index) => {
    // Of equal dice, the leftmost are used first.
    const turn = index - dice.indexOf(score) - spent.filter((used) => used === score).length;
    const state = turn < 0 ? 'spent' : turn === 0 && score === die ? 'used' : '';
    const pips = PIPS[score - 1].map((cell) =>
      drawn('circle', { cx: 3 + 3 * (cell % 3), cy: 3 + 3 * Math.floor(cell / 3), r: 1.1 }),
    );
    const look = {
      class: `die seat-${player} ${state}`,
      viewBox: '0 0 12 12',
      role: 'img',
      'aria-label': `die: ${score}`,
    };
    return drawn('svg', look, ...pips);
  });
}

function show(index: number): void {
  shown = Math.max(0, Math.min(last, index));
  const frame = frames[shown];
  const { number, mistake } = frame;
  const [letter, label] = seats[frame.player];
  const name = Object.assign(document.createElement('bdi'), { textContent: label });
  part('pieces').replaceChildren(...arrowOf(frame), ...piecesOf(frame));
  part('dice').replaceChildren(...diceOf(frame));
  part('count').textContent = number === 0 ? 'The start' : `Move ${number} of ${frames[last].number}`;
  part('move').replaceChildren(`${letter}, `, name, `, ${frame.action}.`);
  part('cost').textContent = mistake
    ? `${mistake.played} cost ${(100 * mistake.cost).toFixed(1)} points; best was ${mistake.best}.`
    : '';
  part('position').textContent = frame.position;
  part('cursor').style.left = `${(100 * shown) / Math.max(1, last)}%`;
  for (const [seat, chance] of document.querySelectorAll('.chance').entries()) {
    chance.textContent = `${(100 * frame.chances[seat]).toFixed(1)}%`;
  }
  slider.value = `${shown}`;
}

function setPlaying(playing: boolean): void {
  clearInterval(timer);
  timer = playing ? setInterval(advance, PAUSE) : undefined;
  part('play').textContent = playing ? 'Pause' : 'Play';
}

function advance(): void {
  show(shown + 1);
  if (shown === last) setPlaying(false);
}

function goTo(index: number): void {
  setPlaying(false);
  show(index);
}

const JUMPS = { first: -Infinity, back: -1, next: 1, last: Infinity };
const KEYS = new Map(
  Object.entries({ Home: -Infinity, PageUp: -10, ArrowLeft: -1, ArrowRight: 1, PageDown: 10, End: Infinity }),
);

for (const [id, jump] of Object.entries(JUMPS)) part(id).addEventListener('click', () => goTo(shown + jump));
for (const button of document.querySelectorAll<HTMLElement>('[data-frame]')) {
  button.addEventListener('click', (event) => {
    event.stopPropagation();
    goTo(Number(button.dataset.frame));
    part('board').scrollIntoView({ block: 'nearest' });
  });
}
part('play').addEventListener('click', () => {
  if (shown === last) show(0);
  setPlaying(timer === undefined);
});
part('curve').addEventListener('click', ({ clientX }) => {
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
show(0);
