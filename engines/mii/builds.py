"""Where each class does well to put its points."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from engines.mii.growth import spend_points
from engines.mii.rules import BASE_LIMIT, CLASS_ATTRIBUTE, Attribute, Vocation
from engines.mii.state import Character

# Listed as PHY, CHA, MTS, IMP, RBS, PPT: the base values that each class aims for.
_IDEALS = {
    Vocation.WARRIOR: (12, 3, 1, 0, 10, 7),
    Vocation.MAGE: (3, 3, 13, 0, 10, 7),
    Vocation.PRIEST: (12, 3, 6, 0, 9, 5),
    Vocation.ARCHER: (10, 3, 3, 0, 9, 10),
    Vocation.ASSASSIN: (11, 3, 0, 0, 9, 10),
}


def suggested_points(character: Character) -> Mapping[Attribute, int]:
    """A plan for `spend_points` that earns every extra point; empty if none can be spent."""
    ideal = dict(zip(Attribute, _IDEALS[character.vocation or Vocation.WARRIOR], strict=True))
    favoured = CLASS_ATTRIBUTE[character.vocation] if character.vocation else None
    plan: Counter[Attribute] = Counter()
    trial = replace(character, battle=None)
    while trial.points.total:
        room = {a: ideal[a] - trial.base[a] for a in Attribute if trial.base[a] < BASE_LIMIT}
        if not room:
            break
        earns = favoured in room and trial.points.total > trial.points.free
        choice = favoured if favoured and earns else max(room, key=room.__getitem__)
        plan[choice] += 1
        trial = spend_points(trial, {choice: 1}).character
    return dict(plan)
