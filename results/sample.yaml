# The study behind `npm start`. docs/experiments.md explains the keys.
seed: sample
experiments:
  - name: Which strategy is best at Ludo?
    command: tournament
    games: 50k

  - name: Which strategy is best at Andarraya?
    command: tournament
    game: andarraya
    games: 3k

  - name: What is moving first worth in Ludo?
    command: advantage
    games: 800k

  - name: What is moving first worth in Andarraya?
    command: advantage
    game: andarraya
    games: 150k

  - name: What do safe squares change?
    command: compare
    strategies: [safe-stack, random]
    games: 150k
    sweep:
      rules.safe: [none, starts, stars]
