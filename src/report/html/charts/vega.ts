// Turns a chart's specification into SVG.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { compileFunction } from 'node:vm';
import type { TopLevelSpec } from 'vega-lite';
import { Markup } from '../markup.js';

interface Libraries {
  readonly vega: typeof import('vega');
  readonly lite: typeof import('vega-lite');
}

export interface Picture {
  readonly svg: Markup;
  readonly width: number;
  readonly height: number;
}

/** Runs a build that was made for a script tag. Its package calls it a module, so `require` cannot. */
function runBundle(filename: string, dependency?: unknown): unknown {
  const exported = {};
  const run = compileFunction(readFileSync(filename, 'utf8'), ['exports', 'module', 'require'], { filename });
  run(exported, {}, () => dependency);
  return exported;
}

/** The single-file builds load in about a quarter of the time that the trees of modules take. */
async function load(): Promise<Libraries> {
  const { resolve } = createRequire(import.meta.url);
  const bundles = ['vega', 'vega-lite'].map((name) => join(dirname(resolve(name)), `${name}.min.js`));
  if (!bundles.every(existsSync)) return { vega: await import('vega'), lite: await import('vega-lite') };
  const vega = runBundle(bundles[0]);
  return { vega, lite: runBundle(bundles[1], vega) } as Libraries;
}

let libraries: Promise<Libraries> | undefined;

export async function svgOf(spec: TopLevelSpec): Promise<Picture> {
  libraries ??= load();
  const { vega, lite } = await libraries;
  const view = new vega.View(vega.parse(lite.compile(spec).spec), { renderer: 'none' });
  const svg = await view.toSVG();
  view.finalize();
  const [width, height] = (/viewBox="0 0 (\S+) (\S+?)"/.exec(svg) ?? []).slice(1).map(Number);
  return { svg: new Markup(svg), width, height };
}
