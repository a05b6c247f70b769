// The `classic` preset follows the nine rules of one boxed set; docs/rules.md marks our readings of its gaps.
import type { RuleOption, Rules, SquareKind } from '../game.js';

export const enum Step {
  Base = -1,
  Start = 0,
  LastOnRing = 50,
  House = 56,
}

export const enum Ring {
  Squares = 52,
  /** From one starting square to the next. */
  Arm = 13,
  /** From a starting square to its star. */
  Star = 8,
}

export const OPTIONS = {
  pawns: { values: [1, 2, 3, 4], about: 'pawns a player' },
  enter: {
    values: ['6', '1-or-6', 'any'],
    about: 'the scores that bring a pawn out of the base',
    meanings: {
      '6': 'only a 6 brings a pawn out',
      '1-or-6': 'a 1 or a 6 brings a pawn out',
      any: 'any score brings a pawn out',
    },
  },
  safe: {
    values: ['none', 'starts', 'stars'],
    about: 'squares where nothing is captured or blocks',
    meanings: {
      none: 'no square is safe',
      starts: 'nothing is captured or blocks on a starting square',
      stars: 'nothing is captured or blocks on a start or a star',
    },
  },
  stacks: {
    values: ['block-all', 'block-opponents', 'safe', 'captured'],
    about: 'what two pawns on a square do',
    meanings: {
      'block-all': 'no pawn passes a stack',
      'block-opponents': 'only its owner passes a stack',
      safe: 'all may pass a stack, but none can take it',
      captured: 'all may pass a stack, and it can be taken whole',
    },
  },
  overshoot: {
    values: ['bounce-if-forced', 'bounce', 'stay'],
    about: 'a score too high for the house',
    meanings: {
      'bounce-if-forced': 'too high a score bounces back from the house, if nothing else moves',
      bounce: 'bouncing back from the house is a move like any other',
      stay: 'a score too high for the house cannot be played',
    },
  },
  sixes: {
    values: ['unlimited', 'third-forfeits'],
    about: 'a run of sixes',
    meanings: {
      unlimited: 'every 6 earns another cast',
      'third-forfeits': 'a third 6 in a row ends the turn',
    },
  },
  bonus: {
    values: ['none', 'capture', 'home', 'both'],
    about: 'what earns another cast, besides a 6',
    meanings: {
      none: 'only a 6 earns another cast',
      capture: 'a capture earns another cast',
      home: 'reaching the house earns another cast',
      both: 'a capture or reaching the house earns another cast',
    },
  },
  seating: {
    values: ['opposite', 'adjacent'],
    about: 'where two players sit',
    meanings: {
      opposite: 'two players sit opposite',
      adjacent: 'two players sit side by side; it changes nothing for more',
    },
  },
} as const satisfies Record<string, RuleOption>;

export type LudoRules = { readonly [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name]['values'][number] };

export const PRESETS = {
  classic: {
    pawns: 4,
    enter: '6',
    safe: 'none',
    stacks: 'block-all',
    overshoot: 'bounce-if-forced',
    sixes: 'unlimited',
    bonus: 'none',
    seating: 'opposite',
  },
  star: {
    pawns: 4,
    enter: '6',
    safe: 'stars',
    stacks: 'safe',
    overshoot: 'stay',
    sixes: 'third-forfeits',
    bonus: 'both',
    seating: 'opposite',
  },
} as const satisfies Record<string, LudoRules & Rules>;

/** Which of the four arms of the board a seat starts from. */
export function armOf(rules: LudoRules, players: number, seat: number): number {
  return players === 2 && rules.seating === 'opposite' ? 2 * seat : seat;
}

export function ringSquare(arm: number, step: number): number {
  return (arm * Ring.Arm + step) % Ring.Squares;
}

export function isSafe(rules: LudoRules, square: number): boolean {
  const pastStart = square % Ring.Arm;
  return (pastStart === 0 && rules.safe !== 'none') || (pastStart === Ring.Star && rules.safe === 'stars');
}

/** Every seat's route is alike, since the safe squares repeat on each arm. */
export function squareKinds(rules: LudoRules): SquareKind[] {
  return Array.from({ length: Step.House + 1 }, (_, step) => {
    if (step > Step.LastOnRing) return step === Step.House ? 'home' : 'lane';
    return isSafe(rules, step) ? 'safe' : 'track';
  });
}

export function entersOn(rules: LudoRules, die: number): boolean {
  return die === 6 || rules.enter === 'any' || (die === 1 && rules.enter === '1-or-6');
}

/** Where a pawn ends, if nothing stops it. Past the house it comes back by the excess. */
export function destination(step: number, die: number): number {
  return step === Step.Base ? Step.Start : Step.House - Math.abs(Step.House - step - die);
}
