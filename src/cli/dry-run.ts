import { costLines, forecastLines } from '../report/terminal/dry-run.js';
import type { Cost, Forecast } from '../results/dry-run.js';
import { print, printJson } from './console.js';

export function printEstimate(found: Forecast | Cost, json: boolean): void {
  if (json) printJson(found);
  else print('matchups' in found ? forecastLines(found) : costLines(found));
}
