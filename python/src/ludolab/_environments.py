"""The environments. Their games are played in src/serve/environments.ts."""

from collections.abc import Mapping, Sequence
from typing import Any, SupportsInt

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._engine import Engine, InputError, RunError, in_camel_case
from ._measuring import Strategy, listed
from ._rows import LOST, PLAYING, UNFINISHED, WON, Layout, Rows

METADATA = {"render_modes": ["ansi", "human"], "render_fps": 1}


class _Games:
    """Some games in flight behind one engine, which a reset starts again if an error or Ctrl-C has ended it."""

    def __init__(
        self,
        count: int,
        autoreset: bool,
        opponents: Strategy | Sequence[Strategy] = "random",
        flat: bool = False,
        strict: bool = False,
        max_moves: int | None = None,
        **options: object,
    ) -> None:
        strategies = ["python:learner", *listed(opponents)]
        if any(callable(opponent) for opponent in strategies):
            raise InputError("An environment's opponent is a name, a file or a program, not a function.")
        environments = {**in_camel_case(options), "strategies": strategies}
        self._request = {"environments": environments, "count": count, "autoreset": autoreset, "maxMoves": max_moves}
        self._strict = strict
        self._engine: Engine | None = Engine(self._request)
        self._is_seeded = False
        self.layout = Layout(self._exchange()["layout"], flat)
        self.rows: Rows | None = None

    def _exchange(self, asked: object = None, actions: ArrayLike | None = None) -> Any:
        engine = self._engine
        if engine is None:
            raise gymnasium.error.ResetNeeded("The environment has stopped. Call reset to go on.")
        try:
            if actions is not None:
                engine.send_actions(actions)
            elif asked is not None:
                engine.send_json(asked)
            told = engine.receive()
            if told is None:
                engine.answer()
                raise RunError("ludolab has ended.")
        except BaseException:
            # Half a message may be in the pipe.
            self.close()
            raise
        return told

    def reset(self, seed: int | None, generator: np.random.Generator) -> Rows:
        if self._engine is None:
            self._engine = Engine(self._request)
            self._exchange()
        if seed is None and not self._is_seeded:
            seed = int(generator.integers(2**63))
        self._is_seeded = True
        self.rows = self.layout.rows(self._exchange({} if seed is None else {"seed": str(seed)}))
        return self.rows

    def current(self) -> Rows:
        if self.rows is None:
            raise gymnasium.error.ResetNeeded("Call reset first.")
        return self.rows

    def refuse(self, action: SupportsInt, legal: SupportsInt) -> None:
        """For an action that is masked or outside the space."""
        if self._strict or not 0 <= int(action) < self.layout.actions:
            raise InputError(f"The action {action} is not legal: choose from 0 to {int(legal) - 1}.")

    def step(self, actions: ArrayLike) -> tuple[Rows, Rows]:
        """The last rows of the games that were restarted, and a row for each game."""
        count = len(self.current())
        rows = self.layout.rows(self._exchange(actions=actions))
        self.rows = rows[-count:]
        return rows[:-count], self.rows

    def render(self, mode: str | None) -> list[str] | None:
        self.current()
        texts: list[str] | None = self._exchange({"render": True}) if mode else None
        if texts and mode == "human":
            print("\n\n".join(texts))
        return texts if mode == "ansi" else None

    def close(self) -> None:
        if self._engine is not None:
            self._engine.close()
        self._engine, self.rows, self._is_seeded = None, None, False


def _checked_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi", "human"):
        raise InputError(f"render_mode is 'ansi' or 'human', not {mode!r}.")
    return mode


