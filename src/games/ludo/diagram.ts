import { cross } from '../cross.js';
import type { GameRules } from '../file/define.js';
import { type Diagram, SAFE_MARK, type Square } from '../game.js';
import { armOf, isSafe, type LudoRules, Ring, Step } from './rules.js';

const LANE = Step.LastOnRing + 1;

export function diagram(rules: LudoRules, players: number): Diagram {
  const arms = Array.from({ length: players }, (_, seat) => armOf(rules, players, seat));
  const route = { first: Step.Start, last: Step.House - 1, home: true };
  const board = cross({ route, arm: Ring.Arm, arms, turning: Step.LastOnRing, lane: LANE });
  const { picture, scenery } = board as Required<Pick<GameRules, 'picture' | 'scenery'>>;
  const ring = Array.from({ length: Ring.Squares }, (_, square): Square => {
    const steps = arms.map((arm) => (square - arm * Ring.Arm + Ring.Squares) % Ring.Squares);
    const [owner, visitor] = [steps.indexOf(Step.Start), steps.findIndex((step) => step < LANE)];
    return {
      ...picture(visitor, steps[visitor]),
      ...(owner >= 0 && { owner }),
      ...(isSafe(rules, square) ? { kind: 'safe', mark: SAFE_MARK } : { kind: owner >= 0 ? 'start' : 'track' }),
      steps: steps.map((step) => (step < LANE ? step : null)),
    };
  });
  const homes = arms.flatMap((_, owner): Square[] => {
    const own = (step: number): Omit<Square, 'kind'> => ({
      ...picture(owner, step),
      owner,
      steps: arms.map((_, seat) => (seat === owner ? step : null)),
    });
    return [
      { ...own(Step.Base), kind: 'store', label: 'base' },
      ...[0, 1, 2, 3, 4].map((depth): Square => ({ ...own(LANE + depth), kind: 'lane' })),
      { ...own(Step.House), kind: 'store', label: 'house' },
    ];
  });
  return { columns: 15, rows: 15, squares: [...ring, ...homes], size: [15, 15], scenery };
}
