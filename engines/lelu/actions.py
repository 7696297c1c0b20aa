"""One step on the board, and its notation."""

from enum import StrEnum, auto
from typing import NamedTuple

from engines.lelu.grid import CELLS, Cell
from engines.lelu.pieces import Code
from engines.lelu.squares import SQUARES, Direction


class Verb(StrEnum):
    BAN = auto()
    PICK = auto()
    REVIVE = auto()
    MOVE = auto()
    SWAP = auto()
    MIMIC = auto()
    ZONE = auto()
    WALL = auto()
    PRAY = auto()
    WIND = auto()
    JUDGE = auto()
    PASS = auto()
    STOP = auto()


class Action(NamedTuple):
    """Only the fields that `_FIELDS` lists for the verb mean anything."""

    verb: Verb
    origin: Cell = 0
    target: Cell = 0
    landing: Cell = 0  # of the ally, in a swap
    code: Code = Code.P
    direction: Direction = Direction.UP


PASS = Action(Verb.PASS)
STOP = Action(Verb.STOP)
# Made once, because a search lists millions.
MOVES = [[Action(Verb.MOVE, origin, target) for target in range(64)] for origin in range(64)]

_FIELDS: dict[str, tuple[str, ...]] = {
    Verb.BAN: ("code",),
    Verb.PICK: ("code", "target"),
    Verb.REVIVE: ("code", "target"),
    Verb.SWAP: ("origin", "target", "landing"),
    Verb.MIMIC: ("origin", "target"),
    Verb.ZONE: ("origin", "target"),
    Verb.WALL: ("origin", "target", "direction"),
    Verb.PRAY: ("origin", "code", "target"),
    Verb.WIND: ("origin", "direction"),
    Verb.JUDGE: ("origin", "target"),
    Verb.PASS: (),
    Verb.STOP: (),
}


def written(action: Action) -> str:
    if action.verb is Verb.MOVE:
        return f"{SQUARES[action.origin]}-{SQUARES[action.target]}"
    values = (getattr(action, field) for field in _FIELDS[action.verb])
    return " ".join([action.verb, *(SQUARES[v] if isinstance(v, int) else v for v in values)])


def parse(text: str) -> Action | None:
    """The action that is written exactly so, legal or not."""
    origin, _, target = text.partition("-")
    if origin in CELLS and target in CELLS:
        return MOVES[CELLS[origin]][CELLS[target]]
    verb, *words = text.split(" ")
    try:
        named = dict(zip(_FIELDS[verb], words, strict=True))
        return Action(
            Verb(verb),
            CELLS[named.get("origin", "A1")],
            CELLS[named.get("target", "A1")],
            CELLS[named.get("landing", "A1")],
            Code(named.get("code", Code.P)),
            Direction(named.get("direction", Direction.UP)),
        )
    except (KeyError, ValueError):
        return None
