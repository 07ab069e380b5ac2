#!/usr/bin/env python3
"""Prints how many games a second OpenSpiel plays of its Ludo, `maedn`, on one core, for `race/open_spiel`.

Needs `pip install open_spiel`. Its one argument is a seed.
"""

import sys
import time

import pyspiel

PLAYERS = 4
GAMES = 2000


def games_per_second(seed: int) -> float:
    """Plays games between uniform random bots."""
    game = pyspiel.load_game("maedn", {"players": PLAYERS})
    bots = [pyspiel.make_uniform_random_bot(player, seed * PLAYERS + player) for player in range(PLAYERS)]
    began = time.perf_counter()
    for index in range(GAMES):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed * GAMES + index)
    return GAMES / (time.perf_counter() - began)


if __name__ == "__main__":
    print(games_per_second(int(sys.argv[1])))
