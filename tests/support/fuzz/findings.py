"""What a run of a fuzzer came to."""

import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from traceback import extract_tb


@dataclass
class Findings:
    outcomes: Counter = field(default_factory=Counter)
    faults: dict[str, str] = field(default_factory=dict)  # each kind, with its first input
    slowest: tuple[float, str] = (0, "")  # in seconds of processor time

    @contextmanager
    def trying(self, given):
        start = time.process_time()
        try:
            yield
        except Exception as error:
            self.note(error, given)
        self.slowest = max(self.slowest, (time.process_time() - start, ascii(given)[:200]))

    def note(self, error, given):
        frame = extract_tb(error.__traceback__)[-1]
        kind = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
        self.faults.setdefault(kind, f"{ascii(error)[:200]} from {ascii(given)[:1500]}")
