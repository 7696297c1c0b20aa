"""Skills as people type them. A table's words for them come from its edition."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from bot.core.call import Call
from bot.core.chat import Kind
from bot.core.commands import Caution, Command, Refused, Takes, When, Where, Who
from bot.core.parsing import table_talk
from bot.core.party import play, prompts
from bot.core.text.spelling import trim
from bot.core.text.wording import Text, Translated, lines
from bot.games.editions import cards, names, refusals, terms
from engines.editions import orders
from engines.editions.schema import Edition, Skill
from engines.editions.state import State, rules_from
from engines.editions.steps import WITHDRAW, Step
from engines.editions.views import SeatView, seat_view
from engines.game import Refusal

WITHDRAWALS = ("撤回", "撤销", "取消", "cancel", "withdraw")
_OF_ANY_TABLE = {"poison": "毒", "shoot": "开枪", "explode": "自爆", "duel": "决斗"}

_secret = partial(Command, where=Where.PRIVATE, who=Who.PLAYER, when=When.PLAY)


async def give(word: str, call: Call[State]) -> None:
    """`word` is any spelling of the skill."""
    tx, table = call.tx, call.table
    key, phase = _meant(call, word), table.phase
    try:
        # First, so that nobody is asked to mend the targets of an order that they cannot give.
        if why := orders.obstacle(table.position, call.seat, key):
            raise Refusal(why)
        play.take_step(tx, table, Step(seat=call.seat, do=key, targets=_targets(call, key)))
    except (Refusal, Refused) as error:
        raise refusals.of_order(error, key, _view(call), table.roster) from None
    if table.position.rules.skills[key].when == "day":
        if not call.acting_for:
            call.reply(Text("done"))
        if table.is_open and table.phase is phase:
            prompts.show_progress(tx, table)


async def use(call: Call[State]) -> None:
    """A skill by any of its spellings, and then its targets. Menus and Discord type it so."""
    word = next(
        (w for w in _spellings(call.table.position.rules) if call.words.startswith(w)), None
    )
    if word is None:
        raise Refused(cards.what_would_work(_view(call)), plausible=True)
    await give(
        word,
        replace(
            call, parsed=replace(call.parsed, words=call.words[len(word) :].strip(), glued=False)
        ),
    )


async def _caution_of_pressing(call: Call[State]) -> Caution | None:
    """A thumb can slip onto a button, as it cannot into a typed word."""
    rules = call.table.position.rules
    key = call.words.partition(" ")[0]
    if call.incoming.pressed_in and key in rules.skills and rules.skills[key].when == "day":
        return Caution(Text("caution-day-skill", skill=names.skill(rules, key)))
    return None


async def withdraw(call: Call[State]) -> None:
    view, word = _view(call), call.words.rstrip("0123456789号 ")
    is_named = word in _spellings(view.table.rules)
    if not is_named and (word or len(view.standing) != 1):
        standing = (terms.order_text(view.table.rules, o, call.table.roster) for o in view.standing)
        which = view.standing and Text(
            "withdraw-which", skill=names.skill(view.table.rules, view.standing[0].skill)
        )
        nothing = lines(Text("withdraw-nothing"), cards.what_would_work(view))
        raise Refused(lines(which, *standing) if which else nothing, plausible=bool(which))
    key = _meant(call, word) if is_named else view.standing[0].skill
    try:
        play.take_step(call.tx, call.table, Step(seat=call.seat, do=WITHDRAW, skill=key))
    except Refusal as error:
        raise refusals.of_order(error, key, view, call.table.roster) from None


async def decline(word: str, call: Call[State], *, whole_slot: bool = False) -> None:
    """Make sure that no such order stands. "不救" leaves the poison, and "不用药" does not."""
    state, key = call.table.position, _meant(call, word)
    standing = orders.standing(state, call.seat, key) if _holds(call, key) else None
    if standing and (whole_slot or standing.skill == key):
        key = standing.skill
    elif whole_slot:
        slot = [k for k in state.rules.skills if state.rules.slot_of(k) == state.rules.slot_of(key)]
        key = next((k for k in slot if not orders.obstacle(state, call.seat, k)), key)
    if why := orders.obstacle(state, call.seat, key):
        raise refusals.of_order(Refusal(why), key, _view(call), call.table.roster)
    if standing and standing.skill == key:
        play.take_step(call.tx, call.table, Step(seat=call.seat, do=WITHDRAW, skill=key))
    else:
        receipt = Text("edition-declined", skill=names.skill(state.rules, key))
        call.tx.confide(call.table, call.seat, receipt, Kind.REPLY)


def commands_for(rules: Edition, taken: set[str]) -> Iterator[Command]:
    """One for each skill that is given, and some to decline it. Their names go into `taken`."""
    for key, skill in rules.skills.items():
        if skill.when == "auto":
            continue
        if words := _free(names.spellings(skill, key), taken):
            yield _order(rules, key, skill, words)
        if words and skill.when != "day" and (nos := _free(_negated(words), taken)):
            yield _decline(rules, key, words[0], nos, whole_slot=False)
        if nos := _free(names.in_every_language(skill.declines), taken):
            yield _decline(rules, key, names.spellings(skill, key)[0], nos, whole_slot=True)
    described = Text("usage-withdraw"), Text("purpose-withdraw")
    if words := _free(WITHDRAWALS, taken):
        yield _secret(
            withdraw,
            words[0],
            words[-1],
            tuple(words[1:-1]),
            Takes.WORDS,
            offered=lambda call: bool(_view(call).standing),
            described=described,
        )


def _negated(words: Sequence[str]) -> list[str]:
    chinese = [f"{no}{word}" for word in words if not word.isascii() for no in "不空"]
    english = [f"{no} {word}" for word in words if word.isascii() for no in ("don't", "no")]
    return [*(word + end for word in chinese for end in ("", "了", "人")), *english]


def _decline(
    rules: Edition, key: str, word: str, nos: Sequence[str], *, whole_slot: bool
) -> Command:
    skill = rules.skills[key]
    usage = Text("edition-usage-decline", word=names.typed_as(skill, key))
    return _secret(
        partial(decline, word, whole_slot=whole_slot),
        nos[0],
        nos[-1],
        tuple(nos[1:-1]),
        offered=_is_never_listed,
        is_shared=skill.shared,
        may_be_discussed=lambda call: skill.shared or not _holds(call, _meant(call, word)),
        described=(usage, Text("edition-purpose-decline", skill=names.skill(rules, key))),
    )


def _order(rules: Edition, key: str, skill: Skill, words: Sequence[str]) -> Command:
    english = next((word for word in words if word.isascii()), words[0])
    most_targets = max(terms.target_count(rules.skills[k]) for k in _spelled(rules, words[0]))
    has_targets = bool(terms.target_count(skill))
    is_for_oneself_too = has_targets and (skill.effect == "protect" or skill.shared)
    return _secret(
        partial(give, words[0]),
        words[0],
        english,
        tuple(word for word in words[1:] if word != english),
        Takes.SEATS if most_targets else Takes.NOTHING,
        takes_several=most_targets > 1,
        offered=partial(_can_give, words[0]),
        is_shared=skill.shared,
        may_be_discussed=partial(_gives_nothing_away, words[0]),
        unnamed=partial(_on_oneself, words[0]) if is_for_oneself_too else None,
        # Typed in the group it is answered like any secret order, so nobody takes it for done.
        heard=partial(table_talk.exactly, words)
        if skill.when == "day" and not has_targets
        else None,
        never_twice=skill.when == "day",
        described=(terms.typed(rules, key), terms.purpose(rules, key)),
    )


def _free(words: Sequence[str], taken: set[str]) -> list[str]:
    free = []
    for word in words:
        if (squeezed := word.replace(" ", "")) not in taken:
            taken.add(squeezed)
            free.append(word)
    return free


def _spellings(rules: Edition) -> list[str]:
    return [
        *names.by_spelling({k: skill for k, skill in rules.skills.items() if skill.when != "auto"})
    ]


def _spelled(rules: Edition, word: str) -> list[str]:
    return [key for key, skill in rules.skills.items() if word in names.spellings(skill, key)]


@lru_cache(maxsize=1024)
def _spelled_in(edition: str, word: str) -> tuple[str, ...]:
    return tuple(_spelled(rules_from(edition), word))


def _meant(call: Call[State], word: str) -> str:
    """Skills may share a word. It means the sender's own, that fits the line, and works now."""
    state = call.table.position
    if not (keys := _spelled_in(state.edition, word)):
        what = Translated({"zh-CN": _OF_ANY_TABLE.get(word, word), "en": word})
        raise Refused(
            lines(
                Text("refused", reason=Text("edition-why-not-your-skill", what=what)),
                cards.what_would_work(_view(call)),
            )
        )

    def misfits(key: str) -> tuple[bool, ...]:
        has_targets = bool(terms.target_count(state.rules.skills[key]))
        is_barred = orders.obstacle(state, call.seat, key) is not None
        return not _holds(call, key), has_targets != bool(call.words), is_barred

    return min(keys, key=misfits) if len(keys) > 1 else keys[0]


