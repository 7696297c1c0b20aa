"""Banning and picking."""

from random import Random

from engines.lelu.actions import Action
from engines.lelu.choices import choices
from engines.lelu.opponent.evaluation import FORMS
from engines.lelu.pieces import Code
from engines.lelu.position import Position


def draft_step(position: Position, whim: int, rng: Random) -> Action:
    """The strongest elite, give or take `whim`. QG decides games, so it never escapes."""
    options = choices(position)
    appeal = {code: FORMS[code] + rng.randint(0, whim) for code in Code}
    code = max((action.code for action in options), key=lambda c: (c is Code.QG, appeal[c]))
    return rng.choice([action for action in options if action.code is code])
