"""Running the command as a user would."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMMAND = os.environ.get("PENCILMARK", str(ROOT / "build/pencilmark"))
SAMPLES = ROOT / "samples"

EASY = "..3.5....4.5..2.......8...9.6..4.5.7...69...4.8...5....28.7.6......6..4...7...8.2"
EASY_SOLUTION = "893456271475912368216387459369841527752693184184725936528174693931268745647539812"
# It needs an X-Wing.
HARD = "..2..7..18.9....2..4...69.....1..3......6....53...8..77..........8..14..9..54...."
BLANK = "." * 81


def sample_answer(name):
    header, *rows = (
        line.split("\t") for line in (SAMPLES / "answers.tsv").read_text().splitlines()
    )
    return next(dict(zip(header, row)) for row in rows if row[0] == name)


def with_digit(line, cell, digit):
    index = 9 * (int(cell[1]) - 1) + int(cell[3]) - 1
    return line[:index] + digit + line[index + 1 :]


class CommandTest(unittest.TestCase):
    """Each test runs in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def files(self):
        return sorted(str(path.relative_to(self.folder)) for path in self.folder.rglob("*"))

    def start(self, *words, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen(
            [COMMAND, *map(str, words)], cwd=self.folder, text=True, errors="replace", **options
        )

    def call(self, *words, code=0, given="", **options):
        """Returns what it wrote to standard output and to standard error."""
        with self.start(*words, stdin=subprocess.PIPE, **options) as process:
            out, err = process.communicate(given, timeout=200)
        self.assertIn(process.returncode, code if isinstance(code, tuple) else (code,), err)
        self.assertNotIn("Sanitizer", err or "")
        return out, err

    def records(self, *words, **options):
        return [json.loads(line) for line in self.call(*words, "--json", **options)[0].splitlines()]

    def record(self, *words, **options):
        (only,) = self.records(*words, **options)
        return only
