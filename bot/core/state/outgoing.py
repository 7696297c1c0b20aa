"""A message on its way into the outbox: worded for its reader, and split into letters."""

from collections.abc import Callable, Iterator, Sequence
from datetime import tzinfo
from functools import partial
from typing import NamedTuple

from bot.core.chat import (
    NO_EXTRAS,
    Address,
    Control,
    Extras,
    Figure,
    Kind,
    Panel,
    is_window,
    platform_of,
)
from bot.core.delivery.turns import Queue, open_queue
from bot.core.interfaces.game import Choice
from bot.core.model.table import BaseTable
from bot.core.state.services import Services
from bot.core.text.quoting import unmarked
from bot.core.text.sheets import Drawing, Sheet
from bot.core.text.wording import HINT_MARKS, Wording, render
from storage.outbox import Letter

GAME_LETTER_LIFE = 14 * 24 * 3600
LOOSE_LETTER_LIFE = 3600  # for one that belongs to no table


class TextFile(NamedTuple):
    name: str
    text: str


class GamePicture(NamedTuple):
    """A picture that its game paints."""

    game: str
    drawing: Drawing
    caption: Wording


class PanelWording(NamedTuple):
    """A `Panel` that waits for its language."""

    key: str
    title: Wording = ""
    fields: Sequence[tuple[Wording, Wording]] = ()
    is_pinned: bool = False
    is_final: bool = False
    is_posted_anew: bool = False

    def worded(self, word: Callable[..., str]) -> Panel:
        fields = tuple((word(name), word(text, live_times=True)) for name, text in self.fields)
        return Panel(**self._asdict() | {"title": word(self.title), "fields": fields})


class Outgoing(NamedTuple):
    recipient: Address
    wording: Wording  # with a picture or a file, the text that is sent if that fails
    table: BaseTable | None = None
    kind: Kind = Kind.NOTICE
    topic: str | None = None  # it replaces what still waits to be sent on this topic at this table
    # All that goes into `Extras` stands from here on: see `_is_text_alone`.
    choices: Sequence[Choice] = ()
    accounts: Sequence[Address] = ()  # who get it by DM if its window cannot take it
    picture: Sheet[Wording] | None = None
    file: TextFile | None = None
    figure: GamePicture | None = None
    speaker: Address | None = None  # whose words these are
    reacts_to: str | None = None
    photo: str | None = None
    wait: float = 0  # seconds for which a newer one on its topic may replace it
    pings: Sequence[Address] = ()  # members of that group, whose phones should ring
    panel: PanelWording | None = None
    voice: tuple[Wording, Wording] | None = None  # a relayed line's speaker, and their words
    links: Sequence[Address] = ()


_FIRST_EXTRA = Outgoing._fields.index("choices")


class Rendered(NamedTuple):
    text: str
    extras: Extras


def rendered(outgoing: Outgoing, language: str, zone: tzinfo | None, *, is_rich: bool) -> Rendered:
    """Only a rich platform gets controls, and times that each reader sees in their own zone."""
    if _is_text_alone(outgoing):
        return Rendered(render(outgoing.wording, language, zone, live_times=is_rich), NO_EXTRAS)
    word = partial(render, language=language, zone=zone)
    table, picture, figure = outgoing.table, outgoing.picture, None
    if outgoing.figure:
        game, drawing, caption = outgoing.figure
        shown = word(caption, live_times=is_rich)
        figure = Figure(game=game, drawing=drawing, language=language, caption=shown)

    def painted(wording: Wording) -> str:
        return word(wording, live_times=is_rich).translate(HINT_MARKS)

    speaker, words = outgoing.voice or ("", "")
    voice = (word(speaker), unmarked(word(words))) if speaker and is_rich else None
    extras = Extras(
        controls=tuple(_control(choice, word) for choice in outgoing.choices) if is_rich else (),
        accounts=tuple(outgoing.accounts),
        room=table.room_shown_in(outgoing.recipient) if table else None,
        picture=picture.worded(painted) if picture else None,
        file=outgoing.file,
        figure=figure,
        speaker=outgoing.speaker,
        reacts_to=outgoing.reacts_to,
        photo=outgoing.photo,
        # On Discord, a mention would let its target into a private thread.
        pings=() if is_window(outgoing.recipient) else tuple(outgoing.pings),
        panel=outgoing.panel.worded(word) if outgoing.panel else None,
        voice=voice,
        links=tuple(outgoing.links) if is_rich else (),
    )
    return Rendered(word(outgoing.wording, live_times=is_rich), extras)


def _is_text_alone(outgoing: Outgoing) -> bool:
    return not (any(outgoing[_FIRST_EXTRA:]) or is_window(outgoing.recipient))


def letters(
    services: Services, outgoing: Outgoing, content: Rendered, now: float
) -> Iterator[Letter]:
    """One for each piece that fits the platform. The last has controls, attachment and pings."""
    recipient, table, (text, extras) = outgoing.recipient, outgoing.table, content
    courier = services.couriers.get(platform_of(recipient))
    pieces = courier.split(text) if courier else [text]
    for number, piece in enumerate(pieces, 1):
        is_last = number == len(pieces)
        if len(pieces) > 1:  # its words are in all of them
            extras = extras.model_copy(update={"voice": None})
        own = extras if is_last else Extras(accounts=extras.accounts, room=extras.room)
        # The pieces of an answer may go as one forward, in which an @ would ring no phone.
        if number == 1 and not is_last and outgoing.kind is Kind.REPLY and not extras.pings:
            own = own.model_copy(update={"pieces": len(pieces)})
        yield Letter(
            id=next(services.letter_ids),
            recipient=recipient,
            kind=outgoing.kind,
            text=piece,
            expires_at=now + (GAME_LETTER_LIFE if table else LOOSE_LETTER_LIFE),
            topic=outgoing.topic,
            table_id=table.id if table else None,
            phase=table.phase.serial if table else None,
            extras=None
            if own is NO_EXTRAS or own == NO_EXTRAS
            else own.model_dump_json(exclude_defaults=True),
        )


def queue_for(letter: Letter, table: BaseTable | None) -> Queue:
    """Anyone may ask something, so a reply is no secret. A game's other private letters are."""
    is_private = table and table.has_secrets and letter.recipient not in table.groups
    if is_private and letter.kind != Kind.REPLY:
        return Queue.SECRET
    return open_queue(letter.kind) if table or letter.kind == Kind.REPLY else Queue.SPARE


def _control(choice: Choice, word: Callable[[Wording], str]) -> Control:
    seats = {seat: word(label) for seat, label in choice.seats.items()}
    options = {value: word(label) for value, label in choice.options.items()}
    label = word(choice.label)
    return Control(
        label=label,
        command=choice.command,
        seats=seats,
        count=choice.count,
        options=options,
        press=choice.press,
    )
