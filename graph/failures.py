"""Sorting failures into questions, messages for the player, and bugs."""

import logging

from graph.reply import Failure, Reply, Unclear
from rules.errors import BadInput, Busy, PlayerError, Unavailable

log = logging.getLogger(__name__)

FAILURES: dict[type[PlayerError], Failure] = {BadInput: "input", Busy: "busy", Unavailable: "outage"}


def reply_to_failure(error: Exception, request_id: str) -> Reply:
    if isinstance(error, Unclear):
        return Reply(question=error.question)
    if isinstance(error, Unavailable):
        log.warning("request %s: %s (%r)", request_id, error, error.__cause__)
    if isinstance(error, PlayerError):
        failure = next((failure for kind, failure in FAILURES.items() if isinstance(error, kind)), "refusal")
        return Reply(problems=(str(error),), failure=failure)
    log.error("request %s failed", request_id, exc_info=error)
    problem = f"Something went wrong on my side. Whoever runs the bot can find it in the log as {request_id}."
    return Reply(problems=(problem,), failure="bug")
