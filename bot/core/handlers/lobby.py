"""Opening a table, taking seats, proving that DMs arrive, and starting."""

from bot.core import deadlines, play
from bot.core.call import AnyCall
from bot.core.chat import Address, platform_of
from bot.core.commands import Command, Refused, Takes, When, Where, Who
from bot.core.courier import Fate
from bot.core.game import AnyGame
from bot.core.spelling import display_name, fold
from bot.core.table import AnyTable, Phase, Player, Reach
from bot.core.transaction import Transaction
from bot.core.wording import Text, lines, listing


async def open_table(call: AnyCall) -> None:
    tx, incoming = call.tx, call.incoming
    game = _game_named(call)
    name = game.engine.name
    for table_id in tx.hall.tables.at(incoming.chat):
        if (other := tx.edit(table_id)) and other.game == name:
            raise Refused(Text("already-playing" if other.in_play else "already-open"))
    length = game.settings.lobby_minutes * 60
    table = tx.hall.tables.models[name](
        id=next(tx.hall.table_ids),
        game=name,
        group=incoming.chat,
        group_name=display_name(incoming.chat_name),
        host=incoming.sender,
        phase=Phase(opened_at=tx.now, length=length, deadline=tx.now + length),
    )
    tx.add_table(table)
    host = display_name(incoming.sender_name)
    tx.announce(table, Text("opened", game=Text(f"game-{name}"), seats=game.seats, host=host))


async def join(call: AnyCall) -> None:
    tx, table, account = call.tx, call.table, call.incoming.sender
    if call.is_seated:
        if table.players[call.seat].reach is Reach.CONFIRMED:
            raise Refused(Text("already-seated", seat=call.actor))
        call.reply(Text("testing-again", seat=call.actor))
    else:
        computers = [seat for seat, player in table.players.items() if player.account is None]
        if not (free := _free_seats(call) or sorted(computers)):
            raise Refused(Text("table-full"))
        name = display_name(call.incoming.sender_name)
        table.players[free[0]] = Player(account=account, name=name)
        deadlines.postpone(tx, table, max(table.phase.deadline, tx.now + table.phase.length))
        joined = Text("joined", seat=call.actor, taken=len(table.players), seats=call.game.seats)
        host_note = Text("host-is-playing") if account == table.host else None
        call.reply(lines(joined, host_note, None if _free_seats(call) else Text("now-full")))

    table.players[call.seat].reach = Reach.TESTING
    game = Text(f"game-{table.game}")
    test = Text("test-dm", game=game, seat=call.actor, table=table.label)
    tx.say(account, test, table, topic=play.TEST_DM)
    tx.after_commit.append(lambda: tx.courier(account).heard_from(account))


async def leave(call: AnyCall) -> None:
    table, account = call.table, call.incoming.sender
    if table.in_play:
        raise Refused(Text("cannot-leave"))
    if call.is_seated:
        _vacate(call, call.seat, "left")
    elif account != table.host:
        raise Refused(Text("only-player"))
    if account == table.host:
        if heir := next(iter(table.people), None):
            table.host = table.people[heir]
            call.reply(Text("new-host", seat=table.roster.seat(heir)))
        else:
            call.reply(Text("lobby-closed"))
            play.close(call.tx, table, "aborted")


async def kick(call: AnyCall) -> None:
    seats = call.seats()
    if not seats or not call.table.players.keys() >= set(seats):
        raise Refused(Text("kick-whom"), plausible=True)
    for seat in sorted(set(seats)):
        _vacate(call, seat, "kicked")


async def fill(call: AnyCall) -> None:
    table = call.table
    if not table.people:
        raise Refused(Text("nobody-seated"))
    if not (free := _free_seats(call)):
        raise Refused(Text("table-full"))
    names = call.tx.render(Text(f"computer-names-{table.game}"), table.group).split()
    for seat in free:
        name = f"{names[(seat - 1) % len(names)]}🤖"
        table.players[seat] = Player(account=None, name=name, reach=Reach.CONFIRMED)
    call.reply(lines(Text("filled", count=len(free)), Text("now-full")))


