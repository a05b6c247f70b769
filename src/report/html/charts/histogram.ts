import type { TopLevelSpec } from 'vega-lite';
import { type Axis, along, chartOf, type Domain, referenceLayers, upright, WIDTH } from './frame.js';
import { COLOUR } from './palette.js';

/** The share of games whose length is from `first` to `last`. */
export interface Bin {
  readonly first: number;
  readonly last: number;
  readonly share: number;
}

export function histogram(bins: readonly Bin[], axis: Axis): TopLevelSpec {
  const frame = { width: WIDTH - 70, height: 170, padding: { left: 46, right: 24, top: 42, bottom: 46 } };
  const across: Domain = [Math.max(-0.5, bins[0].first - 2), bins[bins.length - 1].last + 2];
  const up: Domain = [0, Math.min(1, 1.05 * Math.max(...bins.map(({ share }) => share)))];
  const gap = (0.5 * (across[1] - across[0])) / frame.width;
  const bars = bins.map(({ first, last, share }) => ({
    from: first - 0.5 + gap,
    to: last + 0.5 - gap,
    share,
    foot: 0,
  }));
  return chartOf(frame, [
    {
      data: { values: bars },
      mark: { type: 'rect', color: COLOUR.blue },
      encoding: {
        x: along('from', axis, across, { tickCount: 6, grid: false, tickMinStep: 1 }),
        x2: { field: 'to' },
        y: upright('share', { title: 'Share of games', unit: 'percent' }, up, frame),
        y2: { field: 'foot' },
      },
    },
    ...referenceLayers(frame, axis, across),
  ]);
}
