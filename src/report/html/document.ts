// What surrounds every page. All that a page needs is inside it, so it opens offline.
import { readFileSync } from 'node:fs';
import { VERSION } from '../../base/version.js';
import { darkChartRules } from './charts/palette.js';
import { type Content, html, Markup } from './markup.js';

/** A stylesheet or script, by its path from this file. */
export function asset(name: string): Markup {
  return new Markup(readFileSync(new URL(name, import.meta.url), 'utf8'));
}

export type Link = readonly [id: string, title: string];

interface Head {
  /** Such as `report`. */
  readonly kind: string;
  readonly title: string;
  readonly subtitle: Content;
  readonly links?: readonly Link[];
  readonly styles: readonly (string | false | undefined)[];
}

export function documentOf({ kind, title, subtitle, links, styles }: Head, body: Content): string {
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · ludolab</title>
    <style>${['page.css', ...styles].map((name) => name && asset(name))}${darkChartRules()}</style>
    </head>
    <body>
    <main><header><p class="brand">ludolab ${kind}</p><h1>${title}</h1><p>${subtitle}</p>
    ${links && html`<nav aria-label="Contents">${links.map(([id, name]) => html`<a href="#${id}">${name}</a> `)}</nav>`}</header>
    ${body}</main>
    <footer>Made with ludolab ${VERSION}.</footer>
    </body>
    </html>
  `.source;
}
