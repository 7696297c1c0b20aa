"""LeLu behind the game interface."""

from typing import Any

from engines.chance import Chance
from engines.events import Event
from engines.game import Engine, Outcome
from engines.lelu.actions import Verb, parse, written
from engines.lelu.choices import choices
from engines.lelu.effects import play
from engines.lelu.objections import objection
from engines.lelu.position import Position
from engines.lelu.squares import SIDES, other
from engines.lelu.state import Ending, Phase, State
from engines.lelu.steps import Illegal, Setup, Step, Why
from engines.lelu.turns import end_game

_ENDINGS = {"resign": Ending.RESIGN, "timeout": Ending.TIMEOUT, "draw": Ending.AGREED_DRAW}


class LeluEngine(Engine[Setup, State, Step]):
    name = "lelu"
    setup_type = Setup
    state_type = State
    step_type = Step

    def begin(self, setup: Setup) -> Outcome[State]:
        if setup.pieces is None:
            return Outcome(State(), [])
        return Outcome(State(Phase.PLAY, setup.to_move, pieces=setup.placed()), [])

    def apply(self, state: State, step: Step, chance: Chance) -> Outcome[State]:
        """Every refusal is an `Illegal`."""
        if state.phase is Phase.OVER:
            raise Illegal(Why.GAME_OVER)
        log: list[Event] = []
        position = Position(state, log)
        if step.end:
            end_game(position, (other(step.side),) if step.side else (), _ENDINGS[step.end])
        else:
            action = parse(step.move or "")
            if action is None:
                raise Illegal(Why.MALFORMED)
            if action not in choices(position):
                raise objection(position, action)
            play(position, action, granted=action.verb is Verb.PRAY and chance.coin("prayer"))
        return Outcome(position.state(), log)

    def summary(self, state: State) -> dict[str, Any]:
        pieces = sorted(state.pieces.items())
        return {
            "phase": state.phase,
            "to_move": state.to_move,
            "pieces": {square: f"{piece.side}{piece.code}" for square, piece in pieces},
            "walls": state.walls,
            "zones": {str(side): state.zones(side) for side in SIDES},
            "marks": {str(side): list(state.marks[side]) for side in SIDES},
            "waiting": {str(side): state.waiting(side) for side in SIDES},
            "legal": legal(state),
            "winners": list(state.winners),
        }


def legal(state: State) -> list[str]:
    """Every legal next step on the board, sorted."""
    return sorted(map(written, choices(Position(state))))
