#!/usr/bin/env python3
"""Prints how many actions a second OpenSpiel's Ludo-like `maedn` makes on one core, for `race/open_spiel`.

Needs `pip install open_spiel`. Its one argument is a seed.
"""

import sys
import time

import pyspiel

PLAYERS = 4
GAMES = 2000


def actions_per_second(seed: int) -> float:
    """Plays games between uniform random bots, counting every action, die rolls included."""
    game = pyspiel.load_game("maedn", {"players": PLAYERS})
    bots = [pyspiel.make_uniform_random_bot(player, seed * PLAYERS + player) for player in range(PLAYERS)]
    actions = 0
    began = time.perf_counter()
    for index in range(GAMES):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed * GAMES + index)
        actions += state.move_number()
    return actions / (time.perf_counter() - began)


if __name__ == "__main__":
    print(actions_per_second(int(sys.argv[1])))
