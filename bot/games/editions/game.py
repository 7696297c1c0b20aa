"""Every edition behind the core's interface for a party game."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import time
from functools import lru_cache
from random import Random
from time import process_time
from types import MappingProxyType

from bot.core.commands import Command
from bot.core.handlers import chairing
from bot.core.interfaces.game import Choice, Stage
from bot.core.interfaces.party import Board, Game, Moment, Result, Speech, Telling
from bot.core.model.house_rules import HouseRules
from bot.core.model.party_table import PartyTable
from bot.core.model.roster import Roster
from bot.core.settings import Minutes, TableSettings
from bot.core.state.transaction import Transaction
from bot.core.text.chronicle import Chronicle
from bot.core.text.sheets import Sheet
from bot.core.text.wording import Joined, Text, Wording, lines
from bot.games.editions import (
    announcements,
    boards,
    cards,
    chronicle,
    claims,
    computers,
    estimates,
    library,
    library_commands,
    menus,
    names,
    narration,
    orders,
    pictures,
    retelling,
    rulebook,
    ruling_menus,
    ruling_terms,
    rulings,
    sheriff,
    stages,
    standings,
    votes,
)
from bot.games.editions.boards import Board as Chosen
from bot.games.manner import Manner
from engines.editions import computer, reading, simulation, voting
from engines.editions.engine import EditionEngine
from engines.editions.rulings import is_awaited
from engines.editions.state import VOTING, Phase, State, rules_from
from engines.editions.steps import ADVANCE, REMOVE, RULE, VOTE, WITHDRAW, Setup, Step
from engines.editions.views import seat_view, table_view
from engines.events import Event
from engines.game import Notation
from engines.records import Replay
from storage.database import Database
from storage.editions import Chats

QUICK_GAMES = 400  # within five points either way, nineteen times in twenty
LONGEST_ESTIMATE = 20  # seconds of processor time

_ADVANCE = Step(do=ADVANCE)

# Umineko has commands of the same names, so these are among each table's own words.
_TABLE_WORDS = *votes.COMMANDS, *claims.COMMANDS


class EditionSettings(TableSettings):
    night_minutes: Minutes = 3
    late_minutes: Minutes = 1
    election_minutes: Minutes = 2
    farewell_minutes: Minutes = 1
    day_minutes: Minutes = 5
    runoff_minutes: Minutes = 2


class Editions(Game[State]):
    engine = EditionEngine()
    names = tuple(dict.fromkeys(("狼人杀", *boards.editions_by_name(), "edition")))
    variants = ("werewolf", "mafia")
    commands = (
        *orders.COMMANDS,
        *sheriff.COMMANDS,
        *chairing.COMMANDS,
        *rulings.COMMANDS,
        *library_commands.COMMANDS,
    )
    rooms = ()
    stock_lines = ("deal", "nightfall", "dawn", "quiet-dawn", "execution", "ending")
    settings_type = EditionSettings
    stage_kinds = MappingProxyType(
        {
            "night": time(10),
            "late": None,
            "election": None,
            "farewell": None,
            "day": time(21),
            "runoff": None,
        }
    )

    def __init__(self, settings: EditionSettings) -> None:
        self._settings = settings

    @property
    def settings(self) -> EditionSettings:
        return self._settings

    def words_at(self, table: PartyTable[State]) -> Sequence[Command]:
        return _words_for(table.position.edition) if table.in_play else _TABLE_WORDS

    # Boards

    def usual_rules(self, words: str) -> HouseRules:
        return _usual_rules(Chosen(edition=boards.edition_asked_for(words)))

    async def own_rules(
        self, database: Database, groups: Chats, words: str
    ) -> tuple[HouseRules, str] | None:
        for each in dict.fromkeys((words, re.sub("^(?:版本|edition) *", "", words))):
            if found := await library.board_named_in(database, groups, each):
                return _usual_rules(found[0]), found[1]
        return None

    def reread_files(self, tx: Transaction) -> None:
        library.read_folder_if_changed(tx)

    def rules_reset(self, board: Board) -> HouseRules:
        chosen = Chosen.of(board)
        return _usual_rules(Chosen(edition=chosen.edition, written=chosen.written))

    def variant(self, board: Board) -> str:
        return Chosen.of(board).edition

    def names_for(self, board: Board) -> Mapping[str, Wording]:
        chosen = Chosen.of(board)
        rooms = {f"room-{room}": names.term(chosen.file, room) for room in chosen.file.rooms}
        return {f"game-{self.engine.name}": names.name_of(chosen.file, chosen.edition), **rooms}

    def seats(self, board: Board) -> int:
        return Chosen.of(board).counts.total()

    def read_board(self, words: str, board: Board) -> Board:
        return boards.read(words, Chosen.of(board)).stored()

    def read_option(self, words: str, board: Board) -> Board | None:
        changed = boards.read_option(words, Chosen.of(board))
        return changed.stored() if changed else None

    def options_usage(self, board: Board) -> Wording:
        return boards.usage(Chosen.of(board))

    def board_choices(self, board: Board) -> Mapping[str, Wording]:
        return menus.of_boards(Chosen.of(board).file)

    def switch_choices(self, board: Board) -> Mapping[str, Wording]:
        return menus.of_switches(Chosen.of(board))

    def openings(self) -> Mapping[str, Wording]:
        found: dict[str, Wording] = {}
        for key in self.variants:
            name, sizes = names.name_of(reading.read(key), key), menus.of_boards(reading.read(key))
            found[key] = name
            found |= {f"{key} {words}": Joined((name, each), " ") for words, each in sizes.items()}
        return found

    def describe_board(self, board: Board) -> Wording:
        return boards.describe(Chosen.of(board))

    def board_picture(self, board: Board) -> tuple[Wording, Sheet[Wording]]:
        return rulebook.overview(Chosen.of(board)), pictures.board(Chosen.of(board))

    def board_for(self, seats: int, board: Board) -> Board | None:
        sized = boards.for_seats(seats, Chosen.of(board))
        return sized.stored() if sized else None

    def estimate(self, board: Board) -> Wording:
        chosen = Chosen.of(board)
        roles, end = [*chosen.counts.elements()], process_time() + LONGEST_ESTIMATE
        totals = simulation.simulate(
            chosen.keys, roles, 0, range(QUICK_GAMES), must_stop=lambda: process_time() >= end
        )
        if not totals.games:
            return Text("edition-trial-too-slow")
        return estimates.describe(chosen.rules, totals)

    def read_deal(
        self, words: str, board: Board, before: Mapping[int, str]
    ) -> tuple[dict[int, str], Wording]:
        return boards.read_deal(words, Chosen.of(board), before)

    def deal(self, board: Board, fixed: Mapping[int, str], rng: Random) -> Setup:
        return Chosen.of(board).deal(fixed, rng)

    # Flow

    def stage(self, state: State) -> Stage | None:
        return stages.stage_of(state)

    def kinds_on(self, board: Board) -> Collection[str]:
        rules = Chosen.of(board).rules
        has = {
            "late": rules.has_late_watch,
            "election": rules.day.sheriff,
            "farewell": rules.has_farewells,
            "runoff": rules.day.tie == "runoff",
        }
        return [kind for kind in self.stage_kinds if has.get(kind, True)]

    def kinds_settled(self, state: State) -> Collection[str]:
        return stages.kinds_settled(state)

    def needs_moderator(self, board: Board) -> bool:
        return bool(Chosen.of(board).rules.manual_whens)

    def awaits_rulings(self, state: State) -> bool:
        return is_awaited(state)

    def is_ruling(self, step: Notation) -> bool:
        return isinstance(step, Step) and step.do == RULE

    def closing_step(self) -> Step:
        return _ADVANCE

    def removal_step(self, seat: int) -> Step:
        return Step(do=REMOVE, targets=(seat,))

    def absentees(self, state: State) -> list[int] | None:
        return self.yet_to_vote(state) if state.phase is Phase.DAY else None

    def yet_to_vote(self, state: State) -> list[int] | None:
        is_a_vote = state.phase in VOTING
        return [s for s in voting.voters(state) if s not in state.votes] if is_a_vote else None

    def has_everyone_voted(self, state: State) -> bool:
        return self.yet_to_vote(state) == []

    def has_majority(self, state: State) -> bool:
        voters = voting.voters(state)
        whole = len(voters) + (voting.SHERIFFS_VOTE - 1) * (state.sheriff in voters)
        return any(2 * count > whole for count in voting.counts(state).values())

    def ballot_withdrawals(self, state: State) -> list[Step]:
        return [Step(seat=seat, do=WITHDRAW, skill=VOTE) for seat in sorted(state.votes)]

    def results(self, state: State) -> dict[int, Result]:
        return standings.results(state)

    def name_in_results(self, kind: str, key: str) -> Wording | None:
        return standings.name_of(kind, key)

    def rules(self, topic: str) -> Wording | None:
        return rulebook.look_up(topic)

    def rules_for(self, board: Board, topic: str) -> Wording | None:
        return rulebook.look_up(topic, Chosen.of(board))

    def retell(self, replay: Replay) -> Iterable[Wording]:
        return retelling.retell(replay)

    # Computers

    def computer_steps(self, state: State, seat: int, rng: Random) -> list[Step]:
        view = seat_view(state, seat)
        return computer.vote(view, rng) if state.phase in VOTING else computer.orders(view, rng)

    def computers_turn(
        self, table: PartyTable[State], moment: Moment, rng: Random
    ) -> Iterator[Step | Speech]:
        return computers.turn(table, moment, rng)

    def computers_day_skill(self, table: PartyTable[State], rng: Random) -> Step | None:
        return computers.day_skill(table, rng)

    # Narration

    def prompt(self, table: PartyTable[State], deadline: Wording) -> Wording:
        return announcements.prompt(
            table_view(table.position), table.roster, deadline, Manner.of(table)
        )

    def progress(self, table: PartyTable[State]) -> Wording | None:
        state, is_secret = table.position, table.rules.has_secret_ballot
        return announcements.progress(
            table_view(state), table.roster, voting.counts(state), is_secret=is_secret
        )

    def status(self, table: PartyTable[State]) -> Wording:
        return announcements.status(table_view(table.position), table.roster)

    def seating(self, table: PartyTable[State]) -> Sheet[Wording]:
        return pictures.seats(table_view(table.position), table.roster)

    # Disclosure

    def rooms_on(self, board: Board) -> Sequence[str]:
        return (*Chosen.of(board).rules.rooms, reading.GRAVEYARD)

    def tell(self, table: PartyTable[State], event: Event) -> Telling | None:
        return narration.tell(table, event)

    def card(self, table: PartyTable[State], seat: int) -> Wording:
        return cards.card(seat_view(table.position, seat), table.roster)

    def briefing(self, table: PartyTable[State], seat: int, deadline: Wording) -> Wording | None:
        return cards.briefing(seat_view(table.position, seat), table.roster, deadline)

    def choices(self, table: PartyTable[State], seat: int | None) -> list[Choice]:
        if seat is None:
            return menus.for_group(table_view(table.position), table.roster)
        return menus.for_seat(seat_view(table.position, seat), table.roster)

    def moderator_choices(self, table: PartyTable[State]) -> list[Choice]:
        return [ruling_menus.FIRST] if table.position.rules.manual_whens else []

    def completions(self, table: PartyTable[State], seat: int) -> Mapping[str, Wording]:
        return menus.completions(seat_view(table.position, seat), table.roster)

    def overview(self, table: PartyTable[State]) -> Wording:
        return retelling.overview(table.position, table.roster)

    def ruling_sheet(self, table: PartyTable[State], foreseen: Sequence[Event]) -> Wording:
        return ruling_terms.sheet(table.position, table.roster, foreseen)

    def explain(self, table: PartyTable[State], outcome: tuple[State, Sequence[Event]]) -> Wording:
        return lines(*retelling.explain(*outcome, table.roster))

    def unmask(self, table: PartyTable[State]) -> Wording:
        return announcements.all_roles(table.position, table.roster)

    def recap(self, replay: Replay) -> Sheet[Wording]:
        return pictures.story(replay)

    def chronicle(self, replay: Replay, rosters: Sequence[Roster]) -> Chronicle:
        return chronicle.chronicle(replay, rosters)


def _usual_rules(board: Chosen) -> HouseRules:
    in_turn = board.file.speeches == "turns"
    return HouseRules(board=board.stored(), speaks_in_turn=in_turn, last_words_aloud=in_turn)


@lru_cache(maxsize=256)
def _words_for(edition: str) -> tuple[Command, ...]:
    """A skill cannot take a word from a vote or a claim."""
    taken = {name.replace(" ", "") for command in _TABLE_WORDS for name in command.names}
    return *_TABLE_WORDS, *orders.commands_for(rules_from(edition), taken)
