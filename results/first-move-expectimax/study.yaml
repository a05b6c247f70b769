title: What moving first is worth to expectimax
command: advantage
strategy: expectimax
seed: first-move
luck-adjust: true
experiments:
  - { name: Ludo for two, players: 2, precision: 0.1% }
  - { name: Ludo for three, players: 3, precision: 0.15% }
  - { name: Ludo for four, players: 4, precision: 0.15% }
  - { name: Andarraya, game: andarraya, precision: 0.3% }
