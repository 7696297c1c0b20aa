"""Taking a city. When the battle is over, call both `fights.settle` and `capture`."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engines.mii.battle import begin
from engines.mii.battle_state import Battle, Kind, Progress, Side, monster_unit, player_unit
from engines.mii.fights import Opening, enter
from engines.mii.refusals import Refused, Why, require_city, require_free
from engines.mii.rules import HOUR, SIDE_LIMIT
from engines.mii.state import Character, Faction, Holding
from engines.mii.world import World

SAFE_SECONDS = 24 * HOUR


def besiege(
    world: World,
    team: Sequence[Character],
    holding: Holding | None,
    holders: Sequence[Character],
    id: str,
    now: float,
    rng: Random,
) -> Opening:
    """Attacks the city that the team is in, for the faction to which they all belong.

    `holders` are the members of the faction that holds it. Copies of the most experienced
    defend it at full strength, and they themselves lose nothing. With none, its guards do.
    """
    city = require_city(world, team[0])
    require_free(*team)
    faction = team[0].faction
    if faction is None:
        raise Refused(Why.NO_FACTION)
    for each in team:
        if now < each.truce_until:
            raise Refused(Why.TRUCE, until=each.truce_until)
    if holding and holding.faction == faction:
        raise Refused(Why.OWN_CITY, place=city.id)
    if holding and now < holding.safe_until:
        raise Refused(Why.CITY_SAFE, place=city.id, until=holding.safe_until)
    best = sorted(holders, key=lambda each: -each.experience)[:SIDE_LIMIT] if holding else []
    garrison = [
        player_unit(world, each, Side.DEFENDERS, fresh=True, automatic=True) for each in best
    ] or [monster_unit(world.monsters[guard]) for guard in city.guards]
    units = [*(player_unit(world, each, Side.ATTACKERS) for each in team), *garrison]
    battle, beats = begin(id, Kind.SIEGE, city.id, units, rng)
    battle = replace(battle, besieger=faction, holder=holding.faction if holding else None)
    return enter(team, Progress(battle, beats))


def capture(
    battle: Battle, faction: Faction | None, holding: Holding | None, now: float
) -> Holding | None:
    """The city's new holding, given the besieging faction and the holding as they are now.

    None if the siege failed, the faction is gone, or someone else took the city meanwhile.
    """
    if battle.winner is not Side.ATTACKERS or faction is None or faction.id != battle.besieger:
        return None
    if holding and (holding.faction != battle.holder or now < holding.safe_until):
        return None
    return Holding(battle.place, faction.id, now + SAFE_SECONDS)
