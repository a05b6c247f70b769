import { expect, test } from 'vitest';
import { successors } from '#internal/games/legal-moves.js';
import { ludo } from '#internal/games/ludo/index.js';
import { GAMES } from '#internal/games/registry.js';
import { throughGames } from '../support/game-suite.js';
import { plainLudoMoves } from '../support/plain-ludo.js';

test('the table-driven Ludo engine plays as the plain rules do, under every option', () => {
  throughGames(ludo, 150, (board, setup) => {
    const plain = plainLudoMoves(setup, board.position(), board.dice()[0]);
    expect(JSON.stringify(successors(board))).toBe(JSON.stringify(plain));
  });
});

test.each(GAMES)("$title: a lone piece's risk is the share of die faces with which it can be captured", (game) => {
  let risky = 0;
  throughGames(game, 25, (board, setup) => {
    const { player } = board;
    const probe = board.clone();
    const faces = new Map();
    for (let rival = 0; rival < setup.players; rival++) {
      if (rival === player) continue;
      probe.load(`${board.position().split(' ')[0]} ${rival + 1}`);
      for (let die = 1; die <= 6; die++) {
        probe.setDice([die]);
        for (let move = probe.nextCapture(0); move >= 0; move = probe.nextCapture(move + 1)) {
          const next = probe.clone();
          next.play(move);
          const step = probe.victim(move);
          if (next.pieces(player, step) < probe.pieces(player, step))
            faces.set(step, new Set(faces.get(step)).add(die));
        }
      }
    }
    for (let move = 0; move < board.count; move++) {
      const step = board.from(move);
      if (board.pieces(player, step) !== 1) continue;
      expect(board.risk(player, step)).toBe((faces.get(step)?.size ?? 0) / 6);
      risky += Number(faces.has(step));
    }
  });
  expect(risky).toBeGreaterThan(100);
});
