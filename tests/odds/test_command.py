import csv
import json
import sys
from xml.etree import ElementTree

import pytest

from nightcall.cli.main import main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    def run(arguments, status=0):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["nightcall", "odds", *arguments.split()])
        with pytest.raises(SystemExit) as stopped:
            main()
        printed = capsys.readouterr()
        assert stopped.value.code == status, printed.err
        return printed.err if status else printed.out

    return run


def test_exact_json_has_fractions(run):
    answer = json.loads(run("--cast mafia=2,townsperson=8 --play chance --json"))
    assert answer["method"] == "exact"
    assert answer["wins"] == {"town": 0.2984, "mafia": 0.7016}
    assert answer["fractions"] == {"town": "94/315", "mafia": "221/315"}
    assert "margin" not in answer


def test_simulated_json_has_games_and_a_margin(run):
    answer = json.loads(run("--rules cartel --players 10 --games 20 --json"))
    assert list(answer["wins"])[:3] == ["town", "mafia", "maniac"]
    assert (answer["games"], "fractions" in answer) == (20, False)
    assert 0.1 < answer["margin"] < 0.3


def test_people_get_bars_and_a_length(run):
    printed = run("--rules werewolf --cast Werewolf=1,Villager=3 --set talk_seconds=300")
    assert f"{'█' * 13}{'░' * 27}  33.3%  1/3" in printed
    assert "1.0 days, or 6 minutes" in printed


def test_a_table_scales_a_cast_and_skips_what_cannot_be_dealt(run):
    printed = run("table --players 4,16-36:20 --cast mafia=1sqrt --cast mafia=25% --play chance")
    rows = list(csv.DictReader(printed.splitlines()))
    assert [row["cast"].partition(",")[0] for row in rows] == [
        f"mafia={n}" for n in (4, 6, 1, 4, 9)
    ]
    assert (rows[2]["players"], rows[2]["town"]) == ("4", "0.3333")


def test_a_plot_draws_a_line_for_each_cast(run, tmp_path):
    run("plot --players 5-9 --cast mafia=1 --cast mafia=2")
    lines = ElementTree.parse(tmp_path / "odds.svg").findall("{*}polyline")
    one, two = ([float(p.split(",")[1]) for p in line.get("points").split()] for line in lines)
    assert len(one) == 5
    assert all(higher < lower for higher, lower in zip(one, two, strict=True))


def test_a_plot_can_be_a_png(run, tmp_path):
    run("plot --rules plotkin --players 8 -o odds.png")
    assert (tmp_path / "odds.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "--players or --cast"),
        ("--cast mafia=3,townsperson=3", "minority"),
        ("--cast mafia=300,townsperson=300", "minority"),
        ("--cast townsperson=500", "at least one killer"),
        ("--cast mafai=1,townsperson=4", "did you mean 'mafia'"),
        ("--cast mafia=-1,townsperson=4", "count of mafia"),
        ("--cast mafia=1,mafia=2", "twice"),
        ("--cast mafia", "ROLE=COUNT"),
        ("--players 500", "at most 100 players"),
        ("--players 8 --games 0", "games must be"),
        ("--players 8 --play well", "chance or informed"),
        ("--players 8 --first noon", "night or day"),
        ("--players 8 table", "after 'table'"),
        ("table --players 9-5", "upward"),
        ("table --cast mafia=1,townsperson=4", "leave townsperson out"),
        ("plot -o odds.pdf", ".svg or .png"),
        ("plot -o nowhere/odds.svg", "no folder"),
    ],
)
def test_bad_input_is_told_its_cause(run, arguments, cause):
    assert cause in run(arguments, status=2)
