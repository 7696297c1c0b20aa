"""Umineko behind the core's game interface."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import time
from functools import lru_cache
from random import Random
from types import MappingProxyType

from pydantic import Field

from bot.core.interfaces.game import Choice, Stage
from bot.core.interfaces.party import Board, Game, Moment, Result, Speech, Telling
from bot.core.model.party_table import PartyTable
from bot.core.model.roster import Roster
from bot.core.settings import Minutes, TableSettings
from bot.core.text.chronicle import Chronicle
from bot.core.text.sheets import Sheet
from bot.core.text.wording import Text, Wording, lines
from bot.games.manner import Manner
from bot.games.umineko import (
    announcements,
    boards,
    cards,
    chronicle,
    claims,
    computers,
    estimates,
    honours,
    menus,
    narration,
    pictures,
    retelling,
    rulebook,
)
from bot.games.umineko.boards import Board as Preset
from bot.games.umineko.commands import COMMANDS
from bot.games.umineko.presets import BY_SEATS
from bot.games.umineko.terms import stage_title
from engines.events import Event
from engines.frozen import keeping_latest
from engines.records import Replay
from engines.umineko import computer
from engines.umineko.board import GRAVEYARD, Group, Setup
from engines.umineko.engine import UminekoEngine, unmasked
from engines.umineko.state import Phase, State
from engines.umineko.steps import Do, Step
from engines.umineko.views import awaited, seat_view, table_view, wakes_the_dead

Seats = tuple[int, ...]

_ADVANCE = Step(do=Do.ADVANCE)


class UminekoSettings(TableSettings):
    night_minutes: Minutes = 10
    day_minutes: Minutes = 10
    runoff_minutes: Minutes = 5
    boards: dict[str, Preset] = Field(default_factory=dict)  # presets, by name


class Umineko(Game[State]):
    engine = UminekoEngine()
    names = ("海猫", "umineko", "版杀", "海猫版杀", "海猫鸣泣之时", "xxxix")
    commands = (*COMMANDS, *claims.COMMANDS)
    rooms = (*map(str, Group), GRAVEYARD)
    stock_lines = ("deal", "nightfall", "dawn", "quiet-dawn", "execution", "ending")
    settings_type = UminekoSettings
    stage_kinds = MappingProxyType(
        {
            "night": time(10),
            "day": time(21),
            "runoff": None,
        }
    )

    def __init__(self, settings: UminekoSettings) -> None:
        self._settings = settings

    @property
    def settings(self) -> UminekoSettings:
        return self._settings

    def seats(self, board: Board) -> int:
        return Preset(**board).roles.total()

    def read_board(self, words: str, board: Board) -> Board:
        changed = boards.read(words, Preset(**board), self.settings.boards)
        return changed.model_dump(exclude_defaults=True)

    def options_usage(self, board: Board) -> Wording:
        return Text("settings-usage-umineko")

    def board_choices(self, board: Board) -> Mapping[str, Wording]:
        sized = {str(seats): Text("guide-seats", count=seats) for seats in sorted(BY_SEATS)}
        return {"xxxix": "XXXIX", **sized, **{name: name for name in self.settings.boards}}

    def describe_board(self, board: Board) -> Wording:
        return boards.describe(Preset(**board))

    def board_for(self, seats: int, board: Board) -> Board | None:
        preset = boards.preset_for(seats)
        kept = {option: board[option] for option in ("tie", "reveal") if option in board}
        return preset.model_dump(exclude_defaults=True) | kept if preset else None

    def estimate(self, board: Board) -> Wording:
        return estimates.describe(estimates.estimate(board))

    def read_deal(
        self, words: str, board: Board, before: Mapping[int, str]
    ) -> tuple[dict[int, str], Wording]:
        return boards.read_deal(words, Preset(**board), before)

    def deal(self, board: Board, fixed: Mapping[int, str], rng: Random) -> Setup:
        return Preset(**board).deal(fixed, rng)

    def stage(self, state: State) -> Stage | None:
        return _stage_of(state)

    def closing_step(self) -> Step:
        return _ADVANCE

    def removal_step(self, seat: int) -> Step:
        return Step(do=Do.REMOVE, targets=(seat,))

    def absentees(self, state: State) -> list[int] | None:
        view = table_view(state)
        return [s for s in view.alive if s not in view.votes] if view.phase is Phase.DAY else None

    def yet_to_vote(self, state: State) -> list[int] | None:
        view = table_view(state)
        is_a_vote = view.phase in (Phase.DAY, Phase.RUNOFF)
        return [seat for seat in view.alive if seat not in view.votes] if is_a_vote else None

    def has_everyone_voted(self, state: State) -> bool:
        return state.phase in (Phase.DAY, Phase.RUNOFF) and state.votes.keys() >= {*state.alive}

    def has_majority(self, state: State) -> bool:
        view = table_view(state)
        return any(
            2 * n > len(view.alive) for n in Counter(filter(None, view.votes.values())).values()
        )

    def ballot_withdrawals(self, state: State) -> list[Step]:
        return [Step(seat=seat, do=Do.WITHDRAW, skill=Do.VOTE) for seat in sorted(state.votes)]

    def computer_steps(self, state: State, seat: int, rng: Random) -> list[Step]:
        return computer.choose(seat_view(state, seat), rng)

    def computers_turn(
        self, table: PartyTable[State], moment: Moment, rng: Random
    ) -> Iterator[Step | Speech]:
        return computers.turn(table, moment, rng)

    def tell(self, table: PartyTable[State], event: Event) -> Telling | None:
        return narration.tell(table, event)

    def prompt(self, table: PartyTable[State], deadline: Wording) -> Wording:
        return announcements.prompt(
            table_view(table.position), table.roster, deadline, Manner.of(table)
        )

    def briefing(self, table: PartyTable[State], seat: int, deadline: Wording) -> Wording:
        return cards.briefing(seat_view(table.position, seat), table.roster, deadline)

    def choices(self, table: PartyTable[State], seat: int | None) -> list[Choice]:
        if seat is None:
            return menus.for_group(table_view(table.position), table.roster)
        return menus.for_seat(seat_view(table.position, seat), table.roster)

    def progress(self, table: PartyTable[State]) -> Wording | None:
        view = table_view(table.position)
        if view.phase is Phase.NIGHT:
            return None
        is_secret = table.rules.has_secret_ballot
        return announcements.turnout(view) if is_secret else announcements.tally(view, table.roster)

    def status(self, table: PartyTable[State]) -> Wording:
        return announcements.status(table_view(table.position), table.roster)

    def seating(self, table: PartyTable[State]) -> Sheet[Wording]:
        return pictures.seats(table_view(table.position), table.roster)

    def overview(self, table: PartyTable[State]) -> Wording:
        return retelling.overview(table.position, table.roster)

    def explain(self, table: PartyTable[State], outcome: tuple[State, Sequence[Event]]) -> Wording:
        state, events = outcome
        return lines(*(retelling.reason(event, state, events, table.roster) for event in events))

    def results(self, state: State) -> dict[int, Result]:
        return honours.results(state)

    def recap(self, replay: Replay) -> Sheet[Wording]:
        return pictures.story(replay)

    def chronicle(self, replay: Replay, rosters: Sequence[Roster]) -> Chronicle:
        return chronicle.chronicle(replay, rosters)

    def card(self, table: PartyTable[State], seat: int) -> Wording:
        return cards.card(seat_view(table.position, seat), table.roster)

    def unmask(self, table: PartyTable[State]) -> Wording:
        return announcements.all_roles(unmasked(table.position), table.roster)

    def rules(self, topic: str) -> Wording | None:
        return rulebook.look_up("" if topic in self.names else topic)

    def rules_for(self, board: Board, topic: str) -> Wording | None:
        preset = Preset(**board)
        figures = preset.model_dump() | {"seats": preset.roles.total()}
        figures["witch_last_night"] = preset.witch_last_night or "∞"
        rules = rulebook.look_up("" if topic in self.names else topic, figures)
        return rules and lines(rules, "", Text("this-tables-board", board=boards.describe(preset)))

    def retell(self, replay: Replay) -> Iterable[Wording]:
        return retelling.retell(replay)


@keeping_latest  # one order asks six times
def _stage_of(state: State) -> Stage | None:
    if state.phase is Phase.OVER:
        return None
    alive, called = tuple(state.alive), awaited(state)
    woken = state.seats if wakes_the_dead(state) else ()
    also_briefed = tuple(seat for seat in woken if seat not in called)
    return _stage(state.phase, state.round, alive, called, also_briefed, state.candidates)


@lru_cache(maxsize=256)
def _stage(
    phase: Phase, round: int, alive: Seats, called: Seats, also_briefed: Seats, tied: Seats
) -> Stage:
    return Stage(
        key=f"{phase} {round}",
        title=stage_title(phase, round),
        kind=phase,
        playing=alive,
        awaited=called,
        is_secret=phase is Phase.NIGHT,
        is_sequel=phase is Phase.RUNOFF,
        round=round,
        tied=tied if phase is Phase.RUNOFF else (),
        also_briefed=also_briefed,
    )
