"""What the keys and the board say, before anyone has moved."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engines.editions import selectors
from engines.editions.schema import Edition, Skill
from engines.editions.selectors import Selector
from engines.editions.views import TableView

LETHAL = ("kill", "doom")
_MOST_KEPT = 64


class Shares(NamedTuple):
    """Of the hidden side's seats and of all the others: how many of them something is true of."""

    hidden: float
    others: float


class Informant(NamedTuple):
    """The role whose findings tell the hidden side from the rest, and so the one to claim."""

    role: str
    skill: str
    guilty: str  # the labels
    clean: str


class Lore:
    """Everything is in the file's order, so that no choice depends on how a key is spelled."""

    def __init__(self, rules: Edition, board: tuple[str, ...]) -> None:
        self.rules = rules
        self.seats = range(1, len(board) + 1)
        self.copies = {key: board.count(key) for key in rules.roles}
        self._tags = {
            key: {key, role.side, role.room, *role.tags} for key, role in rules.roles.items()
        }
        self._count_those_made()
        sizes = Counter[str]()
        for key, role in rules.roles.items():
            sizes[role.side] += self.copies[key]
        self.hidden = self._hidden_side(+sizes)
        self.hidden_count = sizes.pop(self.hidden, 0)
        self.crowd = max(sizes, key=sizes.__getitem__, default="")
        self.hidden_roles = {key for key, role in rules.roles.items() if role.side == self.hidden}
        crowds = [key for key, role in rules.roles.items() if role.side == self.crowd]
        self.plain = max(crowds, key=self.copies.__getitem__, default=None)
        self.special = [key for key in crowds if key != self.plain and self.copies[key]]
        self.labels = {key: self._labels(each) for key, each in rules.skills.items() if each.finds}
        self.informant = max(self._informants(crowds), key=self._sharpness, default=None)
        self.alarms = {key for key, skill in rules.skills.items() if self._is_an_alarm(skill)}
        self.quarries = {side: list(self._quarries(side)) for side in rules.sides}

    def roles_matching(self, selector: Selector) -> set[str]:
        """As if nobody had a mark."""
        return {
            role
            for role, tags in self._tags.items()
            if all(tags.isdisjoint(word.tags) == word.is_negated for word in selector.words)
        }

    def holders(self, skill: str) -> set[str]:
        return {role for role in self.rules.roles if skill in self.rules.skills_of(role)}

    def shares(self, roles: set[str]) -> Shares:
        hidden = sum(self.copies[role] for role in roles & self.hidden_roles)
        others = sum(self.copies[role] for role in roles) - hidden
        rest = len(self.seats) - self.hidden_count
        return Shares(hidden / max(1, self.hidden_count), others / max(1, rest))

    def fitting(self, selector: str) -> Shares:
        return self.shares(self.roles_matching(selectors.selector(selector)))

    def meaning(self, label: str) -> Shares:
        """Of a label in a claim, which does not say what skill showed it."""
        first = [self.labels[self.informant.skill]] if self.informant else []
        for labels in (*first, *self.labels.values()):
            if label in labels and label not in self.special:
                return labels[label]
        if label not in self.rules.roles:
            return Shares(1, 1)
        return Shares(1, 0) if label in self.hidden_roles else Shares(0, 1)

    def findings_by(self, round: int) -> int:
        """The most seats that the informant can have looked at."""
        if not self.informant:
            return 0
        skill = self.rules.skills[self.informant.skill]
        nights = sum(map(skill.works_in, range(1, round + 1)))
        return skill.targets * (nights if skill.uses is None else min(nights, skill.uses))

    def _count_those_made(self) -> None:
        """A role that the first night draws someone into is as good as dealt."""
        for skill in self.rules.skills.values():
            if skill.effect == "convert" and skill.to and skill.draw and skill.last == 1:
                sources = self.roles_matching(selectors.selector(skill.draw[0]))
                source = next((r for r, n in self.copies.items() if n and r in sources), None)
                if source:
                    self.copies[source] -= 1
                    self.copies[skill.to] += 1

    def _hidden_side(self, sizes: Counter[str]) -> str:
        """The one that kills night after night, or failing that the smallest."""
        killers = Counter[str]()
        for role in self.rules.roles:
            for skill in map(self.rules.skills.__getitem__, self.rules.skills_of(role)):
                is_nightly = skill.is_ordered_by_night and skill.uses is None
                if is_nightly and skill.effect in LETHAL and skill.backfires is None:
                    killers[self.rules.roles[role].side] += self.copies[role]
        return max(sizes, key=lambda side: (killers[side], -sizes[side]))

    def _labels(self, skill: Skill) -> dict[str, Shares]:
        shown, left = dict[str, set[str]](), set(self.rules.roles)
        for text, label in skill.shows:
            roles = left & self.roles_matching(selectors.selector(text))
            shown.setdefault(label, set()).update(roles)
            left -= roles
        shown |= {role: {role} for role in self.rules.roles if role in left}
        return {label: self.shares(roles) for label, roles in shown.items()}

    def _informants(self, roles: list[str]) -> Iterator[Informant]:
        for role in roles:
            for key in self.rules.roles[role].skills if self.copies[role] else ():
                labels, skill = self.labels.get(key), self.rules.skills[key]
                if labels and skill.is_ordered_by_night and skill.targets:
                    leanings = {label: s.hidden - s.others for label, s in labels.items()}
                    guilty = max(leanings, key=leanings.__getitem__)
                    if leanings[guilty] > 0:
                        yield Informant(role, key, guilty, min(leanings, key=leanings.__getitem__))

    def _sharpness(self, informant: Informant) -> float:
        shares = self.labels[informant.skill][informant.guilty]
        return shares.hidden - shares.others

    def _is_an_alarm(self, skill: Skill) -> bool:
        """Whether the table hears of it when one of the hidden side sits beside its holder."""
        words = selectors.selector(skill.who or "").words
        rest = tuple(word for word in words if word.tags != (selectors.BESIDE,))
        shares = self.shares(self.roles_matching(Selector(rest, takes_the_dead=False)))
        return skill.announced and rest != words and shares.hidden > shares.others

    def _quarries(self, side: str) -> Iterator[Selector]:
        """The counts that its victory wants low."""
        wins = self.rules.sides[side].wins
        for left, compare, right in (c for e in selectors.condition(wins or "0=0") for c in e):
            if isinstance(left, Selector) and (compare(0, 1) or right == 0) and not compare(2, 0):
                yield left
            elif isinstance(right, Selector) and compare(1, 0) and not compare(0, 1):
                yield right


_kept: dict[tuple[int, tuple[str, ...]], Lore] = {}


def lore_of(table: TableView) -> Lore:
    # An edition cannot be hashed. Its `Lore` keeps it alive, so the id is not reused.
    key = id(table.rules), table.board
    if (lore := _kept.get(key)) is None:
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        lore = _kept[key] = Lore(table.rules, table.board)
    return lore
