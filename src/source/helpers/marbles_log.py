"""What a rewritten Python program calls. judge/follow/log.rs describes the log."""

from __future__ import annotations

import atexit
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

WITH_GLOBALS, STOP_AT_BOUND = 1, 2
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
        numbers = [int(word) for word in os.environ.get("MARBLES_EDITS", "").split()]
        # The first number is the bound on rounds, and the rest are switches.
        self.most_rounds = numbers[0] if numbers else 0
        self.on = set(numbers[1:])
        self.rounds = 0
        self.words: list[object] = []
        self.is_silent = False
        self.is_cut = False
        self.calls_seen: set[str] = set()
        self.errors = sys.stderr
        atexit.register(self.finish)

    def tick(self) -> None:
        self.rounds += 1
        if self.rounds > self.most_rounds > 0:
            raise SystemExit(STOPPED)

    def at(self, word: object) -> None:
        if not self.is_silent:
            self.words.append(word)
            if len(self.words) > MOST_WORDS:
                self.is_cut = self.is_silent = True
        elif self.is_cut and STOP_AT_BOUND in self.on:
            raise SystemExit(0)

    def pass_on(self, site: int, value: Any) -> Any:
        if not self.is_silent:
            self.at(f"v {site} {listed([value])}")
        return value

    def calls(self, site: int, getters: list[Callable[[], Any]]) -> Callable[[Any], Any]:
        # The wrapper takes a frame of its own.
        sys.setrecursionlimit(2 * min(sys.getrecursionlimit(), 1 << 20))

        def decorate(function: Any) -> Any:
            def call(*arguments: Any, **named: Any) -> Any:
                if self.is_silent:
                    return function(*arguments, **named)
                values = [*arguments, *named.values()]
                if WITH_GLOBALS in self.on:
                    values += map(value_of, getters)
                record = f"v {site} [ {listed(values)} ]"
                self.at(record)
                # A call that repeats an earlier one has nothing new to show.
                self.is_silent |= record in self.calls_seen and STOP_AT_BOUND not in self.on
                self.calls_seen.add(record)
                result = function(*arguments, **named)
                self.is_silent = self.is_cut
                self.at("r")
                return result

            return call

        return decorate

    def finish(self) -> None:
        atexit.unregister(self.finish)
        if self.words:
            print("\n@marbles-log", *self.words, "cut" if self.is_cut else "end", file=self.errors, flush=True)
