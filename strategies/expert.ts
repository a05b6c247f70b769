import { defineStrategy, expectimax } from 'ludolab';

export default defineStrategy({
  name: 'expert',
  about: 'the strongest: expectimax with larger nets, and a deeper look at close calls',
  params: { depth: 2, width: 4, margin: 0.015, recheck: 0.0002 },
  create: (context) => expectimax(context, { ...context.params, expert: true }),
});
