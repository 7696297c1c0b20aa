"""Night orders and votes, as people type them."""

import re
from dataclasses import replace
from functools import partial

from bot.core.call import Call
from bot.core.chat import Kind
from bot.core.commands import Command, Refused, Takes, When, Where, Who
from bot.core.interfaces.party import Moment
from bot.core.parsing import table_talk
from bot.core.party import computer_turns, play, prompts
from bot.core.state import records
from bot.core.text.spelling import number, trim
from bot.core.text.wording import Text, Wording, lines
from bot.games import phrases, tallies
from bot.games.manner import Manner
from bot.games.umineko import announcements, pictures, refusals
from bot.games.umineko.terms import order_text, skill_name, stage_title
from engines.game import Refusal
from engines.umineko import orders
from engines.umineko.board import Role
from engines.umineko.state import PRAISE_NIGHT, Phase, State
from engines.umineko.steps import Do, Step, Why
from engines.umineko.views import SeatView, seat_view, table_view
from storage import journal

JUST_MISSED = 120  # seconds in which an order may still be meant for the phase before

# The Chinese name, the English name, then aliases.
ORDER_NAMES = {
    Do.KNIFE: ("刀", "kill", "杀", "刀人", "杀人", "无常之刃", "魔女刀", "knife", "curse"),
    Do.ABSOLUTE: ("绝对犯罪", "absolute", "绝对", "绝杀"),
    Do.CHECK: ("验", "check", "查", "查验", "验人", "侦探权限"),
    Do.GUARD: ("守护", "guard", "守", "奇迹守护"),
    Do.HEAL: ("救", "heal", "救护", "救人", "save"),
    Do.SACRIFICE: ("活祭", "sacrifice", "祭品", "献祭", "sacrifices"),
    Do.LOVERS: ("情侣", "lovers", "连", "连情侣"),
    Do.SWAP: ("换祭", "swap", "调整活祭", "换活祭"),
    Do.WRATH: ("愤怒", "wrath", "魔女愤怒"),
    Do.BLUE: ("蓝刃", "blue", "蓝刀", "蓝色真实之刃"),
    Do.RED: ("红刃", "red", "红刀", "红键", "红色真实之键"),
    Do.PRAISE: (
        "赞颂",
        "praise",
        "赞美",
        "我赞颂",
        "赞颂魔女",
        "赞美魔女",
        "赞颂吾名",
        "赞颂吾之名",
    ),
}
_SEAT = " ?([0-9一二三四五六七八九十]+号?)"
# Not aliases, which would swallow the start of a name: "杀掉线" is for the player 掉线.
_SAYINGS = {
    Do.KNIFE: re.compile(f"[杀刀]掉{_SEAT}"),
    Do.CHECK: re.compile(f"[查验]一下{_SEAT}"),
    Do.HEAL: re.compile(f"自救|救一下{_SEAT}"),
}
_GIVEAWAYS = {
    Do.PRAISE: re.compile(
        "^赞$|[赞攒暂][诵讼]|[攒暂]颂|[赞攒]送|(?:我.*|[0-9]号? ?)赞颂|[0-9] praise"
    ),
    Do.LOVERS: re.compile(r"我.*情侣|情侣.*我|\bmy lover"),
}
_SECOND_THOUGHTS = re.compile("不自?(.+?)([0-9 号]*)了?")


async def give_order(typed: Do, call: Call[State]) -> None:
    skill = _meant(typed, call)
    try:
        # First, so that nobody is asked to mend the targets of an order they cannot give.
        if why := orders.obstacle(call.table.position, call.seat, skill):
            raise Refusal(why)
        targets = () if skill is Do.PRAISE else call.seats()
        play.take_step(call.tx, call.table, Step(seat=call.seat, do=skill, targets=targets))
    except (Refusal, Refused) as error:
        refused = refusals.of_order(error, skill, _view(call), call.table.roster)
        if isinstance(error, Refusal) and error.reason != Why.NOT_YOUR_SKILL:
            refused.plausible |= call.tx.now - call.table.phase.opened_at < JUST_MISSED
        raise refused from None


async def decline(typed: Do, receipt: Text, call: Call[State]) -> None:
    """Make sure that no such order stands."""
    skill = _meant(typed, call)
    try:
        play.take_step(call.tx, call.table, Step(seat=call.seat, do=Do.WITHDRAW, skill=skill))
    except Refusal as error:
        if error.reason != Why.NOTHING_STANDING:
            raise refusals.of_order(error, skill, _view(call), call.table.roster) from None
        call.tx.confide(call.table, call.seat, receipt, Kind.REPLY)


