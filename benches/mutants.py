"""Measures how many small mechanical changes to right solutions `finfang check` catches.

Usage: python3 benches/mutants.py PATH/TO/finfang

It fails unless the survivors are exactly those that surviving-mutants.txt accounts for.
"""

import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
SOURCES = HERE.parent / "tests/programs/sources"
PROGRAMS = ["shark.py", "snake.py", "shark.js", "snake.js"]
SWAPS = {
    "<": ["<="],
    "<=": ["<"],
    ">": [">="],
    ">=": [">"],
    "==": ["!="],
    "!=": ["=="],
    "===": ["!=="],
    "!==": ["==="],
    "+": ["-"],
    "-": ["+"],
    "+=": ["="],
    "and": ["or"],
    "or": ["and"],
    "&&": ["||"],
    "||": ["&&"],
    "min": ["max"],
    "True": ["False"],
    "False": ["True"],
    "continue": ["break"],
    "popleft": ["pop"],
    "shift": ["pop"],
}
TOKEN = re.compile(r'"[^"]*"|//.*|=>|\+\+|[<>=!+]=+|&&|\|\||\w+|\S')
STATEMENT = re.compile(r"( +)[\w\[\].]+( \+?= .*[^{:]|\(.*\);?)")


def changed_lines(line: str, nothing: str) -> Iterator[str]:
    """Each form of a line with one token changed, and the line left out if it is a statement."""
    for token in TOKEN.finditer(line):
        word = token.group()
        numbers = [str(int(word) + 1), f"({int(word) - 1})"] if word.isdigit() else []
        for other in SWAPS.get(word, numbers):
            yield line[: token.start()] + other + line[token.end() :]
    if statement := STATEMENT.fullmatch(line):
        yield statement.group(1) + nothing


def mutants(name: str) -> Iterator[tuple[str, str]]:
    """Each mutant's label and source."""
    lines = (SOURCES / name).read_text(encoding="utf-8").splitlines()
    for index, line in enumerate(lines[1:], start=1):
        for changed in changed_lines(line, "pass" if name.endswith(".py") else ";"):
            source = "\n".join([*lines[:index], changed, *lines[index + 1 :]])
            yield f"{name}:{index + 1}: {changed.strip()}", source


def main() -> int:
    finfang = str(Path(sys.argv[1]).resolve())
    notes = (HERE / "surviving-mutants.txt").read_text(encoding="utf-8").splitlines()
    accounted = {line for line in notes if line and not line.startswith("#")}
    statuses: Counter[int] = Counter()
    survivors = set()
    with tempfile.TemporaryDirectory() as folder:
        for name in PROGRAMS:
            path = Path(folder, name)
            for label, source in mutants(name):
                path.write_text(source, encoding="utf-8")
                command = [finfang, "check", path.stem, str(path), "--json", "--time-limit", "1.5"]
                status = subprocess.run(command, capture_output=True, check=False).returncode
                statuses[status] += 1
                if status == 0:
                    survivors.add(label)
                    print("survived:", label, flush=True)
    print(f"{statuses[1]} caught, {statuses[0]} survived, {statuses[2]} did not compile")
    for label in sorted(survivors ^ accounted):
        print("not accounted for:" if label in survivors else "no longer survives:", label)
    return int(survivors != accounted)


if __name__ == "__main__":
    sys.exit(main())
