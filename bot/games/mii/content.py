"""Reads Mii's world: the files that ship with it, then an operator's."""

import re
import tomllib
from functools import cache
from pathlib import Path

from engines.mii.assembly import Source, assemble
from engines.mii.faults import BrokenContent, Fault, Flaw
from engines.mii.world import World

SHIPPED = Path(__file__).with_name("world")


def load_world(folder: Path | None = None) -> World:
    """The shipped world, changed by the folder's `*.toml` in order of name.

    Raises `BrokenContent`, also if the folder cannot be read.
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
        raise BrokenContent([_unreadable(folder, error)]) from error
    # Editors and macOS leave hidden files beside the real ones.
    read = [_read(f) for f in files if f.suffix.lower() == ".toml" and not f.name.startswith(".")]
    if faults := [each for each in read if isinstance(each, Fault)]:
        raise BrokenContent(faults)
    return [each for each in read if isinstance(each, Source)]


def _read(file: Path) -> Source | Fault:
    try:
        text = file.read_bytes().decode("utf-8-sig")
    except OSError as error:
        return _unreadable(file, error)
    except UnicodeError:
        return Fault(Flaw.BAD_ENCODING, str(file))
    if "\0" in text:  # UTF-16 without its mark
        return Fault(Flaw.BAD_ENCODING, str(file))
    try:
        return Source(str(file), tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else len(text.splitlines())
        return Fault(Flaw.BAD_TOML, str(file), detail=str(error), line=line)


def _unreadable(path: Path, error: OSError) -> Fault:
    return Fault(Flaw.UNREADABLE, str(path), detail=error.strerror or "")