async def withdraw(call: Call[State]) -> None:
    named = _order_named(call.words.rstrip("0123456789号 "))
    # Whoever names their praise in a room shows it themselves.
    view = seat_view(call.table.position, call.seat) if named is Do.PRAISE else _view(call)
    if view.table.phase is not Phase.NIGHT:
        raise Refused(Text("withdraw-by-day"))
    if not view.standing:
        raise Refused(lines(Text("withdraw-nothing"), refusals.what_would_work(view)))
    skills = [_meant(named, call)] if named else []
    if not call.words and len(view.standing) == 1:
        skills = [view.standing[0].skill]
    # A teammate may have changed the order since they last looked.
    seats = {*map(int, re.findall("[0-9]+", call.words))}
    if any(order.skill in skills and not seats <= {*order.targets} for order in view.standing):
        skills = []
    if not skills:
        roster = call.table.roster
        standing = (order_text(order.skill, order.targets, roster) for order in view.standing)
        question = Text("withdraw-which", skill=skill_name(view.standing[0].skill))
        raise Refused(lines(question, *standing), plausible=True)
    try:
        play.take_step(call.tx, call.table, Step(seat=call.seat, do=Do.WITHDRAW, skill=skills[0]))
    except Refusal as error:
        raise refusals.of_order(error, skills[0], view, call.table.roster) from None


async def vote(call: Call[State]) -> None:
    view = table_view(call.table.position)
    try:
        if view.phase is Phase.NIGHT:
            raise Refusal(Why.NOT_DAY)
        if not (targets := call.seats()):
            raise Refusal(Why.TARGET_COUNT, count=1)
    except (Refusal, Refused) as error:
        raise refusals.of_vote(error, view, call.table.roster) from None
    _cast(call, Step(seat=call.seat, do=Do.VOTE, targets=targets))


async def abstain(call: Call[State]) -> None:
    _cast(call, Step(seat=call.seat, do=Do.VOTE))


async def unvote(call: Call[State]) -> None:
    _cast(call, Step(seat=call.seat, do=Do.WITHDRAW, skill=Do.VOTE))


async def show_votes(call: Call[State]) -> None:
    view, roster = table_view(call.table.position), call.table.roster
    day = number(call.words.removeprefix("第").removesuffix("天").removeprefix("day "))
    if day := view.round - 1 if call.words in ("昨天", "yesterday") else day:
        call.reply(await _votes_of(call, day))
    elif view.phase is Phase.NIGHT:
        raise refusals.of_vote(Refusal(Why.NOT_DAY), view, roster)
    elif call.table.rules.has_secret_ballot:
        call.reply(announcements.turnout(view))
    else:
        call.reply_with_picture(
            announcements.tally(view, roster), lambda: pictures.tally(view, roster)
        )


async def _votes_of(call: Call[State], day: int) -> Wording:
    table, state = call.table, call.table.position
    if len({ballot.day for ballot in state.ballots}) < state.round - 1:  # begun before it kept them
        entries = await journal.of_table(call.tx.services.database, table.id)
        state = records.replayed(call.game, entries).state
    closed = [ballot.votes for ballot in state.ballots if ballot.day == day]
    is_open = state.round == day and state.phase is not Phase.NIGHT
    if not (closed or is_open):
        raise Refused(Text("no-such-day"))
    parts: list[Wording] = []
    for phase, votes in zip(
        (Phase.DAY, Phase.RUNOFF), closed + [state.votes] * is_open, strict=False
    ):
        parts.append(Text("votes-of-day", stage=stage_title(phase, day)))
        if is_open and phase is state.phase and table.rules.has_secret_ballot:
            parts.append(announcements.turnout(table_view(state)))
        else:
            shown = tallies.vote_lines(votes, table.roster, Manner.of(table))
            parts += [*shown] or [Text("nobody")]
    return lines(*parts)


def _cast(call: Call[State], step: Step) -> None:
    try:
        play.take_step(call.tx, call.table, step)
    except Refusal as error:
        raise refusals.of_vote(error, table_view(call.table.position), call.table.roster) from None
    view = table_view(call.table.position)
    is_secret = call.table.rules.has_secret_ballot
    brief = None if is_secret else announcements.running_tally(view, call.table.roster)
    prompts.show_progress(call.tx, call.table, brief)
    if call.table.people.keys() & view.alive <= view.votes.keys():
        computer_turns.stir_computers(call.tx, call.table, Moment.PEOPLE_DONE)


