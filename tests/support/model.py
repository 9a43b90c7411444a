"""A scripted Chat Completions endpoint on loopback, for the real openai client."""

import json
import time
from contextlib import contextmanager

from tests.support.sources import QuietHandler, serving


def says(content, finish="stop", tokens=100, **message):
    text = content if content is None or isinstance(content, str) else json.dumps(content)
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": "scripted",
        "choices": [
            {
                "index": 0,
                "finish_reason": finish,
                "message": {"role": "assistant", "content": text, **message},
            }
        ],
        "usage": {"prompt_tokens": tokens, "completion_tokens": 0, "total_tokens": tokens},
    }


def calls(tool, arguments):
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    call = {"id": "call_1", "type": "function", "function": {"name": tool, "arguments": text}}
    return says(None, "tool_calls", tool_calls=[call])


class ScriptedModel:
    """Each step is a body, a status, or a float of seconds to stall. The last step repeats."""

    def __init__(self):
        self.url = ""
        self.script = [500]
        self.requests = []

    def respond(self, handler):
        self.requests.append(json.loads(handler.rfile.read(int(handler.headers["Content-Length"]))))
        step = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        if isinstance(step, float):
            time.sleep(step)
            step = 500
        status, body = (step, {"error": {"message": "scripted"}}) if isinstance(step, int) else (200, step)
        handler.answer(status, json.dumps(body).encode(), {"Content-Type": "application/json"})


@contextmanager
def scripted_model():
    model = ScriptedModel()

    class Handler(QuietHandler):
        def do_POST(self):
            model.respond(self)

    with serving(Handler) as address:
        model.url = f"{address}/v1"
        yield model
