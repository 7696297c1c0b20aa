"""Cuts a page of the players' manual into topics, as plain text for a chat.

A comment such as `<!-- topic: overview victory -->` gives what follows it to those topics, as far
as the next comment or heading. On the line right under a heading, it gives them the heading too.
A topic may have several passages, which are joined in the order of the page.
The topic `legend` explains the mark of a house ruling, and follows every answer that has one.
A comment such as `<!--=seats-->` stands before a number that a table may have otherwise.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from bot.core.text.wording import LANGUAGES, Language, Passage, Wording

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_MARK = re.compile(r"<!--\s*topic:(.*?)-->", re.DOTALL)
_FIGURE = re.compile("<!--=([a-z_]+)-->([0-9]+)")
_SPACE_BY_BRACKET = re.compile(r" +(?=「)|(?<=」) +")
_HOUSE_MARKS = {"zh-CN": "【约定】", "en": "[H]"}


def look_up(
    game: str,
    topics: Mapping[str, Collection[str]],
    word: str,
    figures: Mapping[str, int | str] | None = None,
) -> Wording | None:
    """From bot/locales/*/GAME.md. `topics` gives the words that ask for each marked topic."""
    for topic, words in topics.items():
        if word in words:
            return Passage(
                {
                    language: _filled(_answer(game, topic, language), figures or {})
                    for language in LANGUAGES
                }
            )
    return None


def passages(page: str, language: Language) -> dict[str, str]:
    return {topic: _filled(text, {}) for topic, text in _marked_passages(page, language).items()}


def _filled(text: str, figures: Mapping[str, int | str]) -> str:
    return _FIGURE.sub(lambda found: str(figures.get(found[1], found[2])), text)


def _marked_passages(page: str, language: Language) -> dict[str, str]:
    # Only once somebody asks for a rule.
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    blocks = SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(page)).children
    found: defaultdict[str, list[str]] = defaultdict(list)
    topics: list[str] = []
    for block in blocks:
        if block.type == "html_block":
            topics = _topics(block)
            continue
        if block.type == "heading":
            below = block.next_sibling
            touches = below and below.map and block.map and below.map[0] == block.map[1]
            topics = _topics(below) if below and touches else []
        for topic in topics:
            # A list or a table stays with the line that leads into it.
            is_led_into = found[topic] and found[topic][-1].endswith((":", "："))
            found[topic] += ["\n" if is_led_into else "\n\n", _plain(block, language)]
    return {topic: "".join(parts).strip() for topic, parts in found.items()}


def _answer(game: str, topic: str, language: Language) -> str:
    page = _page(game, language)
    legend = f"\n\n{page['legend']}" if _HOUSE_MARKS[language] in page[topic] else ""
    return f"📖 {page[topic]}{legend}"


@cache
def _page(game: str, language: Language) -> dict[str, str]:
    file = files("bot") / "locales" / language / f"{game}.md"
    return _marked_passages(file.read_text("utf-8"), language)


def _topics(block: "SyntaxTreeNode") -> list[str]:
    mark = _MARK.match(block.content) if block.type == "html_block" else None
    return mark[1].split() if mark else []


def _plain(node: "SyntaxTreeNode", language: Language) -> str:
    chinese = language == "zh-CN"
    parts = [_plain(child, language) for child in node.children]
    match node.type:
        case "text" | "fence" | "code_block":
            return node.content.rstrip("\n")
        case "html_inline":
            return node.content if node.content.startswith("<!--=") else ""
        case "code_inline":
            return f"「{node.content}」" if chinese else f"“{node.content}”"
        case "softbreak":
            return "" if chinese else " "
        case "hardbreak":
            return "\n"
        case "inline":
            return _SPACE_BY_BRACKET.sub("", "".join(parts))
        case "bullet_list" | "tbody":
            return "\n".join(f"• {part}" for part in parts)
        case "ordered_list":
            start = int(node.attrs.get("start", 1))
            return "\n".join(f"{number}. {part}" for number, part in enumerate(parts, start))
        case "list_item" | "blockquote":
            return "\n".join(parts)
        case "thead":
            return ""
        case "tr" if len(parts) > 1:
            first, *middle, last = parts
            asides = "".join(f"（{cell}）" if chinese else f" ({cell})" for cell in middle)
            return f"{first}{asides}{'：' if chinese else ': '}{last}"
        case _:
            return "".join(parts)