def _order_named(name: str) -> Do | None:
    return next((skill for skill, names in ORDER_NAMES.items() if name in names), None)


def _retracted(line: str) -> str | None:
    """The order that "不验了" takes back."""
    found = _SECOND_THOUGHTS.fullmatch(trim(line))
    return found[1] + found[2] if found and _order_named(found[1]) else None


def _target_of_saying(saying: re.Pattern[str], line: str) -> str | None:
    found = saying.fullmatch(trim(line))
    return (found[1] or "我") if found else None


def _view(call: Call[State]) -> SeatView:
    """An answer in a room's window is read by teammates, who must not learn who has praised."""
    view = seat_view(call.table.position, call.seat)
    if not call.tx.in_window:
        return view
    return replace(view, standing=tuple(o for o in view.standing if o.skill is not Do.PRAISE))


def _meant(typed: Do, call: Call[State]) -> Do:
    """From a witch, the knife is whichever strike she has."""
    state = call.table.position
    if typed is Do.KNIFE and state.role(call.seat) is Role.WITCH:
        return Do.WRATH if state.round == PRAISE_NIGHT else Do.CURSE
    return typed


def _can_use(typed: Do, call: Call[State]) -> bool:
    view = _view(call)
    return any(a.usable and a.skill is _meant(typed, call) for a in view.abilities)


def _is_day(call: Call[State]) -> bool:
    return table_view(call.table.position).phase is not Phase.NIGHT


def _can_vote(call: Call[State]) -> bool:
    is_open = _is_day(call) and call.table.phase.is_under_way
    return is_open and call.seat in table_view(call.table.position).alive


_secret = partial(Command, where=Where.PRIVATE, who=Who.PLAYER, when=When.PLAY)
_ballot = partial(
    Command, where=Where.GROUP, who=Who.PLAYER, when=When.PLAY, offered=_can_vote, is_ballot=True
)

COMMANDS = (
    *(
        _secret(
            partial(give_order, skill),
            chinese,
            english,
            tuple(aliases),
            Takes.NOTHING if skill is Do.PRAISE else Takes.SEATS,
            takes_several=skill in (Do.GUARD, Do.SACRIFICE, Do.LOVERS, Do.SWAP),
            offered=partial(_can_use, skill),
            is_shared=skill in (Do.KNIFE, Do.ABSOLUTE, Do.CHECK, Do.GUARD, Do.HEAL),
            gives_away=_GIVEAWAYS[skill].search if skill in _GIVEAWAYS else None,
            unnamed=partial(_target_of_saying, _SAYINGS[skill]) if skill in _SAYINGS else None,
        )
        for skill, (chinese, english, *aliases) in ORDER_NAMES.items()
    ),
    _secret(
        partial(decline, Do.KNIFE, Text("no-strike")),
        "空刀",
        "nokill",
        ("不刀", "不刀了", "no kill"),
        offered=partial(_can_use, Do.KNIFE),
        is_shared=True,
    ),
    _secret(
        partial(decline, Do.PRAISE, Text("not-praised")),
        "不赞颂",
        "nopraise",
        (
            "不 赞颂",
            "不 赞美",
            "我不赞颂",
            "不赞",
            "不赞颂了",
            "不赞颂魔女",
            "拒绝 赞颂",
            "no praise",
            "don't praise",
        ),
        offered=partial(_can_use, Do.PRAISE),
    ),
    _secret(
        withdraw,
        "撤回",
        "withdraw",
        ("撤销", "取消", "cancel"),
        Takes.WORDS,
        offered=lambda call: bool(_view(call).standing),
        unnamed=_retracted,
    ),
    _ballot(
        vote,
        "投",
        "vote",
        phrases.VOTE_WORDS,
        Takes.SEATS,
        takes_reason=True,
        heard=table_talk.vote,
    ),
    _ballot(abstain, "弃票", "abstain", phrases.ABSTAIN_WORDS, heard=table_talk.abstention),
    _ballot(
        unvote,
        "撤票",
        "unvote",
        phrases.UNVOTE_WORDS,
        heard=partial(table_talk.exactly, ("撤票", "我撤票", "unvote")),
    ),
    Command(
        show_votes,
        "票型",
        "votes",
        phrases.TALLY_WORDS,
        Takes.WORDS,
        who=Who.ONLOOKER,
        when=When.PLAY,
        only_asks=True,
    ),
)
