// Ludo with house rules. With its defaults it is `classic` Ludo; docs/rules.md says what each option means.
import { BASE, cross, defineGame, InputError, type Move, type Pile, type Position } from 'ludolab';

/** In place of a step, for a pawn that cannot move. */
const STOPPED = -2;
const NOBODY: readonly Pile[] = [];

export default defineGame({
  name: 'house-ludo',
  title: 'House Ludo',
  players: [2, 3, 4],
  drawsFirstMover: true,
  turnCounters: ['sixes', 'tries'],
  playerCounters: ['hasCaptured'],

  options: {
    pawns: { min: 1, max: 4, default: 4, about: 'pawns a player' },
    enter: { values: ['6', '1-or-6', 'any'], about: 'the scores that bring a pawn out of the base' },
    safe: { values: ['none', 'starts', 'stars'], about: 'squares where nothing is captured or blocks' },
    stacks: { values: ['block-all', 'block-opponents', 'safe', 'captured'], about: 'what two pawns on a square do' },
    overshoot: { values: ['bounce-if-forced', 'bounce', 'stay'], about: 'a score too high for the house' },
    sixes: { values: ['unlimited', 'third-forfeits'], about: 'a run of sixes' },
    bonus: { values: ['none', 'capture', 'home', 'both'], about: 'what earns another cast, besides a 6' },
    seating: { values: ['opposite', 'adjacent'], about: 'where two players sit' },
    arm: { min: 6, max: 30, default: 13, about: 'squares from one start to the next' },
    lane: { min: 0, max: 10, default: 5, about: 'squares in a lane' },
    faces: { min: 4, max: 12, default: 6, about: 'faces of the die; the top one does all that a 6 does' },
    out: { min: 0, max: 4, default: 0, about: 'pawns that begin on their starting square' },
    tries: { min: 1, max: 5, default: 1, about: 'casts for a player with no pawn in play' },
    capture: { values: ['optional', 'forced'], about: 'whether a player who can capture must' },
    'lane-entry': { values: ['free', 'after-capture'], about: 'when a pawn may turn into its lane' },
    teams: { values: ['no', 'yes'], about: 'two players with two opposite colours each' },
  },

  presets: {
    classic: {},
    star: { safe: 'stars', stacks: 'safe', overshoot: 'stay', sixes: 'third-forfeits', bonus: 'both' },
  },

  create({ players, rules }) {
    const { pawns, arm, faces, out, stacks } = rules;
    const teams = rules.teams === 'yes';
    if (out > pawns) throw new InputError(`out=${out} is more than pawns=${pawns}`);
    if (teams && players !== 2) throw new InputError('teams=yes needs --players 2, each of whom has two colours');

    const colours = teams ? 4 : players;
    const laps = rules['lane-entry'] === 'after-capture';
    const RING = 4 * arm;
    /** The step from which a pawn turns into its lane. One that laps has a further step on the ring. */
    const TURNING = RING - 2;
    const LANE = laps ? RING : RING - 1;
    const HOUSE = LANE + rules.lane;
    const route = { first: 0, last: HOUSE - 1, home: true };

    const armOf = (player: number): number => (colours === 2 && rules.seating === 'opposite' ? 2 * player : player);
    const partnerOf = (player: number): number => (teams ? (player + 2) % 4 : player);
    const entersOn = (die: number): boolean =>
      die === faces || rules.enter === 'any' || (die === 1 && rules.enter === '1-or-6');
    const isHome = (position: Position, player: number): boolean => position.count(player, HOUSE) === pawns;
    const isSafe = (step: number): boolean =>
      rules.safe !== 'none' && step < LANE && (step % arm === 0 || (rules.safe === 'stars' && step % arm === arm - 5));

    /** A colour that is all home moves its partner's pawns. */
    const moverIn = (position: Position): number =>
      teams && isHome(position, position.player) ? partnerOf(position.player) : position.player;

    /** The opposing pawns on a square, unless it is safe. */
    function rivalsOn(position: Position, player: number, step: number): readonly Pile[] {
      const others = position.others(player, step);
      if (others.length === 0 || isSafe(step)) return NOBODY;
      return teams ? others.filter((pile) => pile.player !== partnerOf(player)) : others;
    }

    const hasRivalStack = (position: Position, player: number, step: number): boolean =>
      position.total(player, step) > 1 && rivalsOn(position, player, step).some(({ count }) => count > 1);
    const stacksBlock = stacks === 'block-all' || stacks === 'block-opponents';

    function cannotPass(position: Position, player: number, step: number): boolean {
      if (!stacksBlock || position.total(player, step) < 2 || isSafe(step)) return false;
      return (stacks === 'block-all' && position.count(player, step) > 1) || hasRivalStack(position, player, step);
    }

    function stepAfter(position: Position, player: number, step: number): number {
      if (!laps) return step + 1;
      if (step === TURNING && position.counters[player].hasCaptured) return LANE;
      return step === RING - 1 ? 0 : step + 1;
    }

    /** The step on which a pawn ends, if it can move. */
    function endOf(position: Position, player: number, from: number, die: number, mayBounce: boolean): number {
      let to = from === BASE ? 0 : stepAfter(position, player, from);
      let left = from === BASE ? 0 : die - 1;
      for (; left > 0 && to < HOUSE; left--) {
        if (cannotPass(position, player, to)) return STOPPED;
        to = stepAfter(position, player, to);
      }
      if (left > 0 && !mayBounce) return STOPPED;
      // What is left over takes the pawn back out of the house, and on the way back nothing blocks.
      if (left > 0) to = left <= rules.lane ? HOUSE - left : TURNING + rules.lane + 1 - left;
      return stacks !== 'captured' && hasRivalStack(position, player, to) ? STOPPED : to;
    }

    function movesOf(position: Position, player: number, die: number, mayBounce: boolean): Move[] {
      const moves: Move[] = [];
      for (const from of position.steps(player)) {
        if (from === HOUSE || (from === BASE && !entersOn(die))) continue;
        const to = endOf(position, player, from, die, mayBounce);
        if (to !== STOPPED) moves.push({ player, from, to });
      }
      return moves;
    }

    function capturesFirst(position: Position, player: number, moves: Move[]): Move[] {
      const captures = moves.filter(({ to }) => rivalsOn(position, player, to).length > 0);
      return captures.length > 0 ? captures : moves;
    }

    const isThirdSix = (position: Position, die: number): boolean => die === faces && position.turn.sixes === 2;

    function countSixes(position: Position, die: number): void {
      if (rules.sixes === 'third-forfeits') position.turn.sixes = die === faces ? position.turn.sixes + 1 : 0;
      if (die === faces) position.castAgain();
    }

    return {
      dice: Array.from({ length: faces }, (_, face) => face + 1),
      route,
      start: Array.from({ length: colours }, () => Array.from({ length: pawns }, (_, pawn) => (pawn < out ? 0 : BASE))),
      square: (player, step) => (step < LANE ? (armOf(player) * arm + step) % RING : undefined),
      isSafe: (_, step) => isSafe(step),
      ...cross({ route, arm, arms: [0, 1, 2, 3].slice(0, colours).map(armOf), turning: TURNING, lane: LANE }),

      moves(position, die) {
        if (isThirdSix(position, die)) return [];
        const player = moverIn(position);
        let moves = movesOf(position, player, die, rules.overshoot === 'bounce');
        if (moves.length === 0 && rules.overshoot === 'bounce-if-forced') moves = movesOf(position, player, die, true);
        return rules.capture === 'forced' ? capturesFirst(position, player, moves) : moves;
      },

      play(position, { from, to }, die) {
        const player = moverIn(position);
        const victims = rivalsOn(position, player, to);
        position.move(player, from, to);
        countSixes(position, die);
        if (to === HOUSE && (rules.bonus === 'home' || rules.bonus === 'both')) position.castAgain();
        if (victims.length === 0) return;
        for (const victim of victims) {
          for (let pawn = 0; pawn < victim.count; pawn++) position.move(victim.player, victim.step, BASE);
        }
        if (laps) position.counters[player].hasCaptured = 1;
        if (rules.bonus === 'capture' || rules.bonus === 'both') position.castAgain();
      },

      pass(position, die) {
        if (isThirdSix(position, die)) return;
        countSixes(position, die);
        if (die === faces || rules.tries === 1) return;
        const player = moverIn(position);
        const noneInPlay = position.count(player, BASE) + position.count(player, HOUSE) === pawns;
        if (noneInPlay && ++position.turn.tries < rules.tries) position.castAgain();
      },

      hasWon: (position, player) => isHome(position, player) && isHome(position, partnerOf(player)),

      reach(_, from, die) {
        if (from === BASE) return entersOn(die) ? [0] : [];
        // Straight on, round the ring again, or back out of the house.
        const bounced = TURNING + rules.lane + 1 - (from + die - HOUSE + (laps && from < LANE ? 1 : 0));
        return [from + die, ...(laps ? [(from + die) % RING] : []), bounced].filter((step) => step < LANE);
      },

      impossible(position) {
        const { sixes, tries } = position.turn;
        if (sixes < 0 || sixes > (rules.sixes === 'unlimited' ? 0 : 2)) return `${sixes} is no count of 6s here`;
        if (tries < 0 || tries >= rules.tries) return `${tries} is no count of tries here`;
        for (let player = 0; player < colours; player++) {
          const shares = position.steps(player).some((step) => rivalsOn(position, player, step).length > 0);
          if (shares) return 'opponents share a square that is not safe';
        }
        return undefined;
      },
    };
  },
});
