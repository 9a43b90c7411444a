"""The manual's examples work, and its links and commands exist."""

import re
import shlex
from pathlib import Path

import pytest

from bot.cli import parser
from bot.discord.client import Theorycraft
from bot.examples import SHEET

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def examples(page):
    """The lines after "> " in `text` blocks, and sheets in `yaml` blocks. A page is one conversation."""
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE):
        if language == "text":
            yield from re.findall(r"^> (.+)", block, re.MULTILINE)
        elif language == "yaml" and "species:" in block:
            yield block


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
async def test_each_example_is_understood_and_answered(talk, page):
    admin = talk.but(manages_server=True)
    await admin.say(SHEET)
    for text in examples(page):
        reply = await admin.say(text)
        assert not reply.failed, (text, reply.problems)
        assert reply.intent != "other", text


@each_page
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


@each_page
def test_shell_commands_parse_and_benchmarks_exist(page):
    text = page.read_text()
    for line in re.findall(r"^(?:theorycraft|python3 start\.py) (?!test)(.+)", text, re.MULTILINE):
        parser().parse_args(shlex.split(line, comments=True) or ["tour"])
    modules = re.findall(r"python -m (benchmarks[\w.]+)", text)
    assert [name for name in modules if not (ROOT / f"{name.replace('.', '/')}.py").exists()] == []


def test_each_slash_command_that_the_manual_names_exists(engine, settings):
    tree = Theorycraft(engine, settings).tree
    commands = {command.qualified_name for command in tree.walk_commands()}
    groups = {name.partition(" ")[0] for name in commands if " " in name}
    text = "".join(page.read_text() for page in PAGES)
    named = {
        f"{first} {second}" if second and first in groups else first
        for first, second in re.findall(r"`/([a-z]+)(?: ([a-z-]+))?(?=[` ])", text)
    }
    assert named - commands - {"attach", "health"} == set()
