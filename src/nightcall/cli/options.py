"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import platformdirs
from typer import Option

from nightcall.errors import MalformedError
from nightcall.reading import suggest
from nightcall.rulesets.settings import Value, parse_assignment
from nightcall.wording.catalogue import languages


def _language(code: str) -> str:
    if code.lower() not in languages():
        raise MalformedError(f"there is no language {code!r}; {suggest(code, languages())}")
    return code.lower()


Rules = Annotated[str, Option("--rules", help="A rule set's name, or the path of a rule file.")]
RulesDir = Annotated[
    Path | None,
    Option("--rules-dir", envvar="NIGHTCALL_RULES_DIR", help="A folder of your own rule files."),
]
Settings = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="A house rule. Can be repeated.")
]
Language = Annotated[str, Option("--language", callback=_language, help="en, es or ru.")]
Json = Annotated[bool, Option("--json", help="Print JSON, one line a result.")]
Data = Annotated[
    Path | None,
    Option(
        "--data",
        envvar="NIGHTCALL_DATA",
        help="The folder that games are kept in.",
        show_default="your user data folder",
    ),
]
Database = Annotated[
    str | None,
    Option(
        "--database",
        envvar="NIGHTCALL_DATABASE",
        metavar="URL",
        help="Keep games in PostgreSQL instead: postgresql://user@host/name.",
    ),
]


def settings_from(assignments: list[str] | None) -> dict[str, Value]:
    return dict(map(parse_assignment, assignments or ()))


def data_folder(given: Path | None) -> Path:
    return given or platformdirs.user_data_path("nightcall", appauthor=False)
