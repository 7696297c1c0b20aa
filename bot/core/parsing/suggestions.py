"""What to answer to a line that is no command. A guess is only ever suggested."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from bot.core.chat import Incoming
from bot.core.commands import Command, Takes, Where, Who
from bot.core.parsing.parser import Parsed, Parser
from bot.core.text import typos
from bot.core.text.spelling import fold
from bot.core.text.wording import Joined, Text, Translated, Wording, lines

# In a group "/…" may be meant for another bot, so only a near miss is answered there.
_LOOSE, _NEAR = 0.5, 0.75
_LONGEST_ORDER = 24  # characters
_LONGEST_WISH = 20
_A_SEAT = "(?:[0-9]|[一二三四五六七八九十]+号)"
_LATIN = 0.65  # with so few letters, half in common means little

# The nearest command to "don't kill 5" or "what is praise" is the last thing to suggest.
_NOT_A_WISH = re.compile(r"不|别|空|没|是|什么|吗|怎么|\b(no|not|don't|dont|what|how)\b")


def guess(
    names: Mapping[str, Command], words: str, incoming: Incoming, *, is_seated: bool
) -> Wording | None:
    is_surely_ours = incoming.is_private or incoming.calls_bot or is_seated
    slash = "" if incoming.is_dm else "/"
    if family := _family(names, words):
        entries = (
            Text("help-entry", slash=slash, usage=c.usage, purpose=c.purpose) for c in family
        )
        return lines(Text("not-in-family"), *entries)

    seats = re.findall("[0-9]{1,3}", words)[:18]
    name = _nearest(names, words, _LOOSE if is_surely_ours else _NEAR)
    if name is None:
        if not is_surely_ours:
            return None
        if not incoming.is_dm:
            return Text("not-a-command")
        return Text("not-a-command-in-private" if is_seated else "not-a-command-to-newcomer")
    command = names[name]
    if command.where is Where.PRIVATE and not incoming.is_private:
        return Text("only-in-private")
    # With their own seats, since a suggestion gets copied.
    usage = " ".join((name, *seats)) if seats and command.takes is Takes.SEATS else command.usage
    slash = "/" if command.where is Where.GROUP else slash
    return Text("did-you-mean", slash=slash, usage=usage, purpose=command.purpose)


def looks_like_an_order(orders: Iterable[Command], words: str) -> bool:
    """A short line that is one of them with a slip, as "守户3 7" or "赞颂吧" is."""
    if len(words) > _LONGEST_ORDER:
        return False
    letters = re.sub("[ 0-9号,、]", "", words)
    has_seats = bool(re.search("[0-9]", words))
    if re.fullmatch("[a-z]{2,5} ?[0-9]{1,2}", words):  # in pinyin, as "sha 5" is
        return True
    for command in orders:
        names = [fold(name).replace(" ", "") for name in command.names]
        is_secret = command.where is Where.PRIVATE and not (command.is_shared or command.only_asks)
        # Even a teammate must not hear "我要赞颂".
        if is_secret and command.takes is Takes.NOTHING and any(name in letters for name in names):
            return True
        if command.takes is Takes.SEATS and has_seats and re.search("[0-9][ 号]*$", words):
            is_one_off = any(_is_one_slip_from(letters, name) for name in names)
            is_near = letters and (is_one_off or typos.nearest(letters, names, _NEAR))
            if is_near and not _NOT_A_WISH.search(words):
                return True
        elif (
            len(letters) > 1
            and typos.nearest(letters, names, _NEAR)
            and command.takes is not Takes.SEATS
        ):
            return True
    return False


def order_among_words(
    orders: Sequence[Command], words: str, people: Iterable[str] = ()
) -> Command | None:
    """The order that a line may be meant as, such as "今晚刀12", "就验小明吧" or "今晚空刀"."""
    if len(words) > _LONGEST_WISH:
        return None
    secret = {fold(n): c for c in orders if c.where is Where.PRIVATE for n in c.names}
    bare = (n for n, c in secret.items() if c.is_shared and c.takes is Takes.NOTHING and n in words)
    if name := next(bare, None):
        return secret[name]
    if _NOT_A_WISH.search(words):
        return None
    target = "|".join((_A_SEAT, *(re.escape(fold(each)) for each in people if each)))
    aimed = (n for n, command in secret.items() if command.takes is Takes.SEATS and n in words)
    named = (n for n in aimed if re.search(f"{re.escape(n)}(?:[ 掉]|一下)?(?:{target})", words))
    return secret.get(max(named, key=len, default=""))


def order_after_a_slash(parser: Parser, text: str) -> Parsed | None:
    """In the middle of a line or a speech, where it is not carried out."""
    for found in islice(re.finditer(r"(?<![0-9A-Za-z/])[/／][^\n/／]{1,24}(?=\n|$)", text), 3):
        parsed = parser.parse(found[0])
        if (command := parsed.command) and command.who is Who.PLAYER and not command.only_asks:
            return parsed
    return None


def may_be_a_mistyped_order(words: str) -> bool:
    """One character and a seat, as when a phone turns "刀13" into "到13"."""
    return bool(re.fullmatch(r"[^\W\d] ?[0-9]{1,2}号?", words))


def usage_with_seats(command: Command, words: str) -> Wording:
    """With their own seats, since an example gets copied."""
    named = max((words.rfind(fold(name)) for name in command.names), default=0)
    seats = re.findall("[0-9]{1,3}", words[max(named, 0) :])
    if not seats or command.takes is Takes.NOTHING or (seats[1:] and not command.takes_several):
        return command.usage
    name = Translated({"zh-CN": command.chinese, "en": command.english})
    return Joined((name, *seats[:18]), " ")


def _is_one_slip_from(letters: str, name: str) -> bool:
    is_alike = len(letters) == len(name) and sum(map(str.__ne__, letters, name)) <= 1
    return is_alike and len(name) > 1


def _family(names: Mapping[str, Command], words: str) -> list[Command]:
    """The commands that share the line's first word, such as "mod"."""

    def begins(name: str) -> bool:
        title, _, verb = fold(name).partition(" ")
        return bool(verb and re.match(f"{re.escape(title)}(?![a-z])", words))

    commands = dict.fromkeys(names.values())
    return [command for command in commands if begins(command.chinese) or begins(command.english)]


def _nearest(names: Mapping[str, Command], words: str, likeness: float) -> str | None:
    if _NOT_A_WISH.search(words):
        return None
    letters = re.sub("[ 0-9]", "", words)
    # A short or a Latin name must begin alike, or "ok" would bring up "nokill".
    candidates = [
        name
        for name in names
        if (len(name) != 2 and not name.isascii()) or name[0] == letters[:1] or name in letters
    ]
    if re.search("[0-9]", words):  # then it is no talk, and needs a command that takes a number
        candidates = [name for name in candidates if names[name].takes is not Takes.TEXT]
        aimed = (name for name in names if names[name].takes is Takes.SEATS and name[1:] == letters)
        if letters and (headless := next(aimed, None)):
            return headless
    for attempt in (letters, re.split("[ 0-9]", words)[0]):
        cutoff = max(likeness, _LATIN) if attempt.isascii() else likeness
        if close := typos.nearest(attempt, candidates, cutoff):
            return close
    if likeness == _LOOSE and letters != words.replace(" ", ""):
        aimed = (name for name in names if names[name].takes is Takes.SEATS and name in letters)
        return max(aimed, key=len, default=None)
    return None
