// Pieces, arrows and dice, as SVG. Pages hold this file in their scripts too, so it may import only types.
import type { Arrow, Hand, Layout, Pile, Scene, Spot } from './scene.js';

const BEND = 0.16;
/** The pips of each score, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** The room that a move's name takes. */
const LETTER_WIDTH = 0.34;
const LINE_HEIGHT = 0.66;

const at = (spot: Spot): string => spot.map((length) => length.toFixed(2)).join(' ');
const escaped = (text: string | number): string => `${text}`.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A seat's second colour has its letter in lower case. */
export function letterOf(colour: number, players: number): string {
  return (colour < players ? 'ABCD' : 'abcd')[colour % players];
}

/** Text is set large and scaled down, since browsers round the metrics of tiny fonts. */
export function label(spot: Spot, text: string | number, scale: number, kind = ''): string {
  return `<text class="${kind}" y="5.8" transform="translate(${at(spot)}) scale(${scale})">${escaped(text)}</text>`;
}

/** A piece bears its letter, and a count if it stands for a pile. Those of a second colour are square. */
function piece({ players }: Layout, spot: Spot, colour: number, count: number, scale: number): string {
  const body =
    colour < players ? '<circle r="0.42"/>' : '<rect x="-0.38" y="-0.38" width="0.76" height="0.76" rx="0.1"/>';
  const badge = `<g class="count"><circle cx="0.32" cy="-0.32" r="0.29"/>${label([0.32, -0.32], count, count > 9 ? 0.02 : 0.025)}</g>`;
  const face = label([0, 0], letterOf(colour, players), 0.031) + (count > 1 ? badge : '');
  return `<g class="piece seat-${colour}" transform="translate(${at(spot)}) scale(${scale})">${body}${face}</g>`;
}

/** Each piece that is drawn, with how many it stands for. */
function piecesOf(layout: Layout, piles: readonly Pile[]): { svg: string; count: number }[] {
  return piles.flatMap(([square, colour, all]) => {
    const places = layout.spots[square].slice(0, all);
    if (piles.filter(([other]) => other === square).length > 1) {
      // Colours that share a square take a corner each.
      const [[x, y]] = places;
      const corner: Spot = [x + (colour % 3 === 0 ? -0.23 : 0.23), y + (colour < 2 ? -0.23 : 0.23)];
      return [{ svg: piece(layout, corner, colour, all, 0.64), count: all }];
    }
    return places.map((spot, index) => {
      const count = index === places.length - 1 && all > places.length ? all : 1;
      return { svg: piece(layout, spot, colour, count, 1), count };
    });
  });
}

