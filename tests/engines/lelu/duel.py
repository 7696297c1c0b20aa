"""A duel for tests, from a position written in one line."""

from random import Random

import pytest

from engines.chance import Chance
from engines.lelu.engine import LeluEngine, legal
from engines.lelu.steps import Illegal, Setup, Step

ENGINE = LeluEngine()
SIX_BANS = "ban DF, ban SS, ban PR, ban WM, ban RP, ban JG"


class Duel:
    """`Duel("A3:1CC A4:1NB:4 G4:2P")` gives NB a counter of 4. `Duel()` starts at the draft."""

    def __init__(self, position=None, to_move=1):
        entries = [entry.split(":") for entry in (position or "").split()]
        setup = Setup(
            pieces=None if position is None else {entry[0]: entry[1] for entry in entries},
            counters={entry[0]: int(entry[2]) for entry in entries if len(entry) == 3},
            to_move=to_move,
        )
        self.state, self.events = ENGINE.begin(setup)

    def play(self, moves, prayer=True):
        """Steps separated by commas. `events` are then those of the last."""
        for move in filter(None, moves.split(", ")):
            self.step(Step(move=move), prayer)
        return self

    def step(self, step, prayer=True):
        chance = Chance(Random(0), {"prayer": prayer})
        self.state, self.events = ENGINE.apply(self.state, step, chance)
        return self

    def refusal(self, move):
        with pytest.raises(Illegal) as caught:
            ENGINE.apply(self.state, Step(move=move), Chance(Random(0)))
        return caught.value

    def __getitem__(self, square):
        return self.state.pieces[square]

    @property
    def board(self):
        pieces = ENGINE.summary(self.state)["pieces"]
        return " ".join(f"{square}:{piece}" for square, piece in pieces.items())

    @property
    def legal(self):
        return legal(self.state)

    def starting(self, prefix):
        """What follows the prefix in each legal step that has it."""
        return [move.removeprefix(prefix) for move in self.legal if move.startswith(prefix)]

    def targets(self, square):
        return " ".join(self.starting(f"{square}-"))
