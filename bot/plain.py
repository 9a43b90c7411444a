"""A reply as plain text and as JSON."""

from typing import Any

from graph.reply import Question, Reply


def as_text(reply: Reply) -> str:
    blocks = [
        "\n".join(filter(None, [reply.title, reply.text])),
        *("\n".join(section.plain_lines()) for section in reply.sections),
        "\n".join(f"⚠ {problem}" for problem in reply.problems),
        question_text(reply.question) if reply.question else "",
        "\n".join(reply.notes),
    ]
    return "\n\n".join(filter(None, blocks))


def as_json(reply: Reply, *posts: Reply) -> dict[str, Any]:
    """The public shape, for `chat --json` and HTTP, with the text of what the request made the bot post."""
    question = reply.question
    return {
        "intent": reply.intent or "other",
        "text": "\n\n".join(map(as_text, [reply, *posts])),
        "question": question and {"text": question.text, "choices": [c.label for c in question.choices]},
        "problems": list(reply.problems),
        **reply.facts.model_dump(mode="json"),
        "files": [{"name": file.name, "text": file.text()} for file in reply.files if file.suffix != ".zip"],
    }


def question_text(question: Question) -> str:
    return "\n".join(
        [question.text, *(f"{n}. {choice.label}" for n, choice in enumerate(question.choices, 1))]
    )
