import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).parents[2] / "translations" / "check.py"


def catalogue(messages):
    body = "".join(f"<message><source>{source}</source>{rest}</message>" for source, rest in messages.items())
    return f"<TS><context><name>Core</name>{body}</context></TS>"


def finished(text):
    return f"<translation>{text}</translation>"


class CheckTest(unittest.TestCase):
    good = {
        "Sand": finished("Sable"),
        "%1 of %L2": finished("Sur %L2, %1"),
        "%n dunes": finished("<numerusform>%n dune</numerusform><numerusform>%n dunes</numerusform>"),
        "Ctrl+E": finished("Ctrl+E"),
    }

    def check(self, messages):
        with tempfile.TemporaryDirectory() as folder:
            files = [Path(folder, name) for name in ("template.ts", "good.ts", "tried.ts")]
            for file, contents in zip(files, (dict.fromkeys(self.good, ""), self.good, messages)):
                file.write_text(catalogue(contents), encoding="utf-8")
            return subprocess.run([sys.executable, CHECK, *files], capture_output=True, text=True)

    def test_a_whole_translation_passes(self):
        self.assertEqual(self.check(self.good).returncode, 0)

    def test_each_fault_fails_and_is_named(self):
        for source, translation, problem in [
            ("Sand", None, "is missing"),
            ("Sand", '<translation type="unfinished">Sable</translation>', "is unfinished"),
            ("Sand", finished(" "), "is empty"),
            ("Sand", finished("Sable %1"), "has other placeholders"),
            ("%1 of %L2", finished("%1"), "has other placeholders"),
            ("%1 of %L2", finished("%L1 sur %L2"), "has other placeholders"),
            ("%n dunes", finished("<numerusform>%n dune</numerusform><numerusform/>"), "is empty"),
            ("Ctrl+E", finished("Strg+E"), "is a shortcut"),
            ("Rock", finished("Roche"), "is no longer in the source"),
        ]:
            with self.subTest(source=source, translation=translation):
                messages = {**self.good, source: translation}
                result = self.check({key: value for key, value in messages.items() if value})
                self.assertEqual(result.returncode, 1)
                self.assertIn(f'tried.ts: Core: "{source}" {problem}', result.stderr)
                self.assertIn("Problems: 1.", result.stderr)


if __name__ == "__main__":
    unittest.main()
