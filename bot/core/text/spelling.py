"""Evening out the many ways in which people type the same thing."""

import re
import unicodedata
from functools import cache, lru_cache

from opencc import OpenCC

MENTION = "\ufffc"  # stands in a line for an @ of a person
NAME_LENGTH = 16
CONFIRMATIONS = ("确认", "确定", "confirm", "yes")

_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_UNSEEN = frozenset(_BLANK_LETTERS + MENTION)
_SUSPECT_LETTERS = frozenset(_BLANK_LETTERS + "号號")
_JOINER = "\u200d"  # invisible, but it holds some emoji together
_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_SWITCH = {
    "开": True,
    "on": True,
    "关": False,
    "off": False,
    "开启": True,
    "关闭": False,
    "停止": False,
    "stop": False,
}
# Dead, a computer, accepted or refused, voted for; and what separates or encloses a name.
_MARKS = re.compile(
    '[💀☠🪦⚰🤖✓✔✅☑✗✘❌→←➡⬅⇒、﹑､，,；;：:｜|「」『』｢｣“”"（）()【】〔〕\\[\\]［］]\ufe0f?'
)
_SEAT_NUMBER = re.compile(
    r"(?P<before>[\d一二三四五六七八九十]+)[\s\u200d]*[号號]|\b[nｎ][oｏ][.．]\s*(?P<after>\d+)",
    re.IGNORECASE,
)
_LENGTH = re.compile(
    r"([0-9]+(?:\.[0-9]+)?|[零一二两三四五六七八九十]*) ?个?(半)?个?"
    "(天|days?|d|小时|钟头|hours?|h|分钟?|minutes?|mins?|m)(半)? ?"
)
_UNITS = {("天", "d"): 24 * 60, ("小", "钟", "h"): 60, ("分", "m"): 1}
_QUESTION = re.compile(r"\?\W*$")
_FILLER = re.compile("(?:(?:一下|一?会儿?|[吧了啦啊呀]|now|please) ?)*")
_NUMERAL = re.compile("(?:([一二两三四五六七八九])?(十))?([零一二两三四五六七八九])?")


@lru_cache(maxsize=4)  # each step of routing asks it of the same line
def fold(text: str) -> str:
    """Half-width, lower case and Simplified, with nothing invisible."""
    return "".join(map(fold_character, text))


@lru_cache(maxsize=8192)
def fold_character(character: str) -> str:
    category = unicodedata.category(character)
    if character.isspace() or character in _BLANK_LETTERS:
        return " "
    if category in ("Cc", "Cf", "Cs", "Me") or "\ufe00" <= character <= "\ufe0f":
        return ""
    folded = unicodedata.normalize("NFKC", character).casefold()
    if category == "No":
        return f" {folded} "  # ①② are two seats, not seat 12
    return folded if folded.isascii() else str(_simplifier().convert(folded))


@lru_cache(maxsize=16)  # each unnamed command asks it of the same line
def trim(folded: str) -> str:
    """Without the spaces and punctuation that end a sentence."""
    end = len(folded)
    while end and (folded[end - 1] in " ~" or unicodedata.category(folded[end - 1])[0] == "P"):
        end -= 1
    return " ".join(folded[:end].split())


def is_question(folded: str) -> bool:
    return bool(_QUESTION.search(folded))


def is_filler(folded: str) -> bool:
    """Nothing, or only what softens a command."""
    return bool(_FILLER.fullmatch(folded))


def switch_in(folded: str) -> bool | None:
    """True for "on" or "开", False for "off" or "关", and None for anything else."""
    return _SWITCH.get(folded)


def number(folded: str) -> int | None:
    """Digits, or a Chinese numeral up to 99."""
    if folded.isdecimal():
        return int(folded)
    if folded and (numeral := _NUMERAL.fullmatch(folded)):
        tens, has_tens, ones = numeral.groups()
        return (10 * _DIGITS.get(tens, 1) if has_tens else 0) + _DIGITS.get(ones, 0)
    return None


def minutes_in(folded: str) -> int | None:
    """A length of time such as "5", "十分钟", "一个半小时", "3天" or "1h30m"."""
    if (plain := number(folded)) is not None:
        return plain
    if not re.fullmatch(f"(?:{_LENGTH.pattern})+", folded[:40]) or len(folded) > 40:
        return None
    total = 0.0
    for amount, half, unit, half_after in _LENGTH.findall(folded):
        count = float(amount) if "." in amount else number(amount) if amount else 0
        if count is None or not (amount or half):
            return None
        size = next(size for start, size in _UNITS.items() if unit.startswith(start))
        total += (count + 0.5 * bool(half or half_after)) * size
    return round(total)


def one_line(text: str) -> str:
    """A person's text, unable to start a line of its own or to turn the writing around."""
    if text.isprintable() and _UNSEEN.isdisjoint(text):
        return " ".join(text.split())
    shown = (
        character if character == _JOINER or unicodedata.category(character)[0] != "C" else " "
        for character in text
        if character not in _UNSEEN
    )
    return " ".join("".join(shown).split())


def display_name(name: str) -> str:
    return one_line(name)[:NAME_LENGTH].strip(" " + _JOINER)


@lru_cache(maxsize=512)
def person_name(name: str) -> str:
    """Without whatever the referee writes beside a name, so that it passes for no other seat."""
    if name.isalnum() and _SUSPECT_LETTERS.isdisjoint(name):
        return name[:NAME_LENGTH]
    shown = _SEAT_NUMBER.sub(_number_alone, _MARKS.sub(" ", one_line(name)))
    shown = display_name(shown)
    return shown if not _SEAT_NUMBER.search(shown) else person_name(shown)


def _number_alone(seat: re.Match[str]) -> str:
    return f"{seat['before'] or seat['after']} "


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")
