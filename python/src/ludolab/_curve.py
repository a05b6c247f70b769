"""A policy's win rate as it learns."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ._engine import Engine
from ._measuring import Policy, Strategy, compare, listed, name_of


class Curve:
    """Measures a policy at checkpoints, and keeps OUT.csv and the chart OUT.svg up to date.

    The other options are those of `compare`. Every checkpoint meets the same dice, which no environment ever deals:
    an environment's seed is a number, and this one is not.
    """

    def __init__(
        self,
        opponents: Strategy | Sequence[Strategy] = "random",
        *,
        out: str | os.PathLike[str] = "curve",
        unit: str = "Steps",
        seed: str | int = 0,
        games: int = 2000,
        **options: Any,
    ) -> None:
        self.rows: list[dict[str, Any]] = []
        self._opponents = listed(opponents)
        self._out, self._unit = Path(out).resolve(), unit
        self._options = {**options, "games": games, "seed": f"curve-{seed}"}

    def measure(self, checkpoint: float, policy: Policy) -> dict[str, Any]:
        """Adds the policy's standing after so many steps, and returns that row."""
        result = compare(policy, *self._opponents, **self._options)
        own, *others = result.matchups
        (standing,) = (row for row in result.standings if row["strategy"] == own["strategy"])
        row = {"checkpoint": checkpoint, **standing, "seed": result.seed}
        self.rows.append(row)
        title = f"{name_of(policy)} against {' and '.join(other['strategy'] for other in others)}"
        Engine({"curve": {"out": self._out, "title": title, "unit": self._unit, "rows": self.rows}}).answer()
        return row

    def _repr_svg_(self) -> str | None:
        return Path(f"{self._out}.svg").read_text(encoding="utf-8") if self.rows else None
