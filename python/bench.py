"""How fast Python gets its games. Run it in a built clone, with nothing else running."""

import os
import statistics
import tempfile
import time
from pathlib import Path

import gymnasium
import numpy as np

import ludolab

os.environ.setdefault("LUDOLAB", str(Path(__file__).parents[1] / "dist" / "cli" / "main.js"))
TABLE = {"game": "ludo", "players": 4}
ROUNDS = 5
BOT = """import json, sys
for line in sys.stdin:
    told = json.loads(line)
    print(next(iter(told["moves"])) if told["type"] == "choice" else "{}" if told["type"] == "hello" else "ok")
"""


def report(what, rates):
    print(f"{what}: {statistics.median(rates):,.0f} ({min(rates):,.0f} to {max(rates):,.0f})")


def steps_a_second(step, games):
    began, steps = time.perf_counter(), 0
    while time.perf_counter() - began < 1:
        step()
        steps += games
    return steps / (time.perf_counter() - began)


def games_a_second(strategy, games):
    began = time.perf_counter()
    ludolab.compare(strategy, "random", games=games, threads=1, **TABLE)
    return games / (time.perf_counter() - began)


def first(observations):
    return observations["action_mask"].argmax(axis=1)


random = np.random.default_rng(0)
envs, env = gymnasium.make_vec("ludolab/Race-v0", num_envs=256, **TABLE), gymnasium.make("ludolab/Race-v0", **TABLE)
envs.reset(seed=0)
env.reset(seed=0)
for name, games, step in [
    ("256 games", 256, lambda: envs.step(random.integers(envs.action_masks().sum(axis=1)))),
    ("one game", 1, lambda: env.step(0)[2] and env.reset()),
]:
    # The first round warms up.
    report(f"steps a second, {name}", [steps_a_second(step, games) for _ in range(1 + ROUNDS)][1:])

with tempfile.TemporaryDirectory() as folder:
    bot = Path(folder, "bot.py")
    bot.write_text(BOT)
    pairs = [(games_a_second(first, 40_000), games_a_second(bot, 1000)) for _ in range(3)]
report("games a second, a policy", [batched for batched, _ in pairs])
report("games a second, the same under exec2:", [alone for _, alone in pairs])
report("their ratio", [batched / alone for batched, alone in pairs])
