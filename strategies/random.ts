import { defineStrategy } from 'ludolab';

export default defineStrategy({
  name: 'random',
  about: 'picks uniformly among the distinct legal moves',
  create: () => (turn) => turn.random(turn.count),
});
