"""Learns Ludo by tabular Q-learning. It needs only standard Python.

    ludolab compare q_learning.py:learn=true random --games 2000 --seed learn
    ludolab compare q_learning.py random --games 2000 --seed measure

The first command learns, and saves q.json beside this file when it ends. The second only reads it.
"""

import json
import os
import sys

PARAMS = {
    "learn": False,
    "table": "q.json",
    "explore": 0.2,  # The share of choices made at random while learning.
    "rate": 0.0005,  # The least weight of a new sample. Until then a cell is the mean of its samples.
    "discount": 0.8,
}

# The reward for a move is how far the lead has grown by the next choice, in steps, and these.
WIN = 100
PAWN_IN_PLAY = 15

BASE, LAST_ON_RING, HOUSE = -1, 50, 56


def lead_of(turn):
    scores = [
        progress + PAWN_IN_PLAY * sum(step != BASE for step in pieces)
        for progress, pieces in zip(turn["progress"], turn["pieces"], strict=False)
    ]
    own = scores.pop(turn["player"])
    return own - max(scores)


def flees(move):
    return move["risk_from"] > 0 and move["pieces_from"] == 1


def state_of(turn):
    return "threatened" if any(map(flees, turn["moves"].values())) else "calm"


def action_of(move):
    """What a move does. Moves that are alike in this share a cell of the table."""
    start, end = move["from"], move["to"]
    place = "base" if start == BASE else "lane" if start > LAST_ON_RING else "far" if start > 25 else "near"
    effects = {
        "captures": move["captures"] > 0,
        "flees": flees(move),
        "exposes": move["risk_to"] > 0 and move["pieces_to"] == 0,
        "shelters": start <= LAST_ON_RING < end < HOUSE,
        "finishes": end == HOUSE,
    }
    return " ".join([place] + [name for name, holds in effects.items() if holds])


class Table:
    """For each state and action, its value and how often it was tried."""

    def __init__(self, path):
        self.path = path
        self.changed = False
        self.cells = {}
        if os.path.exists(path):
            with open(path) as file:
                self.cells = json.load(file)

    def value(self, cell):
        return self.cells.get(cell, [0])[0]

    def update(self, cell, target, rate):
        value, tries = self.cells.get(cell, [0, 0])
        self.cells[cell] = [value + max(rate, 1 / (tries + 1)) * (target - value), tries + 1]
        self.changed = True

    def save(self):
        # Written beside it and renamed, so that no reader sees half a table.
        with open(f"{self.path}.{os.getpid()}", "w") as file:
            json.dump(self.cells, file, indent=1, sort_keys=True)
        os.replace(file.name, self.path)


tables = {}
last_choices = {}  # For each game and seat, the cell last played and the lead then. One process may hold several seats.

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        print(json.dumps({"name": "q-learning", "games": ["ludo"], "params": PARAMS, "learning": "learn"}), flush=True)
        continue

    params = message["params"]
    if params["table"] not in tables:
        tables[params["table"]] = Table(params["table"])
    table = tables[params["table"]]
    learning = params["learn"] and not message["check"]
    seat = (message["id"], message["player"])

    if message["type"] == "end":
        answer = "ok"
        future = WIN if message["won"] else -WIN
    else:
        state = state_of(message)
        cells = {name: f"{state}: {action_of(move)}" for name, move in message["moves"].items()}
        names = list(cells)
        answer = max(reversed(names), key=lambda name: table.value(cells[name]))
        future = params["discount"] * table.value(cells[answer])
        if learning and message["random"] < params["explore"]:
            answer = names[int(message["random"] / params["explore"] * len(names))]

    if learning:
        lead = lead_of(message)
        if seat in last_choices:
            cell, lead_before = last_choices.pop(seat)
            table.update(cell, lead - lead_before + future, params["rate"])
        if message["type"] == "choice":
            last_choices[seat] = (cells[answer], lead)
    print(answer, flush=True)

for table in tables.values():
    if table.changed:
        table.save()
