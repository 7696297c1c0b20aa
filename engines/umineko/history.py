"""What anyone who followed the game from the start remembers of it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from engines.frozen import assemble
from engines.umineko.board import Role, Side
from engines.umineko.deaths import shown
from engines.umineko.state import NIGHT, Ballot, Cause, Claim, State

_T = TypeVar("_T")
_Facts = TypeVarTuple("_Facts")


class Grave(NamedTuple):
    seat: int
    round: int
    found_at_dawn: bool
    shown: Role | Side | None


_grave = lru_cache(maxsize=4096, typed=True)(Grave)


@dataclass(frozen=True)
class History:
    round: int = 1
    nights: int = 0  # those that are over
    graves: tuple[Grave, ...] = ()
    claims: tuple[Claim, ...] = ()
    ballots: tuple[Ballot, ...] = ()

    # The board.
    seats: int = 0
    killers: int = 0  # as dealt, so without the accomplice
    detectives: int = 0
    check_nights: int = 0

    # What has been worked out from the above, so that seats with one view of the table share it.
    notes: dict[Hashable, Any] = field(default_factory=dict, compare=False, repr=False)


def history_of(state: State) -> History:
    removed, reveals = Cause.REMOVED, state.options.reveal != "none"
    graves = [
        _grave(
            seat,
            death.round,
            death.phase is NIGHT and death.cause is not removed,
            shown(state, seat) if reveals else None,
        )
        for seat, death in state.deaths.items()
    ]
    fields = {
        "round": state.round,
        "nights": state.round - (state.phase is NIGHT),
        "graves": tuple(graves),
        "claims": state.claims,
        "ballots": state.ballots,
        "seats": len(state.dealt),
        "killers": state.dealt.count(Role.KILLER),
        "detectives": state.dealt.count(Role.DETECTIVE),
        "check_nights": state.options.check_nights,
        "notes": {},
    }
    return assemble(History, fields)


def noted(work_out: Callable[[History, *_Facts], _T]) -> Callable[[History, *_Facts], _T]:
    """Works a pure function out once for each history. Its results are shared: never change one."""

    @wraps(work_out)
    def look_up(history: History, *facts: *_Facts) -> _T:
        key = work_out, facts
        found: _T | None = history.notes.get(key)
        if found is None:
            found = history.notes[key] = work_out(history, *facts)
        return found

    return look_up
