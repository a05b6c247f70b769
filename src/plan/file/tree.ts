// Parses YAML or JSON into values that know their line. Every scalar stays text, so a seed stays as typed.
import stripJsonComments from 'strip-json-comments';
import { Composer, type CST, isAlias, isScalar, isSeq, Lexer, LineCounter, type ParsedNode, Parser } from 'yaml';
import { grouped, printable, quoted } from '../../base/text.js';
import { type Entry, itemsOf, MOST, type Node, TOO_DEEP } from './node.js';
import { type Place, placeOf, refuseAt } from './place.js';

const PROBLEMS: Record<string, string> = {
  TAB_AS_INDENT: 'A tab is used for indentation. YAML takes spaces only.',
  BLOCK_AS_IMPLICIT_KEY: 'A key is out of place. Check the indentation, and put a value that has ": " in quotes.',
  MULTILINE_IMPLICIT_KEY: 'Write each line as "key: value", with a space after the colon.',
};

type Locate = (offset: number) => Place;

/** The depth is checked while parsing, since composing recurses. */
function* tokensOf(text: string, lines: LineCounter, locate: Locate): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MOST.depth + 2) refuseAt(locate(parser.offset), TOO_DEEP);
  }
  yield* parser.end();
}

/** `<<: *defaults` brings in the keys that a map does not have itself. */
function merged(entries: readonly Entry[]): Entry[] {
  const own = entries.filter(({ key }) => key !== '<<');
  const taken = new Set(own.map(({ key }) => key));
  const sources = entries.flatMap(({ key, node }) => (key === '<<' ? itemsOf(node) : []));
  const brought = sources.flatMap((source) => {
    if (source.kind !== 'map') refuseAt(source.place, '"<<" takes keys with values, such as an alias of them.');
    const fresh = source.entries.filter(({ key }) => !taken.has(key));
    for (const { key } of fresh) taken.add(key);
    return fresh;
  });
  return [...brought, ...own];
}

function treeOf(root: ParsedNode, locate: Locate): Node {
  // An alias costs what its anchor did, so that a small file cannot stand for a huge one.
  const anchors = new Map<string, { node: Node; values: number; characters: number }>();
  const size = { values: 0, characters: 0 };
  const grow = (place: Place, values: number, characters: number): void => {
    size.values += values;
    size.characters += characters;
    for (const unit of ['values', 'characters'] as const) {
      if (size[unit] <= MOST[unit]) continue;
      refuseAt(
        place,
        `The file holds too much; the limit, with aliases written out, is ${grouped(MOST[unit])} ${unit}.`,
      );
    }
  };
  const convert = (parsed: ParsedNode): Node => {
    const place = locate(parsed.range[0]);
    if (isAlias(parsed)) {
      const anchor = anchors.get(parsed.source);
      if (anchor === undefined) refuseAt(place, `The alias ${quoted(parsed.source)} has no finished anchor before it.`);
      grow(place, anchor.values, anchor.characters);
      return anchor.node;
    }
    const before = { ...size };
    let node: Node;
    if (isScalar(parsed)) {
      const text = parsed.source;
      const empty = text === '' || (parsed.type === 'PLAIN' && /^(~|null)$/i.test(text));
      node = empty ? { kind: 'empty', place } : { kind: 'text', text, place };
    } else if (isSeq(parsed)) {
      const items = parsed.items.map(convert);
      // YAML writes an ordered map as a list of maps, each with one key.
      const isMap = /:(omap|pairs)$/.test(parsed.tag ?? '') && items.every((item) => item.kind === 'map');
      node = isMap
        ? { kind: 'map', entries: items.flatMap(({ entries }) => entries), place }
        : { kind: 'list', items, place };
    } else {
      const entries = parsed.items.map(({ key, value }): Entry => {
        const name = convert(key);
        if (name.kind !== 'text') refuseAt(name.place, 'A key must be a name.');
        return { key: name.text, place: name.place, node: value ? convert(value) : { kind: 'empty', place } };
      });
      node = { kind: 'map', entries: merged(entries), place };
    }
    grow(place, 1, node.kind === 'text' ? node.text.length : 0);
    if (parsed.anchor !== undefined) {
      const [values, characters] = [size.values - before.values, size.characters - before.characters];
      anchors.set(parsed.anchor, { node, values, characters });
    }
    return node;
  };
  return convert(root);
}

export function parseTree(file: string, text: string): Node {
  // Comments become spaces, so the lines stay where they were.
  const source = /\.json[c5]?$/i.test(file) ? stripJsonComments(text) : text;
  const lines = new LineCounter();
  const locate: Locate = (offset) => placeOf(file, lines.linePos(offset).line);
  // Repeated keys are found later, once their spelling is settled. Tags are not resolved, so every node has a plain shape.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  let root: Node | undefined;
  for (const { errors, contents, range } of composer.compose(tokensOf(source, lines, locate))) {
    const error = errors.find(({ code }) => code === 'TAB_AS_INDENT') ?? errors.at(0);
    if (error !== undefined) {
      const problem = PROBLEMS[error.code] ?? `This is not YAML or JSON. ${printable(error.message.slice(0, 200))}.`;
      refuseAt(locate(error.pos[0]), problem);
    }
    const node = contents === null ? undefined : treeOf(contents, locate);
    if (node === undefined || node.kind === 'empty') continue;
    if (root !== undefined)
      refuseAt(locate(range[0]), 'A second document starts here. List several under "experiments".');
    root = node;
  }
  return root ?? { kind: 'empty', place: placeOf(file, 1) };
}
