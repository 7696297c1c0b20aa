"""A `State` in the form that the rules work on: mutable, and cheap enough to copy in a search."""

from engines.events import Event
from engines.lelu.grid import (
    BASE,
    BOTH_BASES,
    CELLS,
    NEIGHBOURS,
    Cell,
    Mask,
    cells_in,
    mask_named,
    names,
)
from engines.lelu.pieces import Code, Piece
from engines.lelu.squares import SIDES, SQUARES, Side
from engines.lelu.state import State

_ZONES = {name: (NEIGHBOURS[cell] | 1 << cell) & ~BOTH_BASES for name, cell in CELLS.items()}
_PAWN = Code.P  # looking up an enum's member is slow in Python 3.11


class Position:
    """`board`, `elites` and `held` change together, through `put` and `lift`.

    Events are added to `log` if there is one. A copy has none.
    """

    __slots__ = (
        "banned",
        "board",
        "captives",
        "continuation",
        "elites",
        "ending",
        "held",
        "log",
        "marks",
        "pawns_off",
        "phase",
        "side",
        "turns",
        "walls",
        "winners",
    )

    def __init__(self, state: State, log: list[Event] | None = None) -> None:
        self.board: dict[Cell, Piece] = {}
        self.elites: dict[Cell, Piece] = {}
        self.held = dict.fromkeys(SIDES, 0)
        for square, piece in state.pieces.items():
            self.put(CELLS[square], piece)
        self.walls = mask_named(state.walls)
        self.side = state.to_move or 1
        self.continuation = state.continuation
        self.log = log
        # These are replaced and never changed, so copies can share them.
        self.phase = state.phase
        self.banned = state.banned
        self.turns = dict(state.turns)
        self.marks = {side: mask_named(state.marks[side]) for side in SIDES}
        self.captives = state.captives
        self.pawns_off = dict(state.pawns_off)
        self.winners = state.winners
        self.ending = state.ending

    def copy(self) -> "Position":
        twin = Position.__new__(Position)
        twin.board = self.board.copy()
        twin.elites = self.elites.copy()
        twin.held = self.held.copy()
        twin.walls = self.walls
        twin.side = self.side
        twin.continuation = self.continuation
        twin.log = None
        twin.phase = self.phase
        twin.banned = self.banned
        twin.turns = self.turns
        twin.marks = self.marks
        twin.captives = self.captives
        twin.pawns_off = self.pawns_off
        twin.winners = self.winners
        twin.ending = self.ending
        return twin

    def state(self) -> State:
        return State(
            self.phase,
            None if self.ending else self.side,
            self.turns,
            self.banned,
            {SQUARES[cell]: self.board[cell] for cell in sorted(self.board)},
            {side: names(cells_in(self.marks[side])) for side in SIDES},
            self.captives,
            self.pawns_off,
            self.continuation,
            self.winners,
            self.ending,
        )

    def put(self, cell: Cell, piece: Piece) -> None:
        """On an empty cell, or over an older self."""
        self.board[cell] = piece
        self.held[piece.side] |= 1 << cell
        if piece.code is not _PAWN:
            self.elites[cell] = piece

    def lift(self, cell: Cell) -> Piece:
        piece = self.board.pop(cell)
        self.held[piece.side] ^= 1 << cell
        self.elites.pop(cell, None)
        return piece

    def filled(self) -> Mask:
        """Every piece and wall."""
        return self.held[1] | self.held[2] | self.walls

    def free_base(self) -> Mask:
        """Of the side to move."""
        return BASE[self.side] & ~self.filled()

    def exposed(self, side: Side) -> Mask:
        """The side's pieces that no zone protects."""
        exposed = self.held[side]
        for cell, piece in self.elites.items():
            if piece.zone and piece.side == side:
                exposed &= ~_ZONES[piece.zone] | 1 << cell
        return exposed
