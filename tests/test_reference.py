"""The generated reference is complete and current, and the manual's links resolve."""

import re
import runpy
from pathlib import Path

import pytest

from yoloslim.config import list_keys

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/**/*.md"))]


@pytest.fixture(scope="module")
def generator():
    return runpy.run_path(str(ROOT / "docs/generate_reference.py"))


def read_without_code_blocks(page):
    text = page.read_text(encoding="utf-8")
    return re.sub(r"^ *```.*?^ *```", "", text, flags=re.MULTILINE | re.DOTALL)


def list_anchors(page):
    """Return the anchors that GitHub derives from the headings."""
    headings = re.findall(r"^#+ (.+)$", read_without_code_blocks(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def list_broken_links(page):
    text = re.sub(r"`[^`\n]*`", "", read_without_code_blocks(page))
    broken_links = []
    for link in re.findall(r'(?:\]\(|(?:src|href)=")([^\s)"]+)', text):
        if re.match(r"[a-z]+:", link):
            continue
        path, _, anchor = link.partition("#")
        destination = page.parent / path if path else page
        if not destination.exists() or (anchor and anchor not in list_anchors(destination)):
            broken_links.append(link)
    return broken_links


def test_every_schema_key_has_a_description(generator):
    descriptions = generator["read_descriptions"]()
    keys = {re.sub(r".*\.schedule\.", "baseline.schedule.", key) for key in list_keys()}
    assert sorted(key for key in keys - {"target"} if not descriptions.get(key)) == []


def test_the_settings_page_lists_every_schema_key(generator):
    page = generator["build_settings_page"]()
    listed = re.findall(r"^(?:\| `|## )([a-z][\w.]*)", page, re.MULTILINE)
    expected = {key.rpartition(".schedule.")[2] for key in list_keys()} | {"schedule"}
    assert sorted(listed) == sorted(expected)


def test_the_committed_pages_equal_the_generated_pages(generator):
    for path, expected in generator["build_pages"]().items():
        assert path.read_text(encoding="utf-8") == expected, "run docs/generate_reference.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_relative_links_and_anchors_resolve(page):
    assert list_broken_links(page) == []


def test_a_missing_file_or_anchor_is_a_broken_link(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `run` command\n[a](#the-run-command) [b](page.md#absent) [c](https://example.org)\n"
        '<img src="absent.png">\n```sh\n# absent\n[d](ignored.md)\n```\n'
    )
    assert list_broken_links(page) == ["page.md#absent", "absent.png"]
