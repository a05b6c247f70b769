// The local files that a strategy's file imports, found by reading it and running nothing.
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isFile } from '../base/is-file.js';

const SCRIPT = {
  comments: /\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g,
  imports: /\b(?:from|import|require)\s*\(?\s*(['"`])(\.\.?(?:\/.*?)?)\1/g,
  endings: ['.ts', '.js', '.mjs', '.cjs', '.mts', '.cts'],
};

const PYTHON = {
  comments: /("""|''')[\s\S]*?\1|#.*/g,
  imports: /^[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+(\([^)]*|.*)/gmu,
};

function scriptImports(path: string, text: string): string[] {
  return [...text.replace(SCRIPT.comments, '').matchAll(SCRIPT.imports)].flatMap(([, , specifier]) => {
    const named = resolve(dirname(path), specifier);
    // TypeScript calls its own files by the ending that they would be compiled to.
    const stems = [named.replace(/\.[cm]?js$/, ''), join(named, 'index')];
    return [named, ...stems.flatMap((stem) => SCRIPT.endings.map((ending) => stem + ending))].find(isFile) ?? [];
  });
}

function pythonImports(path: string, text: string, root: string): string[] {
  return [...text.replace(PYTHON.comments, '').matchAll(PYTHON.imports)].flatMap(([, from = '', list]) => {
    const names = list.split(',').flatMap((name) => /[\p{L}\p{N}_.]+/u.exec(name) ?? []);
    const folder = join(from.startsWith('.') ? dirname(path) : root, ...from.split('.'));
    const modules = [...(from === '' ? [] : [folder]), ...names.map((name) => join(folder, ...name.split('.')))];
    return modules.flatMap((module) => [`${module}.py`, join(module, '__init__.py')].filter(isFile));
  });
}

/** Those that it imports itself, then those that they do. One that cannot be read is left for its loader to refuse. */
export function importsOf(entry: string): string[] {
  const found = new Set([entry]);
  for (const path of found) {
    let text: string;
    try {
      text = readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
    } catch {
      continue;
    }
    const imported = /\.py$/i.test(path) ? pythonImports(path, text, dirname(entry)) : scriptImports(path, text);
    for (const file of imported) found.add(file);
  }
  return [...found].slice(1);
}
