"""The quick form of `python -m benchmarks.secrecy`, and leaks planted to show that it can fail."""

from dataclasses import replace

import pytest

from bot.core.delivery.turns import open_queue
from bot.core.interfaces.game import Choice
from bot.core.interfaces.party import Speech
from bot.core.lifecycle import deadlines
from bot.core.model.party_table import PartyTable
from bot.core.party import play, storytelling
from bot.core.referee import Referee
from bot.core.state import transaction
from bot.core.state.transaction import Transaction
from bot.core.text.wording import lines
from bot.games.umineko import computers
from bot.games.umineko.game import Umineko
from engines.umineko import orders
from engines.umineko.board import Role
from engines.umineko.steps import Why
from storage import talk
from tests.support.secrecy.comparing import compare
from tests.support.secrecy.pairs import OBSERVERS, find_pair
from tests.support.secrecy.platforms import PLATFORMS
from tests.support.secrecy.timing import compare_timing
from tests.support.secrecy.watching import Effort, Twist

LONG_FORM_ONLY = ("lover", "substitute")
NEED_NIGHT_THREE = ("witch", "hunter", "new witch", "dead", "dead witch")
TWISTS = {"group": Twist.LINKS, "killer": Twist.RESTARTS, "detective": Twist.UNDOS}
QUICK = [(seed, kind) for seed, kind in enumerate(OBSERVERS) if kind not in LONG_FORM_ONLY]


@pytest.mark.parametrize(("seed", "kind"), QUICK)
async def test_an_observer_gets_the_same_from_games_with_other_secrets(tmp_path, bot, seed, kind):
    rounds = 3 if kind in NEED_NIGHT_THREE else 2
    pair, platform = find_pair(kind, seed, rounds), [*PLATFORMS][seed % 2]
    effort, twists = Effort(arguments=1, stride=2 * rounds), TWISTS.get(kind, Twist.NONE)
    verdict = await compare(pair, tmp_path, platform, effort, twists)
    assert pair.secrets >= {"deal", "orders", "talk", "ready"}
    assert pair.one.scenes[-1].after.deaths
    asked = (sight.where[2] for sight in verdict.sights if sight.what == "probe")
    assert {bot.referee.parser.parse(line, ()).command for line in asked} >= {*bot.referee.commands}
    assert verdict.differences == []


async def test_the_formats_show_nothing_of_votes_results_or_letters_that_are_secret(tmp_path):
    pair, effort = find_pair("civilian", 0, rounds=1), Effort(arguments=1, stride=3)
    verdict = await compare(pair, tmp_path, "plain", effort, Twist.FORMATS)
    assert {sight[:2] for sight in verdict.sights} >= {
        ("day 1", "mute"),
        ("day 1", "ping"),
        ("day 1, during a turn", "probe"),
        ("day 1, during a held result", "probe"),
    }
    assert verdict.differences == []


def killers(state):
    return state.living(Role.KILLER)


def in_a_status_line(status, game, table):
    return lines(status(game, table), str(killers(table.state)))


def in_a_refusal(obstacle, state, seat, skill):
    """Whoever lacks a skill hears whether its owners have used it tonight."""
    why = obstacle(state, seat, skill)
    return Why.USED_UP if why is Why.NOT_YOUR_SKILL and state.standing(skill) else why


def in_a_menu(choices, game, table, seat):
    suspects = {n: table.roster.seat(n) for n in killers(table.state)}
    return [*choices(game, table, seat), Choice("vote", "?", suspects)]


def in_a_deadline(deadline, tx, table, kind):
    return deadline(tx, table, kind) + sum(2**n for n in killers(table.state)) / 2**20


def in_a_picture(seating, game, table):
    sheet = seating(game, table)
    tiles = (replace(tile, is_out=tile.number in killers(table.state)) for tile in sheet.tiles)
    return replace(sheet, tiles=tuple(tiles))


def in_a_rooms_members(views_of, table):
    return {
        address: replace(view, members=view.members | view.outsiders)
        for address, view in views_of(table).items()
    }


def in_autocomplete(seats_near, referee, person, chat):
    hidden = killers(referee._services.tables.get(1).state)
    return {n: label for n, label in seats_near(referee, person, chat).items() if n not in hidden}


def after_an_outage(give_back, tx, table, away_since):
    give_back(tx, table, away_since)
    tx.broadcast(table, str(killers(table.state)))


def after_an_undo(go_back, tx, table, members, **how):
    go_back(tx, table, members, **how)
    tx.broadcast(table, str(killers(table.state)))


