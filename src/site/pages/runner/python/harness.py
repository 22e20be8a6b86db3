"""Runs a program in Pyodide on one case after another, each time with fresh globals and streams.

The top level runs once, before the memory snapshot is taken. Files are not part of a snapshot, so
each worker then makes a Harness of its own.
"""

import atexit
import builtins
import contextlib
import errno
import gc
import importlib
import io
import json
import linecache
import os
import sys
import threading
import traceback
import warnings
from collections import deque
from types import ModuleType, TracebackType
from typing import Any, NoReturn

import lacking
import recorder
import worker

SOURCE = worker.SOURCE = "Main.py"
CASE = "/tmp/case"
SHOWN_FRAMES = 8
STREAMS = ("stdout", "stderr", "__stdout__", "__stderr__", "stdin", "__stdin__")
# Importing compiles a module from its source, which would count against the first case of each worker.
PRELOADED = "array bisect copy dataclasses functools heapq itertools math pprint queue re string time"

real_open = open


def describe(error: BaseException) -> str:
    """The traceback, with only the frames of the program."""
    # Summarising every frame of an endless recursion would take seconds.
    last: deque[TracebackType] = deque(maxlen=4 * SHOWN_FRAMES)
    entry = error.__traceback__
    while entry is not None:
        last.append(entry)
        entry = entry.tb_next
    summary = traceback.TracebackException(type(error), error, last[0] if last else None)
    parts = [summary]
    for part in parts:
        part.stack[:] = [frame for frame in part.stack if frame.filename == SOURCE][-SHOWN_FRAMES:]
        parts.extend(earlier for earlier in (part.__cause__, part.__context__) if earlier)
    return "".join(summary.format())


def print_error(text: str) -> None:
    with contextlib.suppress(ValueError, OSError):
        sys.stderr.write(text)


def run_inline(thread: threading.Thread) -> None:
    """Stands for Thread.start, since Pyodide has no threads."""
    try:
        thread.run()
    except SystemExit:
        pass
    except MemoryError:
        raise
    except Exception as error:
        print_error(f"Exception in thread {thread.name}:\n{describe(error)}")


def leave(status: int) -> NoReturn:
    """Stands for os._exit, which would end the interpreter."""
    raise SystemExit(status)


def redirect(descriptor: int, path: str, flags: int) -> None:
    """Points a standard stream at a file, even if the last run has closed it."""
    opened = os.open(path, flags)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def open_streams(case: str) -> None:
    with real_open(CASE, "wb") as file:
        file.write(case.encode())
    redirect(0, CASE, os.O_RDONLY)
    redirect(1, "/dev/stdout", os.O_WRONLY)
    redirect(2, "/dev/stderr", os.O_WRONLY)
    stdin = real_open(0, encoding="utf-8", closefd=False)
    stdout = real_open(1, "w", encoding="utf-8", closefd=False)
    stderr = real_open(2, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False)
    vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr)
    vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)


def flush_streams() -> None:
    for name in STREAMS:
        with contextlib.suppress(AttributeError, ValueError, OSError):
            getattr(sys, name).flush()


def read_log(watcher: recorder.Recorder) -> str:
    watcher.log.close()
    with real_open(watcher.log.name, encoding="utf-8") as log:
        return log.read()


class Harness:
    def __init__(self) -> None:
        self.has_files = False
        self.error: BaseException | None = None
        os.remove("/dev/stdin")
        os.symlink(CASE, "/dev/stdin")
        vars(builtins)["open"] = vars(io)["open"] = self.open
        vars(builtins)["__import__"] = lacking.import_or_stand_in
        self.builtins = dict(vars(builtins))
        self.recursion_limit = sys.getrecursionlimit()
        self.folder = os.getcwd()
        # The collection after each case then looks only at what the program made.
        gc.freeze()

    def open(self, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        """Gives the case in place of a missing file, if the program has been found to need that."""
        try:
            return real_open(file, mode, *args, **kwargs)
        except FileNotFoundError:
            if "r" not in mode or not self.has_files:
                raise
        return real_open(CASE, mode, *args, **kwargs)

    def load(self, source: str) -> str | None:
        """Compiles the program, and returns its syntax error if it has one."""
        self.source = source
        lines = io.StringIO(source, newline=None).readlines()
        linecache.cache[SOURCE] = (len(source), None, lines, SOURCE)
        try:
            with warnings.catch_warnings(action="ignore"):
                self.code = compile(source, SOURCE, "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return "".join(traceback.format_exception_only(error)).rstrip()
        return None

    def start_recorder(self, plan: str) -> recorder.Recorder:
        with real_open("finfang-plan.txt", "w", encoding="utf-8") as file:
            file.write(plan)
        return recorder.Recorder(self.source)

    def execute(self, tracer: Any) -> int:
        try:
            sys.settrace(tracer)
            exec(self.code, vars(self.module))
        except BaseException as error:
            self.error = error
        sys.settrace(None)
        builtins.__dict__.update(self.builtins)
        sys.setrecursionlimit(self.recursion_limit)
        if self.error is None:
            return 0
        if isinstance(self.error, SystemExit):
            if self.error.code is None or isinstance(self.error.code, int):
                return (self.error.code or 0) & 255
            print_error(f"{self.error.code}\n")
        elif not isinstance(self.error, MemoryError):
            print_error(describe(self.error))
        return 1

    def lacked(self) -> str | None:
        """What the program needed that the judge has and a browser does not."""
        is_unsupported = isinstance(self.error, OSError) and self.error.errno in (errno.ENOSYS, errno.ENOTSUP)
        return str(self.error) if is_unsupported or isinstance(self.error, lacking.Lacked) else None

    def run_case(self, job_json: str) -> str:
        """Takes and returns JSON, because a string crosses to JavaScript without a proxy that must be freed."""
        job = json.loads(job_json)
        self.has_files = job["hasFiles"]
        open_streams(job["input"])
        self.module = sys.modules["__main__"] = ModuleType("__main__")
        self.module.__file__ = SOURCE
        sys.argv = [SOURCE]
        watcher = self.start_recorder(job["plan"]) if job["plan"] else None
        status = self.execute(watcher.on_call if watcher else None)
        atexit._run_exitfuncs()
        flush_streams()
        is_out_of_memory = isinstance(self.error, MemoryError)
        log = read_log(watcher) if watcher else ""
        return json.dumps({"status": status, "isOutOfMemory": is_out_of_memory, "lacks": self.lacked(), "log": log})

    def clean_up(self) -> None:
        """A file that the program left open must close now, and not during the next case."""
        self.error = None
        vars(self.module).clear()
        vars(sys).update(dict.fromkeys(STREAMS))
        gc.collect()
        os.chdir(self.folder)


for preloaded in PRELOADED.split():
    importlib.import_module(preloaded)
# The first traceback imports more modules.
describe(NameError("name", name="name"))
atexit._clear()
sys.modules["resource"] = worker.ResourceStandIn("resource")
vars(os)["_exit"] = leave
vars(threading)["stack_size"] = lambda size=0: 0
for method, replacement in (("start", run_inline), ("join", lambda thread, timeout=None: None)):
    setattr(threading.Thread, method, replacement)