/** A burst around each square where pieces are taken. */
function captureSvg({ spots, players }: Layout, [square, colour, count]: Pile): string {
  const rays = Array.from({ length: 20 }, (_, ray): Spot => {
    const [reach, angle] = [ray % 2 === 0 ? 0.82 : 0.56, (ray * Math.PI) / 10];
    return [reach * Math.sin(angle), reach * Math.cos(angle)];
  });
  const title = `<title>Takes ${count} of ${letterOf(colour, players)}</title>`;
  return `<polygon class="capture seat-${colour}" points="${rays.map(at).join(' ')}" transform="translate(${at(spots[square][0])})">${title}</polygon>`;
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

/** The arrows of moves made one after another, each from the top of its pile. `before` counts a square's pieces. */
function arrowsSvg({ spots }: Layout, moves: readonly Arrow[], before: (square: number) => number, side: number) {
  const added = new Map<number, number>();
  const top = (square: number, change: number): Spot => {
    const count = before(square) + (added.get(square) ?? 0);
    added.set(square, (added.get(square) ?? 0) + change);
    return spots[square][Math.max(0, Math.min(Math.max(count, count + change), spots[square].length) - 1)];
  };
  return moves.map(([from, to, name]) => {
    const [start, end] = [top(from, -1), top(to, 1)];
    return { name, end, ...arrow(start, end, side) };
  });
}

const haloed = (shapes: string, kind: string): string =>
  `<g class="halo">${shapes}</g><g class="arrows ${kind}">${shapes}</g>`;

/** Where a name may go from the middle of its arrow, nearest first. */
const SHIFTS = Array.from(
  { length: 19 * 19 },
  (_, index): Spot => [0.4 * ((index % 19) - 9), 0.35 * (Math.floor(index / 19) - 9)],
).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

/** Gives a function that sets each name at the nearest spot where it covers no label, piece or ring, and stays on the board. */
function namer(
  { size, captions, spots }: Layout,
  piles: readonly Pile[],
  rings: readonly Spot[],
): (name: string, middle: Spot, kind: string) => string {
  const pieces = piles.flatMap(([square, , count]) => spots[square].slice(0, count));
  const taken = [...captions, ...pieces, ...rings].map((spot) => ({ spot, half: 0.45 }));
  return (name, middle, kind) => {
    const half = (LETTER_WIDTH * name.length) / 2 + 0.1;
    const [left, top] = [Math.min(Math.max(middle[0], half), size[0] - half), middle[1]];
    const isFree = ([x, y]: Spot): boolean =>
      Math.min(x - half, size[0] - half - x, y - 0.2, size[1] - 0.2 - y) >= 0 &&
      taken.every(
        (other) => Math.abs(other.spot[0] - x) >= half + other.half || Math.abs(other.spot[1] - y) >= LINE_HEIGHT,
      );
    const spot = SHIFTS.map(([dx, dy]): Spot => [left + dx, top + dy]).find(isFree) ?? middle;
    taken.push({ spot, half });
    return label(spot, name, 0.03, `name ${kind}`);
  };
}

/** Everything on the board that is not the board. */
export function sceneSvg(layout: Layout, scene: Scene): string {
  const { piles, player = -1, made = [], played = [], better = [], options = [] } = scene;
  const own = piles.filter(([, colour]) => colour % layout.players === player);
  const now = (square: number): number => own.find(([other]) => other === square)?.[2] ?? 0;
  const moved = (square: number, end: 0 | 1): number => made.filter((move) => move[end] === square).length;
  const before = (square: number): number => now(square) + moved(square, 0) - moved(square, 1);
  const offered = options.flatMap((move) => arrowsSvg(layout, [move], now, 1));
  const rings = offered.map(({ end }) => end);
  const named = namer(layout, piles, rings);
  const plays = { played: arrowsSvg(layout, played, now, 1), better: arrowsSvg(layout, better, now, -1) };
  const arrows = Object.entries({ made: arrowsSvg(layout, made, before, 1), ...plays }).map(([kind, drawn]) =>
    drawn.length > 0 ? haloed(drawn.map(({ shape }) => shape).join(''), kind) : '',
  );
  const names = Object.entries(plays).flatMap(([kind, drawn]) => drawn.map((it) => named(it.name, it.middle, kind)));
  const buttons = offered.map(({ shape, middle, name }, index) => {
    return `<g class="option" data-move="${index}" role="button" tabindex="0" aria-label="${escaped(name)}">${haloed(shape, 'offered')}${named(name, middle, 'offered')}</g>`;
  });
  const steps = layout.steps.map(({ [player]: step }, square) =>
    step == null ? '' : label(layout.spots[square][0], step, 0.028, 'step'),
  );
  const taken = [made, played, better, options].flat().flatMap((move) => move[3]);
  const captures = taken.map((pile) => captureSvg(layout, pile));
  const pieces = piecesOf(layout, piles);
  // An arrow must not hide the size of a pile.
  const [single, counted] = [false, true].map((many) =>
    pieces.flatMap(({ svg, count }) => (count > 1 === many ? svg : [])),
  );
  return [steps, captures, single, arrows, counted, names, buttons].flat().join('');
}

/** A die may show 0, or more than pips can. A score that a move earned is round, and has a number. */
function dieSvg(score: number, player: number, state: string, earned: boolean): string {
  const pips = PIPS[score - 1]?.map(
    (cell) => `<circle cx="${3 + 3 * (cell % 3)}" cy="${3 + 3 * Math.floor(cell / 3)}" r="1.1"/>`,
  );
  const number = `<text x="6" y="8.4" font-size="6.8" font-weight="700" text-anchor="middle">${score}</text>`;
  const [kind, face] = earned ? ['earned', number] : ['rolled', pips?.join('') ?? number];
  return `<svg class="die ${kind} seat-${player} ${state}" viewBox="0 0 12 12" role="img" aria-label="${earned ? 'earned' : 'die'}: ${score}">${face}</svg>`;
}

export function handSvg({ player, dice, earned = [], spent = [], die }: Hand): string {
  const scores = [...dice, ...earned];
  const drawn = scores.map((score, index) => {
    // Of equal scores, the leftmost are used first.
    const alike = (some: readonly number[]): number => some.filter((other) => other === score).length;
    const turn = alike(scores.slice(0, index)) - alike(spent);
    const state = turn < 0 ? 'spent' : turn === 0 && score === die ? 'used' : '';
    return dieSvg(score, player, state, index >= dice.length);
  });
  return drawn.join('');
}
