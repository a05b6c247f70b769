"""Observations, from the rows that src/play/flight/observation.ts writes."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import Space, spaces
from numpy.typing import NDArray

MOVE_FACTS = (
    "die",
    "from",
    "to",
    "captures",
    "victim",
    "pieces_from",
    "pieces_to",
    "risk_from",
    "risk_to",
    "square_from",
    "square_to",
)
"""The columns of an observation's `moves`."""

SQUARES = ("base", "track", "safe", "lane", "home")
"""What the numbers of `square_from` and `square_to` stand for."""

# How a step left a game.
PLAYING, LOST, WON, UNFINISHED = range(4)

GONE = -2
HIGHEST_SCORE = 1000

Rows = NDArray[np.void]


class Layout:
    """The shapes of one game's observations: a dict of arrays, or with `flat` one array scaled to lie within ±1."""

    def __init__(self, told: Mapping[str, Any], flat: bool) -> None:
        players, pieces, dice, moves, last = (told[key] for key in ("players", "pieces", "dice", "moves", "lastStep"))
        self.game: str = told["game"]
        self.actions: int = moves
        self._flat = flat
        self._row = np.dtype(
            [(word, np.int32) for word in ("entrant", "seat", "game", "count", "ended")]
            + [("dice", np.int32, (dice,)), ("pieces", np.int32, (players, pieces))]
            + [("moves", np.float32, (moves, len(MOVE_FACTS)))]
        )
        self._masks = np.tri(moves + 1, moves, -1, dtype=np.int8)
        # A game without a choice has one action, which ends it.
        self._masks[0, 0] = 1
        die, squares = told["highestScore"], len(SQUARES) - 1
        facts = [die, last, last, pieces, last, pieces, pieces, 1, 1, squares, squares]
        self._scale = 1 / np.array([last] * players * pieces + [die] * dice + facts * moves + [1] * moves, np.float32)
        self.space: Space[Any] = (
            spaces.Box(-1, 1, self._scale.shape, np.float32)
            if flat
            else spaces.Dict(
                pieces=spaces.Box(GONE, last, (players, pieces), np.int32),
                dice=spaces.Box(0, HIGHEST_SCORE, (dice,), np.int32),
                moves=spaces.Box(-1, max(HIGHEST_SCORE, last), (moves, len(MOVE_FACTS)), np.float32),
                action_mask=spaces.MultiBinary(moves),
            )
        )

    def rows(self, content: bytes) -> Rows:
        return np.frombuffer(content, self._row)

    def masks(self, rows: Rows) -> NDArray[np.int8]:
        masks: NDArray[np.int8] = self._masks[rows["count"]]
        return masks

    def observations(self, rows: Rows) -> Any:
        """One row a game."""
        parts = {name: rows[name].copy() for name in ("pieces", "dice", "moves")}
        parts["action_mask"] = self.masks(rows)
        if not self._flat:
            return parts
        joined = np.concatenate([part.reshape(len(rows), -1) for part in parts.values()], axis=1, dtype=np.float32)
        return np.clip(joined * self._scale, -1, 1)

    def observation(self, rows: Rows, at: int) -> Any:
        one = self.observations(rows[at : at + 1])
        return one[0] if self._flat else {name: part[0] for name, part in one.items()}
