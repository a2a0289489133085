"""Usage: references_test.py BINARY

Checks that the links, commands, flags and rules which the manual's prose names exist.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from manual import ROOT, Page, line_at, read_page, written_pages

FLAG = re.compile(r"(?<![\w-])--?[a-zA-Z][\w-]*")

# Of other programs, in a span that does not name the program.
FOREIGN_FLAGS = {
    "--api-key",
    "--dangerously-skip-permissions",
    "--flag",
    "--pid",
    "--privileged",
    "--yolo",
}
# They are listed only beside a user's signatures or YARA rules.
RULES_OF_LIMITS = {"scan/signature-limit", "scan/yara-limit"}


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@cache
def help_of(command: tuple[str, ...]) -> str:
    return output_of(sys.argv[1], *command, "--help")


def subcommands(command: tuple[str, ...]) -> list[str]:
    return re.findall(r"^  (\S+)", help_of(command).partition("Subcommands:")[2], re.MULTILINE)


def flags(command: tuple[str, ...]) -> set[str]:
    """With those of its subcommands."""
    own = FLAG.findall(" ".join(re.findall(r"^  (-\S+)", help_of(command), re.MULTILINE)))
    return set(own).union(*(flags((*command, name)) for name in subcommands(command)))


@cache
def rules() -> set[str]:
    listed = output_of(sys.argv[1], "rules", "list")
    return RULES_OF_LIMITS | set(re.findall(r"^\s*([a-z]+/[\w-]+)", listed, re.MULTILINE))


@cache
def anchors(path: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", read_page(path).prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def command_faults(words: list[str]) -> Iterator[str]:
    command: tuple[str, ...] = ()
    while words and subcommands(command) and re.fullmatch(r"[a-z][a-z-]*", words[0]):
        if words[0] not in subcommands(command):
            yield f"there is no command {words[0]}"
            return
        command, words = (*command, words[0]), words[1:]
    for flag in set(FLAG.findall(" ".join(words))) - flags(command):
        yield f"{' '.join(('agentscan', *command))} has no flag {flag}"


def span_faults(span: str) -> Iterator[str]:
    first, *rest = span.split() or [""]
    if first == "agentscan":
        yield from command_faults(rest)
    elif first == "./dev" and rest:
        if rest[0] != "help" and f"\n  {rest[0]} " not in output_of(ROOT / "dev", "help"):
            yield f"./dev has no task {rest[0]}"
        elif rest[0] == "run":
            yield from command_faults(rest[1:])
    elif first in subcommands(()):
        yield from command_faults([first, *rest])
    elif first.startswith("--"):
        yield from (f"no command has the flag {flag}" for flag in set(FLAG.findall(span)) - flags(()) - FOREIGN_FLAGS)
    elif re.fullmatch(r"[a-z]+/[a-z]+(-[a-z]+)+", span) and span not in rules():
        if any(rule.startswith(span.partition("/")[0] + "/") for rule in rules()):
            yield "there is no such rule"


def link_faults(page: Page, link: str) -> Iterator[str]:
    file, _, anchor = link.partition("#")
    target = page.path.parent / file if file else page.path
    if not target.exists():
        yield "there is no such file"
    elif anchor and anchor not in anchors(target):
        yield "there is no such heading"


def faults(page: Page) -> Iterator[str]:
    for found in re.finditer(r"`([^`]+)`|\]\((?!https?:)([^)]+)\)", page.prose):
        for fault in span_faults(found[1]) if found[1] else link_faults(page, found[2]):
            yield f"{page.place(line_at(page.prose, found.start()))}: {found[1] or found[2]}: {fault}"


def unlisted(pages: list[Page]) -> list[str]:
    readme, *others = pages
    names = [page.path.name for page in others]
    return [f"README.md does not link to {name}" for name in names if f"(docs/{name}" not in readme.prose]


if __name__ == "__main__":
    manual = written_pages()
    sys.exit("\n".join([*(fault for page in manual for fault in faults(page)), *unlisted(manual)]) or None)
