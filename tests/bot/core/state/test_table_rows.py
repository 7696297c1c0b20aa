"""What an order stores."""

import json
from types import UnionType
from typing import get_args, get_origin, get_type_hints

import pytest

from bot.core.model.player import Player
from engines.editions.state import State
from storage import tables


async def rows(bot):
    return await bot.database.read("SELECT body, fields FROM tables LEFT JOIN progress USING (id)")


@pytest.mark.parametrize(("game", "seats"), [("umineko", 18), ("werewolf", 12)])
async def test_an_order_leaves_the_players_and_the_edition_as_they_are(bot, game, seats):
    table = bot.table()
    await table.say(100, f"/开局 {game}")
    for person in range(1, seats + 1):
        await table.say(person, "/加入")
    await table.say(100, "/开始")
    await bot.wait(5)
    [(body, progress)] = await rows(bot)
    assert "✓" in await table.dm(1, "刀 6")
    [(body_after, progress_after)] = await rows(bot)
    assert body_after == body
    assert progress_after != progress
    assert len(progress_after) < len(body) / 3

    await bot.restart()
    assert "6号" in await table.dm(2, "身份")
    await table.say(100, "/法官 中止")
    await table.say(100, "/确认")
    [(body, progress)] = await rows(bot)
    assert progress is None
    assert '"state":{' in body


async def test_a_whole_body_outranks_an_older_progress_and_is_divided_at_the_next_order(bot):
    table = bot.table()
    await table.deal()
    [(_, stale)] = await rows(bot)
    await table.dm(1, "刀 6")
    [(_, game, whole)] = await tables.load_open(bot.database)
    bot.database.stage([tables.save(1, game, whole, is_open=True), tables.save_progress(1, stale)])
    await bot.database.commit()
    await bot.restart()
    assert "刀 6号" in await table.dm(2, "身份")
    await table.dm(1, "刀 7")
    [(body, _)] = await rows(bot)
    assert "phase" not in json.loads(body)
    await bot.restart()
    assert "刀 7号" in await table.dm(2, "身份")


async def test_a_will_is_stored_although_its_string_hashes_like_the_last(bot):
    table = bot.table()
    await table.deal()
    for will in ("no", "潮"):
        assert "✓" in await table.dm(5, f"/遗言 {will}")
        [(body, _)] = await rows(bot)
        assert json.loads(body)["players"]["5"]["will"] == will


def test_a_player_is_copied_and_changed_without_touching_another():
    first, second = Player(account="qq:1", name="Ann"), Player(account="qq:2", name="Bob")
    copy = first.model_copy(update={"misses": 2})
    second.warnings = 1
    assert (first.misses, first.warnings, copy.misses, copy.warnings) == (0, 0, 2, 0)
    assert Player.model_validate_json(second.model_dump_json(exclude_unset=True)) == second


def is_immutable(kind):
    parts = [part for part in get_args(kind) if part is not ...]
    if get_origin(kind) in (UnionType, tuple):
        return all(map(is_immutable, parts))
    return not parts and issubclass(kind, str | int | None)


def test_no_value_in_the_key_of_a_body_can_change_in_place():
    of_players, of_editions = Player.model_fields.values(), get_type_hints(State)
    assert all(is_immutable(field.annotation) for field in of_players)
    assert all(is_immutable(of_editions[name]) for name in State.FIXED)
    assert not any(map(is_immutable, (list[int], set[str] | None, tuple[dict, ...])))
