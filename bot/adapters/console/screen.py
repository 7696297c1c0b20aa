"""Drawing messages in the terminal."""

import os
import re
import sys

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.panel import Panel
from rich.text import Text as Styled

from bot.core.chat import Kind, Message

WIDEST = 88
FRAME = 4

_CLAUSE_END = re.compile(r"(?<=[、，；。])(?![」）])|(?=（)|(?<=, )(?=No\.)")
_TO_TYPE = re.compile(r"(?<=「)[^「」，。？]{1,28}(?=」)|(?<=“)[/a-z:][^“”]{0,28}(?=”)")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit from inside a send, and leave the database open."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class Screen:
    """Text is only ever printed as text, so nothing in it is read as Rich markup."""

    def __init__(self) -> None:
        self._console = _Console(highlight=False)
        self._console.width = min(self._console.width, WIDEST)

    @property
    def is_closed(self) -> bool:
        return self._console.quiet

    def message(self, message: Message, title: str, *, is_private: bool) -> None:
        text = _styled(_wrapped(message.text, self._console.width - FRAME))
        if message.kind is Kind.REPLY and "\n" not in message.text:
            self._console.print(text, style="green" if message.text.startswith("✓") else "")
            return
        colour = "magenta" if is_private else "yellow"
        if message.kind is Kind.CARD:
            text.stylize("bold", 0, message.text.find("\n"))
        frame = box.DOUBLE if message.kind is Kind.CARD else box.ROUNDED
        heading = Styled(title)
        self._console.print(
            Panel(text, frame, title=heading, title_align="left", border_style=colour)
        )

    def note(self, text: str) -> None:
        self._console.print(_styled(_wrapped(text, self._console.width)), style="cyan")

    def echo(self, line: str) -> None:
        self._console.print(Styled(line, "bold"))


def _wrapped(text: str, width: int) -> str:
    """Broken at commas where possible, so that a seat stays beside its name."""
    wrapped = []
    for line in text.split("\n"):
        wrapped.append("")
        for clause in _CLAUSE_END.split(line):
            if wrapped[-1] and cell_len(clause) <= width < cell_len(wrapped[-1] + clause):
                wrapped.append("")
            wrapped[-1] += clause
    return "\n".join(line.rstrip() for line in wrapped)


def _styled(text: str) -> Styled:
    styled = Styled(text)
    styled.highlight_regex(_TO_TYPE, "bold bright_cyan")
    return styled
