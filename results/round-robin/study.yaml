# The built-ins against each other.
command: tournament
seed: round-robin
strategies: [expectimax:depth=2, expectimax:depth=1, safe-stack, greedy-capture, random]
experiments:
  - { name: Ludo for two, games: 10k }
  - { name: Ludo for four, players: 4, games: 6k }
  - { name: Andarraya, game: andarraya, games: 1k }
