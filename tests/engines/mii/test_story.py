"""The hints alone lead every class to the end of the main line."""

import pytest

from engines.mii.rules import Vocation
from tests.engines.mii.cast import WORLD
from tests.engines.mii.player import ROLLS, Player


@pytest.mark.parametrize("roll", ROLLS)
@pytest.mark.parametrize("vocation", Vocation)
def test_the_main_line_can_be_finished(vocation, roll):
    player = Player.new(WORLD, vocation, ROLLS[roll], seed=0)
    assert player.finish_story(patience=600)
    assert player.character.level == WORLD.top_level
    assert player.commands[1] <= 12
    assert max(player.commands.values()) <= 100
