# The study behind `npm start`. docs/experiments.md explains the keys.
seed: sample
experiments:
  - name: Which strategy is best at Ludo?
    command: tournament
    games: 10k

  - name: Which strategy is best at Andarraya?
    command: tournament
    game: andarraya
    games: 1k

  - name: Do tuned weights beat safe-stack?
    command: compare
    strategies: [weighted, safe-stack]
    games: 200k

  - name: What is moving first worth in Ludo?
    command: advantage
    games: 1M

  - name: What is moving first worth in Andarraya?
    command: advantage
    game: andarraya
    games: 2M

  - name: What do safe squares change?
    command: compare
    strategies: [safe-stack, random]
    games: 600k
    sweep:
      rules.safe: [none, starts, stars]
