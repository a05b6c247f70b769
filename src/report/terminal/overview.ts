import type { Cell, Overview, OverviewTable, Row } from '../overview/table.js';
import { blocks, paragraph, table } from './layout.js';

const cellText = ({ text, margin, clear, owner }: Cell): string =>
  `${owner ? `${owner} ` : ''}${text} ${margin}${clear ? '*' : ' '}`;

function tableLines({ title, note, heading, columns, groups }: OverviewTable): string[] {
  const line = ({ name, about, cells }: Row, indent: string): string[] => [
    indent + name,
    ...columns.map((column) => (cells.has(column) ? cellText(cells.get(column) as Cell) : '- ')),
    about,
  ];
  const rows = groups.flatMap(({ baseline, rows }) =>
    baseline ? [line(baseline, ''), ...rows.map((row) => line(row, '  '))] : rows.map((row) => line(row, '')),
  );
  const names = columns.map(({ title }, index) => {
    const twice = columns.some((other, at) => at !== index && other.title === title);
    return `${title.toLowerCase()}${twice ? ` ${index + 1}` : ''}`;
  });
  return [
    title,
    ...table([`<${heading}`, ...names.map((name) => `${name} `), '<'], rows),
    ...paragraph(`${note}${groups[0].baseline ? ' A * marks a clear one.' : ''}`),
    ...columns.flatMap(({ meaning }, index) => paragraph(`  ${names[index]}: ${meaning}`)),
  ];
}

export function overviewLines({ warnings, findings, tables, caveats }: Overview): string[] {
  const sentences = [
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...findings.map(({ topic, text }) => `${topic}: ${text}`),
    ...caveats,
  ];
  return blocks(...tables.map(tableLines), sentences.flatMap(paragraph));
}
