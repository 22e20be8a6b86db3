#!/usr/bin/env python3
"""Prints the third-party notices for a build of finfang."""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
UNLINKED_FOLDERS = {"tests", "examples", "benches", "images"}
# A shorter file only points to a licence.
SHORTEST_LICENCE = 500
# How to know a licence among the crates' texts, for a crate that ships none.
OPENINGS = {
    "BSL-1.0": "Boost Software License - Version 1.0",
    "CC0-1.0": "Creative Commons Legal Code CC0 1.0 Universal",
    "Unicode-3.0": "UNICODE LICENSE V3",
}


@dataclass
class Component:
    name: str
    licence: str
    source: str
    authors: str = ""
    note: str = ""
    texts: dict[str, str] = field(default_factory=dict)
    needs_standard_text: bool = True


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace").strip("\n")


def words(text: str) -> str:
    return " ".join(text.split())


def run(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def crate(package: dict[str, Any]) -> Component:
    folder = Path(package["manifest_path"]).parent
    texts = {}
    own_text = False
    # Subfolders hold the licences of bundled code and data, such as mimalloc's C.
    for path in sorted(folder.rglob("*"), key=Path.as_posix):
        name = path.relative_to(folder)
        if (
            (LICENCE_FILE.match(name.name) or name.parent.name == "LICENSES")
            and name.suffix != ".rs"
            and UNLINKED_FOLDERS.isdisjoint(name.parts)
            and path.is_file()
        ):
            text = texts[name.as_posix()] = read(path)
            own_text |= path.parent == folder and len(text) >= SHORTEST_LICENCE
    return Component(
        f"{package['name']} {package['version']}",
        package["license"] or "not stated",
        package["repository"] or package["homepage"] or "",
        ", ".join(package["authors"]) or f"the authors of {package['name']}",
        texts=texts,
        needs_standard_text=not own_text,
    )


def linked_crates(target: str, features: list[str]) -> list[Component]:
    # `cargo metadata` knows where the packages are, but lists some that are not linked.
    options = ["--locked", *features]
    tree = run(
        *("cargo", "tree", *options, "--target", target, "--color", "never"),
        *("--edges", "normal,no-proc-macro", "--prefix", "none"),
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    metadata = run(
        *("cargo", "metadata", *options, "--filter-platform", target),
        *("--format-version", "1"),
    )
    packages = {
        (package["name"], f"v{package['version']}"): package
        for package in json.loads(metadata)["packages"]
    }
    return [crate(packages[name, version]) for name, version in sorted(linked)]


def standard_library() -> Component:
    return Component(
        f"The Rust standard library {run('rustc', '--version').split()[1]}",
        "(MIT OR Apache-2.0) AND Unicode-3.0",
        "https://github.com/rust-lang/rust",
        "The Rust Project Developers",
    )


def fonts(crates: list[Component]) -> list[Component]:
    licence = read(ROOT / "assets/fonts/OFL.txt")
    found = [
        Component(
            "The font Pretendard",
            "OFL-1.1",
            "https://github.com/orioncactus/pretendard",
            texts={"OFL.txt": licence},
            needs_standard_text=False,
        )
    ]
    # This crate embeds a font, whose notice is only inside the font file.
    if any(crate.name.startswith("sctk-adwaita ") for crate in crates):
        notice = (
            "Copyright (c) 2009-2011, Understanding Limited. "
            "Copyright (c) 2010-2011, Jakub Steiner."
        )
        name = "The font Cantarell, in sctk-adwaita"
        found.append(Component(name, "OFL-1.1", "", note=notice))
    return found


def pyodide(folder: Path) -> list[Component]:
    version = json.loads(read(folder / "package.json"))["version"]
    build = json.loads(read(folder / "pyodide-lock.json"))["info"]
    python_series = build["python"].rpartition(".")[0]
    emscripten = build["platform"].partition("_")[2].replace("_", ".")
    return [
        Component(
            f"Pyodide {version}",
            "MPL-2.0",
            f"https://github.com/pyodide/pyodide/tree/{version}",
            note="Unmodified. The licence is at https://mozilla.org/MPL/2.0/",
            needs_standard_text=False,
        ),
        Component(
            f"CPython {build['python']}, in Pyodide",
            "PSF-2.0",
            "https://github.com/python/cpython",
            note="Patched to run in a browser; the patches are in Pyodide's source. "
            "The notices of the libraries that it includes are at "
            f"https://docs.python.org/{python_series}/license.html",
            texts={"LICENSE": read(ROOT / "assets/package/LICENSE-CPython.txt")},
            needs_standard_text=False,
        ),
        Component(
            f"Emscripten {emscripten}, in Pyodide",
            "MIT OR NCSA",
            "https://github.com/emscripten-core/emscripten",
            note="Copyright (c) 2010-2014 Emscripten authors. It includes musl, by "
            "Rich Felker and others, and parts of Node.js, by Joyent, Inc. and other "
            "Node contributors, both under the MIT licence.",
        ),
    ]


def standard_texts(crates: list[Component]) -> dict[str, str]:
    def without_holder(path: str, opening: str) -> str:
        text = read(ROOT / path)
        return text[text.index(opening) :]

    found = {
        "MIT": without_holder("LICENSE-MIT", "Permission is hereby granted"),
        "Apache-2.0": read(ROOT / "LICENSE-APACHE"),
        "OFL-1.1": without_holder("assets/fonts/OFL.txt", "SIL OPEN FONT LICENSE"),
    }
    for text in (text for crate in crates for text in crate.texts.values()):
        for licence, opening in OPENINGS.items():
            if words(text).startswith(opening):
                found.setdefault(licence, text)
    return found


def add_standard_texts(component: Component, standard: dict[str, str]) -> None:
    for required in component.licence.split(" AND "):
        choices = [choice.strip("() ") for choice in re.split(" OR |/", required)]
        known = [choice for choice in choices if choice in standard]
        if not known:
            sys.exit(
                f"notices.py: {component.name} ships no licence text, and none is known "
                f"for its licence ({required}). Add one to OPENINGS or standard_texts."
            )
        component.texts[f"Standard text of {known[0]}"] = standard[known[0]]


def notices(components: list[Component], target: str) -> str:
    lines = [
        f"Third-party notices for Fin & Fang ({target})",
        "",
        "The program includes the works below. Their numbered texts follow the list.",
    ]
    numbers: dict[str, int] = {}
    texts: list[str] = []
    for component in components:
        facts = {
            "Licence": component.licence,
            "Source": component.source,
            "Authors": component.authors if component.needs_standard_text else "",
            "Note": component.note,
        }
        for name, text in component.texts.items():
            number = numbers.setdefault(words(text), len(numbers) + 1)
            if number > len(texts):
                texts.append(text)
            facts[name] = f"text {number}"
        lines += ["", component.name]
        lines += [f"    {label}: {fact}" for label, fact in facts.items() if fact]
    for number, text in enumerate(texts, 1):
        lines += ["", f" Text {number} ".center(79, "="), "", text]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", required=True, metavar="TRIPLE")
    parser.add_argument("--features", action="append", default=[], help="as for Cargo")
    parser.add_argument("--no-default-features", action="store_true")
    parser.add_argument("--pyodide", type=Path, metavar="DIR", help="its npm package")
    arguments = parser.parse_args()
    features = ["--features", ",".join(arguments.features)]
    if arguments.no_default_features:
        features.append("--no-default-features")

    crates = linked_crates(arguments.target, features)
    python = pyodide(arguments.pyodide) if arguments.pyodide else []
    components = [standard_library(), *fonts(crates), *python, *crates]
    standard = standard_texts(crates)
    for component in components:
        if component.needs_standard_text:
            add_standard_texts(component, standard)
    # As text, Windows would write its legacy code page.
    sys.stdout.buffer.write(notices(components, arguments.target).encode())


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"notices.py: {error}")
