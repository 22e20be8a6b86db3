"""Runs Main.py on one case after another, each time with fresh globals and streams.

Usage: worker.py CASE OUTPUT ERRORS. For each line on standard input, it runs the program on the
file CASE, and answers with a line that is the exit status.
"""

import builtins
import contextlib
import os
import sys
import threading
import traceback
from types import CodeType, ModuleType

SOURCE = os.path.abspath("Main.py")


def redirect(descriptor: int, path: str, flags: int) -> None:
    """Points a standard stream at a file, even if the last run has closed it."""
    opened = os.open(path, flags | getattr(os, "O_BINARY", 0))
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def execute(code: CodeType, module: ModuleType) -> int:
    try:
        exec(code, module.__dict__)
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except Exception:
        traceback.print_exc(limit=-8)
        return 1
    return 0


def run_case(code: CodeType, case: str, output: str, errors: str) -> int:
    writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    redirect(0, case, os.O_RDONLY)
    redirect(1, output, writing)
    redirect(2, errors, writing)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = stdout = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = stderr = open(2, "w", encoding="utf-8", closefd=False)
    module = ModuleType("__main__")
    module.__file__ = SOURCE
    sys.modules["__main__"] = module
    status = execute(code, module)
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    for stream in (sys.stdout, stdout, stderr):
        with contextlib.suppress(ValueError, OSError):
            stream.flush()
    # A file that the program left open must close now, and not during the next case.
    module.__dict__.clear()
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    return status


def main() -> None:
    case, output, errors = sys.argv[1:]
    requests = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "wb", buffering=0)
    with open(SOURCE, encoding="utf-8") as source:
        code = compile(source.read(), SOURCE, "exec")
    sys.argv = [SOURCE]
    own_module = sys.modules["__main__"]
    names, depth, folder = dict(builtins.__dict__), sys.getrecursionlimit(), os.getcwd()
    answers.write(b"ready\n")
    for _ in requests:
        status = run_case(code, case, output, errors)
        sys.modules["__main__"] = own_module
        builtins.__dict__.update(names)
        sys.setrecursionlimit(depth)
        os.chdir(folder)
        answers.write(b"%d\n" % status)


if __name__ == "__main__":
    main()
