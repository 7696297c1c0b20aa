import re
from importlib.resources import files

import pytest

from bot.core.manual import passages
from bot.core.wording import LANGUAGES, Language, render
from bot.games.umineko.rulebook import TOPICS, look_up
from engines.umineko.board import Role

each_language = pytest.mark.parametrize("language", LANGUAGES)


def answer(word: str, language: Language) -> str:
    wording = look_up(word)
    assert wording is not None, word
    return render(wording, language)


def page(language: Language) -> str:
    return (files("bot") / "locales" / language / "umineko.md").read_text("utf-8")


@each_language
@pytest.mark.parametrize("topic", TOPICS)
def test_an_answer_is_short_plain_text(topic: str, language: Language) -> None:
    text = answer(TOPICS[topic][0], language)
    assert text.startswith("📖 ")
    assert len(text) < 900
    assert not re.search(r"[*`|#<>]|\]\(|\n\n\n|  ", text)


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_mark_and_explain_the_same_house_rulings(topic: str) -> None:
    english, chinese = (answer(TOPICS[topic][0], language) for language in ("en", "zh-CN"))
    assert english.count("[H]") == chinese.count("【约定】")
    assert ("[H]" in english) == english.splitlines()[-1].startswith("[H] marks")
    assert ("【约定】" in chinese) == chinese.splitlines()[-1].startswith("标了【约定】")


@each_language
def test_a_page_marks_exactly_the_topics(language: Language) -> None:
    assert passages(page(language), language).keys() == {*TOPICS, "legend"}


@each_language
def test_the_overview_ends_by_listing_every_topic(language: Language) -> None:
    listed = re.split("[:：]", answer("", language).splitlines()[-1])[-1]
    words = re.split(", |、", listed.strip(" .。"))
    others = {answer(asked[0], language) for key, asked in TOPICS.items() if key != "overview"}
    assert {answer(word, language) for word in words} == others


@each_language
def test_a_page_points_only_to_topics_that_exist(language: Language) -> None:
    words = re.findall("`(?:rules|规则) ([^`]+)`", page(language))
    assert words
    assert [word for word in words if look_up(word) is None] == []


@pytest.mark.parametrize("role", Role)
def test_every_role_has_its_answer(role: Role) -> None:
    name = role.name.lower()
    assert name in answer(name, "en").splitlines()[0].lower()


def test_no_word_asks_for_two_topics() -> None:
    words = [word for asked in TOPICS.values() for word in asked]
    assert len(words) == len(set(words))


@pytest.mark.parametrize("word", ["werewolf", "legend"])
def test_an_unknown_topic_has_no_answer(word: str) -> None:
    assert look_up(word) is None


def test_a_mark_reaches_to_the_next_comment_or_heading() -> None:
    source = (
        "# One\n<!-- topic: a -->\n\nfirst\n\n<!-- topic: a b -->\nshared\n\n<!-- end -->\nno\n\n"
        "# Two\n\n<!-- topic: b -->\nlast\n\n# Three\n\nno\n"
    )
    assert passages(source, "en") == {"a": "One\n\nfirst\n\nshared", "b": "shared\n\nlast"}


def test_markdown_becomes_plain_text() -> None:
    english = (
        "<!-- topic: a -->\nA **long**\n[line](x.md):\n\n"
        "| Type | When | Effect |\n|---|---|---|\n| `kill 5` | nightly | Kills. |\n\n1. x\n1. y\n"
    )
    assert passages(english, "en") == {
        "a": "A long line:\n• “kill 5” (nightly): Kills.\n\n1. x\n2. y"
    }
    assert passages("<!-- topic: a -->\n- 发 `刀 5` 就\n  行\n", "zh-CN") == {
        "a": "• 发「刀 5」就行"
    }
