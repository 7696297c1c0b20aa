"""`--help`, worded from the catalogues: `cli-COMMAND`, and `cli-[COMMAND-]PARAMETER`."""

import io
import sys
from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from typer import BadParameter, Exit
from typer.core import TyperCommand, TyperGroup

from bot import toml_file
from bot.core.text import typos
from bot.core.text.wording import LANGUAGES, Text, has_entry, lines, render
from bot.faults import Fault

DEFAULT_CONFIG = Path("config.toml")
CONFIG_FLAGS = ("--config", "-c")
LANGUAGE_FLAGS = ("--language", "-l")
LANGUAGE_VARIABLE = "NEKOBAKO_LANGUAGE"

_UsageError: Any = BadParameter.__base__

# Contexts and formatters are `Any`: their classes are Click's or Typer's own, by version.


class _HelpComesLast:
    """Click shows the help as soon as it meets the flag, before it has read the language."""

    def get_help_option(self, ctx: Any) -> Any:
        if option := super().get_help_option(ctx):  # type: ignore[misc]
            option.callback = _note_help
        return option

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            rest: list[str] = super().parse_args(ctx, [*args])  # type: ignore[misc]
        except _UsageError as error:
            if type(error).__name__ == "NoArgsIsHelpError":
                raise
            ctx.resilient_parsing = ctx.ignore_unknown_options = True  # to learn the language
            left_over = super().parse_args(ctx, args)  # type: ignore[misc]
            _refuse(ctx, _misuse(ctx, error, left_over))
        if ctx.meta.get("wants_help"):
            print(ctx.get_help())
            ctx.exit()
        return rest


def _misuse(ctx: Any, error: Any, left_over: list[str]) -> Text:
    """Click's own sentences are English."""
    kind, parameter = type(error).__name__, getattr(error, "param", None)
    if parameter:
        name = max(parameter.opts, key=len)
        name = name if name.startswith("-") else name.upper()
        if kind == "MissingParameter":
            return Text("cli-missing", name=name)
        key = f"cli-wants-{parameter.name}"  # any other is a path
        return Text(
            "cli-bad-value", name=name, wanted=Text(key if has_entry(key) else "cli-wants-path")
        )
    if name := getattr(error, "option_name", None):
        if near := getattr(error, "possibilities", None):
            return Text("cli-misspelt", name=name, meant=near[0])
        if any(name in each.opts and each.is_flag for each in ctx.command.get_params(ctx)):
            return Text("cli-takes-no-value", name=name)
        return Text("cli-unknown" if kind == "NoSuchOption" else "cli-missing", name=name)
    return Text("cli-misused", words=" ".join(left_over))


def _refuse(ctx: Any, reason: Text) -> NoReturn:
    advice = Text("cli-see-help", command=ctx.command_path)
    print(render(lines(reason, advice), _language(ctx.params)), file=sys.stderr)
    raise Exit(2)


def _note_help(ctx: Any, option: Any, is_given: bool) -> None:
    if is_given:
        ctx.meta["wants_help"] = ctx.resilient_parsing = True  # so that nothing is missing or wrong


class Program(_HelpComesLast, TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # Redirected output on Windows would otherwise be in a code page that lacks our characters.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        return super().parse_args(ctx, self._command_first(args))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands and not ctx.resilient_parsing:
            if meant := typos.nearest(args[0], self.commands):
                _refuse(ctx, Text("cli-misspelt", name=args[0], meant=meant))
            _refuse(ctx, Text("cli-unknown", name=args[0]))
        return super().resolve_command(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        formatter.write(_page(ctx, "nekobako", list(self.commands)))

    def _command_first(self, words: list[str]) -> list[str]:
        """Lets `-l en check` mean `check -l en`."""
        if words and words[0].startswith("-"):
            for index, (before, word) in enumerate(pairwise(words), 1):
                if word in self.commands and before not in (*CONFIG_FLAGS, *LANGUAGE_FLAGS):
                    return [word, *words[:index], *words[index + 1 :]]
        return words


class Subcommand(_HelpComesLast, TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        formatter.write(_page(ctx, str(self.name), []))


def _page(ctx: Any, name: str, commands: list[str]) -> str:
    from rich.console import Console
    from rich.padding import Padding
    from rich.table import Table

    language = _language(ctx.params)
    sections = {"commands": [(each, f"cli-{each}") for each in commands]}
    pieces = [ctx.command_path, *(["COMMAND"] if commands else []), "[OPTIONS]"]
    for parameter in ctx.command.get_params(ctx):
        key = parameter.name.replace("_", "-")
        key = own if has_entry(own := f"cli-{name}-{key}") else f"cli-{key}"
        if parameter.param_type_name == "argument":
            label = parameter.name.upper() + ("..." if parameter.nargs < 0 else "")
            pieces.append(label if parameter.required else f"[{label}]")
            sections.setdefault("arguments", []).append((label, key))
        else:
            label = f"{', '.join(sorted(parameter.opts, key=len))} {parameter.metavar or ''}"
            sections.setdefault("options", []).append((label.strip(), key))

    console = Console(markup=False, emoji=False, highlight=False)  # it knows how wide Chinese is
    with console.capture() as page:
        console.print(render(Text("cli-usage", line=" ".join(pieces)), language))
        console.print(f"\n{render(Text(f'cli-{name}'), language)}")
        for title, rows in sections.items():
            if rows:
                table = Table.grid(padding=(0, 2))
                table.add_column(style="bold", no_wrap=True)
                table.add_column(overflow="fold")
                for label, key in rows:
                    table.add_row(label, render(Text(key), language))
                console.print(f"\n{render(Text(f'cli-heading-{title}'), language)}")
                console.print(Padding.indent(table, 2))
        console.print(f"\n{render(Text('cli-footer', command=ctx.command_path), language)}")
    return "\n".join(line.rstrip() for line in page.get().splitlines())


def _language(options: Mapping[str, Any]) -> str:
    wish = options.get("language")
    if not wish:
        with suppress(Fault):
            wish = toml_file.read(Path(options.get("config") or DEFAULT_CONFIG)).get("language")
    return next((each for each in LANGUAGES if each.lower() == str(wish).lower()), LANGUAGES[0])
