"""Q-learning in NumPy, in LUDOpy's game against three random players. Run it as: python q_learning.py [STEPS]"""

import sys

import gymnasium
import numpy as np

import ludolab

STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 3_000_000
GAMES, EXPLORE, RATE, DISCOUNT = 256, 0.1, 0.05, 0.7
FACT = {name: column for column, name in enumerate(ludolab.MOVE_FACTS)}


def kinds(observations):
    """For each move, a number that says what kind of move it is. The table has a value for each kind."""
    fact = {name: observations["moves"][:, :, column] for name, column in FACT.items()}
    signs = [
        fact["from"] < 0,  # It enters.
        fact["to"] < 0,  # It ends in the base.
        fact["captures"] > 0,
        fact["to"] - fact["from"] > fact["die"],  # It jumps from a star.
        fact["risk_from"] > 0,
        fact["risk_to"] > 0,
        fact["from"] > 25,
        fact["from"] > 51,
        fact["to"] > 51,
    ]
    return sum(sign.astype(int) << bit for bit, sign in enumerate(signs))


table = np.zeros(2**9)


def values(observations):
    return np.where(observations["action_mask"], table[kinds(observations)], -np.inf)


def q_learner(observations):
    return values(observations).argmax(axis=1)


def lead(observations):
    """In steps, with a bonus for a piece in play and another for one that is safe in its lane."""
    pieces = observations["pieces"]
    worth = (pieces + 15 * (pieces > 0) + 15 * (pieces > 52)).sum(axis=2)
    return worth[:, 0] - worth[:, 1:].mean(axis=1)


envs = gymnasium.make_vec("ludolab/Race-v0", num_envs=GAMES, game="ludopy", opponents="random-piece")
curve = ludolab.Curve("random-piece", game="ludopy", out="q-curve", games=max(100, STEPS // 1500))
random, every = np.random.default_rng(0), np.arange(GAMES)
seen, _ = envs.reset(seed=0)
rounds = STEPS // GAMES
for done in range(rounds + 1):
    if done in (0, rounds // 300, rounds // 30, rounds // 3, rounds):
        print(f"{done * GAMES:>9,} steps: {curve.measure(done * GAMES, q_learner)['win_rate']:.1%}")
    any_move = random.integers(seen["action_mask"].sum(axis=1))
    actions = np.where(random.random(GAMES) < EXPLORE, any_move, q_learner(seen))
    after, _, terminated, truncated, _ = envs.step(actions)
    # The reward is the growth of the lead. A game that has ended shows the next one, so it is left out.
    going = ~(terminated | truncated)
    target = lead(after) - lead(seen) + DISCOUNT * values(after).max(axis=1)
    chosen = kinds(seen)[every, actions][going]
    errors = np.bincount(chosen, target[going] - table[chosen], table.size)
    table += RATE / (1 + done / 200) * errors / (1 + RATE * np.bincount(chosen, minlength=table.size))
    seen = after
envs.close()

print(ludolab.compare(q_learner, "random-piece", game="ludopy", games=max(100, STEPS // 150), seed="verdict"))
