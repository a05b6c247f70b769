// Ludo as the rules read, with no tables and no care for speed, to play in lockstep with the engine.

const parseStep = (text) => ({ b: -1, h: 56 })[text] ?? Number(text);
const makeStep = (step) => ({ '-1': 'b', 56: 'h' })[step] ?? step;

export function plainLudoMoves({ rules, players }, position, die) {
  const [board, toMove, sixesText] = position.split(' ');
  const pawns = board.split('/').map((seat) => seat.split(',').map(parseStep));
  const me = Number(toMove) - 1;
  const sixes = die === 6 && rules.sixes === 'third-forfeits' ? Number(sixesText ?? 0) + 1 : 0;
  const start = (seat) => seat * (players === 2 && rules.seating === 'opposite' ? 26 : 13);
  const square = (seat, step) => (step <= 50 ? (start(seat) + step) % 52 : `lane ${seat} ${step}`);
  const safeSquares = { none: [], starts: [0, 13, 26, 39], stars: [0, 8, 13, 21, 26, 34, 39, 47] }[rules.safe];

  /** The pawns that matter on the square of my `step`, by seat. */
  const standing = (step) =>
    pawns.map((own, seat) =>
      step > 55 || safeSquares.includes(square(me, step))
        ? 0
        : own.filter((at) => at >= 0 && at < 56 && square(seat, at) === square(me, step)).length,
    );
  const rivalStack = (step) => standing(step).some((count, seat) => seat !== me && count > 1);
  const wall = (step) =>
    (rules.stacks.startsWith('block') && rivalStack(step)) || (rules.stacks === 'block-all' && standing(step)[me] > 1);

  const write = (next, again) => {
    const text = next
      .map((own) =>
        own
          .toSorted((a, b) => a - b)
          .map(makeStep)
          .join(),
      )
      .join('/');
    if (next[me].every((step) => step === 56)) return `${text} w${me + 1}`;
    return again ? `${text} ${me + 1}${sixes > 0 ? ` ${sixes}` : ''}` : `${text} ${((me + 1) % players) + 1}`;
  };
  if (sixes === 3) return { pass: write(pawns, false) };

  const enters = die === 6 || rules.enter === 'any' || (rules.enter === '1-or-6' && die === 1);
  const unblocked = [...new Set(pawns[me])].filter((from) => {
    if (from === 56 || (from === -1 && !enters)) return false;
    const to = from === -1 ? 0 : from + die;
    for (let step = from + 1; step < to; step++) if (wall(step)) return false;
    return rules.stacks === 'captured' || !rivalStack(to);
  });
  const exact = unblocked.filter((from) => from + die <= 56);
  const bounces = rules.overshoot === 'bounce' || (rules.overshoot === 'bounce-if-forced' && exact.length === 0);

  const moves = (bounces ? unblocked : exact).map((from) => {
    const to = from === -1 ? 0 : from + die > 56 ? 112 - from - die : from + die;
    const victim = standing(to).findIndex((count, seat) => seat !== me && count > 0);
    const next = pawns.map((own, seat) => {
      if (seat === me) return own.with(own.indexOf(from), to);
      return own.map((at) => (seat === victim && at >= 0 && square(seat, at) === square(me, to) ? -1 : at));
    });
    const earned =
      (victim >= 0 && ['capture', 'both'].includes(rules.bonus)) ||
      (to === 56 && ['home', 'both'].includes(rules.bonus));
    return [`${makeStep(from)}/${die}`, write(next, die === 6 || earned)];
  });
  return moves.length > 0 ? Object.fromEntries(moves) : { pass: write(pawns, die === 6) };
}
