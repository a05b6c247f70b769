# Each built-in against perfect play, in games small enough to solve. A perfect player would win half.
title: How far from perfect
command: compare
seed: perfect
players: 2
strategies: [random, perfect]
experiments:
  - name: Ludo with two pawns
    rules: { pawns: 2 }
    games: 10k
    luck-adjust: true
    sweep:
      strategy: [random, greedy-capture, safe-stack, weighted, expectimax:depth=1, expectimax, expert]
  - name: Ur with three pieces
    game: ur
    rules: { pieces: 3 }
    games: 50k
    sweep:
      strategy: [random, greedy-capture, safe-stack, weighted]
