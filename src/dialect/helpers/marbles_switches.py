"""What a Python program with switched edits calls. dialect/switches.rs describes the controls and the count."""

import atexit
import os
import sys

STOPPED = 97


class Switches:
    def __init__(self) -> None:
        self.most_statements, *on = map(int, os.environ["MARBLES_CONTROLS"].split())
        self.on = set(on)
        self.statements = 0
        self.errors = sys.stderr
        atexit.register(self.finish)

    def count(self) -> None:
        self.statements += 1
        if self.statements > self.most_statements:
            raise SystemExit(STOPPED)

    def finish(self) -> None:
        atexit.unregister(self.finish)
        print(f"\n@marbles-count {self.statements}", file=self.errors, flush=True)
