"""What a map shows, as plain data that can wait in the outbox."""

from collections.abc import Mapping

from pydantic import BaseModel

from bot.games.mii import terms
from engines.mii.schema import PlaceKind, Words
from engines.mii.world import World


class Spot(BaseModel):
    name: Words
    kind: PlaceKind
    x: int
    y: int
    level: str
    holder: str | None


class Chart(BaseModel):
    """Spots are referred to by their index."""

    spots: list[Spot]
    roads: list[tuple[int, int]]
    here: int


def chart(world: World, here: str, holders: Mapping[str, str]) -> Chart:
    """`holders` names the faction in each city that has one."""
    index = {place: number for number, place in enumerate(world.places)}
    return Chart(
        spots=[
            Spot(
                name=p.name,
                kind=p.kind,
                x=p.x,
                y=p.y,
                level=terms.place_level(world, p),
                holder=holders.get(p.id),
            )
            for p in world.places.values()
        ],
        roads=[(index[a], index[b]) for a in world.roads for b in world.roads[a] if a < b],
        here=index[here],
    )
