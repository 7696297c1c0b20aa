"""`move`: a whole step is played, and the start of one lists the ways to finish it."""

from collections.abc import Sequence

from bot.core.call import Call
from bot.core.commands import Command, Refused, TableKind, Takes, When, Who
from bot.core.duels import commands as duel
from bot.core.duels import telling
from bot.core.wording import Text, Wording, lines
from bot.games.lelu import narration, options, pictures, reading, terms
from engines.lelu.engine import legal
from engines.lelu.squares import SQUARES
from engines.lelu.state import State
from engines.lelu.steps import Illegal, Step, Why


async def move(call: Call[State]) -> None:
    duel.require_turn(call)
    state, wish = call.table.position, reading.read(call.words)
    if wish is None:
        raise _refused(Illegal(Why.MALFORMED), state)
    words = reading.written(wish, state) if call.words else []
    step = options.notation(words)
    if not words:
        call.reply(narration.advice(state), choices=options.first_menus(state))
    elif step not in legal(state) and (steps := options.beginning_with(words, state)):
        _list(call, steps)
    elif words[0] == "ban" and not wish.verb and step in legal(state):
        _list(call, [step])  # a name alone may be a question
    elif len(words) == 1 and step in SQUARES:
        raise _refused(_why_stuck(step, state), state)
    else:
        try:
            await duel.play_steps(call, [Step(move=step)])
        except Illegal as illegal:
            raise _refused(illegal, state) from None


def _list(call: Call[State], steps: Sequence[str]) -> None:
    table, state = call.table, call.table.position
    text = lines(options.listed(steps), Text("lelu-type-one", example=terms.step(steps[0])))
    menus = options.menus(steps, state)
    if targets := options.targets(steps):
        drawing = pictures.board(state, table.roster.names, (), table.id, targets)
        telling.show(call.tx, table, [call.incoming.reply_to], text, drawing, menus)
    else:
        call.reply(text, choices=menus)


def _why_stuck(square: str, state: State) -> Illegal | Wording:
    piece = state.pieces.get(square)
    if piece is None:
        return Illegal(Why.EMPTY_SQUARE, square)
    if piece.side != state.to_move:
        return Illegal(Why.NOT_YOUR_PIECE, square, piece.form)
    return Text("lelu-piece-is-stuck", square=square, piece=terms.piece(piece))


def _refused(why: Illegal | Wording, state: State) -> Refused:
    reason = narration.refusal(why) if isinstance(why, Illegal) else why
    return Refused(lines(Text("refused", reason=reason), narration.advice(state)), plausible=True)


COMMANDS = (
    Command(
        move,
        "走",
        "move",
        ("走棋", "走法", "moves"),
        Takes.WORDS,
        who=Who.PLAYER,
        when=When.PLAY,
        at=TableKind.DUEL,
        unnamed=reading.is_a_step,
    ),
)
