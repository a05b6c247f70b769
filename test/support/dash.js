/** The text of a small game's file, with places for changes. `top` is on line 1, and `moves` on line 11. */
export const dash = ({
  top = '',
  name = 'dash',
  dice = '[1, 2, 3, 4, 5, 6]',
  moves = '',
  played = '',
  more = '',
} = {}) => `${top}
module.exports = {
  name: '${name}', players: [2, 3], turnCounters: ['spare'],
  options: { length: { min: 6, max: 60, default: 12 } },
  create: ({ players, rules }) => ({
    dice: ${dice},
    route: { first: 0, last: rules.length - 1, home: true },
    start: Array.from({ length: players }, () => [-1, -1]),
    square: (_, step) => step,
    moves(position, die) {
      ${moves}
      const steps = position.steps(position.player).filter((from) => from < rules.length);
      return steps.map((from) => ({ from, to: Math.min(from + die, rules.length) }));
    },
    play(position, { from, to }, die) {
      for (const rival of position.others(position.player, to)) position.move(rival.player, rival.step, -1);
      position.move(position.player, from, to);
      if (die === 6) position.castAgain();
      ${played}
    },
    ${more}
    hasWon: (position, player) => position.count(player, rules.length) === 2,
  }),
};
`;
