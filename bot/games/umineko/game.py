"""Umineko behind the core's game interface."""

from collections.abc import Iterable
from random import Random

from bot.core.game import Choice, Game, Stage, Telling
from bot.core.settings import Minutes, TableSettings
from bot.core.table import Table
from bot.core.wording import Wording
from bot.games.umineko import announcements, cards, menus, narration, retelling, rulebook
from bot.games.umineko.commands import COMMANDS
from bot.games.umineko.terms import stage_title
from engines.events import Event
from engines.records import Replay
from engines.umineko import board, computer
from engines.umineko.engine import UminekoEngine, unmasked
from engines.umineko.state import Phase, State
from engines.umineko.steps import Do, Step
from engines.umineko.views import seat_view, table_view


class UminekoSettings(TableSettings):
    night_minutes: Minutes = 10
    day_minutes: Minutes = 10
    runoff_minutes: Minutes = 5


class Umineko(Game[State]):
    engine = UminekoEngine()
    names = ("海猫", "umineko", "版杀", "海猫版杀", "海猫鸣泣之时", "xxxix")
    commands = COMMANDS
    rooms = (*map(str, board.Group), board.GRAVEYARD)
    settings_type = UminekoSettings
    seats = board.XXXIX.total()

    def __init__(self, settings: UminekoSettings) -> None:
        self._settings = settings

    @property
    def settings(self) -> UminekoSettings:
        return self._settings

    def deal(self, rng: Random) -> board.Setup:
        return board.deal(board.XXXIX, rng)

    def stage(self, state: State) -> Stage | None:
        view = table_view(state)
        if view.phase is Phase.OVER:
            return None
        minutes = {
            Phase.NIGHT: self.settings.night_minutes,
            Phase.DAY: self.settings.day_minutes,
            Phase.RUNOFF: self.settings.runoff_minutes,
        }
        return Stage(
            key=(view.round, view.phase),
            title=stage_title(view.phase, view.round),
            seconds=minutes[view.phase] * 60,
            playing=view.alive,
            awaited=view.awaited,
            is_secret=view.phase is Phase.NIGHT,
        )

    def closing_step(self) -> Step:
        return Step(do=Do.ADVANCE)

    def computer_steps(self, state: State, seat: int, rng: Random) -> list[Step]:
        return computer.choose(seat_view(state, seat), rng)

    def tell(self, table: Table[State], event: Event) -> Telling | None:
        return narration.tell(table, event)

    def prompt(self, table: Table[State], deadline: Wording) -> Wording:
        return announcements.prompt(table_view(table.position), table.roster, deadline)

    def briefing(self, table: Table[State], seat: int, deadline: Wording) -> Wording:
        return cards.briefing(seat_view(table.position, seat), table.roster, deadline)

    def choices(self, table: Table[State], seat: int | None) -> list[Choice]:
        if seat is None:
            return menus.for_group(table_view(table.position), table.roster)
        return menus.for_seat(seat_view(table.position, seat), table.roster)

    def progress(self, table: Table[State]) -> Wording | None:
        view = table_view(table.position)
        return None if view.phase is Phase.NIGHT else announcements.tally(view, table.roster)

    def status(self, table: Table[State]) -> Wording:
        return announcements.status(table_view(table.position), table.roster)

    def card(self, table: Table[State], seat: int) -> Wording:
        return cards.card(seat_view(table.position, seat), table.roster)

    def unmask(self, table: Table[State]) -> Wording:
        return announcements.all_roles(unmasked(table.position), table.roster)

    def rules(self, topic: str) -> Wording | None:
        return rulebook.look_up("" if topic in self.names else topic)

    def retell(self, replay: Replay) -> Iterable[Wording]:
        return retelling.retell(replay)
