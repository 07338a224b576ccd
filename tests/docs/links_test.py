"""The manual's links lead to pages, headings and pictures that exist, and no page or picture is left out."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def prose_of(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor of each link that is not to the web."""
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", prose_of(page)))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in links]


class LinksTest(unittest.TestCase):
    def test_links_resolve(self) -> None:
        for page in PAGES:
            for target, anchor in links_of(page):
                with self.subTest(page=page.name, target=target.name, anchor=anchor):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))

    def test_the_readme_lists_every_page(self) -> None:
        listed = {target for target, _ in links_of(ROOT / "README.md")}
        self.assertIn(ROOT / "docs/getting-started.md", listed)
        self.assertEqual(set(ROOT.glob("docs/*.md")) - listed, set())

    def test_every_picture_is_shown(self) -> None:
        shown = {target for page in PAGES for target, _ in links_of(page)}
        pictures = {file for file in ROOT.glob("docs/**/*") if file.suffix in (".jpg", ".png", ".svg")}
        self.assertEqual(pictures - shown, set())


if __name__ == "__main__":
    unittest.main()
