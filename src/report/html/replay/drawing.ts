// Pieces and arrows, as SVG. The replay page's script holds this file too, so it may import only types.
import type { Arrow, Choice, Frame, Layout, Pile, Spot } from './data.js';

const LETTERS = 'ABCD';
const BEND = 0.16;

const at = (spot: Spot): string => spot.map((length) => length.toFixed(2)).join(' ');

/** Text is set large and scaled down, since browsers round the metrics of tiny fonts. */
function label(spot: Spot, text: string | number, scale: number, kind = ''): string {
  const escaped = `${text}`.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text class="${kind}" y="5.8" transform="translate(${at(spot)}) scale(${scale})">${escaped}</text>`;
}

/** A piece bears its seat's letter, or a count if it stands for the whole pile. */
function piece(spot: Spot, seat: number, text: string | number, scale: number): string {
  return `<g class="piece seat-${seat}" transform="translate(${at(spot)}) scale(${scale})"><circle r="0.42"/>${label([0, 0], text, 0.031)}</g>`;
}

export function piecesSvg({ spots }: Layout, piles: readonly Pile[]): string {
  const pieces = piles.flatMap(([square, seat, count]) => {
    const places = spots[square].slice(0, count);
    if (piles.filter(([other]) => other === square).length > 1) {
      // Seats that share a square take a corner each.
      const [[x, y]] = places;
      const corner: Spot = [x + (seat % 3 === 0 ? -0.23 : 0.23), y + (seat < 2 ? -0.23 : 0.23)];
      return [piece(corner, seat, count > 1 ? count : LETTERS[seat], 0.64)];
    }
    return places.map((spot, index) =>
      piece(spot, seat, index === places.length - 1 && count > places.length ? count : LETTERS[seat], 1),
    );
  });
  return pieces.join('');
}

function stepsSvg({ spots, steps }: Layout, seat: number): string {
  return steps
    .map((bySeat, square) => (bySeat[seat] == null ? '' : label(spots[square][0], bySeat[seat], 0.028, 'step')))
    .join('');
}

/** A curve that bends to one `side`, so that two plays over the same squares can both be seen. */
function arrow([x, y]: Spot, [endX, endY]: Spot, side: number): { shape: string; middle: Spot } {
  const ring = `<circle cx="${endX}" cy="${endY}" r="${0.5 - 0.04 * side}"/>`;
  const length = Math.hypot(endX - x, endY - y);
  if (length === 0) return { shape: ring, middle: [x, y - 0.8 * side] };
  const aside = (distance: number): Spot => [
    (x + endX) / 2 + (side * distance * (endY - y)) / length,
    (y + endY) / 2 - (side * distance * (endX - x)) / length,
  ];
  const bend = Math.max(0.9, BEND * length);
  const control = aside(bend);
  /** The spot so far from an end towards the control, and so far to the side of that line. */
  const near = ([fromX, fromY]: Spot, along: number, across = 0): Spot => {
    const angle = Math.atan2(control[1] - fromY, control[0] - fromX);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [fromX + along * cos - across * sin, fromY + along * sin + across * cos];
  };
  const end: Spot = [endX, endY];
  const head = [near(end, 0.5), near(end, 0.82, 0.14), near(end, 0.82, -0.14)].map(at).join(' ');
  const shape = `${ring}<path d="M${at(near([x, y], 0.4))}Q${at(control)} ${at(near(end, 0.75))}"/><polygon points="${head}"/>`;
  return { shape, middle: aside(bend / 2 + 0.5) };
}

/** `before` is how many pieces the mover has on a square before the play. Each arrow leaves the top of its pile. */
function playSvg(
  { spots }: Layout,
  arrows: readonly Arrow[],
  before: (square: number) => number,
  kind: 'played' | 'better',
): { shapes: string; names: string } {
  const added = new Map<number, number>();
  const top = (square: number, change: number): Spot => {
    const count = before(square) + (added.get(square) ?? 0);
    added.set(square, (added.get(square) ?? 0) + change);
    return spots[square][Math.max(0, Math.min(Math.max(count, count + change), spots[square].length) - 1)];
  };
  const drawn = arrows.map(([from, to]) => arrow(top(from, -1), top(to, 1), kind === 'played' ? 1 : -1));
  const shapes = drawn.map(({ shape }) => shape).join('');
  return {
    shapes: `<g class="halo">${shapes}</g><g class="arrows ${kind}">${shapes}</g>`,
    names: drawn.map(({ middle }, index) => label(middle, arrows[index][2], 0.03, `name ${kind}`)).join(''),
  };
}

const countOn = (piles: readonly Pile[], player: number, square: number): number =>
  piles.find(([other, seat]) => other === square && seat === player)?.[2] ?? 0;

/** The board after a move, with the moves of its cast so far. */
export function frameSvg(layout: Layout, { piles, player, arrows }: Frame): string {
  const moved = (square: number, end: 0 | 1): number => arrows.filter((move) => move[end] === square).length;
  const before = (square: number): number => countOn(piles, player, square) + moved(square, 0) - moved(square, 1);
  return stepsSvg(layout, player) + piecesSvg(layout, piles) + playSvg(layout, arrows, before, 'played').shapes;
}

export function choiceSvg(layout: Layout, choice: Choice): string {
  const { piles, player } = choice;
  const plays = (['played', 'better'] as const).map((kind) =>
    playSvg(layout, choice[kind], (square) => countOn(piles, player, square), kind),
  );
  const parts = [...plays.map(({ shapes }) => shapes), ...plays.map(({ names }) => names)];
  return stepsSvg(layout, player) + piecesSvg(layout, piles) + parts.join('');
}
