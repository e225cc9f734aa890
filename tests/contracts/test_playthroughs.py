"""One game of each rule set, told in words, so that any change shows as a diff.

After a deliberate change, run this file with NIGHTCALL_REWRITE=1 and read the diff.
"""

import os
from pathlib import Path

import pytest

from nightcall.cli.referee import referee
from nightcall.rulesets.shelf import builtin

FOLDER = Path(__file__).parent / "playthroughs"


@pytest.mark.parametrize("rules", builtin())
def test_a_game_is_told_as_it_was(rules, capsys):
    referee(FOLDER / f"{rules}.toml")
    told, kept = capsys.readouterr().out, FOLDER / f"{rules}.txt"
    if os.environ.get("NIGHTCALL_REWRITE"):
        kept.write_text(told, "utf-8")
    assert told == kept.read_text("utf-8")
