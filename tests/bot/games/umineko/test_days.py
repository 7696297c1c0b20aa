from tests.support.chat import BYSTANDER, SEATS


async def test_each_vote_gets_a_receipt_and_the_live_tally(table):
    assert "天亮后才能投票" in await table.say(1, "/投 5")
    await table.advance()
    await table.all_type([1, 2, 3], "/投 5")
    await table.say(3, "/投 6")
    await table.say(4, "/弃票")
    answer = await table.say(2, "/撤票")
    assert "2号 P2 撤回了投票" in answer
    assert "票型（已投 3/18）：5号 1票、6号 1票" in answer
    tally = await table.say(BYSTANDER, "/票型")
    assert "· 5号 P5：1票（1号）\n· 6号 P6：1票（3号）\n· 弃票：4号\n未投：2号、5号" in tally
    assert "正好指定 1 人" in await table.say(2, "/投")
    assert "只有入座的玩家" in await table.say(BYSTANDER, "/投 5")


async def test_the_day_ends_when_all_are_ready_and_executes_the_leader(table):
    await table.advance()
    await table.all_type(SEATS, "/投 12")
    assert "还差 17 人" in await table.say(1, "/过")
    await table.all_type(SEATS[1:], "/过")
    assert "12号 P12 被处刑" in table.group
    assert table.who_heard("你已死亡") == {12}
    await table.advance()
    assert "死者不能行动" in await table.say(12, "/投 1")


async def test_a_tie_opens_one_runoff(table):
    await table.advance()
    await table.say(1, "/投 5")
    await table.say(5, "/投 1")
    answer = await table.advance()
    assert "第1天决选" in answer
    assert "只能投：1号 P1、5号 P5" in answer
    assert "不在决选名单里。\n例如「/投 1」" in await table.say(2, "/投 7")
    await table.say(2, "/投 5")
    await table.say(6, "/投 1")
    await table.bot.wait(5 * 60)
    assert "平票，今天无人被处刑" in table.group
    assert "第2晚" in table.group


async def test_the_result_shows_every_role_and_who_won_by_their_last(table):
    await table.dm(1, "刀 12")
    for seat in (1, 2, 3, 4, 12):
        await table.advance()
        result = await table.execute(seat)
    assert "白方获胜" in result
    assert "12号 P12：平民→共犯（活祭、死亡）\n" in result
    assert "10号 P10：平民→魔女猎人 🏆" in result
    assert "11号 P11：平民→魔女\n" in result
    assert all(f"{seat}号 P{seat}：" in result for seat in SEATS)


async def test_a_game_that_everyone_abandons_ends_in_a_draw(table):
    await table.bot.wait(12 * 10 * 60)
    assert "平局" in table.group
