"""Pairs of games that differ only in what an observer may not know."""

from random import Random

import pytest

from tests.support.chat import BYSTANDER, MODERATOR, SEATS, Bot, Rigged
from tests.support.secrecy import probes
from tests.support.secrecy.platforms import Rich

SECRET_LINES = [
    "刀 5",
    "验 5",
    "救 99",
    "活祭",
    "身份",
    "记录",
    "说 嗨",
    "撤回",
    "不赞颂",
    "蓝刃 3",
]
PUBLIC_LINES = ["状态", "帮助", "票型", "规则 魔女"]


class Swapped(Rigged):
    def __init__(self, *pairs):
        super().__init__(0)
        self.pairs = pairs

    def __new__(cls, *_):
        return super().__new__(cls)

    def shuffle(self, roles):
        for one, other in self.pairs:
            roles[one - 1], roles[other - 1] = roles[other - 1], roles[one - 1]


async def send(bot, person, chat, *lines, **facts):
    for line in lines:
        bot.referee.receive(bot.incoming(person, chat, f"/{line}", **facts))
        await bot.referee.settle()


async def probe(table, observer):
    for line in SECRET_LINES + PUBLIC_LINES:
        await table.dm(observer, line)
        for asker in (observer, 1, 17, 18):
            await table.say(asker, f"/{line}")


async def seen_by(observer, folder, rng, nights):
    """Everything that the observer and the group get. Each night is its orders."""
    async with Bot(folder, rng) as bot:
        table = await bot.table().deal()
        for orders in nights:
            for seat, line in orders:
                assert "✓" in await table.dm(seat, line)
            await probe(table, observer)
            await bot.wait(11 * 60)
            await probe(table, observer)
            await table.advance()
        return table.inbox(observer), table.group


@pytest.mark.parametrize("observer", [5, 9, 16, BYSTANDER, MODERATOR])
async def test_nothing_shows_whether_the_witch_lives_or_has_acted(tmp_path, observer):
    dead_and_busy = [[(1, "刀 18"), (18, "活祭 1 2 3 4 5 6")], [(18, "情侣 1 15")], []]
    alive_and_idle = [[(1, "刀 18")], [], []]
    one = await seen_by(observer, tmp_path / "a", Rigged(0), dead_and_busy)
    other = await seen_by(observer, tmp_path / "b", Swapped((18, 4)), alive_and_idle)
    assert one == other


async def test_a_death_of_grief_looks_like_any_other(tmp_path):
    grief = [[], [(18, "情侣 2 6"), (1, "刀 6")], []]
    strikes = [[], [(11, "蓝刃 2"), (1, "刀 6")], []]
    one = await seen_by(16, tmp_path / "a", Rigged(0), grief)
    other = await seen_by(16, tmp_path / "b", Swapped((2, 18)), strikes)
    assert "昨夜死亡：2号 P2、6号 P6。" in one[1]
    assert one == other


async def test_a_secret_order_in_public_gets_one_reply_and_does_nothing(table):
    table.forget()
    answers = {await table.say(person, "/刀 5") for person in (*SEATS, BYSTANDER)}
    assert len(answers) == 1
    assert table.who_heard("") == {"group"}
    assert "无人死亡" in await table.advance()


async def test_briefings_go_out_in_seat_order(table):
    await table.advance()
    table.forget()
    await table.advance()
    order = [recipient for recipient, _ in table.bot.platform.log]
    assert order == [table.address, *(f"qq:{seat}" for seat in SEATS)]


async def test_a_history_holds_only_what_its_seat_was_told(table):
    await table.dm(1, "刀 5")
    await table.dm(6, "验 1")
    await table.advance()
    for seat in SEATS:
        told = table.inbox(seat) + table.group
        history = (await table.dm(seat, "记录")).splitlines()[1:]
        assert all(line in told for line in history if "记录 聊天" not in line)
    assert table.who_heard("1号 P1 是杀手") == {6, 7, 8}


