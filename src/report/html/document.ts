// What surrounds every page. All that a page needs is inside it, so it opens offline.
import { readFileSync } from 'node:fs';
import { VERSION } from '../../base/version.js';
import { type Content, html, Markup } from './markup.js';

/** A stylesheet or script that lies beside this file. */
export function asset(name: string): Markup {
  return new Markup(readFileSync(new URL(name, import.meta.url), 'utf8'));
}

export function documentOf(title: string, styles: Content, body: Content): string {
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · ludolab</title>
    <style>${asset('page.css')}${styles}</style>
    </head>
    <body>
    <main>${body}</main>
    <footer>Made with ludolab ${VERSION}.</footer>
    </body>
    </html>
  `.source;
}
