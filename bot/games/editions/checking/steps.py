"""The steps of the check in their order, and its findings with their lines."""

import logging
from collections.abc import Collection, Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from bot.core.text.run_log import worded
from bot.core.text.spelling import fold, one_line
from bot.core.text.wording import LANGUAGES, Text, Wording, lines
from bot.games.editions import names
from bot.games.editions.checking import limits, positions, rules, syntax
from bot.games.editions.checking.problems import Problem, problem, shown, unknown
from engines.editions import reading
from engines.editions.reading import Keys

MOST_REPORTED = 8  # faults, and as many warnings

_log = logging.getLogger(__name__)


class Checked(NamedTuple):
    name: str  # empty if it cannot be read
    keys: Keys | None  # None if there is a fault; else based on a shipped edition or on none
    faults: tuple[Wording, ...]
    warnings: tuple[Wording, ...]
    text: str


def check(
    content: bytes | str,
    bases: Mapping[str, Keys] = MappingProxyType({}),
    commands: Collection[str] = (),
) -> Checked:
    """Never raises. `bases` are other editions' `keys`, and like `commands` go by folded names."""
    name = text = ""
    try:
        text = syntax.decoded(content)
        own = syntax.parsed(text)
        name = name_in(own)
        written, found = _examined(own, bases, commands)
        faults, warnings = located(found, text)
    except syntax.Unreadable as unreadable:
        return Checked(name, None, unreadable.wordings, (), text)
    except Exception:
        _log.exception(worded("log-edition-check-failed"))
        return Checked(name, None, (Text("edition-check-failed"),), (), text)
    return Checked(name, None if faults else written, faults, warnings, text)


def report(checked: Checked) -> Wording:
    """Empty if there is nothing to say."""
    parts: list[Wording] = []
    for kind, found in (("faults", checked.faults), ("warnings", checked.warnings)):
        if found:
            parts.append(Text(f"edition-check-{kind}"))
            parts += (Text("edition-check-item", what=each) for each in found[:MOST_REPORTED])
        if len(found) > MOST_REPORTED:
            parts.append(Text("edition-check-more", count=len(found) - MOST_REPORTED))
    return lines(*parts)


def name_in(own: Keys) -> str:
    name = own.get("name")
    if isinstance(name, dict):
        name = name.get(LANGUAGES[0]) or next(iter(name.values()), "")
    return one_line(name[: limits.LONGEST_NAME]) if isinstance(name, str) else ""


@cache
def shipped_by_name() -> dict[str, str]:
    return names.by_spelling({key: reading.read(key) for key in reading.SHIPPED})


def located(found: list[Problem], text: str) -> tuple[tuple[Wording, ...], tuple[Wording, ...]]:
    """The faults and the warnings, each in the order of the file."""
    known = positions.lines_of(text) if found else {}

    def line_of(each: Problem) -> int:
        """What is missing or inherited goes by the nearest table that is in the file."""
        around = (each.place[:depth] for depth in range(len(each.place), 0, -1))
        if line := next((known[place] for place in around if place in known), 0):
            return line
        return known.get(("based_on",), 1)

    def worded(each: Problem) -> Wording:
        line = str(line_of(each))
        if place := shown(".".join(step for step in each.place if isinstance(step, str)), 80):
            return Text("edition-check-at", line=line, place=place, what=each.what)
        return each.what

    ordered = sorted(found, key=line_of)
    return (
        tuple(worded(each) for each in ordered if not each.is_warning),
        tuple(worded(each) for each in ordered if each.is_warning),
    )


def _examined(
    own: Keys, bases: Mapping[str, Keys], commands: Collection[str]
) -> tuple[Keys, list[Problem]]:
    if wrong := [*limits.of_shape(own)]:
        return own, wrong
    found = [] if name_in(own) else [problem(("name",), "no-name")]
    if isinstance(name := own.get("name"), dict) and not found:
        # Or else an English reader would see the name of its base.
        own = own | {"name": name | {each: name.get(each) or name_in(own) for each in LANGUAGES}}
    written = _with_base(own, bases)
    if isinstance(written, Problem):
        return own, [*found, written]
    wrong = [*limits.of_shape(reading.whole(written)), *limits.of_size(written)]
    wrong = wrong or rules.problems(written, own, commands)
    return written, [
        *wrong,
        *(each for each in found if each.place not in {p.place for p in wrong}),
    ]


def _with_base(own: Keys, bases: Mapping[str, Keys]) -> Keys | Problem:
    if "based_on" not in own:
        return own
    base, at = own["based_on"], ("based_on",)
    if not isinstance(base, str):
        return Problem(at, Text("fault-string-type"))
    folded = fold(one_line(base))
    if folded in shipped_by_name():
        return own | {"based_on": shipped_by_name()[folded]}
    if folded == fold(name_in(own)):
        return problem(at, "based-on-itself")
    if folded in bases:
        return reading.merged(bases[folded], {k: v for k, v in own.items() if k != "based_on"})
    return unknown(
        at, "base", base, [*dict.fromkeys((*reading.SHIPPED, *bases, *shipped_by_name()))]
    )