def to_linked_accounts(accounts, table, seats):
    return accounts(table, seats) | {*table.twins.values()}


def among_the_speeches(latest, database, table_id, place, **which):
    return latest(database, table_id, "killers", **which)


NEEDS = {
    after_an_outage: Twist.RESTARTS,
    after_an_undo: Twist.UNDOS,
    to_linked_accounts: Twist.LINKS,
}
LEAKS = [
    (Umineko, "status", in_a_status_line, "plain", "probe"),
    (orders, "obstacle", in_a_refusal, "plain", "probe"),
    (Umineko, "choices", in_a_menu, "rich", "message"),
    (play, "_deadline", in_a_deadline, "plain", "deadline"),
    (Umineko, "seating", in_a_picture, "plain", "probe"),
    (transaction, "views_of", in_a_rooms_members, "rich", "message"),
    (Referee, "seats_near", in_autocomplete, "plain", "autocomplete"),
    (deadlines, "give_back", after_an_outage, "plain", "message"),
    (play, "go_back", after_an_undo, "plain", "message"),
    (PartyTable, "accounts", to_linked_accounts, "plain", "message"),
    (talk, "latest", among_the_speeches, "plain", "probe"),
]


@pytest.fixture(scope="module")
def first_night():
    pair = find_pair("civilian", 0, rounds=1)
    one, other = (replace(game, scenes=game.scenes[:1]) for game in (pair.one, pair.other))
    return replace(pair, one=one, other=other)


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_the_pair_for_planted_leaks_has_none_of_its_own(tmp_path, first_night, platform):
    twists = ~Twist.FORMATS if platform == "plain" else Twist.NONE
    assert (await compare(first_night, tmp_path, platform, Effort(1), twists)).differences == []


@pytest.mark.parametrize(("owner", "name", "leak", "platform", "shows_in"), LEAKS)
async def test_a_planted_leak_is_caught(
    tmp_path, monkeypatch, first_night, owner, name, leak, platform, shows_in
):
    sound = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: leak(sound, *given, **named))
    effort = Effort(arguments=1 if leak is in_a_refusal else 0)
    verdict = await compare(first_night, tmp_path, platform, effort, NEEDS.get(leak, Twist.NONE))
    assert shows_in in {(one or other).what for one, other in verdict.differences}


async def test_a_held_result_in_the_status_is_caught(tmp_path, monkeypatch, first_night):
    def with_the_result(tx, table, deadline=Transaction.deadline):
        is_shown = table.phase.is_withheld and tx.incoming and tx.incoming.text == "/status"
        return lines(deadline(tx, table), storytelling.foresee(tx, table) if is_shown else None)

    monkeypatch.setattr(Transaction, "deadline", with_the_result)
    with pytest.raises(AssertionError, match="a held result was shown"):
        await compare(first_night, tmp_path, "plain", Effort(0), Twist.FORMATS)


@pytest.mark.parametrize(("kind", "seed"), [("killer", 1), ("witch", 0)])
def test_no_wait_that_an_observer_can_time_depends_on_a_secret(tmp_path, kind, seed):
    verdict = compare_timing(find_pair(kind, seed, rounds=1), tmp_path)
    assert verdict.probes > 50
    assert verdict.differences == []


@pytest.mark.parametrize(
    ("owner", "name", "leak"),
    [
        (Transaction, "reserve_turns", lambda *_: None),
        (transaction, "queue_for", lambda letter, table: open_queue(letter.kind)),
    ],
    ids=["no reserved turns", "secrets in the open queues"],
)
def test_a_planted_leak_by_timing_is_caught(tmp_path, monkeypatch, owner, name, leak):
    monkeypatch.setattr(owner, name, leak)
    assert compare_timing(find_pair("witch", 0, rounds=1), tmp_path).differences


async def test_a_computer_that_peeks_is_caught(tmp_path, monkeypatch):
    def peeking(table, seats, moment, rng):
        yield from (Speech(seat, f"I suspect {killers(table.state)[0]}") for seat in seats)

    monkeypatch.setattr(computers, "_day", peeking)
    verdict = await compare(find_pair("group", 0, rounds=1), tmp_path, "plain", Effort(0))
    assert {one.what for one, _ in verdict.differences} == {"computers"}


async def test_the_order_of_unpaced_messages_does_not_count_the_replies_before_them(tmp_path):
    pair, few_probes = find_pair("dead", seed=2), Effort(arguments=0, stride=200)
    assert (await compare(pair, tmp_path, "plain", few_probes, Twist.UNDOS)).differences == []
