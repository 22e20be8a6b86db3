"""Runs Main.py with what the judge would give it.

With no arguments it runs the program once. With PORT and PASSWORD it is a warm worker, which runs
it on one case after another, each time with fresh globals. See worker.rs.
"""

import builtins
import os
import sys
import threading
from types import CodeType, ModuleType

SOURCE = os.path.abspath("Main.py")
WINDOWS_STACK_BYTES = 255 << 20


class ResourceStandIn(ModuleType):
    """The module `resource`, which the judge has and Windows and browsers do not. It has no limits."""

    def __getattr__(self, name: str) -> object:
        return -1 if name.isupper() else lambda *_: (-1, -1)


def execute(code: CodeType, module: ModuleType) -> int:
    try:
        exec(code, module.__dict__)
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:
        programs_frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(programs_frames), programs_frames)
        return 1
    return 0


def run_as_main(code: CodeType) -> int:
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = SOURCE
    statuses = []
    if sys.platform == "win32":
        # There only a new thread can have a large stack.
        threading.stack_size(WINDOWS_STACK_BYTES)
        runner = threading.Thread(target=lambda: statuses.append(execute(code, module)))
        runner.start()
        runner.join()
    else:
        statuses.append(execute(code, module))
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    return statuses[0]


def run_case(code: CodeType, descriptors: "list[int]") -> int:
    # The last run may have closed one.
    for standard, spare in enumerate(descriptors):
        os.dup2(spare, standard)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = stdout = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = stderr = open(2, "w", encoding="utf-8", closefd=False)
    status = run_as_main(code)
    for stream in (sys.stdout, stdout, stderr, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    # A file that the program left open must close now, and not during the next case.
    sys.modules["__main__"].__dict__.clear()
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    return status


def serve(code: CodeType, port: str, password: str) -> None:
    import socket

    descriptors = [os.dup(standard) for standard in range(3)]
    names, depth, folder = dict(builtins.__dict__), sys.getrecursionlimit(), os.getcwd()
    channel = socket.socket()
    channel.connect(("127.0.0.1", int(port)))
    channel.sendall(password.encode() + b"\n")
    while channel.recv(1):
        status = run_case(code, descriptors)
        builtins.__dict__.update(names)
        sys.setrecursionlimit(depth)
        os.chdir(folder)
        channel.sendall(b"%d\n" % status)


def prepare() -> CodeType:
    sys.argv, sys.path[0] = [SOURCE], os.getcwd()
    if sys.platform == "win32":
        sys.modules["resource"] = ResourceStandIn("resource")
    # The script that is running must outlive its place as `__main__`.
    sys.modules["finfang_worker"] = sys.modules["__main__"]
    with open(SOURCE, encoding="utf-8") as source:
        return compile(source.read(), SOURCE, "exec")


def main() -> None:
    arguments = sys.argv[1:]
    code = prepare()
    if arguments:
        serve(code, *arguments)
    else:
        sys.exit(run_as_main(code))


if __name__ == "__main__":
    main()
