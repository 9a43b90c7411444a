"""Chat Completions on any OpenAI-compatible endpoint."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import BaseModel, ValidationError


class ModelFailed(Exception):
    """The model gave nothing usable. The text completes "The language model ..."."""


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Completion:
    text: str
    parsed: BaseModel | None
    tool_calls: tuple[ToolCall, ...]
    tokens: int | None
    """What the endpoint says that the call used, if it says."""


@dataclass(frozen=True)
class Endpoint:
    name: str
    api_key: str = field(repr=False)
    base_url: str | None
    timeout_seconds: float

    @cached_property
    def client(self) -> Any:
        import openai  # costs over a second, which only bots with a model should pay

        # No retries: a player is waiting, and the path without a model is at hand.
        return openai.OpenAI(
            api_key=self.api_key, base_url=self.base_url, timeout=self.timeout_seconds, max_retries=0
        )

    def complete(
        self,
        messages: list[dict[str, Any]],
        most_tokens: int,
        schema: type[BaseModel] | None = None,
        tools: list[dict[str, Any]] | None = None,
    ) -> Completion:
        options = {"model": self.name, "messages": messages, "max_completion_tokens": most_tokens}
        completions = self.client.chat.completions
        try:
            if schema:
                return _read(completions.parse(response_format=schema, **options))
            return _read(completions.create(**options, **({"tools": tools} if tools else {})))
        except ModelFailed:
            raise
        except Exception as error:  # "compatible" endpoints send shapes that break the client in many ways
            raise ModelFailed(_why(error)) from error


def _read(response: Any) -> Completion:
    choice = response.choices[0]
    message = choice.message
    if message.refusal or choice.finish_reason == "content_filter":
        raise ModelFailed("declined")
    if choice.finish_reason == "length":
        raise ModelFailed("was cut off")
    calls = tuple(
        ToolCall(call.id or f"call_{number}", call.function.name, dict(json.loads(call.function.arguments)))
        for number, call in enumerate(message.tool_calls or ())
    )
    tokens = response.usage and int(response.usage.total_tokens or 0)
    return Completion(
        str(message.content or ""), getattr(message, "parsed", None), calls, max(tokens or 0, 0) or None
    )


def _why(error: Exception) -> str:
    import openai

    reasons: dict[type[Exception], str] = {
        openai.APITimeoutError: "took too long",
        openai.APIConnectionError: "could not be reached",
        openai.RateLimitError: "is over its rate limit",
        openai.AuthenticationError: "refused the key",
        openai.APIStatusError: "answered with an error",
        openai.LengthFinishReasonError: "was cut off",
        openai.ContentFilterFinishReasonError: "declined",
        ValidationError: "answered in the wrong form",
    }
    return next(
        (reason for kind, reason in reasons.items() if isinstance(error, kind)), "answered in the wrong form"
    )
