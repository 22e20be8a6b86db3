"""Runs Main.py once, and writes down which line changes which variable.

See `Focus::plan` for the plan that it reads, and changes.rs for the log that it writes.
"""

import ast
import json
import os
import sys
import threading
from array import array
from collections import deque
from enum import Enum
from itertools import islice
from types import FrameType
from typing import Any, Callable, Dict, Optional, Tuple

import worker

Tracer = Callable[[FrameType, str, Any], Any]

ATOMS = (int, bool, float, str, type(None))
SEQUENCES = (list, tuple, deque, set, frozenset, array, bytearray)
# A board that is one flat list may be this wide.
WIDEST_ROW = 128
MOST_LOG_CHARACTERS = 2_000_000
# A program is stopped after this many lines. Watching every variable costs more.
MOST_LINES, MOST_LINES_WATCHING_ALL = 25_000, 10_000


def fields_of(value: object) -> Dict[str, object]:
    """Empty unless the value is of one of the program's own classes, a namespace or a Queue."""
    kind = type(value)
    if kind.__module__ not in ("__main__", "types", "queue") or isinstance(value, type):
        return {}
    slots = getattr(kind, "__slots__", ())
    return {name: getattr(value, name, None) for name in slots} or getattr(value, "__dict__", {})


class Recorder:
    def __init__(self, source: str) -> None:
        with open("finfang-plan.txt", encoding="utf-8") as plan:
            rows, columns, *names = plan.read().splitlines()
        self.rows, self.columns, self.wanted = int(rows), int(columns), set(names) - {""}
        self.most_lines = MOST_LINES_WATCHING_ALL if "*" in names else MOST_LINES
        self.log = open(os.path.abspath("finfang-log.txt"), "w", encoding="utf-8", buffering=1)
        self.log_size = self.lines_run = self.line = 0
        # Each variable's latest object, which is watched even while its function is not the one that runs.
        self.objects: Dict[str, object] = {}
        self.pictures: Dict[str, object] = {}
        self.loops_at: Dict[int, Tuple[int, ...]] = {}
        self.entered: Dict[int, int] = {}
        self.last_in: Dict[int, int] = {}
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, (ast.For, ast.While)):
                for line in range(node.lineno, max(getattr(part, "lineno", 0) for part in ast.walk(node)) + 1):
                    self.loops_at[line] = (*self.loops_at.get(line, ()), node.lineno)

    def picture(self, value: Any, depth: int = 0) -> object:
        """A copy of the value that JSON can hold."""
        if type(value) in ATOMS:
            return value
        if isinstance(value, Enum):
            return self.picture(value.value, depth)
        if isinstance(value, complex):
            return [value.real, value.imag]
        if depth > 2:
            return None
        if isinstance(value, dict):
            return {"entries": [[self.picture(part, depth + 1) for part in entry] for entry in value.items()]}
        if not isinstance(value, SEQUENCES):
            return [self.picture(field, depth + 1) for field in fields_of(value).values()]
        is_flat = type(next(iter(value), 0)) in (int, bool, str)
        most = self.columns if depth else WIDEST_ROW * self.columns if is_flat else self.rows
        parts = islice(value, most)
        return list(parts) if is_flat else [self.picture(part, depth + 1) for part in parts]

    def find(self, prefix: str, variables: Dict[str, Any], depth: int = 0) -> None:
        for name, value in variables.items():
            if type(value) in ATOMS and not (type(value) is str and len(value) > 2) or callable(value):
                continue
            is_record = isinstance(value, dict) and all(isinstance(key, str) and key.isidentifier() for key in value)
            fields = value if is_record else fields_of(value)
            if name.startswith("__") or not (fields or isinstance(value, (*SEQUENCES, dict, str, complex))):
                continue
            if prefix + name in self.wanted or "*" in self.wanted:
                self.objects[prefix + name] = value
            if depth < 2:
                self.find(f"{prefix}{name}.", fields, depth + 1)

    def look(self, frame: FrameType) -> None:
        """Writes down what the line that ran last has changed."""
        self.find("", frame.f_globals)
        if frame.f_locals is not frame.f_globals:
            self.find(frame.f_code.co_name + ":", frame.f_locals)
        for name, value in self.objects.items():
            picture = self.picture(value)
            if picture != self.pictures.get(name):
                self.pictures[name] = picture
                entry = json.dumps({"line": self.line, "name": name, "value": picture}, default=str)
                self.log_size += self.log.write(entry + "\n")

    def stop(self) -> None:
        """Names the loop that the program has not left for half of its run."""
        half = self.lines_run // 2
        stuck = [loop for loop, entered in self.entered.items() if entered <= half < self.last_in[loop]]
        self.log.write(f"finfang stopped {max(stuck, key=self.entered.__getitem__, default=0)}\n")
        sys.stdout.flush()
        os._exit(0)

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Optional[Tracer]:
        code = frame.f_code
        if code.co_filename != worker.SOURCE or code.co_name.startswith("<") and code.co_name != "<module>":
            return None
        loops: Tuple[int, ...] = ()

        def on_event(frame: FrameType, event: str, _argument: Any) -> Tracer:
            nonlocal loops
            if self.wanted:
                self.look(frame)
            if event == "line":
                self.line, self.lines_run = frame.f_lineno, self.lines_run + 1
                before, loops = loops, self.loops_at.get(self.line, ())
                for loop in loops:
                    self.last_in[loop] = self.lines_run
                    if loop not in before:
                        self.entered[loop] = self.lines_run
                if self.lines_run > self.most_lines or self.log_size > MOST_LOG_CHARACTERS:
                    self.stop()
            elif event == "return" and frame.f_back and frame.f_back.f_code.co_filename == worker.SOURCE:
                self.line = frame.f_back.f_lineno
            return on_event

        return on_event


def main() -> None:
    code = worker.prepare()
    with open(worker.SOURCE, encoding="utf-8") as source:
        recorder = Recorder(source.read())
    threading.settrace(recorder.on_call)
    sys.settrace(recorder.on_call)
    sys.exit(worker.run_as_main(code))


if __name__ == "__main__":
    main()
