"""The keys of an edition. docs/editions.md gives their meaning."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue
from pydantic_core import PydanticCustomError

from engines.editions import selectors

MOST_SEATS = 40

Effect = Literal[
    "block", "switch", "mark", "bind", "move", "kill", "doom", "protect", "convert", "manual"
]
Interruptible = Literal["candidacy", "election", "election_runoff", "runoff"]


def _read_by(parse: Callable[[str], object], fault: str) -> AfterValidator:
    def check(text: str) -> str:
        try:
            parse(text)
        except selectors.Unreadable as unreadable:
            raise PydanticCustomError(fault, fault, {"part": unreadable.part}) from None
        return text

    return AfterValidator(check)


Selector = Annotated[str, Field(max_length=500), _read_by(selectors.selector, "bad_selector")]
Condition = Annotated[str, Field(max_length=1000), _read_by(selectors.condition, "bad_condition")]
Key = Annotated[str, Field(pattern=r"^\w[\w-]*$", max_length=40)]
Count = Annotated[int, Field(ge=0, le=999)]
Name = str | dict[str, str]  # or a table by language
Words = list[str] | dict[str, list[str]]
Board = dict[Key, Annotated[int, Field(ge=0, le=MOST_SEATS)]]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")


class Named(Part):
    name: Name = ""
    text: Name = ""
    words: Words = []  # that people may type for it, besides its key and its names


class Side(Named):
    wins: Condition | None = None
    members: Selector | None = None


class Role(Named):
    side: Key
    tags: list[Key] = []
    skills: list[Key] = []
    room: Key | None = None
    inherits: Key | None = None
    immune: list[Key] = []
    lives: Annotated[int, Field(ge=1, le=999)] = 1
    lives_against: list[Key] | None = None
    spared: bool = False
    knows: Selector | None = None
    gains: dict[Key, Condition] = {}


class Recruits(Part):
    who: Selector = ""
    to: Key
    last: Count = 0


class Skill(Named):
    when: Literal["night", "late", "day", "death", "auto"] = "night"
    declines: Words = []  # that people may type to leave its slot unused
    first: Annotated[int, Field(ge=1, le=999)] = 1
    last: Count = 0
    shared: bool = False
    slot: Key | None = None
    uses: Count | None = None
    extra_use: Condition | None = None
    from_grave: bool = False
    targets: Annotated[int, Field(ge=0, le=MOST_SEATS)] = 1
    target: Selector = ""
    self_until: Count | None = None
    repeat: bool = True
    once_per_seat: bool = False
    sees: Key | None = None
    keeps: Condition | None = None
    random: bool = False
    who: Selector | None = None
    draw: list[Selector] = []
    if_: Condition | None = Field(None, alias="if")
    shows: list[Annotated[list[str], Field(min_length=2, max_length=2)]] = []
    shows_role: bool = False
    effect: Effect | None = None

    total: bool = False
    mark: Key | None = None
    fades: bool = False
    announced: bool = False
    leave: Count = 0
    backfires: Selector | None = None
    only: Selector | None = None
    stops: list[Key] | None = None
    pierces: list[Key] = []
    cancels: list[Key] = []
    struck_by: Annotated[list[list[Key]], Field(min_length=2, max_length=2)] | None = None
    kills_on_repeat: bool = False
    spares: list[Key] = []
    recruits: Recruits | None = None
    to: Key | None = None
    clears: list[Key] = []
    drags: Literal["always", "at_night"] | None = None
    not_after: list[Key] = []
    costs_life: bool = False
    ends_day: bool = False
    also_in: list[Interruptible] = []

    @property
    def is_ordered_by_night(self) -> bool:
        return self.when in ("night", "late")

    def works_in(self, round: int) -> bool:
        return self.first <= round and (not self.last or round <= self.last)

    def interrupts(self, stage: str) -> bool:
        """Only a skill that is sure to end the day can, as there is no way back into the stage."""
        is_sure = self.when == "day" and self.ends_day and self.backfires is None
        return is_sure and stage in self.also_in

    @property
    def finds(self) -> bool:
        return bool(self.shows or self.shows_role)


class Day(Part):
    tie: Literal["runoff", "none", "random"] = "runoff"
    tied_vote: bool = True
    no_vote: Selector | None = None
    no_speech: Selector | None = None
    extra_vote: Selector | None = None
    sheriff: bool = False
    badge_lost_after: Annotated[int, Field(ge=1, le=9)] = 1
    reveal: Literal["none", "side", "role"] = "none"
    last_words: Literal["all", "first_night_and_day", "none"] = "all"


class Option(Named):
    changes: dict[str, JsonValue] = {}  # merged into the edition, as one that is based on it


class Switch(Named):
    """A choice that a host makes in chat. The file as it stands is its first option."""

    options: Annotated[dict[Key, Option], Field(min_length=2)]


class NamedBoard(Named):
    roles: Board
    switches: dict[Key, Key] = {}


class Edition(Named):
    format: Annotated[int, Field(ge=1, le=1)]
    joint_wins: bool = False
    board: Board = {}
    day: Day = Day()
    sides: Annotated[dict[Key, Side], Field(max_length=50)]
    roles: Annotated[dict[Key, Role], Field(max_length=200)]
    skills: Annotated[dict[Key, Skill], Field(max_length=300)] = {}
    names: dict[str, Name] = {}  # of rooms, marks and labels
    boards: dict[Key, NamedBoard] = {}
    switches: dict[Key, Switch] = {}
    speeches: Literal["free", "turns"] = "free"

    def in_play(self, dealt: Iterable[str]) -> "Edition":
        """Only the roles that this deal can lead to, and their skills."""
        roles, waiting = set(), list(dealt)
        while waiting:
            if (role := waiting.pop()) not in roles:
                roles.add(role)
                for skill in map(self.skills.__getitem__, self.skills_of(role)):
                    waiting += filter(
                        None, (skill.to, skill.recruits.to if skill.recruits else None)
                    )
        skills = {skill for role in roles for skill in self.skills_of(role)}
        fields: dict[str, Any] = {name: getattr(self, name) for name in type(self).model_fields}
        fields |= {
            "roles": {key: role for key, role in self.roles.items() if key in roles},
            "skills": {key: skill for key, skill in self.skills.items() if key in skills},
            "board": {},
            "boards": {},
            "switches": {},
        }
        return self.model_construct(**fields)  # a copy would bring the cached properties along

    def skills_of(self, role: str) -> list[str]:
        return [*self.roles[role].skills, *self.roles[role].gains]

    def slot_of(self, skill: str) -> str:
        return self.skills[skill].slot or skill

    def announces(self, mark: str) -> bool:
        return any(skill.mark == mark and skill.announced for skill in self.skills.values())

    @cached_property
    def manual_whens(self) -> frozenset[str]:
        """Empty if no skill needs a moderator."""
        return frozenset(skill.when for skill in self.skills.values() if skill.effect == "manual")

    @cached_property
    def rooms(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(role.room for role in self.roles.values() if role.room))

    @cached_property
    def has_late_watch(self) -> bool:
        return any(skill.when == "late" for skill in self.skills.values())

    @cached_property
    def has_farewells(self) -> bool:
        return self.day.sheriff or any(skill.when == "death" for skill in self.skills.values())

    @cached_property
    def by_effect(self) -> dict[Effect | None, list[str]]:
        """The skills of the night, in the file's order."""
        found: dict[Effect | None, list[str]] = {}
        for key, skill in self.skills.items():
            if skill.when in ("night", "late", "auto"):
                found.setdefault(skill.effect, []).append(key)
        return found
