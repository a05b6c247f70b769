import { defineStrategy, expectimax } from 'ludolab';

export default defineStrategy({
  name: 'expert',
  about: 'the strongest: expectimax with larger nets, and a deeper look at close calls',
  params: { depth: 2, width: 5, margin: 0.02, recheck: 0.0005 },
  create: (context) => expectimax(context, { ...context.params, expert: true }),
});
