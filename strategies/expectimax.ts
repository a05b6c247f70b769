import { defineStrategy, EXPECTIMAX_DEFAULTS, expectimax } from 'ludolab';

export default defineStrategy({
  name: 'expectimax',
  about: 'searches over the dice with an evaluation learnt by self-play; net=FILE takes one from train',
  params: { ...EXPECTIMAX_DEFAULTS },
  create: (context) => expectimax(context, context.params),
});
