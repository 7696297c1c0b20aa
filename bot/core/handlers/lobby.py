"""Opening a table, taking seats, proving that DMs arrive, and starting."""

from collections.abc import Iterable
from functools import partial

from bot.core import absence, choosing, deadlines, play, records, rooms
from bot.core.call import AnyCall
from bot.core.chat import Address, Kind, platform_of
from bot.core.commands import Command, Refused, TableKind, Takes, When, Where, Who
from bot.core.courier import Fate
from bot.core.duels import lobby as duel_lobby
from bot.core.game import AnyGame, Choice
from bot.core.handlers import archive, attendance, house_rules, staff
from bot.core.house import LOBBY
from bot.core.spelling import display_name, is_filler
from bot.core.table import AnyTable, Player, Reach
from bot.core.transaction import Transaction
from bot.core.wording import Text, Wording, lines, listing
from storage import groups

CALL_UP_EVERY = 1800
JOIN = Choice("join", Text("usage-join"))
START = Choice("start", Text("usage-start"))


async def open_table(call: AnyCall, regulars: Iterable[Address] = ()) -> None:
    hall = call.tx.hall
    name, words = call.game_named(hall.all_games)
    if name in hall.worlds:
        raise Refused(Text(f"no-table-needed-{name}"))
    if name is None and not words:
        name = next(iter(hall.table_games))
    if name and name in hall.duels:
        await duel_lobby.open_table(call, hall.duels[name], words)
    elif name and not words:
        await _open_party(call, hall.games[name], regulars)
    else:
        games = listing(Text(f"game-{name}") for name in hall.all_games)
        raise Refused(Text("no-such-game", games=games))


async def _open_party(call: AnyCall, game: AnyGame, regulars: Iterable[Address]) -> None:
    tx, incoming, name = call.tx, call.incoming, game.engine.name
    if incoming.is_private:
        raise Refused(choosing.only_in_group(incoming))
    for group in tx.hall.with_twin(incoming.chat):
        for other in tx.hall.tables.open_at(group):
            if other.game == name:
                raise Refused(Text("already-playing" if other.in_play else "already-open"))
    rules = await house_rules.load(tx, incoming.chat, game)
    table = call.new_table(name, rules, rules.minutes_of(LOBBY, game.settings.lobby_minutes))
    host = display_name(incoming.sender_name)
    opened = Text("opened", game=Text(f"game-{name}"), seats=game.seats(rules.board), host=host)
    choices = [JOIN, Choice("leave", Text("usage-leave")), START]
    tx.announce(table, lines(opened, house_rules.summary(tx, rules, game)), choices=choices)
    await _call_up(tx, table, regulars)


async def rematch(call: AnyCall) -> None:
    if not is_filler(call.game_named(call.tx.hall.table_games)[1]):
        raise call.misread()
    record = records.record(*await archive.last_game(call))
    if record["game"] in call.tx.hall.duels:
        await duel_lobby.rematch(call, record)
    else:
        regulars = [player["account"] for player in record["players"] if player["account"]]
        await _open_party(call, call.tx.hall.games[record["game"]], regulars)


