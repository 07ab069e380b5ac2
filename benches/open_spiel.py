#!/usr/bin/env python3
"""Times OpenSpiel's Ludo-like `maedn` on one core, for scale beside `race/turns`.

Needs `pip install open_spiel`. The games differ, so the two figures compare engines only loosely.
"""

import statistics
import time

import pyspiel

PLAYERS = 4
GAMES = 2000
RUNS = 7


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


def main() -> None:
    rate = statistics.median(actions_per_second(seed) for seed in range(RUNS))
    print(f"OpenSpiel maedn, {PLAYERS} random bots, one thread: {rate / 1e6:.2f} M actions/s")


if __name__ == "__main__":
    main()
