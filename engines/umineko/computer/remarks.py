"""Things for a computer player to say, as data for the chat to word."""

from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random

from engines.umineko.computer.moves import draw
from engines.umineko.computer.reading import Knowledge, Reading, read, read_knowing
from engines.umineko.computer.voting import is_pressed
from engines.umineko.state import Phase
from engines.umineko.steps import Do, Step
from engines.umineko.views import SeatView, TableView


class Says(StrEnum):
    SUSPECTS = auto()
    TRUSTS = auto()
    DEFENDS = auto()  # itself
    PROPOSES = auto()  # in public a vote, and in a room an order


class Ground(StrEnum):
    """Why, as a sentence on `Remark.about`. Those that name "other" come with `Remark.other`."""

    HUNCH = auto()
    OWN_CHECK = auto()  # the speaker has claimed to have checked them
    ACCUSED = auto()  # other has called them a killer
    CLEARED = auto()  # other has called them a civilian
    ACCUSED_ME = auto()  # they have called the speaker a killer
    CLAIMED = auto()  # they claim to be a detective
    CLASHES = auto()  # their claims and other's cannot both be true
    LIED = auto()  # their claims cannot be true
    VOTED_AGAINST = auto()  # they once voted for other, who looks innocent
    VOTED_WELL = auto()  # they once voted for other, who looks guilty
    SACRIFICE = auto()  # in the witches' room only


@dataclass(frozen=True, slots=True)
class Remark:
    says: Says
    about: int
    ground: Ground = Ground.HUNCH
    other: int | None = None


def remark(view: SeatView, rng: Random) -> Remark | None:
    """Something to say in public by day; after the seat has voted, it backs that vote.

    Nothing but the table's view and the seat's number goes into it, so it cannot betray a role.
    """
    table, seat = view.table, view.seat
    if not view.alive or table.phase not in (Phase.DAY, Phase.RUNOFF):
        return None
    reading = _as_it_claims(table, seat)
    accusers = reading.stories.accusers.get(seat)
    if is_pressed(view) and rng.random() < 0.6:
        if accusers:
            return Remark(Says.DEFENDS, seat, Ground.ACCUSED, accusers[-1])
        return _in_favour(Says.DEFENDS, table, reading, seat, seat)
    if target := table.votes.get(seat):
        return _against(rng.choice((Says.SUSPECTS, Says.PROPOSES)), table, reading, seat, target)
    trusted = [other for other in table.alive if other != seat and _seems_innocent(reading, other)]
    if trusted and rng.random() < 0.35:
        return _in_favour(Says.TRUSTS, table, reading, seat, rng.choice(trusted))
    blame = {other: reading.blame[other] for other in table.candidates if other != seat}
    return _against(Says.SUSPECTS, table, reading, seat, draw(blame, rng)) if blame else None


def remark_on(view: SeatView, proposal: Step) -> Remark:
    """The reason for one of `proposals`, about its first target. For the seat's room only."""
    target, reading = proposal.targets[0], read(view.table.history)
    if view.ritual and target in view.ritual.sacrifices:
        return Remark(Says.PROPOSES, target, Ground.SACRIFICE)
    if target in reading.credit:
        return Remark(Says.PROPOSES, target, Ground.CLAIMED)
    for voted_for in _votes_of(view.table, target):
        if voted_for == view.seat or voted_for in view.companions:
            ground = Ground.VOTED_AGAINST if proposal.do is Do.CHECK else Ground.VOTED_WELL
            return Remark(Says.PROPOSES, target, ground, voted_for)
    return Remark(Says.PROPOSES, target)


def _as_it_claims(table: TableView, seat: int) -> Reading:
    """The table as it would look if the seat were innocent and its own claims were true."""
    story = read(table.history).stories.told.get(seat)
    checks = story.checks if story else {}
    killers = frozenset(target for target in checks if checks[target])
    return read_knowing(table.history, Knowledge(killers, frozenset((seat, *checks)) - killers))


def _against(says: Says, table: TableView, reading: Reading, speaker: int, seat: int) -> Remark:
    stories = reading.stories
    accusers = stories.accusers.get(seat, [])
    if speaker in accusers:
        return Remark(says, seat, Ground.OWN_CHECK)
    if seat in stories.accusers.get(speaker, ()):
        return Remark(says, seat, Ground.ACCUSED_ME)
    if seat in stories.told and stories.told[seat].is_impossible:
        return Remark(says, seat, Ground.LIED)
    if accusers:
        return Remark(says, seat, Ground.ACCUSED, accusers[-1])
    if seat in stories.detectives:
        if rivals := stories.detectives[seat].rivals:
            return Remark(says, seat, Ground.CLASHES, rivals[0])
        return Remark(says, seat, Ground.CLAIMED)
    for target in _votes_of(table, seat):
        if _seems_innocent(reading, target):
            return Remark(says, seat, Ground.VOTED_AGAINST, target)
    return Remark(says, seat)


def _in_favour(says: Says, table: TableView, reading: Reading, speaker: int, seat: int) -> Remark:
    vouchers = reading.stories.vouchers.get(seat, [])
    if speaker in vouchers:
        return Remark(says, seat, Ground.OWN_CHECK)
    if vouchers:
        return Remark(says, seat, Ground.CLEARED, vouchers[-1])
    if seat in reading.credit:
        return Remark(says, seat, Ground.CLAIMED)
    for target in _votes_of(table, seat):
        if reading.suspicion[target] > 0.6:
            return Remark(says, seat, Ground.VOTED_WELL, target)
    return Remark(says, seat)


def _seems_innocent(reading: Reading, seat: int) -> bool:
    return reading.suspicion[seat] < 0.15 or reading.credit.get(seat, 0.0) > 0.6


def _votes_of(table: TableView, seat: int) -> list[int]:
    """In closed ballots, latest first."""
    return [t for ballot in reversed(table.history.ballots) if (t := ballot.votes.get(seat))]
