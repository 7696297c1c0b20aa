"""`recap` of a duel: its review, one of its turns, or its story in full."""

import json
import logging
import re
from collections.abc import Sequence
from functools import partial
from random import Random

from bot.core.call import DuelCall
from bot.core.chat import Incoming, Kind
from bot.core.commands import Refused
from bot.core.duels import telling
from bot.core.interfaces.duel import AnyDuel, Shown
from bot.core.state import long_jobs, records
from bot.core.state.recent import ReviewPlace
from bot.core.state.transaction import Transaction
from bot.core.text.run_log import worded
from bot.core.text.spelling import is_filler, number
from bot.core.text.wording import Text, lines
from engines.records import replay
from storage.journal import Entry

STORY_WORDS = ("棋谱", "全部", "全过程", "文字", "moves", "all", "text")
ATTENTION = 900  # seconds

_ONWARD, _BACK = ("下一步", "next"), ("上一步", "back", "previous")
_SIDES = {"红": 1, "red": 1, "先手": 1, "first": 1, "蓝": 2, "blue": 2, "后手": 2, "second": 2}
_SIDE = re.compile(f"({'|'.join(_SIDES)})方?")
_TURN = re.compile("(?:第|turn)? ?([0-9]{1,9}|[零一二两三四五六七八九十]+) ?(?:回合|手|步)?")

log = logging.getLogger(__name__)


def answer(call: DuelCall, game: AnyDuel, entries: Sequence[Entry]) -> None:
    tx, incoming = call.tx, call.incoming
    _, words = call.game_named([game.engine.name])
    if words in STORY_WORDS or not game.has_review:
        story = lines(*game.retell(records.replayed(game, entries)), "", Text("recap-footer"))
        tx.send(incoming.reply_to, story, kind=Kind.REPLY)
        return
    named, rest = _SIDE.search(words), _SIDE.sub("", words).strip()
    typed = _TURN.fullmatch(rest)
    if not (typed or is_filler(rest)):
        raise Refused(lines(Text("duel-recap-unread"), Text("duel-recap-footer")))
    record, own = records.record(0, entries), tx.services.with_twin(incoming.sender)
    seats = (player["seat"] for player in record["players"] if player["account"] in own)
    side = _SIDES[named[1]] if named else next(seats, None)
    turn = (number(typed[1]) or 0) if typed else None

    async def send(shown: Shown, later: Transaction) -> None:
        later.incoming, later.is_spare = incoming, True  # for its reader and language
        telling.present(later, incoming.reply_to, game, shown)
        if shown.neighbours:
            place = ReviewPlace(incoming.chat, later.now, *shown.neighbours)
            later.set_in(later.services.review_places, incoming.sender, place)

    telling.require_room_for_a_picture(call)
    long_jobs.start(tx, partial(_reviewed, game, json.dumps(record), turn, side), send)
    if incoming.aside:  # the platform awaits an answer
        tx.send(incoming.aside, Text("duel-thinking-it-over"), kind=Kind.REPLY)


def step_meant(tx: Transaction, incoming: Incoming, line: str) -> str | None:
    """The command that "下一步" or "上一步" stands for, soon after a review."""
    place = tx.services.review_places.get(incoming.sender)
    if place is None or place.chat != incoming.chat or tx.now - place.at > ATTENTION:
        return None
    return place.onward if line in _ONWARD else place.back if line in _BACK else None


def _reviewed(game: AnyDuel, record: str, turn: int | None, side: int | None) -> Shown:
    """It runs in another process. Whoever asked is answered even if it fails."""
    try:
        return game.review(replay(record, {game.engine.name: game.engine}, Random(0)), turn, side)
    except Exception:
        log.exception(worded("log-review-failed"))
        return Shown(Text("duel-review-failed"))
