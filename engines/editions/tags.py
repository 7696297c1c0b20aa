"""Selectors and conditions, held against a game."""

from collections.abc import Collection
from functools import lru_cache

from engines.editions import selectors
from engines.editions.selectors import BESIDE, DEAD, EXECUTED, SELF, SHERIFF, Selector
from engines.editions.state import State, rules_from

_NOBODY = frozenset[int]()


def select(
    state: State, text: str, giver: int | None = None, holders: Collection[int] = ()
) -> frozenset[int]:
    """`beside` is measured from the giver or, for a skill that has none, from its `holders`."""
    return _matching(state, selectors.selector(text), giver, holders)


def fits(state: State, seat: int, text: str, giver: int | None = None) -> bool:
    """Whether it would match, be the seat alive or dead."""
    words = selectors.selector(text).words
    return seat in _matching(state, Selector(words, takes_the_dead=True), giver, ())


def holds(state: State, text: str, giver: int | None = None) -> bool:
    def count(side: Selector | int | str) -> int:
        if isinstance(side, Selector):
            return len(_matching(state, side, giver, ()))
        return side if isinstance(side, int) else state.dawns

    for comparisons in selectors.condition(text):
        for left, compare, right in comparisons:
            if not compare(count(left), count(right)):
                break
        else:
            return True
    return False


def side_of(state: State, seat: int) -> str:
    for key, side in state.rules.sides.items():
        if side.members is not None and seat in select(state, side.members):
            return key
    return state.role(seat).side


def _matching(
    state: State, selector: Selector, giver: int | None, holders: Collection[int]
) -> frozenset[int]:
    by_role = _tags_of_roles(state.edition, state.roles)
    seats = frozenset(state.seats)
    if not selector.takes_the_dead:
        seats = seats.difference(state.deaths).union(state.unannounced)
    for tags, is_negated in selector.words:
        tagged = _NOBODY
        for tag in tags:
            tagged = tagged.union(by_role.get(tag, ()), state.marks.get(tag, ()))
            if tag in selectors.BUILT_IN_TAGS:
                tagged = tagged.union(_built_in(state, tag, giver, holders))
        seats = seats - tagged if is_negated else seats & tagged
        if not seats:
            break
    return seats


def _built_in(
    state: State, tag: str, giver: int | None, holders: Collection[int]
) -> Collection[int]:
    if tag == DEAD:
        return state.dead
    if tag == BESIDE:
        seats = [giver] if giver else holders
        return [each for seat in seats for each in _beside(state.alive, seat)]
    seat = {SELF: giver, SHERIFF: state.sheriff, EXECUTED: state.executed}.get(tag)
    return [seat] if seat else []


@lru_cache(maxsize=1024)
def _beside(alive: tuple[int, ...], seat: int) -> tuple[int, ...]:
    """The nearest living seat on each side, round the table."""
    others = sorted((each for each in alive if each != seat), key=lambda n: (n < seat, n))
    return (*others[:1], *others[-1:])


@lru_cache(maxsize=1024)
def _tags_of_roles(edition: str, roles: tuple[str, ...]) -> dict[str, tuple[int, ...]]:
    found: dict[str, tuple[int, ...]] = {}  # tuples, which take a third of a set's memory
    for seat, key in enumerate(roles, 1):
        role = rules_from(edition).roles[key]
        for tag in filter(None, (key, role.side, role.room, *role.tags)):
            found[tag] = (*found.get(tag, ()), seat)
    return found
