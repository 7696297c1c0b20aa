"""Reads Mii's world: the files that ship with it, then an operator's."""

from functools import cache
from pathlib import Path

from bot import toml_file
from bot.faults import Fault
from engines.mii.assembly import Source, assemble
from engines.mii.world import World

SHIPPED = Path(__file__).with_name("world")


def load_world(folder: Path | None = None) -> World:
    """The shipped world, changed by the folder's `*.toml` in order of name.

    Raises `Fault` for a file that cannot be read, and `BrokenContent` for what one says.
    """
    if folder is None:
        return _shipped_world()
    return assemble([*_read_folder(SHIPPED), *_read_folder(folder)])


@cache
def _shipped_world() -> World:
    return assemble(_read_folder(SHIPPED))


def _read_folder(folder: Path) -> list[Source]:
    try:
        files = sorted(folder.iterdir())
    except OSError as error:
        raise Fault(toml_file.in_file(folder, toml_file.unreadable(error))) from None
    return [
        Source(str(file), toml_file.read(file))
        for file in files
        # Editors and macOS leave hidden files beside the real ones.
        if file.suffix.lower() == ".toml" and not file.name.startswith(".")
    ]
