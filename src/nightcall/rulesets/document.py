"""Rule files as plain tables: extending one with another, and filling in settings."""

import copy
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from nightcall.engine.data import Data
from nightcall.errors import MalformedError
from nightcall.reading import suggest
from nightcall.rulesets.casting import CastTable
from nightcall.rulesets.rulebook import Name, Sentence
from nightcall.rulesets.settings import Value

Shape = TypeVar("Shape")
Tables = dict[str, Any]
HeadCount = Annotated[int, Meta(ge=3, le=100)]
Steps = Annotated[list[Tables], Meta(max_length=20)]


class RuleFile(Data, frozen=True):
    """The keys that a rule file may have. Parts that can mention a setting are checked later."""

    extends: str | None = None
    title: Name | None = None
    about: Sentence | None = None
    order: int = 0
    players: tuple[HeadCount, HeadCount] | None = None
    deals: tuple[str, ...] | None = None
    adds: tuple[str, ...] = ()
    roles: Annotated[dict[str, Tables], Meta(max_length=50)] = {}
    sides: dict[str, Name] = {}
    opening: Steps | None = None
    round: Steps | None = None
    wins: Annotated[list[Tables], Meta(max_length=20)] = []
    settings: Tables = {}
    choices: dict[str, tuple[str, ...]] = {}
    house: Tables = {}
    manner: Tables = {}
    cast: CastTable | None = None


def extend(base: RuleFile, own: RuleFile) -> RuleFile:
    """Tables are merged key by key, lists replace lists, and a file's own wins come first."""
    deals = own.deals if own.deals is not None else base.deals or ()
    # A default that the file's own choices leave out gives way to the first of them.
    defaults = {k: v for k, v in base.settings.items() if v in own.choices.get(k, (v,))}
    return RuleFile(
        title=own.title,
        about=own.about,
        order=own.order,
        players=own.players or base.players,
        deals=tuple(dict.fromkeys((*deals, *own.adds, *own.roles))),
        roles=base.roles | own.roles,
        sides=base.sides | own.sides,
        opening=base.opening if own.opening is None else own.opening,
        round=base.round if own.round is None else own.round,
        wins=own.wins + base.wins,
        settings=defaults | own.settings,
        choices=base.choices | own.choices,
        house=base.house | own.house,
        manner=base.manner | own.manner,
        cast=own.cast or base.cast,
    )


def mentions(data: object) -> Iterator[str]:
    """The settings that `data` refers to."""
    if isinstance(data, str) and data.startswith("$"):
        yield data[1:]
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from mentions(part)


def fill(data: object, values: Mapping[str, Value]) -> object:
    if isinstance(data, str) and data.startswith("$"):
        return values[data[1:]]
    if isinstance(data, dict):
        return {key: fill(part, values) for key, part in data.items()}
    if isinstance(data, list):
        return [fill(part, values) for part in data]
    return data


@contextmanager
def at(place: str) -> Iterator[None]:
    """Names the place in each line of an error that cannot know it."""
    try:
        yield
    except MalformedError as error:
        lines = (f"{place}: {line}" for line in str(error).splitlines())
        raise MalformedError("\n".join(lines)) from None


def shape(data: object, kind: type[Shape], place: str = "") -> Shape:
    """`data` as a `kind`, or an error that names the place and the fix."""
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at ")
        path = path.rpartition("`$")[2].strip("`")
        named = _name_keys(data, kind, path, str(error))
        where = (place + re.sub(r"\[(\d+)\]", lambda m: f"[{int(m[1]) + 1}]", named)).strip(".")
        if "`key` in" in str(error):
            problem = "each key here must be a whole number"
        raise MalformedError(f"{where or 'top level'}: {_reword(problem, kind, path)}") from None
    except UnicodeError:
        raise MalformedError(f"{place or 'top level'}: some text holds half a character") from None


def _name_keys(data: Any, kind: type, path: str, error: str) -> str:
    """msgspec writes `[...]` for a table's key. This finds it by trying each alone, in a copy."""
    if "[...]" not in path:
        return path
    data = table = copy.copy(data)
    named = ""
    for part in re.findall(r"\.\w+|\[[^\]]*\]", path):
        key: str | int
        if part == "[...]":
            for key, value in list(table.items()):
                table.clear()
                table[key] = value
                if _error_of(data, kind) == error:
                    break
            part = f".{key}"
        else:
            key = part[1:] if part[0] == "." else int(part[1:-1])
        table[key] = copy.copy(table[key])
        table, named = table[key], named + part
    return named


def _error_of(data: object, kind: type) -> str | None:
    try:
        msgspec.convert(data, kind, str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        return str(error)
    return None


def _reword(problem: str, kind: object, path: str) -> str:
    found = list(_types_at(kind, path))
    structs = [part for part in found if isinstance(part, msgspec.inspect.StructType)]
    if unknown := re.match(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        keys = dict.fromkeys(field.encode_name for part in structs for field in part.fields)
        return f"unknown key {unknown[1]!r}; {suggest(unknown[1], keys)}"
    if missing := re.match(r"Object missing required field `(.*)`", problem):
        return f"the key {missing[1]!r} is missing; add it"
    if invalid := re.match(r"Invalid (?:enum )?value '(.*)'", problem, re.DOTALL):
        literals = (part for part in found if isinstance(part, msgspec.inspect.LiteralType))
        values = dict.fromkeys(str(value) for part in literals for value in part.values)
        return f"unknown value {invalid[1]!r}; {suggest(invalid[1], values)}"
    problem = problem.replace("<=", "at most").replace(">=", "at least")
    for theirs, ours in _TYPE_NAMES.items():
        problem = problem.replace(f"`{theirs}`", ours).replace(f"`{theirs} | null`", ours)
    return problem[0].lower() + problem[1:]


_TYPE_NAMES = {
    "str": "text",
    "int": "a whole number",
    "float": "a decimal number",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
    "list": "a list",
    "dict": "a table",
}


def _types_at(kind: object, path: str) -> Iterator[msgspec.inspect.Type]:
    """Every type that the place at `path` could have."""
    info = msgspec.inspect
    found = list(_alternatives(info.type_info(kind)))
    for key in re.findall(r"\w+|\[[^\]]*\]", path):
        inner: list[msgspec.inspect.Type] = []
        for part in found:
            if isinstance(part, info.StructType) and key == part.tag_field:
                inner.append(info.LiteralType((str(part.tag),)))
            elif isinstance(part, info.StructType):
                inner += [field.type for field in part.fields if field.encode_name == key]
            elif isinstance(part, info.DictType):
                inner.append(part.value_type)
            elif isinstance(part, info.CollectionType):
                inner.append(part.item_type)
        found = [one for part in inner for one in _alternatives(part)]
    yield from found


def _alternatives(kind: msgspec.inspect.Type) -> Iterator[msgspec.inspect.Type]:
    if isinstance(kind, msgspec.inspect.UnionType):
        for part in kind.types:
            yield from _alternatives(part)
    elif isinstance(kind, msgspec.inspect.Metadata):
        yield from _alternatives(kind.type)
    else:
        yield kind
