import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from bot.core.text import wording
from bot.core.text.wording import LANGUAGES, Text, _sources, has_entry, render
from engines.lelu.steps import Why as LeluWhy
from engines.umineko.steps import Why
from tests.support.chat import MODERATOR, Bot

SOURCE = Path(__file__).parents[4] / "bot"


def entries(language):
    """Each entry's text, by key."""
    found = {}
    for file in (SOURCE / "locales" / language).glob("*.ftl"):
        text = file.read_text("utf-8")
        for entry in FluentParser().parse(text).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                assert entry.id.name not in found
                found[entry.id.name] = text[entry.span.start : entry.span.end]
    return found


def test_both_languages_have_the_same_entries_with_the_same_arguments():
    chinese, english = (
        {key: set(re.findall(r"\$\w+", text)) for key, text in entries(language).items()}
        for language in LANGUAGES
    )
    assert chinese == english


def test_every_text_in_the_source_has_an_entry_and_gives_its_arguments():
    english = entries("en")
    for file in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            match node:
                case ast.Call(func=ast.Name("Text"), args=[ast.Constant(key)], keywords=given):
                    assert set(re.findall(r"\$(\w+)", english[key])) <= {k.arg for k in given}, key
    assert all(has_entry(f"refusal-{why.replace('_', '-')}") for why in Why)
    assert all(has_entry(f"lelu-why-{why.replace('_', '-')}") for why in LeluWhy)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_entry_is_cut_from_its_file_where_fluent_would_end_it(language):
    cut = {key: text.strip() for key, text in _sources(language).items() if key[0] != "-"}
    whole = {key: re.sub(r"\A(#.*\n)*", "", text) for key, text in entries(language).items()}
    assert cut == whole


def test_english_has_no_chinese_but_the_way_back():
    with_chinese = {key for key, text in entries("en").items() if re.search("[一-鿿]", text[4:])}
    assert with_chinese == {"language-usage"}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_commands_example_and_name_is_read_as_that_command(bot, language):
    for command in bot.referee.commands:
        assert render(command.purpose, language)
        for line in (render(command.usage, language), *command.names):
            assert bot.referee.parser.parse(line).command is command, line


async def test_a_person_and_a_group_each_choose_a_language(table):
    await table.dm(5, "language en")
    assert "只有房主" in await table.say(6, "/语言 英文")
    await table.bot.restart()
    assert (await table.dm(5, "身份")).startswith("No.5 · Role: detective")
    assert "第1晚" in await table.say(5, "/status")

    await table.dm(6, "语言 中文")
    await table.say(MODERATOR, "/language en")
    await table.dm(5, "check 1")
    assert "Day 1 dawns" in await table.advance()
    assert table.who_heard("No.1 P1 is a killer") == {5, 7, 8}
    assert table.who_heard("1号 P1 是杀手") == {6}


async def test_the_configured_language_is_the_default(tmp_path):
    async with Bot(tmp_path, language="en") as bot:
        table = await bot.table().deal()
        assert not re.search("[一-鿿]", table.group + table.inbox(18))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_entry_reads_as_fluent_would_word_it(language):
    for key, source in wording._sources(language).items():
        names = {*re.findall(r"\$([-\w]+)", source)}
        if key.startswith("-") or re.search(r"\{\s*[a-z]", source):
            continue
        for is_rich, value in ((False, "{0} {name}\ue002"), (True, "{}"), (False, 7), (True, 1000)):
            arguments = dict.fromkeys(names, value)
            expected = wording._format(language, key, is_rich, *arguments.items())
            assert render(Text(key, **arguments), language, live_times=is_rich) == expected


def test_an_argument_that_is_no_wording_is_never_shown():
    with pytest.raises(LookupError):
        render(Text("seat", number=None), "en")
