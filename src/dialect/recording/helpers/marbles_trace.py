"""What an instrumented Python program calls. trace/events.rs describes what it writes."""

from __future__ import annotations

import atexit
import os
import sys
from collections import deque
from itertools import islice
from json import JSONEncoder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable

MOST_BYTES, CHUNK = 6 << 20, 400
MOST_PARTS, MOST_ITEMS, MOST_ITEMS_OF_A_ROW, MOST_COMPOUND_ITEMS, DEEPEST = 400, 144, 12, 16, 5
BRACKETS: dict[type, str] = {list: "[", deque: "[", tuple: "(", set: "{", frozenset: "{"}
quoted = JSONEncoder().encode


def is_table(value: Any) -> bool:
    for _ in range(4):
        if type(value) is not list or len(value) < 3:
            return False
        value = value[0]
    return isinstance(value, int)


class Writer:
    """Writes one value. It calls no code of the program's."""

    def __init__(self) -> None:
        self.room = MOST_PARTS

    def value(self, value: Any, depth: int = 0, is_row: bool = False) -> str:
        self.room -= 1
        kind = type(value)
        if kind is int:
            return str(value) if value.bit_length() < 4000 else "null"
        if kind is str:
            return quoted("'" + (value if len(value) <= MOST_ITEMS else value[:MOST_ITEMS] + "…"))
        if kind is bool or kind is float or value is None:
            return f'"{value}"'
        if depth > DEEPEST:
            return "null"
        if kind is list and 0 < len(value) <= MOST_ITEMS and type(value[0]) is str:
            if all([type(item) is str and len(item) == 1 for item in value]):
                return quoted("[" + "".join(value))
        if kind in BRACKETS:
            most = 0 if is_table(value) else MOST_ITEMS_OF_A_ROW if is_row else MOST_ITEMS
            return self.items(BRACKETS[kind], len(value), islice(value, most), depth)
        if isinstance(value, dict):
            pairs = islice(dict.items(value), MOST_ITEMS)
            return self.items(":", len(value), pairs, depth)
        if kind.__module__ == "queue" and hasattr(value, "queue"):
            return self.value(value.queue, depth + 1)
        return self.fields(value, depth) if kind.__module__ == "__main__" else "null"

    def items(self, bracket: str, count: int, items: Iterable[Any], depth: int) -> str:
        texts: list[str] = []
        for item in items:
            if self.room <= 0 or len(texts) >= MOST_COMPOUND_ITEMS and texts[-1][-1] == "]":
                break
            texts.append("," + self.value(item, depth + 1, bracket == "["))
        return f'["{bracket}",{count}{"".join(texts)}]'

    def fields(self, value: Any, depth: int) -> str:
        if isinstance(value, tuple):
            pairs = list(zip(getattr(value, "_fields", ()), value))
        elif hasattr(value, "__dict__"):
            pairs = list(vars(value).items())
        else:
            pairs = [(name, getattr(value, name)) for name in getattr(value, "__slots__", ()) if hasattr(value, name)]
        texts = []
        for name, field in pairs:
            self.room = self.room if depth else MOST_PARTS
            texts.append(f",{quoted(name)},{self.value(field, depth + 1) if self.room > 0 else 'null'}")
        return f'[".",{len(pairs)}{"".join(texts)}]'


def written(value: Any) -> str:
    return str(value) if type(value) is int and -1000 < value < 1000 else Writer().value(value)


class Watched:
    def __init__(self, number: int, value: Any) -> None:
        self.number, self.value, self.text = number, value, ""


class Target:
    """Stands for what an element or a field is assigned to, since an assignment is no expression."""

    def __init__(self, *parts: Any) -> None:
        object.__setattr__(self, "_marbles", parts)

    def __getitem__(self, key: Any) -> Any:
        return self._marbles[2][key]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._marbles[2], name)

    def __setitem__(self, key: Any, value: Any) -> None:
        trace, site, whole = self._marbles
        whole[key] = value
        trace.pass_on(site, -1, value)

    def __setattr__(self, name: str, value: Any) -> None:
        trace, site, whole = self._marbles
        setattr(whole, name, value)
        trace.pass_on(site, -1, value)


class Trace:
    def __init__(self) -> None:
        self.steps_left = int(os.environ["MARBLES_CONTROLS"].split()[0])
        self.events: list[str] = []
        self.bytes = self.objects = self.marks = 0
        self.may_have_changed = False
        # What each variable holds in the latest call of its function, and in the call before that one.
        self.watched: dict[int, Watched] = {}
        self.hidden: list[dict[int, Watched]] = [{}]
        self.errors = sys.stderr
        atexit.register(self.finish)
        # Each call takes a second frame, in `calls`.
        sys.setrecursionlimit(2 * sys.getrecursionlimit() + 50)

    def flush(self) -> None:
        text = "\t".join(self.events)
        self.events.clear()
        self.bytes += len(text)
        print(f"\n@marbles-trace {text}", file=self.errors, flush=True)

    def finish(self) -> None:
        atexit.unregister(self.finish)
        self.look()
        self.flush()

    def look(self) -> None:
        for watched in set(self.watched.values()):
            text = written(watched.value)
            if text != watched.text:
                watched.text = text
                self.events.append(f"* {watched.number} {text}")

    def at(self, site: int, may_change: bool) -> bool:
        if self.may_have_changed:
            self.look()
        self.may_have_changed = may_change
        if len(self.events) > CHUNK:
            self.flush()
        self.steps_left -= 1
        if self.steps_left < 0 or self.bytes > MOST_BYTES:
            self.events.append("cut")
            raise SystemExit
        self.events.append(str(site))
        return True

    def test(self, site: int, outcome: object) -> bool:
        outcome = bool(outcome)
        self.events.append(f"{site} {int(outcome)}")
        return outcome

    def pass_on(self, site: int, variable: int, value: Any) -> Any:
        text = written(value)
        if variable < 0:
            self.events.append(f"{site} {text}")
        elif "[" not in (text[1:] if type(value) is tuple else text[:2]):
            self.watched.pop(variable, None)
            self.events.append(f"{site} #0 {text}")
        else:
            known = [it for it in (*self.watched.values(), *self.hidden[-1].values()) if it.value is value]
            self.objects += 1
            watched = self.watched[variable] = known[0] if known else Watched(self.objects, value)
            watched.text = text
            self.events.append(f"{site} #{watched.number} {text}")
        return value

    def keep(self, site: int, variable: int, value: Any) -> bool:
        self.pass_on(site, variable, value)
        return True

    def target(self, site: int, whole: Any) -> Target:
        return Target(self, site, whole)

    def mark(self, site: int) -> None:
        self.marks += 1
        self.events.append(str(site))
        if not getattr(sys.stdout, "closed", False):
            sys.stdout.write(f"\x1e{self.marks}\x1e")
        self.flush()

    def calls(self, site: int, first: int, end: int) -> Callable[[Any], Any]:
        def decorate(function: Any) -> Any:
            def call(*arguments: Any, **named: Any) -> Any:
                self.may_have_changed = True
                self.at(site, False)
                self.hidden.append({it: self.watched.pop(it) for it in list(self.watched) if first <= it < end})
                try:
                    return function(*arguments, **named)
                finally:
                    if self.may_have_changed:
                        self.look()
                    self.may_have_changed = True
                    self.watched = {it: watched for it, watched in self.watched.items() if not first <= it < end}
                    self.watched.update(self.hidden.pop())
                    self.events.append(str(site + 1))

            return call

        return decorate
