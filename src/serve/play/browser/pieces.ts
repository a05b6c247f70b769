// The board under the pointer and in motion: which moves a place on it means, and pieces that slide.
import type { Spot } from '../../../report/html/board/scene.js';
import type { View } from '../view.js';

/** How far from a piece or a ring, in squares, a finger may land. */
const REACH = 0.95;

/**
 * The moves that a pointer means: that of a name, those that leave or else reach the nearest square, or that of an
 * arrow. Once a piece has been picked, its moves come first.
 */
export function movesAt(event: MouseEvent, svg: SVGSVGElement, options: View['options'], picked: number[]): number[] {
  const stack = document.elementsFromPoint(event.clientX, event.clientY);
  const [target = svg] = stack;
  const drawn = target.closest<SVGElement>('[data-move]')?.dataset.move;
  const under = drawn === undefined ? [] : [Number(drawn)];
  if (target.matches('.name')) return under;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  const distance = (spots: readonly Spot[]): number => Math.min(...spots.map((it) => Math.hypot(it[0] - x, it[1] - y)));
  const nearest = Math.min(...options.flatMap(({ from, to }) => [distance(from), distance(to)]));
  if (nearest > REACH) return under;
  const [leaving, reaching] = (['from', 'to'] as const).map((end) =>
    [...options.keys()].filter((move) => distance(options[move][end]) === nearest),
  );
  const meant = [reaching, leaving].map((moves) => moves.filter((move) => picked.includes(move)));
  const isEmptyRing = stack.some((it) => it.matches('.option circle')) && !stack.some((it) => it.closest('.piece'));
  return [...meant, isEmptyRing ? reaching : leaving, reaching].find((moves) => moves.length > 0) ?? [];
}

function standing(scene: Element): { piece: SVGGElement; colour: string; x: number; y: number }[] {
  return [...scene.querySelectorAll<SVGGElement>('.piece')].map((piece) => {
    const { e, f } = piece.transform.baseVal[0].matrix;
    return { piece, colour: `${piece.classList}`, x: e, y: f };
  });
}

/** Draws a scene. A piece that is new to its place slides from one that its colour has left. */
export function drawScene(scene: Element, markup: string, milliseconds: number): void {
  const before = standing(scene);
  scene.innerHTML = markup;
  if (milliseconds <= 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const after = standing(scene);
  const onlyIn = (these: typeof after, those: typeof after): typeof after =>
    these.filter((a) => !those.some((b) => a.colour === b.colour && Math.hypot(a.x - b.x, a.y - b.y) < 0.5));
  const left = onlyIn(before, after);
  for (const { piece, colour, x, y } of onlyIn(after, before)) {
    const at = left.findIndex((other) => other.colour === colour);
    if (at < 0) continue;
    const [from] = left.splice(at, 1);
    const translate = [`${from.x - x}px ${from.y - y}px`, '0 0'];
    piece.animate({ translate }, { duration: milliseconds, easing: 'ease-in-out' });
  }
}
