"""`compare` for policies, and `command` for all the rest."""

import html
import json
import os
import subprocess
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._engine import Engine, InputError, RunError, in_camel_case, plain, start, stop
from ._rows import Layout, Rows

Policy = Callable[[Any], ArrayLike]
"""From a batch of observations to an action for each."""

Strategy = str | os.PathLike[str] | Mapping[str, object]


def listed(strategies: Strategy | Sequence[Strategy]) -> list[Strategy]:
    return list(strategies) if isinstance(strategies, list | tuple) else [cast(Strategy, strategies)]


def name_of(policy: Policy) -> str:
    return getattr(policy, "__name__", type(policy).__name__)


class Result:
    """What a comparison found. Each table of `--json` is an attribute, as a list of dicts that pandas takes."""

    def __init__(self, found: Mapping[str, Any]) -> None:
        self.json: dict[str, Any] = found["results"]
        self.folder: str | None = found.get("folder")
        self.text: str = found.get("text") or json.dumps(self.json, indent=2)

    def __getattr__(self, name: str) -> Any:
        (key,) = in_camel_case({name: None})
        if name.startswith("_") or key not in self.json:
            raise AttributeError(f"A result has no {name!r}.")
        return self.json[key]

    def frame(self, table: str = "standings") -> Any:
        """A table as a pandas DataFrame."""
        import pandas

        return pandas.DataFrame(getattr(self, table))

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f'<pre style="white-space: pre-wrap">{html.escape(self.text)}</pre>'


def _actions(policy: Policy, layout: Layout, rows: Rows) -> NDArray[np.int64]:
    if getattr(policy, "game", layout.game) != layout.game:
        raise InputError(f"{name_of(policy)} is for the game {policy.game}, not {layout.game}.")  # type: ignore[attr-defined]
    actions = np.asarray(policy(layout.observations(rows)))
    if actions.shape != rows.shape or actions.dtype.kind not in "iu":
        gave = f"{actions.dtype} of shape {actions.shape}"
        raise InputError(f"{name_of(policy)} must give a whole number for each of {len(rows)} games, and gave {gave}.")
    return np.clip(actions.astype(np.int64), -(2**31), 2**31 - 1)


def _answer_questions(engine: Engine, policies: Mapping[str, Policy], flat: bool) -> None:
    while (told := engine.receive()) is not None:
        if isinstance(told, dict):
            layout, names = Layout(told["layout"], flat), told["policies"]
            continue
        rows = layout.rows(told)
        actions = np.empty(len(rows), np.int32)
        for entrant in np.unique(rows["entrant"]):
            own = rows["entrant"] == entrant
            actions[own] = _actions(policies[names[entrant]], layout, rows[own])
        engine.send_actions(actions)


def compare(*strategies: Policy | Strategy, flat: bool = False, max_moves: int | None = None, **options: Any) -> Result:
    """Which of two to four strategies is stronger at one table? Any of them may be a policy.

    The options are those of the library's `compare`, in snake case. With `flat`, a policy gets the flat observations.
    """
    policies: dict[str, Policy] = {}
    entrants: list[Strategy] = []
    for strategy in strategies:
        if callable(strategy):
            name = name_of(strategy)
            if name in policies:
                name = f"{name}#{len(policies) + 1}"
            policies[name] = strategy
            if hasattr(strategy, "game"):
                options.setdefault("game", strategy.game)
            entrants.append(f"python:{name}")
        else:
            entrants.append(strategy)
    engine = Engine({"compare": {**in_camel_case(options), "strategies": entrants}, "maxMoves": max_moves})
    try:
        _answer_questions(engine, policies, flat)
        found = engine.answer()
    finally:
        engine.close()
    for notice in found["notices"]:
        warnings.warn(notice, stacklevel=2)
    return Result(found)


def _word(value: object) -> str:
    if isinstance(value, Mapping):
        return json.dumps(value, default=plain)
    return str(value if isinstance(value, str | int | float) else plain(value))


def _flags(name: str, value: object) -> Iterator[str]:
    flag = name.replace("_", "-")
    if isinstance(value, bool):
        yield f"--{flag}" if value else f"--no-{flag}"
    elif name == "rules" and isinstance(value, Mapping):
        yield from (f"--rule={rule}={setting}" for rule, setting in value.items())
    elif isinstance(value, list | tuple | np.ndarray):
        words = [_word(item) for item in value]
        is_one_list = name in ("dice", "seats", "sprt")
        yield from (f"--{flag}={word}" for word in ([",".join(words)] if is_one_list else words))
    elif value is not None:
        yield f"--{flag}={_word(value)}"


def command(name: str, *arguments: object, **options: object) -> Any:
    """Runs a command, such as `command("tournament", "a.py", "weighted", games=1000)`, and returns its `--json`."""
    flags = [flag for option in options.items() for flag in _flags(*option)]
    process = start(name, *flags, "--json", "--", *map(_word, arguments), stderr=subprocess.PIPE)
    try:
        printed, said = process.communicate()
    finally:
        stop(process)
    # A check that fails, and a replay of a fault, still have results.
    if process.returncode not in (0, 1) or not printed:
        raise (InputError if process.returncode == 2 else RunError)(said.decode(errors="replace").strip())
    sys.stderr.write(said.decode(errors="replace"))
    return json.loads(printed)
