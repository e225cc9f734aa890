import sys

import pytest

from nightcall.cli.main import main


@pytest.fixture
def rules(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["nightcall", "rules", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, " ".join("".join(capsys.readouterr()).split())

    return run


def test_it_lists_a_hosts_rule_sets_beside_ours(rules, tmp_path):
    (tmp_path / "mine.toml").write_text('extends = "classic"\nabout = "Our Friday game."')
    status, said = rules("--rules-dir", tmp_path)
    assert status == 0
    assert "cartel 10–19" in said
    assert "mine 5–30 Our Friday game." in said


def test_it_prints_one_cast_under_its_settings(rules):
    status, said = rules("classic", "--players", 8, "--set", "theme=village")
    assert status == 0
    assert "2 × Werewolf" in said
    assert "Cupid" not in said


def test_check_passes_a_good_file_and_names_a_mistake(rules, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('extends = "classic"')
    assert rules("check", file)[0] == 0
    file.write_text('extends = "classic"\ntitel = "Mine"')
    status, said = rules("check", file)
    assert status == 2
    assert "did you mean 'title'?" in said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["clasic"], "did you mean 'classic'?"),
        (["check"], "name the file"),
        (["cartel", "--players", 3], "5 roles for 3 players"),
        (["classic", "--set", "tie=minister"], "nobody or runoff"),
    ],
)
def test_bad_input_names_its_cause(rules, arguments, cause):
    status, said = rules(*arguments)
    assert status == 2
    assert cause in said
