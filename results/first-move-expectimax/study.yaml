# What moving first is worth between strong players.
command: advantage
seed: first-move
experiments:
  - { name: "Ludo for two, depth 1", strategy: "expectimax:depth=1", players: 2, games: 750k }
  - { name: "Ludo for three, depth 1", strategy: "expectimax:depth=1", players: 3, games: 375k }
  - { name: "Ludo for four, depth 1", strategy: "expectimax:depth=1", players: 4, games: 250k }
  - { name: "Andarraya, depth 1", strategy: "expectimax:depth=1", game: andarraya, games: 75k }
  - { name: "Ludo for two, depth 2", strategy: expectimax, players: 2, games: 75k }
  - { name: "Ludo for three, depth 2", strategy: expectimax, players: 3, games: 36k }
  - { name: "Ludo for four, depth 2", strategy: expectimax, players: 4, games: 24k }
  - { name: "Andarraya, depth 2", strategy: expectimax, game: andarraya, games: 3000 }
