"""Boards as a group types them or an operator configures them, and deals that are set ahead."""

import re
from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from bot import faults
from bot.core.commands import Refused
from bot.core.settings import Numeric, Section
from bot.core.spelling import fold
from bot.core.table import Roster
from bot.core.wording import LANGUAGES, Text, Wording, lines, listing, render
from bot.games.umineko.terms import role_name
from engines.umineko.board import XXXIX, Options, Role, Setup

MOST_SEATS = 25  # a Discord menu holds no more
DEALT = (Role.KILLER, Role.DETECTIVE, Role.DOCTOR, Role.CIVILIAN, Role.WITCH)

Count = Annotated[int, Field(ge=0, le=99), Numeric]

_USUAL = Options()
_OPTION_WORDS = {
    "活祭": "sacrifices",
    "验人": "check_nights",
    "checks": "check_nights",
    "魔女刀": "witch_last_night",
    "curses": "witch_last_night",
    "平票": "tie",
    "翻牌": "reveal",
}
_VALUE_WORDS = {"无": "none", "决选": "runoff", "阵营": "side", "身份": "role"}
_ROLE_WORDS = {fold(render(role_name(role), lang)): role for role in DEALT for lang in LANGUAGES}


class Board(Section):
    """Its defaults are XXXIX."""

    killer: Count = XXXIX[Role.KILLER]
    detective: Count = XXXIX[Role.DETECTIVE]
    doctor: Count = XXXIX[Role.DOCTOR]
    civilian: Count = XXXIX[Role.CIVILIAN]
    witch: Count = XXXIX[Role.WITCH]
    sacrifices: Annotated[int, Field(ge=1), Numeric] = _USUAL.sacrifices
    check_nights: Count = _USUAL.check_nights
    witch_last_night: Count = _USUAL.witch_last_night
    tie: Literal["runoff", "none"] = _USUAL.tie
    reveal: Literal["none", "side", "role"] = _USUAL.reveal

    @property
    def roles(self) -> Counter[Role]:
        return Counter({role: getattr(self, role) for role in DEALT})

    @model_validator(mode="after")
    def _be_playable(self) -> Self:
        if self.roles.total() > MOST_SEATS:
            raise PydanticCustomError("board_too_large", "board_too_large", {"most": MOST_SEATS})
        try:
            self._setup(tuple(self.roles.elements()))
        except ValidationError as error:
            fault: Any = error.errors()[0]["type"]
            raise PydanticCustomError(fault, fault) from None
        return self

    def deal(self, fixed: Mapping[int, str], rng: Random) -> Setup:
        rest = list((self.roles - Counter(map(Role, fixed.values()))).elements())
        rng.shuffle(rest)
        seats = range(1, self.roles.total() + 1)
        return self._setup(tuple(Role(fixed[s]) if s in fixed else rest.pop(0) for s in seats))

    def _setup(self, roles: tuple[Role, ...]) -> Setup:
        return Setup(
            roles=roles, options=Options(**self.model_dump(include={*Options.model_fields}))
        )


def read(words: str, current: Board, presets: Mapping[str, Board]) -> Board:
    """A preset's name, or changes to the current board such as "杀手3 活祭4"."""
    named = {"xxxix": Board(), "默认": Board()} | {fold(name): b for name, b in presets.items()}
    if words in named:
        return named[words]
    keys = {key: key for key in Board.model_fields} | _OPTION_WORDS | _ROLE_WORDS
    values = "|".join(("[0-9]+", *_VALUE_WORDS, *_VALUE_WORDS.values()))
    change = re.compile(
        rf"({'|'.join(sorted(keys, key=len, reverse=True))})s?[ =:]*({values})[ ,、]*"
    )
    usage = Text("board-usage", presets=listing(("XXXIX", *presets)))
    if re.match("[0-9]", words):  # "3杀手", as the bot itself writes it
        words = re.sub(r"([0-9]+) ?([^0-9 ,、]+)", r"\2 \1", words)
    if not words or change.sub("", words):
        raise Refused(lines(Text("setting-not-read"), usage))
    changes = {
        str(keys[key]): _VALUE_WORDS.get(value, value) for key, value in change.findall(words)
    }
    try:
        return Board(**current.model_dump() | changes)
    except ValidationError as error:
        reason = faults.describe(error.errors()[0])
        raise Refused(lines(Text("refused", reason=reason), usage)) from None


def describe(board: Board) -> Wording:
    counts = (Text("role-count", role=role_name(r), count=n) for r, n in board.roles.items() if n)
    return Text(
        "board",
        seats=board.roles.total(),
        roles=listing(counts),
        sacrifices=board.sacrifices,
        checks=board.check_nights,
        curses=board.witch_last_night,
        tie=board.tie,
        reveal=board.reveal,
    )


def read_deal(
    words: str, board: Board, before: Mapping[int, str]
) -> tuple[dict[int, str], Wording]:
    """Such as "3 杀手 5 魔女", added to the roles set before."""
    pair = re.compile(rf"([0-9]+) ?号?[ =:是]*({'|'.join(_ROLE_WORDS)})[ ,、]*")
    fixed = {seat: Role(role) for seat, role in before.items()}
    fixed |= {int(seat): _ROLE_WORDS[role] for seat, role in pair.findall(words)}
    if pair.sub("", words) or not all(1 <= seat <= board.roles.total() for seat in fixed):
        raise Refused(Text("deal-usage", seats=board.roles.total()), plausible=True)
    if surplus := Counter(fixed.values()) - board.roles:
        role = next(iter(surplus))
        raise Refused(Text("deal-too-many", role=role_name(role), count=board.roles[role]))
    shown = (
        Text("seat-with-role", seat=Roster({}).seat(s), role=role_name(r)) for s, r in fixed.items()
    )
    return dict(fixed), listing(shown)
