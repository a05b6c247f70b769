# Length and fairness come from random play; skill is the win rate of a trained player against random.
title: What each house rule does in Ludo for two
seed: house-rules
game: house-ludo
players: 2
sweep:
  change: [out=1, tries=3, capture=forced, lane-entry=after-capture, teams=yes, faces=8, arm=9, lane=2]
experiments:
  - { name: Random play, command: advantage, games: 60k }
  - { name: Skill, command: compare, strategies: [../trained.ts, random], games: 8k }
