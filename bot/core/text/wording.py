"""Sentences that wait for a language, and the catalogue that gives them one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, get_args

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser, ast

Language = Literal["zh-CN", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

# A style (time, full or relative) and a moment, for the adapter to show in each reader's own
# time. People's text is stripped of private-use characters, so it cannot forge one.
LIVE_TIME = re.compile("\ue000([tfR])([0-9]+)\ue001")
# A command that a sentence tells its reader to send, for the adapter to show as its own.
HINT = re.compile("\ue002([^\ue002\ue003]*)\ue003")
HINT_MARKS = dict.fromkeys((0xE002, 0xE003))

# In the catalogue, whatever is quoted may be one, unless it begins with somebody's text.
_QUOTED = re.compile(
    r"(?<=[「“])(?:[^{「」“”\n]|\{ \$(?:slash|usage|example) \})[^「」“”\n]*(?=[」”])"
)

_ENTRY = re.compile(r"^([-\w]+) *=.*(?:\n(?:[ }].*)?)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-z][-\w]*)")

_SHORT = 200  # characters in an argument, up to which its sentence is cached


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


@dataclass(frozen=True, slots=True)
class Translated:
    """Text that is kept outside the catalogue, by language."""

    texts: Mapping[str, str]


class Passage(Translated):
    """Of the players' manual. It is the bot's own text, so what it quotes may be a command."""

    __slots__ = ()


Wording = Text | Joined | Deadline | Translated | str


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


def render(
    wording: Wording, language: str, zone: tzinfo | None = None, *, live_times: bool = False
) -> str:
    """`zone` is the machine's unless given.

    `live_times` is for a rich platform. It writes times as `LIVE_TIME` and commands as `HINT`, and
    takes an entry's `.slash` attribute, which is worded for commands that are private anywhere.
    """
    return _render(wording, language, zone, live_times)


def _render(wording: Wording, language: str, zone: tzinfo | None, live_times: bool) -> str:
    if isinstance(wording, str):
        return wording
    if isinstance(wording, Text):
        return _sentence(wording, language, zone, live_times)
    how = language, zone, live_times
    match wording:
        case Passage(texts) if live_times:
            return _with_hints(texts[language])
        case Translated(texts):
            return texts[language]
        case Joined(parts, separator):
            return _render(separator, *how).join([_render(part, *how) for part in parts])
        case Deadline(at, now) if live_times:
            time = f"\ue000{'t' if at - now < 12 * 3600 else 'f'}{at:.0f}\ue001"
            return _render(Text("deadline-live", time=time, left=f"\ue000R{at:.0f}\ue001"), *how)
        case Deadline(at, now):
            then, today = datetime.fromtimestamp(at, zone), datetime.fromtimestamp(now, zone)
            time = f"{then:%H:%M}" if then.date() == today.date() else f"{then:%m-%d %H:%M}"
            return render(Text("deadline", time=time, left=duration(at - now)), language)
    return wording


def _sentence(text: Text, language: str, zone: tzinfo | None, is_rich: bool) -> str:
    values: dict[str, str | int] = {}
    template = _template(language, text.key, is_rich)
    for name, value in text.arguments.items():
        if not isinstance(value, (str, int)):
            value = _render(value, language, zone, is_rich)
        if not (isinstance(value, str) or (type(value) is int and abs(value) < 1000)):
            template = None  # Fluent groups the digits, and refuses what is no wording
        values[name] = value
    if template is not None:
        filled = template.format_map(values)
        return filled if is_rich else _without_hints(filled)
    is_long = any(isinstance(value, str) and len(value) > _SHORT for value in values.values())
    return (_format if is_long else _remembered)(language, text.key, is_rich, *values.items())


@cache
def _template(language: str, key: str, is_rich: bool) -> str | None:
    """For `str.format`, if the entry only fills in its arguments.

    That is several times quicker than Fluent's resolver, and needs none of Babel's locale data.
    """
    [entry] = _parsed(language, key).body
    assert isinstance(entry, ast.Message), key
    slash = [each.value for each in entry.attributes if is_rich and each.id.name == "slash"]
    pattern, pieces = slash[0] if slash else entry.value, []
    for element in pattern.elements if pattern else ():
        match element:
            case ast.TextElement(value=words):
                pieces.append(words)  # which cannot hold a brace
            case ast.Placeable(expression=ast.VariableReference(id=variable)):
                pieces.append(f"{{{variable.name}}}")
            case _:
                return None
    return "".join(pieces)


def _format(language: str, key: str, is_rich: bool, *arguments: tuple[str, str | int]) -> str:
    bundle = _bundle_with(language, key)
    entry = bundle.get_message(key)
    pattern = entry.attributes.get("slash", entry.value) if is_rich else entry.value
    # Babel cannot format a number of over 28 digits, and a record may hold one.
    facts = {k: str(v) if isinstance(v, int) and abs(v) > 10**18 else v for k, v in arguments}
    text, errors = bundle.format_pattern(pattern, facts) if pattern else ("", [])
    if errors:
        raise LookupError(key, errors)
    return str(text) if is_rich else _without_hints(str(text))


# One sentence is often worded many times over: for each reader, and again for their history.
_remembered = lru_cache(maxsize=1024)(_format)


def _with_hints(text: str) -> str:
    return _QUOTED.sub("\ue002\\g<0>\ue003", text)


def _without_hints(text: str) -> str:
    return text.replace("\ue002", "").replace("\ue003", "")


def has_entry(key: str) -> bool:
    return key in _sources(LANGUAGES[0])


def _bundle_with(language: str, key: str) -> FluentBundle:
    """An entry is parsed when it is first wanted. All at once take a second and 13 MiB."""
    bundle, sources = _bundle(language), _sources(language)
    if key in sources and not bundle.has_message(key):
        for other in _REFERENCE.findall(sources[key]):
            if other != key:
                _bundle_with(language, other)
        bundle.add_resource(_parsed(language, key))
    return bundle


def _parsed(language: str, key: str) -> ast.Resource:
    return FluentParser(with_spans=False).parse(_with_hints(_sources(language)[key]))


@cache
def _sources(language: str) -> dict[str, str]:
    folder = files("bot") / "locales" / language
    texts = (file.read_text("utf-8") for file in folder.iterdir() if file.name.endswith(".ftl"))
    return {entry[1]: entry[0] for text in texts for entry in _ENTRY.finditer(text)}


@cache
def _bundle(language: str) -> FluentBundle:
    # Fluent's limit guards against hostile catalogues. Here it would only fail a long argument.
    resolver.MAX_PART_LENGTH = 2**31
    # Isolating marks would come along when a player copies an example.
    return FluentBundle([language], use_isolating=False)
