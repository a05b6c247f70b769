import { counted, grouped } from '../../base/text.js';
import { faultSentence } from '../../play/fault.js';
import type { Checkup, FieldCheck } from '../../run/checks/findings.js';
import { passedOverLines } from '../../strategy/field.js';
import { setupTitle } from '../findings.js';
import { duration } from '../format.js';
import { blocks, paragraph, table } from './layout.js';

const ADVICE = {
  unseeded:
    'It does not repeat itself: the same games went otherwise a second time. Draw from turn.random ' +
    '(in a program, the field random), not from Math.random or the clock.',
  remembers:
    'It does not repeat itself: games went otherwise in another order, so it carries memory from game to game, ' +
    'and results would depend on the threads. Forget it when turn.game (in a program, the field id) changes.',
};

const ENOUGH_GAMES = 100;

/** By the rule of three, n clean games rule out only what would show in more than 3 of n. */
function clearance(label: string, checkups: readonly Checkup[]): string {
  const games = Math.min(...checkups.map((checkup) => checkup.games));
  if (games >= ENOUGH_GAMES)
    return `${label} is sound: no faults in ${grouped(games)} games or more a table, and it repeats itself.`;
  return (
    `${label} showed no fault and repeated itself, but in as few as ${counted(games, 'game')} a table. A fault that ` +
    `comes in one game of ${Math.ceil(games / 3) + 1} could have been missed. To see more, give --games ${ENOUGH_GAMES}.`
  );
}

export function checkLines(label: string, checkups: readonly Checkup[]): string[] {
  const rows = checkups.map((checkup) => [
    setupTitle(checkup),
    checkup.games,
    checkup.wins,
    checkup.fault === undefined ? 0 : 1,
    checkup.secondsPerChoice === null ? '-' : duration(checkup.secondsPerChoice),
    { yes: 'yes', unknown: '-', unseeded: 'NO', remembers: 'NO' }[checkup.repeats],
  ]);
  const problems = checkups.flatMap(({ fault, repeats, setup }) => {
    if (fault !== undefined) return [`In ${setupTitle({ setup })}:\n${faultSentence(fault)}`];
    return repeats === 'unseeded' || repeats === 'remembers' ? [paragraph(ADVICE[repeats]).join('\n')] : [];
  });
  return blocks(
    paragraph(`${label} in one seat, random in the others:`),
    table(['<game', 'games', 'wins', 'faults', 'a choice', 'repeats'], rows),
    ...[...new Set(problems)].map((problem) => [problem]),
    paragraph(problems.length === 0 ? clearance(label, checkups) : `${label} is not sound.`),
  );
}

export function fieldCheckLines(field: FieldCheck): string[] {
  const rows = field.entries.map(({ strategy, checkup, problem }) => [
    strategy,
    checkup?.games ?? '-',
    checkup?.wins ?? '-',
    checkup?.secondsPerChoice ? duration(checkup.secondsPerChoice) : '-',
    problem ?? 'sound',
  ]);
  const sound = field.entries.filter(({ problem }) => problem === null).length;
  return blocks(
    paragraph(`${setupTitle(field)}: each entry in one seat, random in the others`),
    table(['<entry', 'games', 'wins', 'a choice', '<finding'], rows),
    passedOverLines(field),
    paragraph(`Sound in these games: ${sound} of ${rows.length}. A rare fault may need more --games to show.`),
  );
}
