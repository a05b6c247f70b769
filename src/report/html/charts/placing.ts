import type { Frame, Label, Line } from './frame.js';
import { widthOf } from './text.js';

interface Box {
  readonly left: number;
  readonly right: number;
  readonly y: number;
}

const LINE = 13;

/** Where a label may go, from its point, nearest first. */
const OFFSETS = [9, -9, 26, -26, 44, -44, 62, -62]
  .flatMap((dx) => Array.from({ length: 17 }, (_, step) => ({ dx, dy: 7 * (step - 8) })))
  .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy));

/** Puts each point's text at the nearest place that is free, with a line to it if that is far. */
export function placeLabels(points: readonly Label[], { width, height }: Frame): { labels: Label[]; leaders: Line[] } {
  const taken: Box[] = points.map(({ x, y }) => ({ left: x - 5, right: x + 5, y }));
  const isFree = ({ left, right, y }: Box): boolean =>
    left >= 0 &&
    right <= width + 20 &&
    y >= 0 &&
    y <= height - 6 &&
    taken.every((box) => box.right + 2 < left || box.left - 2 > right || Math.abs(box.y - y) >= LINE);
  const leaders: Line[] = [];
  const labels = points.map(({ x, y, text }): Label => {
    const length = widthOf(text);
    const boxAt = ({ dx, dy }: (typeof OFFSETS)[number]): Box => {
      const left = x + dx - (dx < 0 ? length : 0);
      return { left, right: left + length, y: y + dy };
    };
    const offset = OFFSETS.find((candidate) => isFree(boxAt(candidate))) ?? { dx: x > width / 2 ? -9 : 9, dy: 0 };
    const { dx, dy } = offset;
    taken.push(boxAt(offset));
    if (Math.hypot(dx, dy) > 10) leaders.push({ x, y, x2: x + dx - Math.sign(dx), y2: y + dy });
    return { x: x + dx, y: y + dy, text, align: dx < 0 ? 'right' : 'left' };
  });
  return { labels, leaders };
}
