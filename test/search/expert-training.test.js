import { createGame } from 'ludolab';
import { expect, test } from 'vitest';
import { Stream } from '#internal/base/stream.js';
import { LUDO_MODELS } from '#internal/games/ludo/index.js';
import { Net } from '#internal/net/net.js';
import { learn, pacesFor, Samples } from '#internal/search/training/samples.js';

const GAP_INPUTS = 384;

/** Each as seat from the mover's, whether the pawn can be captured, how many arms back the rival sits, and gap. */
function gapsIn(position) {
  const game = createGame({ position });
  const model = LUDO_MODELS.expertCrowd;
  const net = new Net(model.shape);
  model.createEncoder(game.setup, net).encode(game.board(), net);
  return [...net.words.subarray(0, net.length)]
    .filter((_, word) => word % 2 === 0)
    .map((word) => net.inputOf(word) - (model.shape.inputs - GAP_INPUTS))
    .filter((input) => input >= 0)
    .map((input) => [Math.floor(input / 96), input % 96 >= 48, 1 + Math.floor((input % 48) / 16), 16 - (input % 16)]);
}

test.for([
  ['a rival three squares behind', 'b,b,b,5/b,b,b,b/b,b,b,b/b,b,b,15 1', [[0, true, 1, 3]]],
  ['the same, from the next seat', 'b,b,b,5/b,b,b,b/b,b,b,b/b,b,b,15 2', [[3, true, 1, 3]]],
  ['a stack, which is safe', 'b,b,5,5/b,b,b,b/b,b,b,b/b,b,b,15 1', [[0, false, 1, 3]]],
  [
    'the longest gap',
    'b,b,b,5/b,b,b,b/b,b,b,14/b,b,b,2 1',
    [
      [0, true, 1, 16],
      [3, true, 1, 1],
    ],
  ],
  ['round the end of the ring', 'b,b,b,48/b,b,b,30/b,b,b,b/b,b,b,b 1', [[0, true, 3, 5]]],
  ['a rival that turns off first', 'b,b,b,38/b,b,b,b/b,b,b,b/b,b,b,49 1', []],
  ['three players', 'b,b,b,20/b,b,b,9/b,b,b,b 1', [[1, true, 1, 2]]],
])("the expert's net sees the gaps between pawns: %s", ([, position, gaps]) => {
  expect(gapsIn(position)).toEqual(gaps);
});

test('with paces, a rare input is learnt far sooner', () => {
  const shape = { inputs: 2, hidden: 32, outputs: 2 };
  const show = (net, rare) => {
    net.length = 0;
    net.add(0, 1);
    net.add(1, +rare);
  };
  const chanceAfter = (paced) => {
    const net = new Net(shape);
    net.weights.fill(0.1, 0, 32);
    net.weights.set(
      Array.from({ length: 32 }, (_, unit) => (unit % 2 ? 0.3 : -0.3)),
      64,
    );
    const samples = new Samples();
    for (let sample = 0; sample < 4000; sample++) {
      const rare = sample % 1000 === 0;
      show(net, rare);
      samples.add(net, 2, (seat) => seat);
      samples.setTarget(sample, 0, rare ? 0.9 : 0.5);
      samples.setTarget(sample, 1, rare ? 0.1 : 0.5);
    }
    const packs = [samples.pack()];
    learn(net, packs, 0.01, new Stream().seed([1, 2, 3, 4], 0, 0), paced ? pacesFor(net, 2, packs) : undefined);
    const chances = new Float64Array(2);
    show(net, true);
    net.predict(2, chances);
    return chances[0];
  };
  const [plain, paced] = [false, true].map((paced) => chanceAfter(paced) - 0.5);
  expect(plain).toBeGreaterThan(0);
  expect(paced).toBeGreaterThan(4 * plain);
});
