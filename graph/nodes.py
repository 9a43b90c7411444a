"""The graph's nodes. They run in their request's thread, off the event loop."""

from typing import cast

from langgraph.runtime import Runtime

from graph import conversation, general, routing, saved_work
from graph.game import handler_of
from graph.language.answers import picked
from graph.language.reader import read
from graph.model.errand import AskModel
from graph.provenance import provenance
from graph.reply import Reply
from graph.requests import MOST_PARTS, Build, Choose, Message, Request, Several
from graph.sequence import Done, carrying, joined, may_follow
from graph.state import Context, State, moving_on
from rules.errors import PlayerError, Refusal
from rules.verdict import Verdict
from rules.wording import counted


def route(state: State, runtime: Runtime[Context]) -> State:
    """Turn free text or a pick into the requests that it stands for, and take up the first."""
    context, request, queue = runtime.context, state["request"], state.get("queue", ())
    turn = context.turn
    conversation.begin(turn, state.get("memory"), request)
    context.check_channel(request)
    while isinstance(request, Choose | Message | Several):
        if isinstance(request, Several):
            turn.unread += request.unread
            queue, request = (*request.requests[1:], *queue), request.requests[0]
        else:
            request = (
                picked(request, turn.memory.question)
                if isinstance(request, Choose)
                else _read(request, context)
            )
            conversation.understood(
                turn, request, (c for game in context.games.values() for c in game.cabinets)
            )
    if len(queue) >= MOST_PARTS:
        raise Refusal(f"I do at most {MOST_PARTS} things for one message, so I did none. Send them in parts.")
    context.game_of(request)  # which refuses a game that is off
    return {"request": request, "queue": queue}


def _read(message: Message, context: Context) -> Request:
    turn = context.turn
    if message.within:
        context.game_of(message.within)
    with turn.only_looking():
        reading = read(message, context.games, turn)
    request = routing.decide(reading, message, context.games, model=turn.adviser is not None)
    if not isinstance(request, AskModel):
        turn.notes += reading.notes
    return request


def parse(state: State, runtime: Runtime[Context]) -> State:
    context, request = runtime.context, state["request"]
    return {"project": handler_of(request, context.games[request.game].projects).run(request, context.turn)}


def build(state: State, runtime: Runtime[Context]) -> State:
    runtime.context.turn.progress("Building…")
    return {"project": state["project"].built(runtime.context.turn)}


def verify(state: State, runtime: Runtime[Context]) -> State:
    return {"project": state["project"].judged(runtime.context.turn)}


def refine(state: State, runtime: Runtime[Context]) -> State:
    verdicts = state["project"].verdicts
    runtime.context.turn.progress(f"Try {len(verdicts)} scored {verdicts[-1].overall:.2f}. Refining…")
    return {"project": state["project"].improved(runtime.context.turn)}


def finish(state: State, runtime: Runtime[Context]) -> State:
    """Complete the best try that was seen, as with a sideboard, and save it."""
    threshold, verdicts = cast(Build, state["request"]).threshold, state["project"].verdicts
    best = max(verdicts, key=lambda verdict: verdict.rank)
    reply = state["project"].finished(runtime.context.turn)
    if not best.passes(threshold):
        reply = reply.but(problems=(_shortfall(best, len(verdicts), threshold), *reply.problems))
    return {"reply": reply}


def handle(state: State, runtime: Runtime[Context]) -> State:
    """The body of `modify`, `answer`, `mentor` and `manage`: one handler for each type of request."""
    context, request = runtime.context, state["request"]
    if isinstance(request, saved_work.SavedWork):
        return {"reply": saved_work.manage(request, context.cabinet(request), context.turn)}
    if game := context.game_of(request):
        return {"reply": handler_of(request, game.handlers).run(request, context.turn)}
    return {"reply": general.answer(request, context)}


def record(state: State, runtime: Runtime[Context]) -> State:
    """Keep one request's reply with its small print, and move on to whatever may still run."""
    context, request, reply = runtime.context, state["request"], cast(Reply, state["reply"])
    turn, queue = context.turn, state.get("queue", ())
    try:
        game = context.game_of(request)
    except PlayerError:
        game = None  # the reply already says so
    reply = reply.but(
        intent=saved_work.intent_of(request, game.cabinets if game else ()) or reply.intent or request.intent,
        notes=(*reply.notes, *(provenance(reply, game, turn) if game else ())),
    )
    if queue and Done(request, reply).only_asks:
        reply, queue = carrying(reply, queue), ()
    elif reply.failed and not all(may_follow(request, later) for later in queue):
        left = f"So I didn't go on to {routing.gloss(queue, context.games)}."
        reply, queue = reply.but(problems=(*reply.problems, left)), ()
    if not (reply.failed and isinstance(request, Choose)):  # an old picker must not close the newer question
        reply = conversation.answered(turn, request, reply, game.name if game else "")
    done = (*state.get("done", ()), Done(request, reply))
    turn.id = f"{turn.id.partition('#')[0]}#{len(done)}"
    errand = None if isinstance(request, AskModel) else state.get("errand")
    following = (*filter(None, [reply.then]), *queue) or ((errand.asked,) if errand else ())
    return moving_on(following) | {"done": done, "errand": errand}


def respond(state: State, runtime: Runtime[Context]) -> State:
    """Join the replies, own up to what was left out, and remember what was said."""
    turn, done = runtime.context.turn, state["done"]
    reply = joined(done)
    if len(done) > 1:
        turn.memory = turn.memory.after(reply, "")
    left_out = [f"I left out {routing.quoted(turn.unread)}, which I couldn't place."] if turn.unread else []
    reply = reply.but(
        problems=(*reply.problems, *left_out), notes=tuple(dict.fromkeys((*reply.notes, *turn.notes)))
    )
    return {"memory": conversation.ended(turn, reply), "reply": reply}


def _shortfall(verdict: Verdict, tries: int, threshold: float) -> str:
    if not verdict.legal:
        why = "it breaks a rule"
    elif verdict.overall < threshold:
        why = f"it scores {verdict.overall:.2f}, below the threshold of {threshold:.2f}"
    else:
        why = "one of its scores is very low"
    return f"This is the best of {counted(tries, 'try', 'tries')}, but {why}."
