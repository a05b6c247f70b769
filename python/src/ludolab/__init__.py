"""Gymnasium environments for Ludo and its kin, and error bars for the players that you train in them."""

import gymnasium

from ._curve import Curve
from ._engine import InputError, LudolabError, RunError
from ._environments import RaceEnv, RaceVectorEnv
from ._ludopy import from_ludopy
from ._measuring import Policy, Result, command, compare
from ._rows import MOVE_FACTS, SQUARES
from ._version import __version__

__all__ = [
    "MOVE_FACTS",
    "SQUARES",
    "Curve",
    "InputError",
    "LudolabError",
    "Policy",
    "RaceEnv",
    "RaceVectorEnv",
    "Result",
    "RunError",
    "__version__",
    "command",
    "compare",
    "from_ludopy",
]

gymnasium.register("ludolab/Race-v0", entry_point="ludolab:RaceEnv", vector_entry_point="ludolab:RaceVectorEnv")
