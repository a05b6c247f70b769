import { defineStrategy, perfect } from 'ludolab';

export default defineStrategy({
  name: 'perfect',
  about: 'plays by the exact solution, in a game for two that is small enough to solve',
  create: perfect,
});
