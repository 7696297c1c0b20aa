import re
from importlib.resources import files

import pytest

from bot.core.manual import passages
from bot.core.spelling import fold
from bot.core.wording import LANGUAGES, Language, render
from bot.games.lelu import terms
from bot.games.lelu.pictures.captions import glyph
from bot.games.lelu.rulebook import TOPICS, look_up
from engines.lelu.pieces import Code

each_language = pytest.mark.parametrize("language", LANGUAGES)


def answer(word: str, language: Language) -> str:
    wording = look_up(fold(word))
    assert wording is not None, word
    return render(wording, language)


def page(language: Language) -> str:
    return (files("bot") / "locales" / language / "lelu.md").read_text("utf-8")


@each_language
@pytest.mark.parametrize("topic", TOPICS)
def test_an_answer_is_short_plain_text(topic: str, language: Language) -> None:
    text = answer(TOPICS[topic][0], language)
    assert len(text) < 900
    assert not re.search(r"[*`|<>]|#\D|\]\(|\n\n\n|  ", text)


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_mark_the_same_house_rulings(topic: str) -> None:
    word = TOPICS[topic][0]
    assert answer(word, "en").count("[H]") == answer(word, "zh-CN").count("【约定】")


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


@each_language
@pytest.mark.parametrize("code", Code)
def test_a_piece_is_found_by_code_name_and_glyph(code: Code, language: Language) -> None:
    name = render(terms.name(code), language)
    for word in (code, name, render(glyph(code), language)):
        heading = answer(word, language).splitlines()[0]
        assert name in heading
        assert code in heading


@pytest.mark.parametrize(
    ("skill", "code"),
    [("换位", "CC"), ("mimic", "NB"), ("保护", "DF"), ("wall", "SS"), ("祈愿", "PR")],
)
def test_a_skill_leads_to_its_piece(skill: str, code: str) -> None:
    assert answer(skill, "en") == answer(code, "en")


def test_every_word_is_folded_and_asks_for_one_topic() -> None:
    words = [word for asked in TOPICS.values() for word in asked]
    assert sorted(words) == sorted({fold(word) for word in words})


@pytest.mark.parametrize("word", ["werewolf", "legend"])
def test_an_unknown_topic_has_no_answer(word: str) -> None:
    assert look_up(word) is None
