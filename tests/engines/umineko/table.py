"""A game that a test plays line by line.

Seats on the usual board: killers 1-4, detectives 5-8, the doctor 9, civilians 10-17 and the
witch 18. `at` plays quietly up to a phase, which makes 17 the accomplice, 16 the hunter and,
on night 3, 14 the new witch; the sacrifices are 1, 5, 10, 11, 12 and 13.
"""

from random import Random

import pytest

from engines.chance import Chance
from engines.events import Party
from engines.game import Refusal
from engines.umineko.board import Options, Role, Setup
from engines.umineko.steps import Do, Step
from engines.umineko.views import seat_view
from tests.engines.umineko.random_games import ENGINE, Rooms

USUAL_BOARD = "KKKKDDDDMCCCCCCCCW"
_ROLES = {
    "K": Role.KILLER,
    "D": Role.DETECTIVE,
    "M": Role.DOCTOR,
    "C": Role.CIVILIAN,
    "W": Role.WITCH,
}


class Table:
    """Lines read `1 knife 10`, `1 withdraw knife`, `5 claim killer 2` or `remove 4`."""

    def __init__(self, board=USUAL_BOARD, *, seed=0, **options):
        setup = Setup(roles=tuple(_ROLES[letter] for letter in board), options=Options(**options))
        self._rng = Random(seed)
        self._rooms = Rooms()
        self._note(ENGINE.begin(setup))

    def play(self, *lines):
        for line in lines:
            self._note(ENGINE.apply(self.state, _step(line), Chance(self._rng)))
        return self

    def resolve(self, *lines, **pins):
        """Play the lines, then end the phase."""
        self.play(*lines)
        chance = Chance(self._rng, pins)
        self._note(ENGINE.apply(self.state, Step(do=Do.ADVANCE), chance))
        self.drawn = chance.drawn
        return self

    def until(self, phase):
        while self.phase != phase:
            self.resolve(witch=14)
        return self

    def refusal(self, line):
        with pytest.raises(Refusal) as caught:
            self.play(line)
        return caught.value.reason

    def view(self, seat):
        return seat_view(self.state, seat)

    def uses_left(self, seat, skill):
        return next(a.uses_left for a in self.view(seat).abilities if a.skill == skill)

    def event(self, kind):
        """The last step's only event of this kind."""
        [event] = [event for event in self.events if isinstance(event, kind)]
        return event

    def hearers(self, kind):
        """The seats to which the last step told such an event in private."""
        return {seat for event, seats in self._heard if isinstance(event, kind) for seat in seats}

    @property
    def public(self):
        return [event for event in self.events if event.audience is Party.TABLE]

    @property
    def phase(self):
        return f"{self.state.phase} {self.state.round}"

    @property
    def dead(self):
        return set(self.state.deaths)

    def _note(self, outcome):
        self.state, self.events = outcome
        self._heard = [(event, self._rooms.deliver(event)) for event in self.events]


def at(phase, *, lovers=None, sacrifices="1 5 10 11 12 13", **options):
    table = Table(**options)
    if phase == "night 1":
        return table
    table.resolve(f"18 sacrifice {sacrifices}", "1 knife 17", hunter=16)
    if lovers:
        table.until("night 2").resolve(f"18 lovers {lovers}")
    return table.until(phase)


def _step(line):
    words = line.split()
    seat = int(words.pop(0)) if words[0].isdigit() else None
    do = Do(words.pop(0))
    skill = Do(words.pop(0)) if do is Do.WITHDRAW else None
    role = Role(words.pop(0)) if do is Do.CLAIM else None
    return Step(seat=seat, do=do, skill=skill, role=role, targets=tuple(map(int, words)))
