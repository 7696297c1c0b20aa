"""Finding the command in a message."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from bot.core.chat import Address, Incoming
from bot.core.commands import Command, Takes, Who
from bot.core.text.spelling import MENTION, fold, fold_character, is_question, trim

_QUOTED_LINES = re.compile(r"\A(?:\s*>[^\n]*\n)+")
_LEAD = re.compile(rf"[ {MENTION}]*(?P<slash>/)? *(?:#(?P<table>[0-9]{{1,9}}) */? *)?")
_CALL = re.compile(rf"[ {MENTION}]*(#[0-9]{{1,9}} *)?/")
_LEAD_SPAN = 64
_LAST_NUMBER = re.compile(r"#([0-9]{1,9}) *")


@dataclass(frozen=True, slots=True)
class Parsed:
    command: Command | None
    table_id: int | None
    words: str  # folded: what follows the name, or everything if there is no command
    text: str  # what follows the name, as typed
    mentions: tuple[Address, ...]
    glued: bool = False  # nothing stood between the name and what follows
    otherwise: "Parsed | None" = None  # the same line, read as an unnamed command
    confirms: bool = False  # the line ended with "confirm", which is not among its `words`
    # The same line at those tables that have a word of their own for it, by their ids.
    at_tables: Mapping[int, "Parsed"] = field(default_factory=dict)

    def at(self, table_id: int | None) -> "Parsed":
        return self.at_tables.get(table_id or 0, self)

    @property
    def is_question(self) -> bool:
        return is_question(self.words)


def is_for_bot(incoming: Incoming) -> bool:
    """Cheap, since most of a group's talk is not."""
    if incoming.is_dm or incoming.calls_bot:
        return True
    head = fold(_QUOTED_LINES.sub("", incoming.text)[:_LEAD_SPAN])
    return _CALL.match(head) is not None


class Parser:
    def __init__(self, commands: Iterable[Command]) -> None:
        self.names: dict[str, Command] = {}  # folded, and without spaces
        self._unnamed: list[tuple[Callable[[str], object], Command]] = []
        self._name_starts: set[tuple[str, str]] = set()  # a first word, and the character after it
        patterns: dict[str, dict[str, str]] = {}
        for command in commands:
            if command.unnamed:
                self._unnamed.append((command.unnamed, command))
            for name in map(fold, command.names):
                key = name.replace(" ", "")
                if self.names.setdefault(key, command) is not command:
                    raise ValueError(f"two commands are named {name}")
                first, _, rest = name.partition(" ")
                if rest:
                    self._name_starts.add((first, rest[0]))
                boundary = "(?![a-z])" if name[-1].isascii() and name[-1].isalpha() else ""
                pattern = " *".join(map(re.escape, name.split())) + boundary
                patterns.setdefault(key[0], {})[key] = pattern
        # Longest first, so that a name that begins with another is never taken for it.
        self._by_initial = {
            initial: re.compile("|".join(each[key] for key in sorted(each, key=len)[::-1]))
            for initial, each in patterns.items()
        }

    def parse(self, text: str, mentions: tuple[Address, ...] = ()) -> Parsed:
        unquoted = _QUOTED_LINES.sub("", text)
        pieces = [fold_character(character) for character in unquoted]
        folded = "".join(pieces)
        lead = _LEAD.match(folded)
        assert lead, "every part of the lead is optional"
        table_id = int(lead["table"]) if lead["table"] else None
        mentions = mentions[text.count(MENTION) - folded.count(MENTION, lead.end()) :]

        line = folded[lead.end() :].strip()
        readings = self._unnamed_readings(line)
        unnamed = next((Parsed(c, table_id, w, w, mentions) for c, w in readings), None)
        if name := self._name_at(folded, lead.end()):
            command = self.names[name[0].replace(" ", "")]
            rest = folded[name.end() :]
            words = rest.lstrip(" :,")
            is_plain = command.takes is Takes.NOTHING or command.who is Who.ONLOOKER
            if is_plain and (last := _LAST_NUMBER.fullmatch(words)):
                table_id, words = int(last[1]), ""
            # "过来" is talk, not "过".
            if command.takes is not Takes.NOTHING or not trim(words):
                typed = _after(unquoted, pieces, name.end()).lstrip().lstrip(":：,，").strip()
                glued = words == rest
                return Parsed(command, table_id, words.strip(), typed, mentions, glued, unnamed)
        return Parsed(None, table_id, trim(line), "", mentions, otherwise=unnamed)

    def has_name_after(self, word: str, text: str) -> bool:
        """Whether `word` and the start of `text` make one name. Far cheaper than `parse`."""
        rest = fold(text[:_LEAD_SPAN]).lstrip()
        name = self._name_at(f"{word} {rest}", 0) if (word, rest[:1]) in self._name_starts else None
        return name is not None and name.end() > len(word)

    def _name_at(self, folded: str, start: int) -> re.Match[str] | None:
        names = self._by_initial.get(folded[start : start + 1])
        return names.match(folded, start) if names else None

    def _unnamed_readings(self, line: str) -> Iterator[tuple[Command, str]]:
        for recognises, command in self._unnamed:
            if words := recognises(line):
                yield command, words + "?" * is_question(line) if isinstance(words, str) else line


def _after(text: str, pieces: list[str], folded_length: int) -> str:
    """What is left of `text` once its folded pieces add up to that length."""
    index = 0
    while folded_length > 0:
        folded_length -= len(pieces[index])
        index += 1
    return text[index:]


@lru_cache(maxsize=256)
def parser_of(commands: tuple[Command, ...]) -> Parser:
    return Parser(commands)
