"""Reads the README and the pages under docs/ as fenced blocks and the prose between them."""

import re
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).resolve().parents[2]
# The rule reference is generated, and `rules test` runs its examples.
GENERATED = ROOT / "docs/rules.md"
FENCE = re.compile(r"^ *(`{3,}|~{3,})(.*)\n((?:.*\n)*?) *\1 *$", re.MULTILINE)


@dataclass
class Block:
    line: int
    language: str
    lines: list[str]


@dataclass
class Page:
    path: Path
    blocks: list[Block]
    # With empty lines in place of the blocks.
    prose: str

    def place(self, line: int) -> str:
        return f"{self.path.relative_to(ROOT)}:{line}"


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def read_page(path: Path) -> Page:
    text = path.read_text(encoding="utf-8")
    blocks = [
        Block(line_at(text, fence.start()), fence[2].strip(), dedent(fence[3]).splitlines())
        for fence in FENCE.finditer(text)
    ]
    return Page(path, blocks, FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text))


def written_pages() -> list[Page]:
    return [read_page(path) for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if path != GENERATED]
