title: How the built-ins rank
command: tournament
seed: round-robin
strategies: [expectimax, expectimax:depth=1, weighted, safe-stack, greedy-capture, random]
experiments:
  - { name: Ludo for two, games: 8k }
  - { name: Ludo for four, players: 4, games: 2400 }
  - { name: Andarraya, game: andarraya, games: 600 }
