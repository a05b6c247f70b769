# Length and fairness come from random play; skill is the win rate of a trained player against random.
title: Ludo beside its relatives
seed: games
players: 2
sweep:
  game: [ludo, maedn, ur, andarraya]
experiments:
  - { name: Random play, command: advantage, games: 200k }
  - { name: Skill, command: compare, strategies: [../trained.ts, random], games: 20k }
