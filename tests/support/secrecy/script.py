"""A game written down ahead, so that it can be played through any platform."""

from dataclasses import dataclass, field
from random import Random

from engines.umineko.board import Role
from engines.umineko.state import State

SUBSTITUTE = 104  # a person, as in `chat`


@dataclass(frozen=True)
class Act:
    """`do` is an order, `withdraw`, `say`, `will`, `ready`, `vote`, `claim`, `remove` or `replace`.

    The moderator, who does the last two, has no seat.
    """

    seat: int | None
    do: str
    targets: tuple[int, ...] = ()
    words: str = ""
    place: str = "dm"  # or "group", or "room" for its window if it has one

    @property
    def line(self):
        name = f"mod {self.do}" if self.seat is None else self.do
        return " ".join(filter(None, (name, *map(str, self.targets), self.words)))


@dataclass(frozen=True)
class Scene:
    """One night, day or runoff."""

    title: str
    acts: tuple[Act, ...]
    ending: str  # "deadline", "moderator" or "ready"
    holdouts: tuple[int, ...]  # not ready until the end, so that no probe resolves the phase
    after: State
    draws: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Script:
    roles: tuple[Role, ...]
    reveal: str
    scenes: tuple[Scene, ...]


@dataclass(frozen=True)
class Observer:
    kind: str
    seat: int | None = None
    is_host: bool = False
    is_operator: bool = False


@dataclass(frozen=True)
class Pair:
    seed: int
    observer: Observer
    one: Script
    other: Script

    @property
    def secrets(self):
        """The kinds of secret in which the two games differ."""
        one, other = _secrets(self.one), _secrets(self.other)
        return {kind for kind in one if one[kind] != other[kind]}


def _secrets(script):
    acts = [(scene.title, act) for scene in script.scenes for act in scene.acts]
    end = script.scenes[-1].after

    def holders(role):
        return [seat for seat in end.seats if end.role(seat) is role]

    return {
        "deal": script.roles,
        "orders": [(at, a) for at, a in acts if a.do not in ("say", "will", "ready")],
        "ready": {(at, a.seat) for at, a in acts if a.do == "ready"},
        "talk": [(at, a) for at, a in acts if a.do == "say"],
        "wills": [(at, a) for at, a in acts if a.do == "will"],
        "sacrifices": end.sacrifices,
        "lovers": end.lovers,
        "accomplice": holders(Role.ACCOMPLICE),
        "hunter": holders(Role.HUNTER),
        "new witch": end.heir,
        "first witch lives": [end.first_witch in scene.after.deaths for scene in script.scenes],
        "causes of death": {seat: death.cause for seat, death in end.deaths.items()},
    }


class Scripted(Random):
    """Deals `roles`, and lets the draws in `due` fall."""

    roles = ()
    due = ()

    def shuffle(self, items):
        if any(isinstance(item, Role) for item in items):
            items[:] = self.roles
        else:  # the order in which computer players act
            super().shuffle(items)

    def choice(self, pool):
        return self.due.pop(0) if self.due else super().choice(pool)

    def sample(self, pool, k):
        return self.due.pop(0) if self.due else super().sample(pool, k)
