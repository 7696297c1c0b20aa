"""What a picture shows: a position, and the traces that the last turn left on it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field

from engines.events import Event
from engines.lelu import events
from engines.lelu.squares import Side, Square
from engines.lelu.state import State

# A piece went there, was sent there, or only aimed a skill there.
Stroke = Literal["move", "forced", "skill"]


class BoardScene(BaseModel):
    kind: Literal["board"]
    state: State
    names: dict[Side, str]
    table_id: int
    targets: list[Square]
    touched: list[Square] = Field(default_factory=list)
    captures: list[Square] = Field(default_factory=list)
    arrows: list[tuple[Square, Square, Stroke]] = Field(default_factory=list)


class ElitesScene(BaseModel):
    kind: Literal["elites"]
    state: State | None


def board(
    state: State,
    names: Mapping[int, str],
    last: Sequence[Event],
    table_id: int,
    targets: Collection[str] = (),
) -> dict[str, Any]:
    """`last` is the events of the last turn, and `targets` are dotted as legal destinations."""
    scene = BoardScene(
        kind="board", state=state, names=dict(names), table_id=table_id, targets=sorted(targets)
    )
    for event in last:
        _trace(scene, event)
    return scene.model_dump(mode="json", exclude_defaults=True)


def elites(state: State | None) -> dict[str, Any]:
    """With a state, its bans and picks are marked."""
    return ElitesScene(kind="elites", state=state).model_dump(mode="json", exclude_defaults=True)


def _trace(scene: BoardScene, event: Event) -> None:
    match event:
        case events.Moved(origin=origin, target=target):
            scene.touched += [origin, target]
            scene.arrows.append((origin, target, "move"))
        case events.Displaced(origin=origin, target=target):
            scene.arrows.append((origin, target, "forced"))
        case events.Captured(square=square, means=events.Means.JUDGE, captor_square=judge):
            scene.touched += [judge, square]
            scene.captures.append(square)
            scene.arrows.append((judge, square, "skill"))
        case events.Captured(square=square):
            scene.captures.append(square)
        case events.Mimicked(square=square, model_square=model):
            scene.touched.append(square)
            scene.arrows.append((square, model, "skill"))
        case (
            events.Picked(square=square)
            | events.Revived(square=square)
            | events.ZoneSet(square=square)
            | events.WallBuilt(square=square)
            | events.WindBlew(square=square)
            | events.Prayed(square=square)
        ):
            scene.touched.append(square)
