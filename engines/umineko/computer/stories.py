"""Each seat's claims, gathered into the story that it tells."""

from dataclasses import dataclass, field
from itertools import combinations

from engines.umineko.board import Role
from engines.umineko.history import History, noted


@dataclass(slots=True)
class Story:
    role: Role  # claiming a check is claiming to be a detective
    since: int  # the day it took this role
    is_an_answer: bool  # it had been called a killer by then
    checks: dict[int, bool] = field(default_factory=dict)  # whether each seat was a killer
    is_impossible: bool = False
    rivals: tuple[int, ...] = ()  # who cannot be detectives if this seat is one


@dataclass(slots=True)
class Stories:
    told: dict[int, Story]
    detectives: dict[int, Story]  # those that claim to be one
    accusers: dict[int, list[int]]  # by the accused
    vouchers: dict[int, list[int]]  # by the seat that they call a civilian
    checks_made: int  # the most that the true detectives can have made


@noted
def stories_of(history: History) -> Stories:
    told: dict[int, Story] = {}
    accusers: dict[int, list[int]] = {}
    vouchers: dict[int, list[int]] = {}
    for claim in history.claims:
        role = Role.DETECTIVE if claim.target else claim.role
        story = told.get(claim.seat)
        # Anyone may pass for a civilian at first. Any other change of role is a lie owned up to.
        if story is None or story.role is not role:
            has_lied = story is not None and (
                story.is_impossible or story.role is not Role.CIVILIAN
            )
            story = Story(role, claim.day, claim.seat in accusers, is_impossible=has_lied)
            told[claim.seat] = story
        if claim.target:
            is_killer = claim.role is Role.KILLER
            story.is_impossible |= (
                story.checks.setdefault(claim.target, is_killer) != is_killer
                or len(story.checks) > min(claim.day, history.check_nights)
                or sum(story.checks.values()) > history.killers + 1
            )
            (accusers if is_killer else vouchers).setdefault(claim.target, []).append(claim.seat)
    detectives = {seat: story for seat, story in told.items() if story.role is Role.DETECTIVE}
    checks_made = min(history.nights, history.check_nights)
    # Detectives share their checks, and cannot check each other.
    for (one, ours), (other, theirs) in combinations(detectives.items(), 2):
        both = ours.checks | theirs.checks
        disagree = ours.checks.items() - both.items()
        if disagree or one in both or other in both or len(both) > checks_made:
            ours.rivals += (other,)
            theirs.rivals += (one,)
    return Stories(told, detectives, accusers, vouchers, checks_made)
