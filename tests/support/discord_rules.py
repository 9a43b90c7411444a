"""What Discord would refuse or misread, from its documentation and apart from the bot's own figures."""

import csv
import re

BUTTON, TEXT_INPUT, LABEL = 2, 4, 18
MIB = 2**20

HOSTILE = r"=cmd @everyone **bold** $\x{$ [a](b)"
"""A formula, a ping, markdown, a link, and mathematics that matplotlib can't parse."""
LIVE_MARKUP = re.compile(r"@everyone|\*\*bold|(?<!\\)\[a\]\(b\)")
FORMULA = re.compile(r"[=@\t\r]|[+-](?![\d.]+(?:e-?\d+)?$)")


def within(what, value, least, most):
    size = value if isinstance(value, int) else len(value or "")
    assert least <= size <= most, f"{what} is {size}, not {least} to {most}: {str(value)[:200]}"


def check_commands(commands):
    within("commands", commands, 1, 100)
    for command in commands:
        within(f"the text of /{command['name']}", _check_option(command), 1, 8000)


def _check_option(option):
    """A command, group or parameter. Gives how many characters it counts for."""
    name, inner, choices = option["name"], option.get("options", ()), option.get("choices", ())
    assert re.fullmatch(r"[a-z\d_-]{1,32}", name)
    within(f"the description of {name}", option["description"].strip("…"), 1, 100)
    within(f"the options of {name}", inner, 0, 25)
    required = [each.get("required", False) for each in inner]
    assert required == sorted(required, reverse=True)
    check_choices(choices)
    own = [name, option["description"], *(f"{choice['name']}{choice['value']}" for choice in choices)]
    return sum(map(len, own)) + sum(map(_check_option, inner))


def check_choices(choices):
    within("choices", choices, 0, 25)
    for choice in choices:
        within("a choice's name", choice["name"], 1, 100)
        within("a choice's value", str(choice["value"]), 1, 100)


def check_modal(modal):
    within("a modal's title", modal["title"], 1, 45)
    within("a modal's id", modal["custom_id"], 1, 100)
    within("a modal's inputs", modal["components"], 1, 5)
    for label in modal["components"]:
        box = label["component"]
        assert (label["type"], box["type"]) == (LABEL, TEXT_INPUT)
        within("an input's label", label["label"], 1, 45)
        within("an input's placeholder", box.get("placeholder"), 0, 100)
        within("an input's value", box.get("value"), 0, 4000)


async def check_message(message):
    assert message.content or message.embeds
    within("content", message.content, 0, 2000)
    within("embeds", message.embeds, 0, 10)
    within("the embeds' text", sum(map(len, message.embeds)), 0, 6000)
    for embed in message.embeds:
        _check_embed(embed)
    _check_rows([row if isinstance(row, dict) else row.to_dict() for row in message.components])
    await _check_files(message.attachments)


def _check_embed(embed):
    assert len(embed) or embed.image, "the embed is empty"
    within("a title", embed.title, 0, 256)
    within("a description", embed.description, 0, 4096)
    within("a footer", embed.footer.text, 0, 2048)
    within("fields", embed.fields, 0, 25)
    for field in embed.fields:
        within("a field's name", field.name.strip(), 1, 256)
        within("a field's value", field.value.strip(), 1, 1024)
    # Discord formats nothing in a footer or a code block.
    for text in (embed.title, embed.description, *(text for f in embed.fields for text in (f.name, f.value))):
        parts = (text or "").split("```")
        assert len(parts) % 2, f"a code block is left open: {text}"
        assert not LIVE_MARKUP.search("".join(parts[::2])), f"a player's text is not escaped: {text}"


def _check_rows(rows):
    within("rows", rows, 0, 5)
    ids = [item["custom_id"] for row in rows for item in row["components"]]
    assert len(set(ids)) == len(ids)
    for items in (row["components"] for row in rows):
        within("a row", items, 1, 5 if all(item["type"] == BUTTON for item in items) else 1)
        for item in items:
            within("a custom id", item["custom_id"], 1, 100)
            if item["type"] == BUTTON:
                within("a button's label", item["label"].strip(), 1, 80)
            else:
                _check_menu(item)


def _check_menu(menu):
    options = menu["options"]
    within("a menu's placeholder", menu.get("placeholder"), 0, 150)
    within("a menu's options", options, 1, 25)
    within("a menu's most picks", menu["max_values"], max(1, menu["min_values"]), len(options))
    within("a menu's picks", sum(option.get("default", False) for option in options), 0, menu["max_values"])
    assert len({option["value"] for option in options}) == len(options)
    for option in options:
        within("an option's label", option["label"].strip(), 1, 100)
        within("an option's value", option["value"], 1, 100)
        within("an option's description", option.get("description"), 0, 100)


async def _check_files(files):
    within("files", files, 0, 10)
    within("the files' bytes", sum(file.size for file in files), 0, 25 * MIB)
    assert len({file.filename for file in files}) == len(files)
    for file in files:
        within(f"the bytes of {file.filename}", file.size, 1, 10 * MIB)
        assert re.fullmatch(r"[^/\\\n]{1,250}\.\w+", file.filename)
        if file.filename.endswith(".csv"):
            rows = csv.reader((await file.read()).decode("utf-8-sig").splitlines())
            assert [cell for row in rows for cell in row if FORMULA.match(cell)] == []
