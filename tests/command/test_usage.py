"""Help, wrong usage and the generated manual."""
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from support import COMMAND, EASY, ROOT, CommandTest

COMMANDS = ["scan", "hint", "explain", "steps", "rate", "draw", "find", "learn", "serve"]


def generated(name):
    return next(path for path in os.environ["PM_MANUAL"].split(":") if Path(path).name == name)


class Usage(CommandTest):
    def test_version(self):
        self.assertRegex(self.call("--version")[0], r"^pencilmark \d+\.\d+\.\d+\n$")

    def test_no_arguments_lists_the_commands(self):
        out, err = self.call(code=2)
        self.assertEqual(out, "")
        self.assertEqual(re.findall(r"^  ([a-z]+)  ", err, re.MULTILINE), COMMANDS)

    def test_every_example_in_the_help_is_valid_usage(self):
        for command in COMMANDS:
            examples = re.findall(r"^  pencilmark (.*)", self.call(command, "--help")[0], re.M)
            self.assertTrue(examples, command)
            for example in examples if command not in ("serve", "learn") else []:
                # The files that they name are missing, which is no fault of usage.
                self.call(*shlex.split(re.split(" [>|] ", example)[0]), code=1)

    def test_every_option_is_in_the_reference(self):
        reference = (ROOT / "docs/command.md").read_text()
        for command in COMMANDS:
            for option in re.findall(
                r"^  (?:-\w, )?(--[a-z-]+)", self.call("help", command)[0], re.M
            ):
                self.assertRegex(reference, f"{option}[` ]")

    def test_mistypings_get_suggestions(self):
        for words, meant in [
            (["explian", EASY], "'explain'"),
            (["explain", EASY, "--notatoin", "G2"], "'--notation'"),
            (["steps", EASY, "--technique", "swordfsh"], "'swordfish'"),
            (["learn", "skyscrapper"], "'skyscraper'"),
            (["draw", EASY, "-o", "x.png", "--theme", "drak"], "'dark'"),
            (["scan", EASY, "--to", "opensudok"], "'opensudoku'"),
        ]:
            self.assertIn(f"did you mean {meant}", self.call(*words, code=2)[1])

    def test_wrong_usage_names_the_cause_and_writes_nothing(self):
        for words, cause in [
            (["scan"], "needs an input"),
            (["draw", EASY], "needs -o"),
            (["hint", EASY, "--level", "4"], "from 1 to 3"),
            (["hint", EASY, "--level"], "--level needs"),
            (["scan", EASY, "--level", "1"], "scan does not take --level"),
            (["scan", EASY, "--json", "--csv"], "choose one"),
            (["scan", EASY, "--jobs", "0"], "--jobs"),
            (["scan", EASY, "--fix", "r0c1=2"], "r0c1=2"),
            (["scan", EASY, "--corners", "0,0 9,9 9,0 0,9"], "round the grid"),
            (["explain", EASY, "--format", "svg"], "needs -o"),
            (["find", EASY], "needs --technique"),
            (["draw", EASY, "--listed", "x", "-o", "a.png"], "--listed takes a number"),
            (["--json", "scan", EASY], "options follow the command"),
            ([EASY], "a command comes first"),
        ]:
            out, err = self.call(*words, code=2)
            self.assertIn(cause, err)
            self.assertEqual((out, self.files()), ("", []))

    def test_man_page_covers_the_commands(self):
        page = Path(generated("pencilmark.1")).read_text()
        self.assertEqual(re.findall(r"^\.SS (\w+)", page, re.MULTILINE), COMMANDS)

    def shell(self, name, script):
        if not shutil.which(name):
            self.skipTest(f"{name} is not installed")
        path = f"{Path(COMMAND).parent}:{os.environ['PATH']}"
        return subprocess.run(
            [name, "-c", script],
            env={**os.environ, "PATH": path},
            text=True,
            capture_output=True,
            check=True,
        ).stdout

    def test_bash_completes(self):
        for typed, offered in [
            ("exp", "explain"),
            ("hint --lev", "--level"),
            ("draw --theme d", "dark"),
            ("learn swo", "swordfish"),
        ]:
            script = (
                f"source '{generated('pencilmark')}'; COMP_WORDS=(pencilmark {typed}); "
                f"COMP_CWORD={len(typed.split())}; _pencilmark; echo ${{COMPREPLY[@]}}"
            )
            self.assertEqual(self.shell("bash", script).strip(), offered)

    def test_fish_completes(self):
        script = (
            f"source '{generated('pencilmark.fish')}'; complete -C 'pencilmark steps --only swo'"
        )
        self.assertEqual(self.shell("fish", script).split()[0], "swordfish")

    def test_zsh_is_given_the_options(self):
        script = (
            "_arguments() { print -l -- $@ }; words=(pencilmark draw -); CURRENT=3; "
            f"source '{generated('_pencilmark')}'"
        )
        self.assertRegex(self.shell("zsh", script), r"--theme\[.*\]:value:\(light dark print\)")
