"""What must hold in every game, checked on seeded random ones."""

import json
from collections import defaultdict
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest
from pydantic import TypeAdapter

from engines.chance import Chance
from engines.events import Membership, Party, Seat
from engines.game import Refusal
from engines.records import replay
from engines.umineko import events as told
from engines.umineko.state import Cause, Phase, State
from engines.umineko.steps import Do
from engines.umineko.views import Views, seat_view
from tests.engines.umineko.random_games import BOARDS, ENGINE, Rooms, games, longest_game

SAVED = TypeAdapter(State)

# Written out from the rules, so that the engine is not its own judge.
GROUPS = {
    "killers": ("killer", "accomplice"),
    "detectives": ("detective",),
    "witches": ("witch",),
}
SHARED_ORDERS = {
    "knife": "killers",
    "absolute": "killers",
    "check": "detectives",
    "guard": "detectives",
    "curse": "witches",
}
SIDES = {"killer": "black", "accomplice": "black", "witch": "witch"}
FOR_THE_TABLE = (
    told.Dawn,
    told.Claimed,
    told.Voted,
    told.VoteWithdrawn,
    told.Tied,
    told.Dusk,
    told.Removed,
)
FOR_THE_MODERATOR = (Membership, told.Strike, told.Died, told.Locked)


@pytest.fixture(params=BOARDS)
def played(request):
    return games(request.param)


def living(state, group):
    return {seat for seat in state.alive if state.role(seat) in GROUPS[group]}


def graveyard_is_open(state):
    return (state.round, state.phase is not Phase.NIGHT) >= (3, True)


def outcomes(game):
    yield game.name, *game.opening
    for move in game.accepted:
        yield move.place, move.after, move.events


def attempt(state, move):
    """What the move's step does to this state, its draws falling as they did."""
    try:
        return ENGINE.apply(state, move.step, Chance(Random(0), move.drawn))
    except Refusal as refusal:
        return refusal.reason, refusal.seat, refusal.count


def entitled(state, event):
    """Exactly the seats that are to hear a private event."""
    match event:
        case told.RoleGiven(seat=seat) | told.LoverBound(seat=seat):
            return {seat}
        case told.CompanionGained(seat=seat):
            [group] = [group for group in GROUPS if state.role(seat) in GROUPS[group]]
            return living(state, group)
        case told.OrderGiven() | told.OrderWithdrawn() | told.OrderVoided():
            group = SHARED_ORDERS.get(event.order.skill)
            return living(state, group) if group else {event.order.giver}
        case told.Checked():
            return living(state, "detectives")
        case told.SacrificesRevealed():
            return {state.dealt.index("witch") + 1}
        case told.Sensed():
            return {seat for seat in state.alive if state.role(seat) == "hunter"}
        case told.YouDied(Seat(seat)) | told.GraveyardEntered(Seat(seat)):
            return {seat} - set(state.alive)
    pytest.fail(f"nobody is known to be entitled to {event}")


def test_the_games_reach_every_step_death_and_ending():
    every_game = [game for board in BOARDS for game in games(board)]
    assert {move.step.do for game in every_game for move in game.accepted} == set(Do)
    assert {death.cause for game in every_game for death in game.end.deaths.values()} == set(Cause)
    assert {game.end.winners for game in every_game} >= {(), ("black",), ("white",), ("witch",)}
    drawn = {draw for game in every_game for move in game.moves for draw in move.drawn}
    assert drawn == {"sacrifices", "accomplice", "hunter", "witch"}


def test_play_always_ends_and_then_takes_no_step(played):
    for game in played:
        assert game.end.phase is Phase.OVER, game.name
        assert game.end.round <= longest_game(len(game.setup.roles)), game.name
        assert game.moves[-1].refusal.reason == "game_over", game.name


def test_a_side_wins_exactly_when_its_condition_holds(played):
    for game in played:
        for place, state, _ in outcomes(game):
            prey = [s for s in state.alive if s in state.sacrifices or state.role(s) == "hunter"]
            conditions = {
                "black": not living(state, "detectives"),
                "white": not living(state, "killers"),
                "witch": state.revealed and living(state, "witches") and not prey,
            }
            assert list(state.winners) == [side for side in conditions if conditions[side]], place
            assert state.phase is Phase.OVER or not state.winners, place


def test_the_dead_stay_dead_and_lovers_die_together(played):
    for game in played:
        for move in game.accepted:
            assert move.before.deaths.items() <= move.after.deaths.items(), move.place
            assert len(move.after.lovers.intersection(move.after.alive)) in (0, 2), move.place


def test_saving_and_reloading_at_any_step_changes_nothing(played):
    for game in played:
        for move in game.accepted:
            reloaded = SAVED.validate_json(SAVED.dump_json(move.before))
            assert reloaded == move.before, move.place
            assert attempt(reloaded, move) == (move.after, move.events), move.place
        assert SAVED.validate_json(SAVED.dump_json(game.end)) == game.end, game.name


def test_a_reloaded_game_refuses_the_same_steps_for_the_same_reasons(played):
    for game in played:
        for move in game.moves:
            if refusal := move.refusal:
                reloaded = SAVED.validate_json(SAVED.dump_json(move.before))
                expected = (refusal.reason, refusal.seat, refusal.count)
                assert attempt(reloaded, move) == expected, move.place


