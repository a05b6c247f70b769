// The files of a learning curve that Python has measured.
import { dirname } from 'node:path';
import { makeFolder, replaceFile, writeOut } from '../base/files.js';
import { levelOf } from '../report/format.js';
import { chartFile } from '../report/html/charts/file.js';
import { curveChart } from '../report/html/charts/plot.js';
import { svgOf } from '../report/html/charts/vega.js';
import type { Results } from '../results/rows.js';
import { csvTable } from '../store/csv.js';

export interface Curve {
  /** The path of both files, without their endings. */
  readonly out: string;
  readonly title: string;
  /** What a checkpoint is counted in. */
  readonly unit: string;
  /** The policy's standing at each checkpoint. */
  readonly rows: readonly (Results['standings'][number] & { readonly checkpoint: number; readonly seed: string })[];
}

export async function writeCurve({ out, title, unit, rows }: Curve): Promise<object> {
  const points = rows.map((row) => ({ at: row.checkpoint, value: row.win_rate, low: row.ci_low, high: row.ci_high }));
  const [{ fair_share, game, players, games, seed }] = rows;
  const reference = { value: fair_share, label: 'fair share' };
  const picture = await svgOf(curveChart(unit, points, { title: 'Win rate', unit: 'percent', reference }));
  const source = `${game}, ${players} players · ${games} games a checkpoint · seed ${seed}`;
  const chart = chartFile(picture, title, `The band is the ${levelOf(rows)}.`, source);
  writeOut(dirname(out), makeFolder);
  writeOut(`${out}.csv`, (path) => replaceFile(path, csvTable(rows)));
  writeOut(`${out}.svg`, (path) => replaceFile(path, chart));
  return {};
}
