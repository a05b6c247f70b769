# Each rule changed alone. Length and fairness come from random play; skill is the win rate of one
# expectimax at depth 1 against random players.
title: What each rule does
seed: rules
games: 1M
sweep: { change: each-rule }
experiments:
  - { name: Ludo for four, command: advantage, players: 4 }
  - { name: Skill in Ludo for four, command: compare, players: 4, strategies: &skill [expectimax:depth=1, random], games: 16k }
  - { name: Seating for two, command: advantage, players: 2, sweep: { change: seating } }
  - { name: Skill by seating, command: compare, players: 2, strategies: *skill, games: 16k, sweep: { change: seating } }
  - { name: Andarraya, command: advantage, game: andarraya }
  - { name: Skill in Andarraya, command: compare, game: andarraya, strategies: *skill, games: 3k }
