"""狼人杀 as people type it: what is an order, and what is talk."""

import re

import pytest

from tests.bot.games.editions.test_play import PLAIN, night


@pytest.mark.parametrize(
    "line",
    [
        *("自爆吗", "明天我自爆", "你自爆吧", "快自爆", "别自爆", "要不要自爆", "自爆吧", "爆"),
        *("上警吗", "你上警", "我上警", "警徽给我", "验5的是预言家", "带节奏的是5号", "女巫救不救"),
    ],
)
async def test_the_packs_talk_of_skills_is_relayed_and_changes_nothing(werewolves, line):
    table = await werewolves(*PLAIN)
    table.forget()
    await table.dm(1, line)
    assert table.who_heard(line) == {2, 3}
    assert table.who_heard("") == {2, 3}


@pytest.mark.parametrize("line", ["空刀吧", "今晚刀9"])
async def test_a_wish_about_the_kill_is_relayed_with_a_note(werewolves, line):
    table = await werewolves(*PLAIN)
    table.forget()
    assert "✓" not in await table.dm(1, line)
    assert table.who_heard(line) >= {2, 3}
    assert table.who_heard("") == {1, 2, 3}


@pytest.mark.parametrize("line", ["自爆吧", "你自爆吧", "爆"])
async def test_talk_of_exploding_kills_nobody_by_day(werewolves, line):
    table = await werewolves(*PLAIN)
    await night(table)
    table.forget()
    await table.dm(1, line)
    assert table.who_heard(line) >= {2, 3}
    assert table.group == ""


async def test_a_wolf_bites_himself(werewolves):
    table = await werewolves(*PLAIN)
    assert "刀 1号" in await table.dm(1, "自刀")


@pytest.mark.parametrize("order", ["救", "用解药", "毒死2号", "save him"])
async def test_no_potion_takes_back_either(werewolves, order):
    table = await werewolves(*PLAIN)
    await table.dm(1, "刀4")
    await table.advance()
    await table.dm(8, "你好")
    assert "✓" in await table.dm(8, order)
    assert await table.dm(8, "算了")
    assert "撤回了" in await table.dm(8, "不用药")
    await table.advance()
    assert "昨夜死亡：4号 P4。" in table.group


async def test_a_hunter_holds_his_fire(werewolves):
    table = await werewolves(*PLAIN)
    await night(table, (1, "刀9"))
    assert "✓" in await table.dm(9, "开枪带走1号")
    assert "撤回了" in await table.dm(9, "压枪")
    await table.advance()
    assert "带走了" not in table.group


@pytest.mark.parametrize("line", ["自爆 5", "自爆带5", "自爆 带走5"])
async def test_the_white_wolf_king_takes_whom_he_names(werewolves, line):
    table = await werewolves(*PLAIN, opening="狼人杀 白狼王骑士", seats=12)
    await night(table)
    assert "✗" in await table.dm(1, "自爆 5")
    await table.dm(4, line)
    assert "死亡：4号 P4、5号 P5" in table.group


@pytest.mark.parametrize(
    ("line", "news"),
    [("警徽给5", "交给了 5号"), ("撕警徽", "没有传下去"), ("警徽给5？", "没有传下去")],
)
async def test_the_badge_is_passed_aloud(werewolves, line, news):
    table = await werewolves("发言 自由", "遗言 私聊")
    await night(table, (1, "刀7"))
    await table.say(7, "我要上警")
    await table.advance()
    assert await table.say(6, line) == ""
    assert await table.say(7, line)
    await table.advance()
    assert news in table.group


async def test_tearing_the_badge_in_public_does_not_show_that_an_heir_stands(werewolves):
    answers = []
    for first, heir in ((1, None), (11, "警徽 5")):
        table = await werewolves("发言 自由", "遗言 私聊", group=f"g{first}", first=first)
        await table.dm(first, "刀7")
        await table.advance()
        await table.advance()
        await table.bot.wait(6)
        await table.say(first + 6, "上警")
        await table.advance()
        if heir:
            await table.dm(first + 6, heir)
        table.forget()
        answers.append(await table.say(first + 6, "/撕警徽"))
        assert ("不能再撕" in table.inbox(first + 6)) == bool(heir)
    assert answers[0] == answers[1]


@pytest.mark.parametrize("line", ["毒瘤是5号", "决斗一下", "use your head", "order is odd"])
async def test_an_editions_words_are_only_talk_in_umineko(table, line):
    table.forget()
    await table.dm(1, line)
    assert table.who_heard(line) == {2, 3, 4}


@pytest.mark.parametrize("line", ["不刀6", "不刀 5", "空刀5吧", "今晚刀9", "刀5不行"])
async def test_the_example_in_such_a_note_works_when_it_is_copied(werewolves, line):
    table = await werewolves(*PLAIN)
    await table.dm(1, "刀 6")
    [example] = re.findall("例如「(.+?)」", await table.dm(1, line))
    assert "✓" in await table.dm(1, example)
