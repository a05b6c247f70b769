import csv
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

import ludolab
from conftest import ROOT

# Both weigh everything that they are told, so they agree only if they are told the same.
WEIGHTS = [3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]
BOT = f"""import json, sys
for line in sys.stdin:
    told = json.loads(line)
    if told["type"] != "choice":
        print('{{"name": "mixer"}}' if told["type"] == "hello" else "ok")
        continue
    seat, total = told["player"], sum(told["dice"])
    for turn, steps in enumerate(told["pieces"][seat:] + told["pieces"][:seat]):
        total += (turn + 1) * sum((at + 1) * step for at, step in enumerate(steps))
    for at, move in enumerate(told["moves"].values()):
        facts = [{ludolab.SQUARES}.index(fact) if isinstance(fact, str) else fact for fact in list(move.values())[:-1]]
        total += (at + 1) * sum(weight * round(432 * fact) // 2 for weight, fact in zip({WEIGHTS}, facts))
    print(list(told["moves"])[total // 7 % len(told["moves"])])
"""


def mixer(seen):
    pieces, moves = seen["pieces"], np.rint(432 * seen["moves"].astype(float)).astype(int)
    places = [np.arange(1, size + 1) for size in (*pieces.shape[1:], moves.shape[1])]
    total = seen["dice"].sum(axis=1) + pieces @ places[1] @ places[0] + (moves * WEIGHTS // 2).sum(axis=2) @ places[2]
    return total // 7 % seen["action_mask"].sum(axis=1)


def first(seen):
    return seen["action_mask"].argmax(axis=1)


def tables(folder):
    return {path.name: path.read_text() for path in Path(folder).glob("*.csv")}


@pytest.mark.parametrize(
    "options",
    [
        {"players": 4, "preset": "star", "leads": True},
        {"players": 3, "rules": {"pawns": 2}, "play_on": True, "luck_adjust": True},
        {"game": "andarraya", "threads": 0},
        {"game": "ludopy", "games": 12},
        {"game": "parchis", "games": 12},
    ],
)
def test_a_policy_plays_the_games_that_a_program_does(options):
    Path("my bot.py").write_text(BOT)
    options = {"games": 24, "seed": "same", "record": "games", "report": False, **options}
    result = ludolab.compare(mixer, "safe-stack", out="batched", **options)
    assert ludolab.command("compare", "my bot.py", "safe-stack", out="one by one", **options) == result.json
    assert tables("batched") == tables("one by one")


def test_it_is_an_ordinary_run_of_many_games_a_call():
    sizes = []

    def counting(seen):
        sizes.append(len(seen["dice"]))
        return first(seen)

    Path("first.js").write_text("export default { name: 'counting', create: () => () => 0 };")
    options = {"rules": {"pawns": 2}, "seed": "a", "precision": "2%"}
    result = ludolab.compare(counting, "weighted", out="r", **options)
    assert result.json == ludolab.compare("first.js", "weighted", **options).json
    assert max(sizes) >= 100 and result.stops[0]["decision"] == "precise"
    assert "weighted is stronger than counting" in result._repr_html_() and Path(result.folder, "report.html").exists()
    assert result.frame("strategy_seats").shape[0] == len(result.strategy_seats) > 0
    with pytest.raises(ludolab.InputError, match="was a Python function"):
        ludolab.command("replay", "r", 1)


def test_policies_meet_each_other_and_a_program():
    Path("bot.py").write_text(BOT)
    result = ludolab.compare(lambda seen: first(seen), lambda seen: mixer(seen), "bot.py", games=9, rules={"pawns": 2})
    assert [row["strategy"] for row in result.matchups] == ["<lambda>", "<lambda>#2", "mixer"]


def test_an_illegal_action_is_a_fault_with_the_position():
    def fourth(seen):
        return np.full(len(seen["dice"]), 3)

    with pytest.raises(ludolab.RunError, match=r'"fourth" returned 3.*\nPosition: \S+ \d +Dice: \d +Game: 1:1\n'):
        ludolab.compare(fourth, "random", seed=1)
    row, _ = ludolab.compare(fourth, "random", seed=1, games=600, on_fault="forfeit").matchups
    assert (row["faults"], row["wins"]) == (600, 0)


def test_a_policys_own_errors_are_its_own():
    with pytest.raises(ZeroDivisionError):
        ludolab.compare(lambda _: 1 // 0, "random")
    with pytest.raises(ludolab.InputError, match="a whole number for each of"):
        ludolab.compare(lambda _: 0, "random")


def test_a_function_for_ludopy_sees_what_ludopy_shows():
    def furthest(dice, move_pieces, player_pieces, enemy_pieces):
        assert enemy_pieces.shape == (3, 4) and 0 <= enemy_pieces.min() <= enemy_pieces.max() <= 57
        can_move = [piece for piece, step in enumerate(player_pieces) if 0 < step < 57 or (step, dice) == (0, 6)]
        assert move_pieces.tolist() == can_move
        return move_pieces[-1]

    Path("s.js").write_text(
        """export default { name: 'furthest', create: () => (turn) =>
          [...Array(turn.count).keys()].sort((a, b) => turn.from(b) - turn.from(a))[0] };"""
    )
    options = {"games": 40, "seed": 1}
    result = ludolab.compare(ludolab.from_ludopy(furthest), "random-piece", **options)
    assert result.json == ludolab.compare("s.js", "random-piece", game="ludopy", **options).json
    with pytest.raises(ludolab.InputError, match="for the game ludopy, not ludo"):
        ludolab.compare(ludolab.from_ludopy(furthest), "random", game="ludo")


def test_any_command_gives_its_json():
    analysis = ludolab.command("analyze", "b,3/b,9 1", dice=[6], rules={"pawns": 2}, top=1)
    assert (analysis["legalPlays"], len(analysis["plays"])) == (2, 1)
    with pytest.raises(ludolab.InputError, match='Did you mean "ludo"'):
        ludolab.command("list", game="lodo")


def test_a_curve_has_a_row_and_a_point_for_each_checkpoint():
    curve = ludolab.Curve("random", out="deep/c", games=200, rules={"pawns": 2})
    rows = [curve.measure(steps, first) for steps in (0, np.int64(1000))]
    assert rows[0]["win_rate"] == rows[1]["win_rate"] and not rows[0]["seed"].isdigit()
    with open("deep/c.csv") as file:
        stored = [(row["checkpoint"], float(row["ci_low"])) for row in csv.DictReader(file)]
    assert stored == [("0", rows[0]["ci_low"]), ("1000", rows[1]["ci_low"])]
    assert "first against random" in curve._repr_svg_()


@pytest.mark.parametrize("script", [None, "#!/bin/sh\necho 1.1.0\n"])
def test_a_missing_or_mismatched_command_says_what_to_install(script, monkeypatch):
    monkeypatch.setenv("LUDOLAB", str(Path("other").resolve()))
    if script:
        Path("other").write_text(script)
        Path("other").chmod(0o755)
    words = ("is 1.1.0" if script else "no command") + r".*npm install -g ludolab-1\.2\.0\.tgz"
    with pytest.raises(ludolab.LudolabError, match=words):
        ludolab.command("list")


def test_the_package_has_the_commands_version():
    assert f'"version": "{ludolab.__version__}"' in (ROOT / "package.json").read_text()


def is_running(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


@pytest.mark.parametrize(
    ("call", "sent"),
    [
        ("ludolab.compare(lambda seen: seen['dice'][:, 0] * 0, 's.cjs', games=1e9, out='r')", signal.SIGINT),
        ("ludolab.command('advantage', 's.cjs', games=1e9)", signal.SIGKILL),
        ("env = ludolab.RaceEnv(opponents='s.cjs'); env.reset(seed=1); env.step(0); time.sleep(99)", signal.SIGKILL),
    ],
)
def test_no_process_outlives_python(call, sent):
    Path("s.cjs").write_text(
        """let told; module.exports = { name: 's', create: () => () => {
          told ??= require('fs').writeFileSync('pid', `${process.pid}`) ?? true; return 0; } };"""
    )
    # A shell's background job inherits SIGINT as ignored.
    listen = "signal.signal(signal.SIGINT, signal.default_int_handler)"
    script = f"import ludolab, signal, time; {listen}; {call}"
    python = subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE)
    while not (Path("pid").exists() and (pid := Path("pid").read_text())):
        assert python.poll() is None
        time.sleep(0.05)
    os.kill(python.pid, sent)
    said = python.communicate()[1].decode()
    assert sent == signal.SIGKILL or "KeyboardInterrupt" in said
    for _ in range(600):
        time.sleep(0.05 * is_running(pid))
    assert not is_running(pid)


@pytest.mark.parametrize(("example", "steps", "least"), [("q_learning", 60_000, 40), ("ppo", 100_000, 28)])
def test_the_examples_learn(example, steps, least):
    script = ROOT / "python" / "examples" / f"{example}.py"
    printed = subprocess.run([sys.executable, script, str(steps)], capture_output=True, check=True, text=True).stdout
    assert float(re.search(r"\n  (?:q_learner|ppo) .*? ([\d.]+)%", printed)[1]) > least
    assert len(list(Path().glob("*-curve.*"))) == 2


def test_an_opponent_that_hangs_is_named():
    hang = "export default { name: 'stuck', create: () => (turn) => { while (turn.game > 2); return 0; } };"
    Path("stuck.mjs").write_text(hang)
    with pytest.raises(ludolab.RunError, match='"stuck" took more than 1 s'):
        ludolab.compare(mixer, "stuck.mjs", "random", games=12, seed="hang", move_timeout=1, threads=1)
