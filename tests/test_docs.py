import json
import re
from pathlib import Path

from bot import reference
from tests.support.process import nekobako

ROOT = Path(__file__).parents[1]


def test_the_command_reference_is_current():
    page = reference.PAGE.read_text("utf-8")
    assert reference.renewed(page) == page, "run python -m bot.reference"


def test_the_example_record_replays():
    [record] = re.findall("```json(.+?)```", (ROOT / "docs/records.md").read_text("utf-8"), re.S)
    summary = json.loads(nekobako("replay", "--json", "-", input=record).stdout)
    assert (summary["roles"][5], summary["refused"]) == ("accomplice", [])


def test_every_link_leads_to_a_file():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for link in re.findall(r"]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), (page, link)