def _holds(call: Call[State], key: str) -> bool:
    state = call.table.position
    return key in state.rules.skills_of(state.roles[call.seat - 1])


def _gives_nothing_away(word: str, call: Call[State]) -> bool:
    """A night skill of the sender's own may be a secret even from their room."""
    rules = call.table.position.rules
    held = (rules.skills[key] for key in _spelled(rules, word) if _holds(call, key))
    return all(skill.shared or skill.when in ("day", "death") for skill in held)


def _targets(call: Call[State], key: str) -> tuple[int, ...]:
    """A bare "救" names the one who was seen."""
    state, skill = call.table.position, call.table.position.rules.skills[key]
    if not terms.target_count(skill) and not call.words:
        return ()
    if skill.sees and call.words in ("", "他", "她", "人", "him", "her", "them"):
        if not (seen := orders.seen_by(state, key)):
            raise Refused(
                Text("edition-seen-nobody", skill=names.skill(state.rules, skill.sees), seats="")
            )
        return seen
    return call.seats()


def _on_oneself(word: str, line: str) -> str | None:
    return "我" if trim(line) == f"自{word}" else None


def _can_give(word: str, call: Call[State]) -> bool:
    return orders.obstacle(call.table.position, call.seat, _meant(call, word)) is None


def _view(call: Call[State]) -> SeatView:
    """An answer in a room's window is read by teammates, who see only what is shared."""
    view = seat_view(call.table.position, call.seat)
    if not call.tx.in_window:
        return view
    skills = view.table.rules.skills
    return replace(
        view,
        standing=tuple(order for order in view.standing if skills[order.skill].shared),
        abilities=tuple(ability for ability in view.abilities if skills[ability.skill].shared),
    )


def _is_never_listed(call: Call[State]) -> bool:
    """The help has the table's own word for it."""
    return False


def _of_any_table(english: str, takes: Takes) -> Command:
    return _secret(
        partial(give, english),
        _OF_ANY_TABLE[english],
        english,
        takes=takes,
        offered=_is_never_listed,
        may_be_discussed=partial(_gives_nothing_away, english),
    )


# These exist at every table of an edition, so that Discord has a slash command for each.
COMMANDS = (
    _secret(
        use,
        "使用",
        "use",
        ("发动",),
        Takes.WORDS,
        offered=_is_never_listed,
        is_completed=True,
        irreversible=_caution_of_pressing,
        never_twice=True,
    ),
    _of_any_table("poison", Takes.SEATS),
    _of_any_table("shoot", Takes.SEATS),
    _of_any_table("explode", Takes.NOTHING),
    _of_any_table("duel", Takes.SEATS),
)
