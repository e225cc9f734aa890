"""Simulates the built-in Auto casts, so that the lobby can show their odds at once.

Run it after changing a rule set, the engine or the informed strategy. It plays only the rows whose
first games no longer come out the same; `--all` plays every row.
"""

import argparse
from pathlib import Path

import msgspec

from nightcall.odds import precomputed
from nightcall.odds.precomputed import GAMES, PLAY, SEED, Row
from nightcall.odds.simulation import simulate
from nightcall.rulesets.shelf import builtin

TARGET = Path(__file__).parents[1] / "src/nightcall/odds" / precomputed.FILE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="play every row again")
    old = [] if parser.parse_args().all else precomputed.rows()
    rows = []
    for name, cast in precomputed.wanted():
        probe = precomputed.probe(name, cast)
        same = (name, cast, probe, GAMES)
        row = next((r for r in old if (r.rules, r.cast, r.probe, r.tally.games) == same), None)
        if row is None:
            print(f"{name}, {sum(cast.values())} players", flush=True)
            tally = simulate(builtin()[name].rulebook().rules, cast, PLAY, GAMES, SEED, cores=None)
            row = Row(name, cast, tally, probe)
        rows.append(row)
    TARGET.write_bytes(msgspec.json.Encoder(order="deterministic").encode_lines(rows))


if __name__ == "__main__":
    main()
