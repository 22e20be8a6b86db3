"""Puts a finfang program through its usual work, so that the compiler can learn which code matters.

Usage: train.py PROGRAM FOLDER_FOR_THE_COUNTS

The boards are made here from a fixed seed. None of them is a board that speed is measured on.
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

NEVER_EATEN = 5000


def shark_board(dice: random.Random, side: int, fish_share: float, wall_share: float) -> str:
    """Fish and walls at random, and a shark with enough small fish beside it to start growing."""
    weights = [1 - fish_share - wall_share, wall_share, *[fish_share / 5] * 5]
    rows = [dice.choices([0, NEVER_EATEN, 1, 2, 3, 4, 5], weights, k=side) for _ in range(side)]
    row, column = dice.randrange(side), dice.randrange(side - 7)
    rows[row][column : column + 7] = [9, 1, 1, 2, 2, 2, 1]
    return "\n".join([str(side), *(" ".join(map(str, cells)) for cells in rows)])


def snake_spiral(dice: random.Random, side: int, apple_share: float) -> str:
    """A snake that winds inwards over the whole board."""
    cells = [(row, column) for row in range(1, side + 1) for column in range(1, side + 1)]
    apples = [f"{row} {column}" for row, column in dice.sample(cells[1:], int(apple_share * len(cells)))]
    second, turns = 0, []
    for length in [side - 1, *(length for length in range(side - 1, 0, -1) for _ in range(2))]:
        second += length
        turns.append(f"{second} D")
    return "\n".join(map(str, [side, len(apples), *apples, len(turns), *turns]))


def train(program: str, folder: Path) -> None:
    def run(*arguments: str, case: str = "") -> str:
        done = subprocess.run(
            [program, "--lang", "en", *arguments], input=case, cwd=folder, capture_output=True, encoding="utf-8", check=False
        )
        if done.returncode != 0:
            sys.exit(f"train.py: `finfang {' '.join(arguments)}` failed:\n{done.stderr}")
        return done.stdout

    dice = random.Random(3190)
    for side, fish_share, wall_share in [(500, 0.7, 0), (600, 0.3, 0.05), (1200, 0.003, 0), (1300, 0.002, 0.2)]:
        run("solve", case=shark_board(dice, side, fish_share, wall_share))
    for side, apple_share in [(600, 0.4), (700, 0.1)]:
        run("solve", case=snake_spiral(dice, side, apple_share))
    for game in ["shark", "snake"]:
        cases = [run("generate", game, "--seed", str(seed)) for seed in range(100, 130)]
        run("solve", case="\n".join(cases))
        run("trace", case=cases[0])
        run("convert", "--to", "toml", case=cases[0])
        run("render", "-", "--until", "20", "-o", "run.gif", case=cases[0])
    run("par", case=shark_board(dice, 9, 0.1, 0.1))
    for level in sorted((Path(__file__).resolve().parent.parent / "assets" / "levels").rglob("*.toml")):
        run("par", str(level))
    run("autopilot", "--games", "3", "--size", "20")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    # With %m, every run adds its counts to the same file.
    os.environ["LLVM_PROFILE_FILE"] = str(Path(sys.argv[2]).resolve() / "%m.profraw")
    with tempfile.TemporaryDirectory() as scratch:
        train(str(Path(sys.argv[1]).resolve()), Path(scratch))
