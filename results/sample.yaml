# The study behind `npm start`. docs/experiments.md explains the keys.
seed: sample
experiments:
  - name: Which strategy is best at Ludo?
    command: tournament
    games: 30k

  - name: Which strategy is best at Andarraya?
    command: tournament
    game: andarraya
    games: 2k

  - name: What is moving first worth in Ludo?
    command: advantage
    games: 500k

  - name: What is moving first worth in Andarraya?
    command: advantage
    game: andarraya
    games: 100k

  - name: What do safe squares change?
    command: compare
    strategies: [safe-stack, random]
    games: 100k
    sweep:
      rules.safe: [none, starts, stars]