def test_a_refusal_changes_nothing_and_no_step_alters_the_state_it_was_given(played):
    for game in played:
        state = ENGINE.begin(game.setup).state
        for move in game.moves:
            given, saved = state, SAVED.dump_json(state)
            with suppress(Refusal):
                state = ENGINE.apply(given, move.step, Chance(Random(0), move.drawn)).state
            assert SAVED.dump_json(given) == saved, move.place
            assert not (move.refusal and move.drawn), move.place


def test_accepted_steps_and_their_draws_replay_alike_under_another_seed(played):
    for game in played:
        steps = [
            move.step.written() | ({"draws": move.drawn} if move.drawn else {})
            for move in game.accepted
        ]
        record = {"format": 1, "game": "umineko", "setup": game.setup.written(), "steps": steps}
        again = replay(json.dumps(record), {"umineko": ENGINE}, Random("another seed"))
        assert again.summary() == ENGINE.summary(game.end) | {"refused": []}, game.name
        assert [turn.events for turn in again.turns] == [move.events for move in game.accepted]


def test_the_computer_gives_only_steps_that_are_accepted(played):
    chosen = [move for game in played for move in game.moves if move.by_computer]
    assert chosen
    assert [(move.place, move.refusal) for move in chosen if move.refusal] == []


def test_the_computer_never_replaces_a_standing_order(played):
    for game in played:
        for move in game.accepted:
            if move.by_computer:
                assert set(move.before.orders) <= set(move.after.orders), move.place


def test_views_that_reuse_their_parts_are_those_made_afresh(played):
    views = Views(played[0].opening.state)
    for game in played[:8]:
        for number, (place, state, _) in enumerate(outcomes(game)):
            for seat in state.seats[number % 4 :: 4]:
                assert views.of(state, seat) == seat_view(state, seat), (place, seat)


def test_rooms_hold_the_living_of_each_group_and_the_dead_after_night_three(played):
    for game in played:
        rooms = Rooms()
        for place, state, events in outcomes(game):
            for event in events:
                rooms.deliver(event)
            expected = {group: living(state, group) for group in GROUPS}
            expected["graveyard"] = set(state.deaths) if graveyard_is_open(state) else set()
            assert rooms == expected, place


def test_every_event_reaches_those_entitled_to_it_and_nobody_else(played):
    for game in played:
        rooms = Rooms()
        for place, state, events in outcomes(game):
            for event in events:
                hearers = rooms.deliver(event)
                if event.audience is Party.MODERATOR:
                    assert isinstance(event, FOR_THE_MODERATOR), (place, event)
                elif isinstance(event, told.GameOver):
                    assert state.phase is Phase.OVER, place
                elif event.audience is Party.TABLE:
                    assert isinstance(event, FOR_THE_TABLE), (place, event)
                else:
                    assert hearers == entitled(state, event), (place, event)


def test_the_table_hears_of_every_death_and_sees_only_what_reveal_allows(played):
    for game in played:
        for move in game.accepted:
            state, expected = move.after, []
            for seat in sorted(set(move.before.alive) - set(state.alive)):
                role = state.role(seat)
                shown = {"none": None, "side": SIDES.get(role, "white"), "role": role}
                expected.append(told.Body(seat, shown[state.options.reveal]))
            news = [e for e in move.events if isinstance(e, told.Dawn | told.Dusk | told.Removed)]
            assert [body for event in news for body in event.dead] == expected, move.place


def test_a_seat_knows_the_roles_of_those_it_has_shared_a_room_with_and_no_others(played):
    for game in played:
        rooms, met = Rooms(), defaultdict(set)
        for place, state, events in outcomes(game):
            for event in events:
                rooms.deliver(event)
            if not any(isinstance(event, Membership) for event in events):
                continue
            for group in GROUPS:
                for one, other in combinations(rooms[group], 2):
                    met[one].add(other)
                    met[other].add(one)
            for seat in state.seats:
                view = seat_view(state, seat)
                assert view.companions == {other: state.role(other) for other in met[seat]}, place
                if state.options.reveal == "none":
                    assert not any(body.shown for body in view.table.dead), place


def test_a_view_holds_no_secret_that_its_seat_was_not_told(played):
    for game in played:
        rooms, inboxes = Rooms(), defaultdict(list)
        for move in [None, *game.accepted]:
            for event in move.events if move else game.opening.events:
                for seat in rooms.deliver(event):
                    inboxes[seat, type(event)].append(event)
            if move is None or move.step.do not in (Do.ADVANCE, Do.REMOVE):
                continue
            for seat in move.after.seats:
                view, place = seat_view(move.after, seat), (move.place, seat)
                assert view.role == inboxes[seat, told.RoleGiven][-1].role, place
                assert list(view.checks) == [e.check for e in inboxes[seat, told.Checked]], place
                partners = [event.partner for event in inboxes[seat, told.LoverBound]]
                assert [view.partner] == (partners or [None]), place
                lists = [event.seats for event in inboxes[seat, told.Sensed]]
                assert [view.sensed] == (lists or [None]), place
                assert (view.ritual is not None) == (view.role == "witch"), place
                assert view.role == "doctor" or not view.healed_last_night, place


def test_a_view_shows_only_the_standing_orders_of_its_seat_and_its_group(played):
    for game in played:
        for move in game.accepted:
            state = move.before
            if move.step.do is not Do.ADVANCE or not state.orders:
                continue
            knowers = {o: entitled(state, told.OrderGiven(None, o)) for o in state.orders}
            for seat in state.seats:
                expected = tuple(order for order in state.orders if seat in knowers[order])
                assert seat_view(state, seat).standing == expected, (move.place, seat)
