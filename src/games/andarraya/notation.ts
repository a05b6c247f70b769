import { quoted } from '../../base/text.js';
import { badPosition, makeStatus, parseStatus, type Status } from '../notation.js';
import { Track } from './rules.js';

export interface AndarrayaPosition extends Status {
  /** For each player, the discs on each site. */
  readonly discs: readonly (readonly number[])[];
}

export function makePosition(position: AndarrayaPosition): string {
  const sides = position.discs.map(
    (side) => side.flatMap((discs, site) => (discs > 0 ? [`${site}:${discs}`] : [])).join(',') || '-',
  );
  return `${sides.join('/')} ${makeStatus(position)}`;
}

function parseSide(text: string, side: string): number[] {
  const discs = new Array<number>(Track.Sites).fill(0);
  let previous = -1;
  for (const pair of side === '-' ? [] : side.split(',')) {
    const [, site, count] = /^(0|[1-9]\d*):([1-9]\d*)$/.exec(pair)?.map(Number) ?? [];
    if (site === undefined || site >= Track.Sites) {
      throw badPosition(text, `${quoted(pair)} is not site:count, with a site from 0 to 23 and at least one disc`);
    }
    if (site <= previous) throw badPosition(text, `${quoted(side)} does not list each site once, in ascending order`);
    discs[site] = count;
    previous = site;
  }
  if (discs.reduce((sum, count) => sum + count) > Track.Discs) {
    throw badPosition(text, `${quoted(side)} has more than ${Track.Discs} discs`);
  }
  return discs;
}

export function parsePosition(text: string): AndarrayaPosition {
  const [board, status, ...rest] = text.trim().split(/\s+/);
  const sides = board.split('/');
  if (sides.length !== 2) throw badPosition(text, 'it needs two players, separated by /');
  if (rest.length > 0) throw badPosition(text, 'nothing may follow the player to move');
  const discs = sides.map((side) => parseSide(text, side));
  const position = { discs, ...parseStatus(text, status, 2) };
  const shared = discs[0].findIndex((count, site) => count > 0 && discs[1][site] > 0);
  if (shared >= 0) throw badPosition(text, `both players have discs on site ${shared}`);
  const empty = sides.indexOf('-');
  if (empty >= 0 && position.winner < 0)
    throw badPosition(text, `player ${empty + 1} has no discs, but nobody has won`);
  if (sides.every((side) => side === '-'))
    throw badPosition(text, 'the game ends before both players are out of discs');
  return position;
}
