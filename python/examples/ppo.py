"""PPO from Stable-Baselines3, in LUDOpy's game against three random players. Run it as: python ppo.py [STEPS]"""

import sys

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO

import ludolab
from ludolab.sb3 import Sb3VecEnv

STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 2_000_000
TABLE = {"game": "ludopy", "flat": True}
torch.set_num_threads(1)


class Lead(gymnasium.vector.VectorWrapper):
    """A win comes too rarely to learn from quickly, so each step is also rewarded by the growth of the lead."""

    def reset(self, **options):
        observations, info = self.env.reset(**options)
        self.lead = np.zeros(self.num_envs)
        return observations, info

    def step(self, actions):
        observations, wins, terminated, truncated, info = self.env.step(actions)
        pieces = observations[:, :16].reshape(-1, 4, 4)
        worth = (pieces + 0.25 * (pieces > 0) + 0.25 * (pieces > 0.92)).sum(axis=2)
        before, self.lead = self.lead, worth[:, 0] - worth[:, 1:].mean(axis=1)
        return observations, np.where(terminated | truncated, wins, self.lead - before), terminated, truncated, info


envs = gymnasium.make_vec("ludolab/Race-v0", num_envs=128, opponents="random-piece", **TABLE)
model = PPO(
    "MlpPolicy", Sb3VecEnv(Lead(envs)), n_steps=32, batch_size=1024, n_epochs=4, learning_rate=2e-3, gamma=0.8, seed=0
)


def ppo(observations):
    actions, _ = model.predict(observations, deterministic=True)
    # PPO knows no masks, so its action is read as the environment reads it. The mask ends a flat observation.
    return actions % observations[:, -4:].sum(axis=1).astype(int)


curve = ludolab.Curve("random-piece", out="ppo-curve", games=max(100, STEPS // 1000), **TABLE)
for _ in range(4):
    model.learn(STEPS // 4, reset_num_timesteps=False)
    print(f"{model.num_timesteps:>9,} steps: {curve.measure(model.num_timesteps, ppo)['win_rate']:.1%}")
envs.close()

print(ludolab.compare(ppo, "random-piece", games=max(100, STEPS // 100), seed="verdict", **TABLE))
