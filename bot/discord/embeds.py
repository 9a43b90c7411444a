"""A reply as an embed, within Discord's limits, with all its text kept as text."""

import re
from collections.abc import Iterator

import discord

from bot.discord import limits
from graph.reply import Line, Reply, Section
from rules.wording import clipped

FINE, WARNING, FAILED = 0x5865F2, 0xF0B232, 0xDA373C
BLANK = "\u200b"
OVERFLOW_NOTE = "This is too long for one message. The attached file has all of it."
MOST_PROBLEMS = 8
CODE = "```\n{}\n```"

_MARKUP = re.compile(r"[\\*_~`|\[]|^[ \t]*(?:[>#]|-(?=[ #]))|<(?=[a-z]*:|/)", re.MULTILINE)
_EVERYONE = re.compile(r"@(everyone|here)")


def escaped(text: str) -> str:
    """Text that Discord shows as typed. A mention still shows as a name, and pings nobody."""
    text = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    return _EVERYONE.sub(f"@{BLANK}\\1", text)


def embed_for(reply: Reply) -> tuple[discord.Embed, bool]:
    """The embed, and whether it holds the whole reply."""
    problems = [f"⚠️ {problem}" for problem in reply.problems[:MOST_PROBLEMS]]
    asked = [reply.question.text] if reply.question else []
    description = escaped("\n".join(filter(None, [reply.text, *problems, *asked])))
    sections = reply.sections
    if len(sections) == 1 and sections[0].verbatim and not sections[0].title:
        # A list to copy must stay one block, and the description has four times a field's room.
        block = CODE.format("\n".join(_line(line, verbatim=True) for line in sections[0].lines))
        if len(description) + len(block) < limits.DESCRIPTION:
            description, sections = f"{description}\n{block}", ()
    footer = "\n".join(reply.notes)
    embed = discord.Embed(
        title=clipped(escaped(reply.title), limits.TITLE) or None,
        description=clipped(description, limits.DESCRIPTION) or None,
        colour=FAILED if reply.failed else WARNING if reply.problems else FINE,
    )
    short_footer = clipped(footer, limits.FOOTER // 2)
    whole = (
        len(description) <= limits.DESCRIPTION
        and footer == short_footer
        and len(problems) == len(reply.problems)
    )
    room = limits.EMBED_TOTAL - len(short_footer) - len(OVERFLOW_NOTE) - 100  # an emoji may count as two
    for title, value, narrow in (field for section in sections for field in _fields(section)):
        whole = whole and len(value) <= limits.FIELD
        value = clipped(value, limits.FIELD)
        if len(embed.fields) == limits.FIELDS or len(embed) + len(title) + len(value) > room:
            whole = False
            break
        embed.add_field(name=title, value=value, inline=narrow)
    embed.set_footer(text="\n".join(filter(None, [short_footer, "" if whole else OVERFLOW_NOTE])) or None)
    return embed, whole


def _fields(section: Section) -> Iterator[tuple[str, str, bool]]:
    """A section, split between lines where it is too long for one field."""
    title = clipped(escaped(section.title), limits.TITLE) or BLANK
    frame = CODE if section.verbatim else "{}"
    chunks: list[str] = []
    for line in (_line(line, section.verbatim) for line in section.lines):
        if chunks and len(frame) + len(chunks[-1]) + len(line) < limits.FIELD - 40:
            chunks[-1] += f"\n{line}"
        else:
            chunks.append(line)
    for number, chunk in enumerate(chunks):
        yield BLANK if number else title, frame.format(chunk.strip("\n") or BLANK), section.narrow


def _line(line: str | Line, verbatim: bool) -> str:
    if verbatim:
        return (line if isinstance(line, str) else f"{line.lead} {line.text}").replace("`", f"`{BLANK}")
    return (
        escaped(line)
        if isinstance(line, str)
        else f"**{escaped(line.lead.strip())}** {escaped(line.text)}".rstrip()
    )
