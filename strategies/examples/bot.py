"""A player for both games: it captures when it can, and otherwise moves at random.

ludolab compare "exec:python3 bot.py" random
"""

import json
import sys


def rivals(position, player):
    seats = position.split(" ")[0].split("/")
    return seats[:player] + seats[player + 1 :]


for line in sys.stdin:
    turn = json.loads(line)
    before = rivals(turn["position"], turn["player"])
    # Only a capture changes another player's pieces.
    captures = [move for move, after in turn["moves"].items() if rivals(after, turn["player"]) != before]
    moves = captures or list(turn["moves"])
    print(moves[int(turn["random"] * len(moves))], flush=True)