async def start(call: AnyCall) -> None:
    table = call.table
    if table.moderator and not call.is_host:
        raise Refused(Text("only-host"))
    if not table.people:
        raise Refused(Text("nobody-seated"))
    if free := _free_seats(call):
        raise Refused(Text("seats-free", count=len(free)))
    if untested := _untested(table):
        table.start_wanted = True
        advice = Text(f"dm-advice-{platform_of(table.group)}")
        has_failed = any(table.players[seat].reach is Reach.FAILED for seat in untested)
        waiting = Text("start-waits", seats=table.roster.seats(untested))
        call.reply(lines(waiting, advice if has_failed else None))
    else:
        play.deal(call.tx, table)


def note_test(tx: Transaction, table: AnyTable, recipient: Address, fate: Fate) -> None:
    """Any DM that is known to have arrived proves that a card would."""
    seat = table.seat_of(recipient)
    if seat is None or (player := table.players[seat]).reach is Reach.CONFIRMED:
        return
    label = table.roster.seat(seat)
    if fate is Fate.DELIVERED:
        if player.reach is Reach.FAILED:
            tx.say(table.group, Text("dm-mended", seat=label), table)
        player.reach = Reach.CONFIRMED
        if table.start_wanted and not _untested(table):
            play.deal(tx, table)
    elif player.reach is Reach.TESTING:
        player.reach = Reach.FAILED
        advice = Text(f"dm-advice-{platform_of(recipient)}")
        tx.say(table.group, lines(Text("dm-failed", seat=label), advice), table)


def _game_named(call: AnyCall) -> AnyGame:
    """The first game is the default."""
    games = call.tx.hall.games
    for game in games.values():
        if not call.words or call.words.replace(" ", "") in map(fold, game.names):
            return game
    raise Refused(Text("no-such-game", games=listing(Text(f"game-{name}") for name in games)))


def _free_seats(call: AnyCall) -> list[int]:
    return [seat for seat in range(1, call.game.seats + 1) if seat not in call.table.players]


def _untested(table: AnyTable) -> list[int]:
    return sorted(s for s, player in table.players.items() if player.reach is not Reach.CONFIRMED)


def _vacate(call: AnyCall, seat: int, key: str) -> None:
    table = call.table
    label = table.roster.seat(seat)
    if account := table.players.pop(seat).account:
        call.tx.unsay(account, table, play.TEST_DM)
    table.start_wanted = False
    call.reply(Text(key, seat=label, taken=len(table.players), seats=call.game.seats))


COMMANDS = (
    Command(
        open_table,
        "开局",
        "new",
        ("开房", "开桌", "创建游戏", "再来一局", "open"),
        Takes.WORDS,
        Where.GROUP,
        offered=lambda call: call.at is None,
    ),
    Command(
        join,
        "加入",
        "join",
        ("加入游戏", "报名", "上桌", "上车", "参加"),
        where=Where.GROUP,
        who=Who.ONLOOKER,
        when=When.LOBBY,
    ),
    Command(
        leave,
        "退出",
        "leave",
        ("退出游戏", "下桌", "离开", "quit"),
        where=Where.GROUP,
        who=Who.INVOLVED,
        offered=lambda call: not call.table.in_play,
    ),
    Command(
        start,
        "开始",
        "start",
        ("开始游戏", "发牌", "deal"),
        where=Where.GROUP,
        who=Who.INVOLVED,
        when=When.LOBBY,
    ),
    Command(fill, "补位", "fill", ("补满",), where=Where.GROUP, who=Who.HOST, when=When.LOBBY),
    Command(kick, "踢", "kick", ("踢出", "踢人"), Takes.SEATS, Where.GROUP, Who.HOST, When.LOBBY),
)
