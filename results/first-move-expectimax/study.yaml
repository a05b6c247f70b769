# What moving first is worth between strong players.
command: advantage
seed: first-move
experiments:
  - { name: "Ludo for two, depth 1", strategy: "expectimax:depth=1", players: 2, games: 300k }
  - { name: "Ludo for three, depth 1", strategy: "expectimax:depth=1", players: 3, games: 150k }
  - { name: "Ludo for four, depth 1", strategy: "expectimax:depth=1", players: 4, games: 100k }
  - { name: "Andarraya, depth 1", strategy: "expectimax:depth=1", game: andarraya, games: 30k }
  - { name: "Ludo for two, depth 2", strategy: expectimax, players: 2, games: 30k }
  - { name: "Ludo for three, depth 2", strategy: expectimax, players: 3, games: 15k }
  - { name: "Ludo for four, depth 2", strategy: expectimax, players: 4, games: 10k }
  - { name: "Andarraya, depth 2", strategy: expectimax, game: andarraya, games: 1250 }
