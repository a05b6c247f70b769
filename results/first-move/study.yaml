title: What moving first is worth
command: advantage
seed: first-move
precision: 0.02%
sweep:
  strategy: [random, greedy-capture, safe-stack]
experiments:
  - { name: Ludo for two, players: 2 }
  - { name: Ludo for three, players: 3 }
  - { name: Ludo for four, players: 4 }
  - { name: Andarraya, game: andarraya }
