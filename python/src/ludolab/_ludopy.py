"""Players that were written for the LUDOpy package."""

from collections.abc import Callable, Mapping
from typing import Any, SupportsInt

import numpy as np
from numpy.typing import NDArray

from ._engine import InputError
from ._measuring import Policy
from ._rows import MOVE_FACTS

Steps = NDArray[np.int64]
Choose = Callable[[int, Steps, Steps, Steps], SupportsInt]

FROM = MOVE_FACTS.index("from")
ILLEGAL = -1


def from_ludopy(choose: Choose) -> Policy:
    """Makes a policy of `choose(dice, move_pieces, player_pieces, enemy_pieces) -> piece`, for the game `ludopy`."""

    def action(die: int, steps: Steps, movable: list[int]) -> int:
        move_pieces = np.array([piece for piece, step in enumerate(steps[0]) if step in movable])
        moves = {piece: movable.index(steps[0, piece]) for piece in move_pieces}
        return moves.get(int(choose(die, move_pieces, steps[0], steps[1:])), ILLEGAL)

    def policy(observations: Mapping[str, Any]) -> list[int]:
        if not isinstance(observations, Mapping):
            raise InputError("A policy from from_ludopy takes the observations as a dict, not flat.")
        # LUDOpy's base is step 0.
        steps = np.maximum(observations["pieces"], 0).astype(np.int64)
        starts = np.maximum(observations["moves"][:, :, FROM], 0).astype(np.int64).tolist()
        dice, counts = observations["dice"][:, 0].tolist(), observations["action_mask"].sum(axis=1).tolist()
        return [action(dice[at], steps[at], starts[at][:count]) for at, count in enumerate(counts)]

    policy.__name__ = getattr(choose, "__name__", type(choose).__name__)
    policy.game = "ludopy"  # type: ignore[attr-defined]
    return policy
