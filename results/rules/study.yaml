# Each rule option changed alone. Fairness and length come from random play; the worth of skill is
# the win rate of one expectimax at depth 1 against random players. The first variant is the default.
seed: rules
players: 4
experiments:
  - name: pawns, fairness and length
    command: advantage
    games: 500k
    sweep: { rules.pawns: [4, 3, 2, 1] }
  - name: pawns, skill
    command: compare
    strategies: [expectimax:depth=1, random]
    games: 24k
    sweep: { rules.pawns: [4, 3, 2, 1] }

  - name: enter, fairness and length
    command: advantage
    games: 500k
    sweep: { rules.enter: [6, 1-or-6, any] }
  - name: enter, skill
    command: compare
    strategies: [expectimax:depth=1, random]
    games: 24k
    sweep: { rules.enter: [6, 1-or-6, any] }

  - name: safe, fairness and length
    command: advantage
    games: 500k
    sweep: { rules.safe: [none, starts, stars] }
  - name: safe, skill
    command: compare
    strategies: [expectimax:depth=1, random]
    games: 24k
    sweep: { rules.safe: [none, starts, stars] }

  - name: stacks, fairness and length
    command: advantage
    games: 500k
    sweep: { rules.stacks: [block-all, block-opponents, safe, captured] }
  - name: stacks, skill
    command: compare
    strategies: [expectimax:depth=1, random]
    games: 24k
    sweep: { rules.stacks: [block-all, block-opponents, safe, captured] }

  - name: overshoot, fairness and length
    command: advantage
    games: 500k
    sweep: { rules.overshoot: [bounce-if-forced, bounce, stay] }
  - name: overshoot, skill
    command: compare
    strategies: [expectimax:depth=1, random]
    games: 24k
    sweep: { rules.overshoot: [bounce-if-forced, bounce, stay] }

  - name: sixes, fairness and length
    command: advantage
    games: 500k
    sweep: { rules.sixes: [unlimited, third-forfeits] }
  - name: sixes, skill
    command: compare
    strategies: [expectimax:depth=1, random]
    games: 24k
    sweep: { rules.sixes: [unlimited, third-forfeits] }

  - name: bonus, fairness and length
    command: advantage
    games: 500k
    sweep: { rules.bonus: [none, capture, home, both] }
  - name: bonus, skill
    command: compare
    strategies: [expectimax:depth=1, random]
    games: 24k
    sweep: { rules.bonus: [none, capture, home, both] }

  - name: seating, fairness and length
    command: advantage
    players: 2
    games: 500k
    sweep: { rules.seating: [opposite, adjacent] }
  - name: seating, skill
    command: compare
    players: 2
    strategies: [expectimax:depth=1, random]
    games: 24k
    sweep: { rules.seating: [opposite, adjacent] }

  - name: stuck, fairness and length
    command: advantage
    game: andarraya
    players: 2
    games: 500k
    sweep: { rules.stuck: [loses, passes] }
  - name: stuck, skill
    command: compare
    game: andarraya
    players: 2
    strategies: [expectimax:depth=1, random]
    games: 5k
    sweep: { rules.stuck: [loses, passes] }
