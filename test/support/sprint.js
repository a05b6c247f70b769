// A whole third game. Two players race two tokens each to step 8; a die moves one token that far or less.

const GOAL = 8;

class SprintBoard {
  players = 2;
  throws = 6;
  ending = 0;
  captured = 0;

  constructor() {
    this.start(0);
  }

  get hasDice() {
    return this.score > 0;
  }
  get movers() {
    return this.hasDice ? [...new Set(this.tokens[this.player])].filter((step) => step < GOAL) : [];
  }
  get count() {
    return this.movers.length;
  }

  start(player) {
    Object.assign(this, {
      tokens: [
        [0, 0],
        [0, 0],
      ],
      player,
      winner: -1,
      score: 0,
    });
  }
  load(text) {
    const [sides, status] = text.split(' ');
    this.start(Number(status.at(-1)) - 1);
    this.tokens = sides.split('/').map((side) => side.split(',').map(Number));
    if (status.startsWith('w')) this.winner = this.player;
  }
  position() {
    return `${this.tokens.join('/')} ${this.winner < 0 ? this.player + 1 : `w${this.winner + 1}`}`;
  }
  roll(fall) {
    this.score = fall + 1;
  }
  setDice([die]) {
    this.score = die;
  }
  play(move) {
    const own = this.tokens[this.player];
    const moved = own.with(own.indexOf(this.from(move)), this.to(move)).sort();
    this.tokens = this.tokens.with(this.player, moved);
    if (moved[0] === GOAL) this.winner = this.player;
    Object.assign(this, { player: 1 - this.player, score: 0 });
  }
  resign() {
    Object.assign(this, { winner: 1 - this.player, score: 0 });
  }
  copyTo(other) {
    const { tokens, player, winner, score } = this;
    Object.assign(other, { tokens, player, winner, score });
  }
  clone() {
    const copy = new SprintBoard();
    this.copyTo(copy);
    return copy;
  }

  key = () => Number(`${this.tokens.flat().join('')}${this.player}${this.score}`);
  dice = () => (this.hasDice ? [this.score] : []);
  name = (move) => `${this.from(move)}/${this.score}`;
  die = () => this.score;
  from = (move) => this.movers[move];
  to = (move) => Math.min(GOAL, this.from(move) + this.score);
  captures = () => 0;
  victim = () => -1;
  nextCapture = () => -1;
  pieces = (seat, step) => this.tokens[seat].filter((at) => at === step).length;
  risk = () => 0;
  progress = (seat) => this.tokens[seat][0] + this.tokens[seat][1];
}

export const sprint = {
  name: 'sprint',
  title: 'Sprint',
  players: [2],
  options: {},
  presets: { plain: {} },
  endings: ['home'],
  drawsFirstMover: false,
  weights: () => [],
  playersIn: () => 2,
  createBoard: () => new SprintBoard(),
  createEvaluation: () => (board, chances) => {
    const worth = (seat) => board.progress(seat) + 2 * board.pieces(seat, GOAL);
    chances[0] = 1 / (1 + Math.exp((worth(1) - worth(0)) / 4));
    chances[1] = 1 - chances[0];
  },
  diagram: () => ({
    columns: GOAL + 1,
    rows: 1,
    squares: Array.from({ length: GOAL + 1 }, (_, step) => ({
      column: step,
      row: 0,
      kind: 'track',
      steps: [step, step],
    })),
  }),
};
