"""The manual leaves nothing out, and its links lead somewhere."""

import re
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from pkgutil import iter_modules
from urllib.parse import unquote, urlsplit

import msgspec
from markdown_it import MarkdownIt

import madi.tools
from madi import Client, events
from madi.errors import Refusal
from madi.settings import Settings
from madi.tools.interface import Tool
from testkit.surface import commands, descendants

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
MARKDOWN = MarkdownIt().enable("table")


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def rows(page, heading):
    """The table rows under a heading. Each is its cells, and each cell the code spans in it."""
    (section,) = re.findall(rf"^## {heading}\n(.*?)(?=^## |\Z)", text_of(page), re.MULTILINE | re.DOTALL)
    lines = (line for line in section.splitlines() if line.startswith("|"))
    return [[re.findall("`(.+?)`", cell) for cell in line.split("|")[1:-1]] for line in lines]


def test_every_setting_has_a_row_and_no_page_names_one_that_is_not_read():
    settings = {f"MADI_{name.upper()}" for name in Settings.model_fields}
    assert set(re.findall(r"^\| `(MADI_\w+)`", text_of("docs/settings.md"), re.MULTILINE)) == settings

    source = "".join(map(text_of, ROOT.glob("src/madi/**/*.py")))
    read_apart = set(re.findall(r'"(MADI_\w+)"', source))
    assert {
        name for page in PAGES for name in re.findall(r"MADI_\w+", text_of(page))
    } == settings | read_apart


def test_every_event_and_error_code_has_a_row():
    listed = {row[0][0]: row[1] for row in rows("docs/chat-api.md", "Events") if row[0]}
    codes = msgspec.json.schema(events.ErrorCode)["enum"]
    assert listed.keys() - {"error.code"} == {*events.EVENT_TYPES, *codes}

    for name, kind in events.EVENT_TYPES.items():
        assert set(kind.__struct_fields__) - set(listed[name]) == set(), name


def test_every_refusal_has_a_row_with_its_status():
    table = re.findall(r"^\| (\d{3}) \|(.*?)\|", text_of("docs/chat-api.md"), re.MULTILINE)
    listed = {(int(status), code) for status, cell in table for code in re.findall("`(.+?)`", cell)}
    assert listed == {(kind.status, kind.code) for kind in descendants(Refusal)}


def test_every_built_in_tool_has_a_row():
    for module in iter_modules(madi.tools.__path__):
        import_module(f"madi.tools.{module.name}")
    built_in = {kind.spec.name for kind in descendants(Tool) if hasattr(kind, "spec")}
    assert {name for row in rows("docs/agent.md", "Tools") for name in row[0]} == built_in


def test_every_command_has_a_row_with_its_options():
    listed = {}
    for usage, *_ in rows("docs/commands.md", "All commands"):
        for line in usage:
            listed[re.match(r"madi( [a-z][a-z-]*)+", line)[0]] = set(re.findall(r"--[\w-]+", line))
    assert listed == {
        name: {flag for each in command.params for flag in each.opts if flag.startswith("--")}
        for name, command in commands().items()
    }


def test_every_method_of_the_client_has_a_row():
    listed = {call.partition("(")[0] for row in rows("docs/client.md", "Methods") for call in row[0]}
    assert listed == {name for name in vars(Client) if not name.startswith("_")}


def links_of(page):
    inline = (child for token in MARKDOWN.parse(text_of(page)) for child in token.children or ())
    return [target for token in inline if (target := token.attrs.get("href") or token.attrs.get("src"))]


def anchors_of(page):
    """As GitHub makes them."""
    tokens, anchors = MARKDOWN.parse(text_of(page)), set()
    for token, title in pairwise(tokens):
        if token.type == "heading_open":
            words = "".join(child.content for child in title.children).lower()
            slug = re.sub(r"[^\w\- ]", "", words).replace(" ", "-")
            anchors.add(
                next(each for each in (slug, *(f"{slug}-{n}" for n in range(1, 9))) if each not in anchors)
            )
    return anchors


def test_every_relative_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for link in links_of(page):
            if (parts := urlsplit(link)).scheme:
                continue
            target = page.parent / unquote(parts.path) if parts.path else page
            if not target.exists() or (parts.fragment and unquote(parts.fragment) not in anchors_of(target)):
                broken.append(f"{page.name}: {link}")
    assert not broken, "\n".join(broken)


def test_both_readmes_link_to_every_page():
    for readme in ROOT.glob("README*.md"):
        assert {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")} - set(links_of(readme)) == set()
