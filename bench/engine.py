"""The engine's speed, and that of the odds, in CPU time on one core: python bench/engine.py"""

import platform
import sys
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

from nightcall import chances

REPEATS = 5
GAMES = 1000
GAMES_A_SECOND = 1000
CROWD = 10_000
SECONDS_FOR_A_CROWD = 5


def seconds(work: Callable[[], object]) -> float:
    def once() -> float:
        start = process_time()
        work()
        return process_time() - start

    return median(once() for _ in range(REPEATS))


def games_a_second(rules: str, play: str) -> float:
    work = partial(chances, rules, players=12, play=play, method="simulated", games=GAMES)
    rate = GAMES / seconds(work)
    print(f"{rules}, 12 players, {play}: {rate:,.0f} games a second")
    return rate


def main() -> int:
    print(f"Python {platform.python_version()} on {platform.machine()}, medians of {REPEATS}")
    rate = games_a_second("classic", "chance")
    games_a_second("classic", "informed")
    # The work is greatest when neither side wins soon.
    casts = [{"mafia": mafia, "townsperson": CROWD - mafia} for mafia in (50, 1000, 2000, 3000)]
    crowd = max(seconds(partial(chances, cast=cast, play="chance")) for cast in casts)
    print(f"exact, {CROWD:,} players, the slowest of {len(casts)} casts: {crowd:.2f} s")
    if rate < GAMES_A_SECOND or crowd > SECONDS_FOR_A_CROWD:
        print(f"missed: {GAMES_A_SECOND:,} games a second, or a crowd in {SECONDS_FOR_A_CROWD} s")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
