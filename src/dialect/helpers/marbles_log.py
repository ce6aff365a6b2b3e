"""What a rewritten Python program calls. explain/follow/log.rs describes the log."""

from __future__ import annotations

import atexit
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

LOGS, LOGS_OUTER, SKIPS_REPEATS = 1, 2, 4
MOST_WORDS = 60_000
MOST_WORDS_IN_A_VALUE = 400
STOPPED = 97


def flatten(value: Any, words: list[object], depth: int) -> None:
    if isinstance(value, int):
        words.append(int(value))
    elif isinstance(value, str):
        if len(value) == 1:
            words.append(ord(value))
        else:
            words += ["[", *map(ord, value[:144]), "]"]
    elif depth > 4 or len(words) > MOST_WORDS_IN_A_VALUE:
        words.append("n")
    else:
        if isinstance(value, dict):
            items = list(value.values()) if len(value) <= 12 else None
        elif isinstance(value, (tuple, list)):
            items = list(value) if len(value) <= 144 else None
        elif hasattr(value, "__slots__"):
            items = [getattr(value, name, None) for name in value.__slots__]
        else:
            items = None if callable(value) else list(getattr(value, "__dict__", {}).values()) or None
        if items is None:
            words.append("n")
            return
        words.append("[")
        for item in items:
            flatten(item, words, depth + 1)
        words.append("]")


def listed(values: list[Any]) -> str:
    """Each value has its own bound, so that a large one does not crowd out the next."""
    texts = []
    for value in values:
        words: list[object] = []
        flatten(value, words, 0)
        texts.append(" ".join(map(str, words)))
    return f"[ {' '.join(texts)} ]"


def value_of(getter: Callable[[], Any]) -> Any:
    try:
        return getter()
    except NameError:
        return None


class Log:
    def __init__(self) -> None:
        self.most_statements, self.options, self.flipped_test, *on = map(int, os.environ["MARBLES_CONTROLS"].split())
        self.on = set(on)
        self.statements = self.tests = 0
        self.words: list[object] = []
        self.is_logging = bool(self.options & LOGS)
        self.is_cut = False
        self.calls_seen: set[str] = set()
        self.errors = sys.stderr
        atexit.register(self.finish)

    def note(self, word: object) -> None:
        self.words.append(word)
        if len(self.words) > MOST_WORDS:
            self.is_cut, self.is_logging = True, False

    def at(self, word: object) -> None:
        self.statements += 1
        if self.statements > self.most_statements:
            raise SystemExit(STOPPED)
        if self.is_logging:
            self.note(word)

    def test(self, statement: int, outcome: object) -> bool:
        self.tests += 1
        self.at(f"t {statement} {self.tests}" if self.is_logging else None)
        return bool(outcome) != (self.tests == self.flipped_test)

    def pass_on(self, site: int, value: Any) -> Any:
        if self.is_logging:
            self.note(f"v {site} {listed([value])}")
        return value

    def calls(self, site: int, getters: list[Callable[[], Any]]) -> Callable[[Any], Any]:
        def decorate(function: Any) -> Any:
            def call(*arguments: Any, **named: Any) -> Any:
                if not self.is_logging:
                    return function(*arguments, **named)
                values = [*arguments, *named.values()]
                if self.options & LOGS_OUTER:
                    values += map(value_of, getters)
                record = f"v {site} [ {listed(values)} ]"
                self.note(record)
                # A call that repeats an earlier one has nothing new to show.
                if self.options & SKIPS_REPEATS and record in self.calls_seen:
                    self.is_logging = False
                self.calls_seen.add(record)
                result = function(*arguments, **named)
                if not self.is_cut:
                    self.is_logging = True
                    self.note("r")
                return result

            if not self.is_logging:
                return function
            # The wrapper takes a frame of its own.
            sys.setrecursionlimit(2 * min(sys.getrecursionlimit(), 1 << 20))
            return call

        return decorate

    def finish(self) -> None:
        atexit.unregister(self.finish)
        words = ["\n@marbles-log", self.statements, *self.words, "cut" if self.is_cut else "end"]
        print(" ".join(map(str, words)), file=self.errors, flush=True)
