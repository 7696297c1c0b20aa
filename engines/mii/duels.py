"""Duels: by consent, from anywhere, at full strength, and with nothing lost."""

from random import Random

from engines.mii.battle import begin
from engines.mii.battle_state import Kind, Side, player_unit
from engines.mii.fights import Opening, enter
from engines.mii.refusals import require_free, require_open, require_two
from engines.mii.rules import OFFER_SECONDS
from engines.mii.state import Challenge, Character
from engines.mii.world import World


def challenge(challenger: Character, rival: Character, now: float) -> Challenge:
    require_two(challenger, rival)
    require_free(challenger, rival)
    return Challenge(challenger.id, rival.id, now + OFFER_SECONDS)


def accept(
    world: World,
    offer: Challenge,
    challenger: Character,
    rival: Character,
    id: str,
    now: float,
    rng: Random,
) -> Opening:
    require_open(offer, challenger, rival, now)
    require_free(challenger, rival)
    units = [
        player_unit(world, challenger, Side.ATTACKERS, fresh=True),
        player_unit(world, rival, Side.DEFENDERS, fresh=True),
    ]
    return enter((challenger, rival), begin(id, Kind.DUEL, world.place_of(rival).id, units, rng))
