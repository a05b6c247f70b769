# What moving first is worth between strong players. The games are as many as fit a quarter of an hour on two cores.
command: advantage
seed: first-move
experiments:
  - { name: "Ludo for two, depth 1", strategy: "expectimax:depth=1", players: 2, games: 600k }
  - { name: "Ludo for three, depth 1", strategy: "expectimax:depth=1", players: 3, games: 300k }
  - { name: "Ludo for four, depth 1", strategy: "expectimax:depth=1", players: 4, games: 200k }
  - { name: "Andarraya, depth 1", strategy: "expectimax:depth=1", game: andarraya, games: 60k }
  - { name: "Ludo for two, depth 2", strategy: expectimax, players: 2, games: 60k }
  - { name: "Ludo for three, depth 2", strategy: expectimax, players: 3, games: 30k }
  - { name: "Ludo for four, depth 2", strategy: expectimax, players: 4, games: 20k }
  - { name: "Andarraya, depth 2", strategy: expectimax, game: andarraya, games: 2500 }
