import { defineStrategy, expectimax } from 'ludolab';

export default defineStrategy({
  name: 'expectimax',
  about: 'searches over the dice with an evaluation learnt by self-play',
  params: { depth: 2, width: 3, margin: 0.03 },
  create: (context) => expectimax(context, context.params),
});
