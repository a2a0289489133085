"""Runs each page's fenced blocks in order, in one shell and a fresh home. examples_test.sh starts it.

sh       Commands. Each must exit with 0, or as its comment says ("exits 1"), and write the files that it names.
text     What the block of commands before it prints. A line `[...]` stands for any lines, and a time for any time.
others   A file that users write, or a result. check_example.sh must know it.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import services
from manual import Block, Page, written_pages

HERE = Path(__file__).parent
HOME = Path.home()
FRESH_HOME = Path("/tmp/fresh-home")

# The commands that cannot run inside a test, each with what covers it.
NOT_RUN = {
    "./dev test": "It runs this test, and .ci/run runs it",
    "AGENTSCAN_LOAD_SECONDS=60 ./dev test -R '^serve$' --verbose": "It is the load test of tests/serve, made longer",
    "./dev install --prefix ~/.local": "It needs the build folder. tests/install runs its step, cmake --install",
    "./dev package": "It needs the build folder. tests/install runs its step, cpack",
}


class Failure(Exception):
    pass


class Shell:
    def __init__(self) -> None:
        self.bash = subprocess.Popen(
            ["bash"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=HOME / "bot", start_new_session=True
        )
        # The trap also sees a failure in a loop, a pipe or a substitution.
        self.ask("set -E -o pipefail; trap 'failed=$?' ERR; echo")

    def ask(self, line: str) -> str:
        assert self.bash.stdin and self.bash.stdout
        print(line, file=self.bash.stdin, flush=True)
        answer: str = self.bash.stdout.readline()
        if not answer:
            raise Failure("it ended the shell")
        return answer.strip()

    def run(self, command: str) -> tuple[int, str]:
        with tempfile.NamedTemporaryFile("r") as output:
            code = self.ask(f"failed=; {{ {command}\n}} </dev/null >{output.name} 2>&1; echo ${{failed:-$?}}")
            # As a reader would, wait for a server to say that it has started.
            while without_comment(command).endswith("&") and not os.path.getsize(output.name):
                time.sleep(0.02)
            return int(code), output.read()

    def close(self) -> None:
        self.ask('for job in $(jobs -p); do kill "$job"; done; wait; echo')
        os.killpg(self.bash.pid, signal.SIGKILL)
        self.bash.wait()


def without_comment(command: str) -> str:
    return re.sub(r"(^|\s+)# .*", "", command)


def commands(block: Block) -> Iterator[str]:
    """A command goes on over the lines that follow a backslash or are indented."""
    for command in re.split(r"(?<!\\)\n(?! )", "\n".join(block.lines)):
        if without_comment(command).strip():
            yield command


def run_command(shell: Shell, command: str) -> str:
    code, output = shell.run(command)
    stated = re.search(r"# .*\bexits (\d)", command)
    if code != (int(stated[1]) if stated else 0):
        raise Failure(f"{command}\nexited with {code}:\n{output}")
    for file in re.findall(r" (?:--report \w+=|(?:-o|--output|--out|--log) )([\w.-]+\.\w+)", command):
        if shell.run(f"test -s {file}")[0] != 0:
            raise Failure(f"{command}\ndid not write {file}")
    return output


def check_shown(block: Block, output: str) -> None:
    def plain(text: str) -> str:
        return re.sub(r"\d{4}-\d\d-\d\dT[\d:]{8}Z", "TIME", text)

    pattern = "".join(r"(?:.*\n)*" if line == "[...]" else re.escape(plain(line)) + "\n" for line in block.lines)
    if not re.search("^" + pattern, plain(output), re.MULTILINE):
        raise Failure(f"the commands before this block print something else:\n{output}")


def check_example(page: Page, block: Block) -> None:
    # The manual's dates are near, as users' should be, and will pass.
    text = re.sub(r"(?<=expires: )\d{4}", "2999", "\n".join(block.lines))
    first_word = re.search(r"^[^#\w\n]*(kind: \w+|\w+)", text, re.MULTILINE)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "example").write_text(text + "\n")
        done = subprocess.run(
            [HERE / "check_example.sh", f"{page.path.stem} {first_word and first_word[1]}"],
            cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False,
        )
    if done.returncode != 0:
        raise Failure(done.stdout)


def run_page(page: Page) -> bool:
    shutil.rmtree(HOME)
    shutil.copytree(FRESH_HOME, HOME, symlinks=True)
    subprocess.run([HERE / "prepare_page.sh", page.path.stem], cwd=HOME / "bot", check=True)
    shell = Shell()
    output = ""
    try:
        for block in page.blocks:
            if block.language == "sh":
                to_run = [command for command in commands(block) if without_comment(command) not in NOT_RUN]
                output = "".join(run_command(shell, command) for command in to_run)
            elif block.language == "text":
                check_shown(block, output)
            else:
                check_example(page, block)
    except Failure as failure:
        print(f"{page.place(block.line)}: {failure}")
        return False
    finally:
        shell.close()
    return True


def main() -> int:
    if HERE != Path("/checkout/tests/docs") or HOME != Path("/home/deploy"):
        sys.exit("This empties the home folder, so only examples_test.sh may start it.")
    pages = [page for page in written_pages() if page.blocks]
    scripts = [block for page in pages for block in page.blocks if block.language == "sh"]
    shown = [without_comment(command) for block in scripts for command in commands(block)]
    if stale := NOT_RUN.keys() - set(shown):
        print(f"NOT_RUN names commands that the manual no longer has: {stale}")
        return 1
    subprocess.run([HERE / "prepare_machine.sh"], check=True)
    os.environ.update(services.start())
    shutil.copytree(HOME, FRESH_HOME, symlinks=True)
    passed = [run_page(page) for page in pages if page.path.stem in sys.argv[1:] or not sys.argv[1:]]
    print(f"{sum(passed)} of {len(passed)} pages passed. The manual has {len(shown)} commands.")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
