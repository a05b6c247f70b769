import { defineStrategy } from 'ludolab';

export default defineStrategy({
  name: 'greedy-capture',
  about: 'captures the piece that is furthest along, and otherwise plays at random',
  create: () => (turn) => {
    let best = -1;
    let furthest = -1;
    let equals = 0;
    for (let move = turn.nextCapture(0); move >= 0; move = turn.nextCapture(move + 1)) {
      const victim = turn.victim(move);
      if (victim > furthest) {
        best = move;
        furthest = victim;
        equals = 1;
      } else if (victim === furthest && turn.random(++equals) === 0) {
        // Keeping the nth equal with chance 1/n picks uniformly among them.
        best = move;
      }
    }
    return best >= 0 ? best : turn.random(turn.count);
  },
});
