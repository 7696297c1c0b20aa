"""Cards, orders and what dawn tells to whom."""

import re

import pytest

from tests.support.chat import MODERATOR, SEATS


async def test_each_card_goes_to_its_own_seat_and_says_what_to_type(table):
    assert table.bot.platform.received["qq:7"][1].startswith("7号 · 身份：侦探\n")
    assert table.who_heard("身份：杀手") == {1, 2, 3, 4}
    assert table.who_heard("身份：魔女") == {18}
    assert "同伴：5号 P5、6号 P6、8号 P8" in table.inbox(7)
    assert "杀手和共犯全部死亡即获胜" in table.inbox(7)
    assert "「验 1」" in table.inbox(7)
    assert "发「过」即可" in table.inbox(12)


async def test_every_example_in_a_briefing_works(table):
    tried = set()
    for _ in range(4):
        for seat in SEATS:
            tonight = (await table.dm(seat, "身份")).partition("之后的夜晚")[0]
            for example in re.findall("^·「(.+?)」", tonight, re.MULTILINE):
                assert "✓" in await table.dm(seat, example), example
                assert "✓" in await table.dm(seat, f"撤回 {example.split()[0]}"), example
                tried.add(example.split()[0])
        await table.advance(2)
    assert len(tried) == 12


async def test_a_target_hears_nothing_of_the_plot(table):
    table.forget()
    await table.dm(1, "刀 5")
    await table.dm(2, "绝对犯罪 6")
    assert table.who_heard("") == {1, 2, 3, 4}
    assert "绝对犯罪 6号 P6（由 2号 P2 提交）" in table.inbox(1)
    assert "之前的「刀 5号 P5」已作废" in table.inbox(1)
    assert "昨夜死亡：6号 P6。" in await table.advance()
    assert "6号 P6💀" in await table.dm(5, "身份")


async def test_no_kill_takes_back_either_knife(table):
    assert "目前空刀" in await table.dm(1, "空刀")
    await table.dm(1, "绝对犯罪 5")
    assert "撤回了「绝对犯罪 5号 P5」" in await table.dm(2, "不刀")
    assert "无人死亡" in await table.advance()


async def test_a_withdrawn_order_does_nothing(table):
    assert "没有可以撤回" in await table.dm(1, "撤回")
    await table.dm(1, "刀 5")
    await table.dm(2, "撤回")
    assert table.who_heard("2号 P2 撤回了「刀 5号 P5」") == {1, 2, 3, 4}
    assert "无人死亡" in await table.advance()


async def test_withdrawing_asks_which_of_two_orders(table):
    await table.dm(5, "验 1")
    await table.dm(5, "守护 2 3")
    assert "要撤回哪一个" in await table.dm(5, "撤回")
    await table.dm(5, "撤回守护")
    card = await table.dm(6, "身份")
    assert "已提交：验 1号" in card
    assert "已提交：守护" not in card


async def test_a_refusal_gives_the_cause_and_something_that_would_work(table):
    refusals = [
        (5, "验 6", "6号 P6 是侦探", "「验 1」"),
        (5, "守护 3", "正好指定 2 人", "「守护 1 2」"),
        (1, "刀 19", "只有 1 到 18", "「刀 5」"),
        (1, "刀 某人", "没看懂「某人」", "「刀 5」"),
        (9, "刀 5", "没有「刀」这个技能", "「救 1」"),
        (12, "赞颂", "今晚不能用", "「过」"),
        (18, "刀 5", "今晚不能用", "「活祭 1 2 3 4 5 6」"),
    ]
    for seat, line, cause, example in refusals:
        answer = await table.dm(seat, line)
        assert cause in answer
        assert example in answer


async def test_a_card_is_never_stale(table):
    await table.dm(1, "刀 12")
    await table.advance(2)
    accomplice, hunter = await table.dm(12, "身份"), await table.dm(10, "身份")
    assert accomplice.startswith("12号 · 身份：共犯\n你属于黑方")
    assert "共犯不能出刀" in await table.dm(12, "刀 5")
    assert hunter.startswith("10号 · 身份：魔女猎人")
    assert "「蓝刃 1」" in hunter
    assert table.who_heard("12号 P12 成为了共犯") == {1, 2, 3, 4, 12}


