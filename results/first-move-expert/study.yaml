title: What moving first is worth to expert
command: advantage
strategy: expert
seed: first-move
luck-adjust: true
net: expert
experiments:
  - { name: Ludo for two, players: 2, games: 10k }
  - { name: Ludo for three, players: 3, games: 12k }
  - { name: Ludo for four, players: 4, games: 12k }
  - { name: Andarraya, game: andarraya, games: 600 }
