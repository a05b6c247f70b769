# Length and fairness come from random play; skill is the win rate of one trained player against random ones.
title: Parchís and LUDOpy's game beside classic Ludo
seed: parchis-and-ludopy
players: 4
sweep:
  game: [ludo, ludopy, parchis]
experiments:
  - { name: Random play, command: advantage, games: 200k }
  - { name: Skill, command: compare, strategies: ["expectimax:depth=1", random], games: 10k }