async def test_night_3_is_told_at_dawn_and_only_to_those_entitled(table):
    await table.dm(18, "活祭 1 2 5 6 9 17")
    await table.advance(2)
    await table.dm(18, "情侣 3 16")
    await table.advance(2)
    assert table.who_heard("连成了情侣") == {3, 16}
    table.forget()
    await table.dm(14, "赞颂")
    assert table.who_heard("") == {14}

    assert "昨夜死亡：18号 P18。" in await table.advance()
    assert table.who_heard("14号 · 身份：魔女") == {14}
    assert table.who_heard("情侣：3号 P3、16号 P16") == {14}
    assert table.who_heard("第3晚的感应") == {11}
    assert table.who_heard("") == {"group", 11, 14, 18}


async def test_a_witchs_knife_is_her_wrath_and_then_her_curse(table):
    await table.advance(4)
    assert "愤怒 13号" in await table.dm(18, "刀 13")
    assert "昨夜死亡：13号" in await table.advance()
    await table.advance()
    await table.dm(18, "刀 14")
    assert table.who_heard("魔女刀 14号") == {12, 18}


async def test_a_dead_first_witch_is_briefed_and_acts(table):
    await table.dm(1, "刀 18")
    await table.advance(2)
    assert table.who_heard("死后照样能用") == {18}
    assert "「情侣 1 2」" in table.inbox(18)
    assert "✓" in await table.dm(18, "情侣 1 2")
    await table.advance()
    assert table.who_heard("连成了情侣") == {1, 2}


async def test_nightfall_tells_the_doctor_his_uses(table):
    await table.dm(9, "救 9")
    await table.dm(1, "刀 5")
    await table.advance(2)
    assert "救：剩 0 次" in table.inbox(9)
    await table.dm(1, "刀 6")
    await table.advance()
    assert "救：剩 0 次" in await table.dm(9, "身份")
    table.forget()
    await table.advance()
    assert "剩 1 次" in table.inbox(9)


async def test_a_long_history_comes_in_pages(table):
    for _ in range(45):
        await table.dm(9, "救 3")
    latest = await table.dm(9, "记录")
    assert "身份：医生" not in latest
    assert "记录 2" in latest
    assert "身份：医生" in await table.dm(9, "记录 2")


async def test_a_guard_before_the_witch_can_kill_is_taken_with_a_warning(table):
    await table.dm(5, "守护 9 10")
    assert table.who_heard("想留着就发「撤回 守护」") == {5, 6, 7, 8}
    assert "撤回了" in await table.dm(5, "撤回 守护")
    await table.advance(4)
    assert "必定落空" not in await table.dm(5, "守护 9 10") + await table.dm(5, "身份")


async def test_the_removed_are_briefed_while_the_dead_may_act_and_are_not_waited_for(table):
    await table.advance()
    for seat in (18, 17):
        await table.dm(MODERATOR, f"移除{seat}")
    table.forget()
    await table.advance()
    assert table.who_heard("第2晚") == {"group", *SEATS}
    assert "情侣" in table.inbox(18)
    assert "情侣" in await table.dm(18, "身份")
    assert "「过」" not in table.inbox(17) + table.inbox(18)
    await table.all_type(range(1, 17), "过", private=True)
    assert "第2天" in table.group
    await table.advance(2)
    table.forget()
    await table.advance()
    assert table.who_heard("第4晚") == {"group", *range(1, 17)}


async def test_withdrawing_an_order_that_a_teammate_has_changed_asks_first(table):
    await table.dm(1, "刀 5")
    await table.dm(2, "刀 6")
    assert "6号" in await table.dm(1, "撤回 刀 5")
    assert not table.who_heard("撤回了")
    await table.dm(1, "撤回 刀 6")
    assert table.who_heard("撤回了") == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("seat", "order", "second_thoughts"),
    [
        (1, "杀掉十号", "不刀了"),
        (5, "查一下10", "不验了。"),
        (9, "自救", "不自救"),
        (2, "刀10", "不刀10了"),
    ],
)
async def test_an_order_is_given_and_taken_back_in_everyday_words(
    table, seat, order, second_thoughts
):
    assert ("9号" if seat == 9 else "10号") in await table.dm(seat, order)
    assert "没有生效" in await table.dm(seat, second_thoughts.rstrip("。") + "？")
    assert "撤回了" in await table.dm(seat, second_thoughts)
    assert "没有可以撤回" in await table.dm(seat, "撤回")


async def test_everyday_words_in_the_group_get_the_same_answer_for_every_role(table):
    for line in ("/自救", "/不验了"):
        assert len({await table.say(seat, line) for seat in (1, 5, 9, 10, 18)}) == 1
    assert "没有可以撤回" in await table.dm(9, "撤回")
