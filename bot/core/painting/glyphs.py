"""Turns whatever people call themselves into text that the font can draw."""

import re
import unicodedata

from bot.core.painting.fonts import has_glyph

MARK = "◇"  # stands for a name, or part of one, that cannot be drawn

_GAP = "\0"  # where a decoration was; `_spell` lets no other control character through
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # used to make a name look empty
_STROKED_LETTER = re.compile(r"LATIN \w+ LETTER (\w) WITH")  # such as Ł, which has no parts
# Seats are written with their number first, so a word after a number or in a list is a name.
_BEFORE_A_NAME = re.compile(r"(\d\S? |[,:;，：；、(（→] ?)$")
_AFTER_A_NAME = tuple(",:，：、")


def drawable(text: str) -> str:
    """One line of it, without emoji, but with a mark where emoji were the whole of a name."""
    spelt = "".join(_spell(character) for character in unicodedata.normalize("NFC", text))
    spelt = re.sub(f"{MARK}+", MARK, " ".join(spelt.split()))
    return " ".join(re.sub(f"( ?)({_GAP}(?: ?{_GAP})*)", _fill_gap, spelt).split())


def drawable_name(name: str) -> str:
    return drawable(name) or MARK


def _spell(character: str) -> str:
    if character.isspace():
        return " "
    category = unicodedata.category(character)
    if category[0] == "M" or category in ("Cc", "Cf"):
        return ""  # joiners, variation selectors, and accents that would pile up over other lines
    if character in _BLANK_LETTERS:
        return _GAP
    if has_glyph(character):
        return character
    # Ornate alphabets and rare accents have plain letters underneath.
    plain = [c for c in unicodedata.normalize("NFKD", character) if not unicodedata.combining(c)]
    if plain and all(has_glyph(c) for c in plain):
        return "".join(plain)
    if latin := _STROKED_LETTER.match(unicodedata.name(character, "")):
        return latin[1] if character.isupper() else latin[1].lower()
    return MARK if category[0] in "LN" else _GAP


def _fill_gap(gap: re.Match[str]) -> str:
    before, after = gap.string[: gap.start(2)], gap.string[gap.end() :]
    if not before:
        is_name = not after or after.startswith(_AFTER_A_NAME)
    else:
        is_name = bool(_BEFORE_A_NAME.search(before)) and not after[:1].isalnum()
    if is_name:
        return gap[1] + MARK
    return " " if " " in gap[0] and not after.startswith(_AFTER_A_NAME) else ""
