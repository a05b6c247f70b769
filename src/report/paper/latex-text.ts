// Any text in what pdflatex can set without a package.
import { printable } from '../../base/text.js';

const GREEK = String.raw`\alpha \beta \gamma \delta \epsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi o \pi \rho \varsigma \sigma \tau \upsilon \phi \chi \psi \omega`;
const GREEK_CAPITALS = String.raw`A B \Gamma \Delta E Z H \Theta I K \Lambda M N \Xi O \Pi P - \Sigma T \Upsilon \Phi X \Psi \Omega`;

const alphabet = (first: string, names: string): string[][] =>
  names.split(' ').map((name, at) => [String.fromCharCode(first.charCodeAt(0) + at), `$\\mathrm{${name}}$`]);

const commands = (signs: string, names: string): string[][] =>
  names.split(' ').map((name, at) => [signs[at], `\\${name}{}`]);

const SIGNS: Record<string, string> = Object.fromEntries([
  ...alphabet('α', GREEK),
  ...alphabet('Α', GREEK_CAPITALS),
  ...commands('\\^~<>', 'textbackslash textasciicircum textasciitilde textless textgreater'),
  ...commands('|`–—', 'textbar textasciigrave textendash textemdash'),
  ...Object.entries({ '×': '$\\times$', '±': '$\\pm$', µ: '$\\mu$' }),
  ...commands('ßæÆøØłŁœŒı', 'ss ae AE o O l L oe OE i'),
  ...[...'{}$&#_%'].map((sign) => [sign, `\\${sign}`]),
  // After the end of a row these would be read as its options.
  ...[...'[*'].map((sign) => [sign, `{${sign}}`]),
]);

/** The commands for the combining accents from U+0300 on; a space where TeX has none. */
const ACCENTS = `\`'^~= u." rHv${' '.repeat(22)}d   c`;

/** A letter with its accents, or nothing if TeX lacks one of them. Greek is set as mathematics, without them. */
function letterOf(character: string): string | undefined {
  const [base, ...marks] = character.normalize('NFD');
  const accents = marks.map((mark) => ACCENTS[mark.charCodeAt(0) - 0x300] ?? ' ');
  const letter = SIGNS[base] ?? (base <= '~' ? base : undefined);
  if (letter?.startsWith('$')) return letter;
  if (letter === undefined || accents.includes(' ')) return undefined;
  return accents.reduce((inner, accent) => `\\${accent}{${inner}}`, letter);
}

/** Text in which a character that TeX lacks is given by its number, as `<U+7B56>`. */
export function settable(text: string): string {
  const number = (character: string): string => Number(character.codePointAt(0)).toString(16).padStart(4, '0');
  const letters = [...printable(text).normalize('NFC')];
  return letters.map((it) => (letterOf(it) === undefined ? `<U+${number(it).toUpperCase()}>` : it)).join('');
}

/** Two hyphens in a row would be set as a dash. */
export function latexText(text: string): string {
  return [...settable(text)]
    .map(letterOf)
    .join('')
    .replace(/-(?=-)/g, '-{}');
}

/** A figure has true minus signs, and a small p is a power of ten. */
export function latexFigure(figure: string): string {
  const [, less, digits, power] = /^(< )?([\d.]+)e(-\d+)$/.exec(figure) ?? [];
  if (power === undefined) return latexText(figure).replace(/-(?=\d)/g, '$-$');
  return less ? `$<10^{${power}}$` : `$${digits}\\times10^{${power}}$`;
}
