"""The game in docs/contributing.md, added to a copy of the tree as a contributor would add it."""

import re
import shutil
import subprocess
from pathlib import Path

from tests.support.process import COMMAND, ENVIRONMENT

ROOT = Path(__file__).parents[1]


def test_the_example_game_plays_without_a_change_to_the_core(tmp_path):
    for package in ("bot", "engines", "storage"):
        shutil.copytree(ROOT / package, tmp_path / package)
    guide = (ROOT / "docs/contributing.md").read_text("utf-8")
    files = dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", guide, re.S))
    assert not any(name.startswith(("bot/core", "bot/adapters")) for name in files)
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    with (tmp_path / "bot/games/__init__.py").open("a") as registry:
        registry.write("from bot.games.nim import Nim\nGAMES += (Nim,)\n")

    played = subprocess.run(
        [*COMMAND, "play", "nim", "-l", "en"],
        input="take 4\ntake 1\ntakeback\ntake 2\ntake 3\ntake 3\n",
        capture_output=True,
        encoding="utf-8",
        cwd=tmp_path,
        env=ENVIRONMENT | {"PYTHONPATH": str(tmp_path)},
    )
    assert (played.returncode, played.stderr) == (0, "")
    assert "takes back their last turn" in played.stdout
    assert "Side 1 Guest wins!" in played.stdout
