"""Sentences that wait for a language, and the catalogue that gives them one."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from fluent.runtime import FluentBundle, FluentResource

Language = Literal["zh-CN", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Text:
    """An entry of the catalogue, with its arguments."""

    __slots__ = ("arguments", "key")

    def __init__(self, key: str, /, **arguments: "Wording | int") -> None:
        self.key = key
        self.arguments = arguments


@dataclass(frozen=True, slots=True)
class Joined:
    parts: tuple["Wording", ...]
    separator: "Wording"


@dataclass(frozen=True, slots=True)
class Deadline:
    """Shown as the local time and what is left until then."""

    at: float
    now: float


Wording = Text | Joined | Deadline | str


def lines(*parts: Wording | None) -> Joined:
    return Joined(tuple(part for part in parts if part is not None), "\n")


def listing(parts: Iterable[Wording]) -> Wording:
    items = tuple(parts)
    return Joined(items, Text("comma")) if items else Text("nobody")


def duration(seconds: float) -> Text:
    # Rounding 90 seconds up to two minutes would promise time that is not there.
    if seconds < 115 and round(seconds) != 60:
        return Text("seconds", count=max(0, round(seconds)))
    hours, minutes = divmod(round(seconds / 60), 60)
    if not hours:
        return Text("minutes", count=minutes)
    return Text("hours", count=hours, minutes=minutes)


def render(wording: Wording, language: str, zone: tzinfo | None = None) -> str:
    """`zone` is the machine's unless given."""
    match wording:
        case str():
            return wording
        case Joined(parts, separator):
            between = render(separator, language, zone)
            return between.join(render(part, language, zone) for part in parts)
        case Deadline(at, now):
            then, today = datetime.fromtimestamp(at, zone), datetime.fromtimestamp(now, zone)
            time = f"{then:%H:%M}" if then.date() == today.date() else f"{then:%m-%d %H:%M}"
            return render(Text("deadline", time=time, left=duration(at - now)), language)
    arguments = {
        name: value if isinstance(value, int) else render(value, language, zone)
        for name, value in wording.arguments.items()
    }
    bundle = _bundle(language)
    pattern = bundle.get_message(wording.key).value
    text, errors = bundle.format_pattern(pattern, arguments) if pattern else ("", [])
    if errors:
        raise LookupError(wording.key, errors)
    return str(text)


def has_entry(key: str) -> bool:
    return _bundle(LANGUAGES[0]).has_message(key)


@cache
def _bundle(language: str) -> FluentBundle:
    # Isolating marks would come along when a player copies an example.
    bundle = FluentBundle([language], use_isolating=False)
    for file in (files("bot") / "locales" / language).iterdir():
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text("utf-8")))
    return bundle
