# What moving first is worth under the three fast strategies, to ±0.05 points.
command: advantage
seed: first-move
precision: 0.05%
sweep:
  strategy: [random, greedy-capture, safe-stack]
experiments:
  - { name: Ludo for two, players: 2 }
  - { name: Ludo for three, players: 3 }
  - { name: Ludo for four, players: 4 }
  - { name: Andarraya, game: andarraya }