async def join(call: AnyCall) -> None:
    tx, table, account = call.tx, call.table, call.incoming.sender
    if call.is_seated:
        if table.players[call.seat].reach is Reach.CONFIRMED:
            raise Refused(Text("already-seated", seat=call.actor), plausible=True)
        call.reply(Text("testing-again", seat=call.actor))
    else:
        if table.informed.intersection(tx.hall.with_twin(account)):
            raise Refused(Text("knows-too-much"))
        staff.step_down(call)
        computers = [seat for seat, player in table.players.items() if player.account is None]
        if not (free := _free_seats(call) or sorted(computers)):
            more = len(table.players) + 1
            can_grow = call.game.board_for(more, table.rules.board) is not None
            larger = Text("fit-larger", seats=more) if can_grow else None
            raise Refused(lines(Text("table-full"), larger), plausible=True)
        name = display_name(call.incoming.sender_name)
        objected = _objections(call)
        table.players[free[0]] = Player(account=account, name=name)
        table.adopt_twins(tx.hall.links)
        deadlines.postpone(tx, table, max(table.phase.deadline, tx.now + table.phase.length))
        joined = Text(
            "joined",
            seat=call.actor,
            taken=len(table.players),
            seats=call.game.seats(call.table.rules.board),
        )
        host_note = Text("host-is-playing") if table.is_hosted_by(account) else None
        # Early, while there is still time to mend it.
        objections = [
            lines(why, Text("rooms-by-dm-unless")) for why in _objections(call) if not objected
        ]
        full = None if _free_seats(call) else Text("now-full")
        call.announce(lines(joined, host_note, *objections, full), [START] if full else [])

    table.players[call.seat].reach = Reach.TESTING
    account = table.people[call.seat]  # which they joined with, if they have two
    game = Text(f"game-{table.game}")
    test = Text("test-dm", game=game, seat=call.actor, table=table.label)
    tx.say(account, test, table, topic=play.TEST_DM)
    tx.after_commit.append(lambda: tx.hall.couriers[platform_of(account)].heard_from(account))


async def leave(call: AnyCall) -> None:
    table, account = call.table, call.incoming.sender
    if call.is_moderator and not table.is_hosted_by(account):
        staff.step_down(call)
        call.log("step-down")
        call.announce(Text("stepped-down"))
        return
    if table.in_play:
        if not call.is_seated:
            raise Refused(Text("cannot-leave"))
        await attendance.ask_out(call)
        return
    if call.is_seated:
        call.announce(absence.vacate(call.tx, table, call.seat, "left"))
    elif not table.is_hosted_by(account):
        raise Refused(Text("only-player"))
    if table.is_hosted_by(account):
        if heir := next(iter(table.people), None):
            table.host = table.people[heir]
            call.announce(Text("new-host", seat=table.roster.seat(heir)))
        else:
            call.announce(Text("lobby-closed"))
            play.close(call.tx, table, "aborted")


async def kick(call: AnyCall) -> None:
    seats = call.seats()
    if not seats or not call.table.players.keys() >= set(seats):
        raise Refused(Text("kick-whom"), plausible=True)
    for seat in sorted(set(seats)):
        call.announce(absence.vacate(call.tx, call.table, seat, "kicked"))


async def fill(call: AnyCall) -> None:
    table = call.table
    if table.in_play:
        await attendance.seat_computers(call)
        return
    if call.words:
        raise Refused(Text("fill-alone"))
    if not table.people:
        raise Refused(Text("nobody-seated"))
    if not (free := _free_seats(call)):
        raise Refused(Text("table-full"), plausible=True)
    for seat in free:
        table.players[seat] = absence.computer_for(call.tx, table, seat)
    call.announce(lines(Text("filled", count=len(free)), Text("now-full")), [START])


async def start(call: AnyCall) -> None:
    table = call.table
    if table.moderators and not call.is_host:
        raise Refused(Text("only-host"))
    if not table.people:
        raise Refused(Text("nobody-seated"))
    if free := _free_seats(call):
        offer = play.smaller_board(call.tx, table)
        raise Refused(lines(Text("seats-free", count=len(free)), offer))
    if untested := _untested(table):
        table.start_wanted = True
        failed = (table.people[s] for s in untested if table.players[s].reach is Reach.FAILED)
        advice = [Text(f"dm-advice-{platform}") for platform in sorted({*map(platform_of, failed)})]
        waiting = Text("start-waits", seats=table.roster.seats(untested))
        call.announce(lines(waiting, *advice))
    else:
        play.deal(call.tx, table)