async def test_unready_in_the_group_does_not_show_who_was_ready_at_night(table):
    idle = await table.say(5, "/取消过")
    await table.dm(5, "过")
    assert await table.say(5, "/取消过") == idle
    assert "还没发过" in await table.dm(5, "取消过")


@pytest.mark.parametrize("game", ["umineko", "版本 xxxix"])
async def test_the_doctor_cannot_test_the_role_of_a_seat_removed_tonight(tmp_path, game):
    async def answers(folder, rng):
        async with Bot(folder, rng) as bot:
            table = bot.table()
            await table.say(MODERATOR, f"/开局 {game}")
            await table.all_type(SEATS, "/加入")
            await table.say(MODERATOR, "/开始")
            await table.dm(9, "救 12")
            await table.advance()
            await table.execute(5)
            await table.say(MODERATOR, "/法官 移除 6 确认")
            tonight = await table.dm(9, "救 13"), await table.dm(9, "身份")
            await table.advance(2)
            return tonight, await table.dm(9, "救 14")

    of_a_detective = await answers(tmp_path / "a", Rigged(0))
    of_a_civilian = await answers(tmp_path / "b", Swapped((6, 15)))
    assert of_a_detective[0] == of_a_civilian[0]
    assert ("✓" in of_a_detective[1], "✓" in of_a_civilian[1]) == (True, False)


@pytest.mark.parametrize("team_has_an_order", [True, False])
async def test_answers_in_a_room_show_nothing_that_the_asker_did_by_dm(tmp_path, team_has_an_order):
    async def overheard(folder, own_lines):
        bot = Bot(folder)
        bot.platform = Rich()

        async with bot:
            await send(bot, MODERATOR, "qq:group:island", "new umineko")
            await bot.table().all_type(SEATS, "/join")
            await send(bot, MODERATOR, "qq:group:island", "start", *["mod advance"] * 4)
            await send(bot, 1, "qq:1", *own_lines)
            await send(bot, 2, "qq:2", *["kill 6"] * team_has_an_order)
            [room] = bot.platform.windows_of("qq:1")
            # Someone who names their praise in a room shows it themselves.
            commands = [c for c in bot.referee.commands if "praise" not in c.english]
            lines = ["withdraw", "withdraw kill 5", "不刀5了", "check 5", "will"]
            lines += probes.lines_for(commands, Random(0), 1)
            answers = await probes.probe(bot, [(1, room, line) for line in lines])
        texts = ([x.text for x in letters if x.recipient == room] for letters, _ in answers)
        return dict(zip(lines, texts, strict=True))

    busy = await overheard(tmp_path / "busy", ["praise", "will 再见"])
    assert busy["withdraw"]
    assert busy == await overheard(tmp_path / "idle", [])


@pytest.mark.parametrize("game", ["umineko", "版本 xxxix"])
async def test_the_graveyard_cannot_tell_the_dead_witch_by_the_answers_to_her_orders(
    tmp_path, game
):
    async def overheard(folder, rng):
        bot = Bot(folder, rng)
        bot.platform = Rich()

        async with bot:
            await send(bot, MODERATOR, "qq:group:island", f"new {game}")
            await bot.table().all_type(SEATS, "/join")
            steps = "start", "mod advance", "mod remove 18 confirm", *["mod advance"] * 4
            await send(bot, MODERATOR, "qq:group:island", *steps, is_deliberate=True)
            [graveyard] = bot.platform.windows_of("qq:18")
            bot.platform.sent.clear()
            await send(bot, 18, graveyard, "wrath 5", "kill 5", "lovers 1 2", "swap", "withdraw")
            told = [(to, part.text) for to, _, parts in bot.platform.sent for part in parts]
            return [[text for to, text in told if to == chat] for chat in (graveyard, "qq:18")]

    heard_of_the_witch, told_to_her = await overheard(tmp_path / "a", Rigged(0))
    heard_of_a_civilian, told_to_them = await overheard(tmp_path / "b", Swapped((18, 15)))
    assert heard_of_the_witch == heard_of_a_civilian == ["这条我私聊回复你。"] * 5
    assert len(told_to_her) == len(told_to_them) == 5
    assert told_to_her != told_to_them
