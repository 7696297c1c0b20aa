"""What a new player tries, and what they are told."""

from tests.support.chat import OPERATOR


async def test_what_was_plainly_meant_is_done(mii):
    assert "你成为了魔法师" in await mii.play(1, "法师")
    assert "装备了铁剑" in await mii.play(1, "买 铁剑")
    assert "装备了" not in await mii.play(1, "买 铁剑")
    assert "早饭 · 麦穗 0/2 · 经验 10" in await mii.play(1, "任务")
    assert (await mii.play(1, "接 全部")).count("接下") == 3
    assert (await mii.play(1, "查看 P2")).startswith("P2（1级")
    assert "限时" in await mii.play(1, "学 火球术", "去 麦田", "战斗")
    second_turn = await mii.play(1, "火球术 2")
    assert "用火球术打中" in second_turn
    assert "限时" not in second_turn
    assert "最多连打 10 场" in await mii.play(2, "去 麦田", "打 100")
    assert "麦田 → 晨钟城" in await mii.play(3, "去 麦田", "回城")


async def test_a_slip_is_answered_truly(mii):
    assert "一次只能强化一级" in await mii.play(1, "强化 木剑 3")
    assert "/mii 玩家 决斗 P2」" in await mii.play(1, "决都 P2")
    assert "你只有 100" in await mii.play(1, "买 包子 99")
    assert "P1 只有 100" in await mii.say(1, "/mii 买 包子 99")
    assert "磨坊村（2号）、麦田（3号）" in await mii.play(1, "查看")
    assert "⚠" in await mii.play(1, "去 熊洞")
    assert "⚠" not in await mii.play(1, "去 麦田")
    assert "3+级" in await mii.play(1, "查看 熊洞")


async def test_tips_are_told_once_and_a_look_up_repeats_no_step(mii):
    assert "👉" not in await mii.play(1, "背包")
    await mii.play(OPERATOR, "管理 修改 P1 敏捷 6", "管理 修改 P1 位置 麦田")
    assert "👉" in await mii.play(1, "背包")
    assert "P1的敏捷高出对手" in await mii.play(1, "打")
    assert "💡" not in await mii.play(1, "打")


async def test_a_follower_is_led_to_the_leader_and_not_away(mii):
    await mii.play(1, "去 磨坊村", "组队 P2")
    assert (await mii.play(2, "同意")).endswith("「/mii 去 磨坊村」")
    assert "等队长带路" in await mii.play(2, "去 磨坊村")
