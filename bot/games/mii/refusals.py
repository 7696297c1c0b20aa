"""The engine's refusals in words, each with a way forward."""

from collections.abc import Mapping

from bot.core.wording import Text, Wording, duration, has_entry, lines
from bot.games.mii import steps, terms
from engines.mii.refusals import Refused, Why
from engines.mii.state import Character
from engines.mii.world import World

_ELSEWHERE = (Why.NOT_IN_CITY, Why.NO_SERVICE, Why.WRONG_PLACE, Why.NOT_SOLD_HERE, Why.NOT_REACHED)


def explain(
    world: World,
    refusal: Refused,
    me: Character,
    known: Mapping[str, Character],
    now: float,
    *,
    private: bool,
) -> Wording:
    other = known.get(refusal.who or me.id, me)
    place = terms.name(world.places, refusal.place)
    key = f"mii-why-{refusal.why.replace('_', '-')}"
    # In a group, the name says whom the answer is for.
    is_direct = private and other.id == me.id and has_entry(f"{key}-you")
    reason = Text(
        f"{key}-you" if is_direct else key,
        need=refusal.need or 0,
        have=refusal.have or 0,
        who=other.name,
        item=terms.name(world.items, refusal.item),
        place=place,
        quest=terms.name(world.quests, refusal.quest),
        skill=terms.term(refusal.skill) if refusal.skill else "",
        attribute=terms.term(refusal.attribute) if refusal.attribute else "",
        service=terms.term(refusal.service) if refusal.service else "",
        wait=duration((refusal.until or now) - now),
    )
    if refusal.why in _ELSEWHERE and refusal.place:
        return lines(reason, steps.step("go", place).wording)
    if refusal.why is Why.NOT_ON_QUEST and refusal.quest:
        return lines(reason, steps.step("quests", terms.name(world.quests, refusal.quest)).wording)
    return lines(reason, steps.advised(world, me, now).wording)
