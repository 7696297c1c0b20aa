"""The setup and steps of a duel as a record writes them, and the reasons for refusing a step."""

from enum import StrEnum, auto
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, NonNegativeInt, model_validator
from pydantic_core import PydanticCustomError

from engines.game import Notation, Refusal
from engines.lelu.pieces import FULL_AGILITY, Code, Piece
from engines.lelu.squares import SIDES, SQUARES, Square

_COUNTED = (Code.NB, Code.JG, Code.CH)


def _require(sound: bool, fault: str) -> None:
    if not sound:
        raise PydanticCustomError(fault, fault)


def _be_a_square(name: str) -> str:
    _require(name in SQUARES, "lelu_no_such_square")
    return name


def _be_a_piece(name: str) -> str:
    _require(name in (f"{side}{code}" for side in SIDES for code in Code), "lelu_no_such_piece")
    return name


_Side = Annotated[int, Field(ge=1, le=2)]
_Square = Annotated[str, AfterValidator(_be_a_square)]
_Piece = Annotated[str, AfterValidator(_be_a_piece)]


class Setup(Notation):
    """Empty for a game from the draft. With `pieces`, such as {"A3": "1CC"}, a set position."""

    pieces: dict[_Square, _Piece] | None = None
    to_move: _Side = 1
    counters: dict[_Square, NonNegativeInt] = Field(default_factory=dict)

    def placed(self) -> dict[Square, Piece]:
        return {
            square: _counted(int(name[0]), Code(name[1:]), self.counters.get(square, 0))
            for square, name in (self.pieces or {}).items()
        }

    @model_validator(mode="after")
    def _be_possible(self) -> Self:
        _require(self.pieces is not None or self.to_move == 1, "lelu_needs_pieces")
        placed = self.placed()
        elites = [piece.code for piece in placed.values() if piece.code is not Code.P]
        _require(len(elites) == len(set(elites)), "lelu_elite_repeated")
        for square, count in self.counters.items():
            fits = square in placed and (placed[square].code in _COUNTED or count == 0)
            _require(fits, "lelu_counter_misplaced")
            _require(placed[square].agility <= FULL_AGILITY, "lelu_too_much_agility")
        return self


def _counted(side: int, code: Code, count: int) -> Piece:
    agility, judgement, taken = (count if code is holder else 0 for holder in _COUNTED)
    return Piece(side, code, code, agility, judgement, taken)


class Draws(Notation):
    """Only checks the names and types of pins. Their values reach the rules through `Chance`."""

    prayer: bool | None = None


class Step(Notation):
    """A `move` on the board, or an `end` off it, in which `side` is the loser."""

    move: str | None = None
    end: Literal["resign", "timeout", "draw"] | None = None
    side: _Side | None = None
    draws: Draws = Draws()

    @model_validator(mode="after")
    def _be_complete(self) -> Self:
        _require((self.move is None) != (self.end is None), "lelu_step_move_or_end")
        has_loser = self.end in ("resign", "timeout")
        _require(self.side is not None or not has_loser, "lelu_step_needs_side")
        _require(self.side is None or has_loser, "lelu_step_has_side")
        return self


class Why(StrEnum):
    """A comment says what `Illegal.square` is. Without one, there is no square."""

    GAME_OVER = auto()
    MALFORMED = auto()

    # The step is not of the kind that is due.
    MUST_BAN = auto()
    MUST_PICK = auto()
    DRAFT_OVER = auto()
    MUST_REVIVE = auto()
    MUST_REAP = auto()  # RP
    CONTINUE_OR_STOP = auto()  # LC or JG
    NOTHING_TO_STOP = auto()
    CANNOT_PASS = auto()

    # Banning, picking, reviving and praying.
    NOT_AN_ELITE = auto()
    ALREADY_BANNED = auto()
    ALREADY_PICKED = auto()
    NOT_CAPTURED = auto()
    STILL_WAITING = auto()  # `count` is the wait
    NOT_YOUR_BASE = auto()  # the square named
    OCCUPIED = auto()  # the square named, also for a wall's first

    # Moving and capturing.
    EMPTY_SQUARE = auto()  # where a piece was expected
    NOT_YOUR_PIECE = auto()  # the piece
    NOT_ITS_MOVE = auto()  # the mover
    OUT_OF_RANGE = auto()  # CH; `count` is its range
    ONLY_TO_CAPTURE = auto()  # a pawn or RP sent two squares to an empty one
    WALL_IN_THE_WAY = auto()  # the wall
    PIECE_IN_THE_WAY = auto()  # the obstacle
    OWN_PIECE = auto()  # the target
    PROTECTED = auto()  # the target
    NEEDS_ONE_SCREEN = auto()  # LC; `count` is the pieces between

    # Skills.
    LACKS_SKILL = auto()  # the piece
    TARGET_SELF = auto()  # the piece
    LOW_AGILITY = auto()  # NB; `count` is what it has
    LOW_JUDGEMENT = auto()  # JG; `count` is what it has
    SWAP_NEEDS_ALLY = auto()  # the square named, which holds no ally straight from CC
    SWAP_NEEDS_ENEMY = auto()  # the ally
    SWAP_LANDING = auto()  # where the ally was sent
    ZONE_UNMOVED = auto()  # the centre
    WALL_STANDING = auto()  # SS
    WALL_NOT_ADJACENT = auto()  # the first square
    WALL_ON_BASE = auto()  # the first square
    WALL_TOO_LONG = auto()  # the first square
    WIND_MOVES_NOTHING = auto()  # WM


class Illegal(Refusal):
    """`code` is the piece that the step named or, if it is about one on `square`, its form."""

    def __init__(
        self,
        why: Why,
        square: Square | None = None,
        code: Code | None = None,
        count: int | None = None,
    ) -> None:
        super().__init__(why, count=count)
        self.why = why
        self.square = square
        self.code = code