class RaceEnv(gymnasium.Env[Any, Any]):
    """One learner at a table. It takes `opponents`, `flat`, `strict`, `max_moves`, and a game's options."""

    metadata = METADATA

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = _checked_mode(render_mode)
        self._games = _Games(1, False, **options)
        self.observation_space = self._games.layout.space
        self.action_space = spaces.Discrete(self._games.layout.actions)

    def _seen(self, rows: Rows, masked: bool) -> tuple[Any, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return self._games.layout.observation(rows, 0), {"seat": int(rows["seat"][0]), "masked": masked}

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        return self._seen(self._games.reset(seed, self.np_random), False)

    def step(self, action: SupportsInt) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        before = self._games.current()[0]
        if before["ended"] != PLAYING:
            raise gymnasium.error.ResetNeeded("The game is over. Call reset for the next.")
        legal = max(1, int(before["count"]))
        masked = not 0 <= int(action) < legal
        if masked:
            self._games.refuse(action, legal)
        _, rows = self._games.step(int(action) % legal)
        ended = int(rows["ended"][0])
        observation, info = self._seen(rows, masked)
        return observation, float(ended == WON), ended in (LOST, WON), ended == UNFINISHED, info

    def action_masks(self) -> NDArray[np.bool_]:
        mask: NDArray[np.bool_] = self._games.layout.masks(self._games.current())[0].astype(bool)
        return mask

    def render(self) -> Any:
        texts = self._games.render(self.render_mode)
        return texts and texts[0]

    def close(self) -> None:
        self._games.close()


class RaceVectorEnv(VectorEnv[Any, Any, Any]):
    """Many of those in one process. A game that ends is followed by the next in the same step."""

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.SAME_STEP}

    def __init__(self, num_envs: int = 1, render_mode: str | None = None, **options: Any) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise InputError(f"num_envs must be a whole number from 1, not {num_envs!r}.")
        self.num_envs = int(num_envs)
        self.render_mode = _checked_mode(render_mode)
        self._games = _Games(self.num_envs, True, **options)
        self.single_observation_space = self._games.layout.space
        self.single_action_space = spaces.Discrete(self._games.layout.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def _seen(self, rows: Rows, masked: NDArray[np.bool_]) -> tuple[Any, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        every = np.ones(self.num_envs, bool)
        info = {"seat": rows["seat"].copy(), "_seat": every, "masked": masked, "_masked": every}
        return self._games.layout.observations(rows), info

    def reset(self, *, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise InputError("The games are reset together, so reset_mask is not supported.")
        super().reset(seed=seed)
        return self._seen(self._games.reset(seed, self.np_random), np.zeros(self.num_envs, bool))

    def step(self, actions: ArrayLike) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise InputError(f"step takes {self.num_envs} whole numbers, not {given.dtype} of shape {given.shape}.")
        legal = np.maximum(self._games.current()["count"], 1)
        masked = (given < 0) | (given >= legal)
        if masked.any():
            for at in given.argmin(), given.argmax(), masked.argmax():
                if masked[at]:
                    self._games.refuse(given[at], legal[at])
        last, rows = self._games.step(given % legal)
        ended = rows["ended"]
        observations, info = self._seen(rows, masked)
        if len(last) > 0:
            self._add_endings(info, last, ended != PLAYING)
        return observations, (ended == WON).astype(float), (ended == LOST) | (ended == WON), ended == UNFINISHED, info

    def _add_endings(self, info: dict[str, Any], last: Rows, restarted: NDArray[np.bool_]) -> None:
        final, seats = np.full(self.num_envs, None, object), np.zeros(self.num_envs, np.int32)
        for row, at in enumerate(np.flatnonzero(restarted)):
            final[at] = self._games.layout.observation(last, row)
        seats[restarted] = last["seat"]
        final_info = {"seat": seats, "_seat": restarted}
        info.update(final_obs=final, _final_obs=restarted, final_info=final_info, _final_info=restarted)

    def action_masks(self) -> NDArray[np.bool_]:
        return self._games.layout.masks(self._games.current()).astype(bool)

    def render(self) -> Any:
        texts = self._games.render(self.render_mode)
        return texts and tuple(texts)

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "_games"):
            self._games.close()