def note_test(tx: Transaction, table: AnyTable, recipient: Address, fate: Fate) -> None:
    """Any DM that is known to have arrived proves that a card would."""
    seat = table.seat_of(recipient)
    if seat is None:
        return
    player = table.players[seat]
    if player.reach is Reach.CONFIRMED or player.account != recipient:
        return
    label = table.roster.seat(seat)
    if fate is Fate.DELIVERED:
        if player.reach is Reach.FAILED:
            tx.broadcast(table, Text("dm-mended", seat=label))
        player.reach = Reach.CONFIRMED
        if table.start_wanted and not _untested(table):
            play.deal(tx, table)
    elif player.reach is Reach.TESTING:
        player.reach = Reach.FAILED
        advice = Text(f"dm-advice-{platform_of(recipient)}")
        tx.broadcast(table, lines(Text("dm-failed", seat=label), advice), choices=[JOIN])


async def _call_up(tx: Transaction, table: AnyTable, regulars: Iterable[Address]) -> None:
    """Not at every opening, or one person could have the bot pester everyone."""
    called_up_at = tx.hall.called_up_at
    if 0 <= tx.now - called_up_at.get(table.group, -CALL_UP_EVERY) < CALL_UP_EVERY:
        return
    people = {*regulars}
    for group in table.groups:
        people.update(await groups.subscribers(tx.hall.database, group))
    news = Text("called-up", table=table.label, game=Text(f"game-{table.game}"))
    for account in sorted(people - {table.host}):
        tx.say(
            account, tx.render(news, account, table), kind=Kind.CHAT
        )  # last in the queue, behind running games
        tx.after_commit.append(partial(called_up_at.__setitem__, table.group, tx.now))


def _objections(call: AnyCall) -> list[Wording]:
    offers = (rooms.offer(call.tx, call.table, group) for group in call.table.groups)
    return [offer.objection for offer in offers if offer.objection]


def _free_seats(call: AnyCall) -> list[int]:
    return [
        seat
        for seat in range(1, call.game.seats(call.table.rules.board) + 1)
        if seat not in call.table.players
    ]


def _untested(table: AnyTable) -> list[int]:
    return sorted(s for s, player in table.players.items() if player.reach is not Reach.CONFIRMED)


def _has_seats_to_fill(call: AnyCall) -> bool:
    if not call.table.in_play:
        return True
    return not call.is_duel and bool(absence.given_up(call.tx, call.table))


COMMANDS = (
    Command(
        open_table,
        "开局",
        "new",
        ("开房", "开桌", "创建游戏", "open"),
        Takes.WORDS,
        Where.GROUP,
        offered=lambda call: call.at is None,
        at=TableKind.ANY,
    ),
    Command(
        rematch,
        "再来一局",
        "rematch",
        takes=Takes.WORDS,
        where=Where.GROUP,
        offered=lambda call: call.at is None,
        at=TableKind.ANY,
    ),
    Command(
        join,
        "加入",
        "join",
        ("加入游戏", "报名", "上桌", "上车", "参加"),
        where=Where.GROUP,
        who=Who.ONLOOKER,
        when=When.LOBBY,
        in_duel=duel_lobby.join,
    ),
    Command(
        leave,
        "退出",
        "leave",
        ("退出游戏", "下桌", "离开", "quit"),
        where=Where.GROUP,
        who=Who.INVOLVED,
        offered=lambda call: not (call.is_duel and call.table.in_play),
        in_duel=duel_lobby.leave,
    ),
    Command(
        start,
        "开始",
        "start",
        ("开始游戏", "发牌", "deal"),
        where=Where.GROUP,
        who=Who.INVOLVED,
        when=When.LOBBY,
        offered=lambda call: not call.is_duel,
        in_duel=duel_lobby.start,
    ),
    Command(
        fill,
        "补位",
        "fill",
        ("补满", "加电脑"),
        Takes.WORDS,
        Where.GROUP,
        Who.HOST,
        offered=_has_seats_to_fill,
        in_duel=duel_lobby.fill,
    ),
    Command(kick, "踢", "kick", ("踢出", "踢人"), Takes.SEATS, Where.GROUP, Who.HOST, When.LOBBY),
)
