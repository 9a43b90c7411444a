"""The one graph."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Literal, cast, get_args

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from graph import nodes
from graph.failures import reply_to_failure
from graph.model.agent import agent
from graph.requests import Build, Route
from graph.state import Context, State

Node = Callable[[State, Runtime[Context]], State]


def build_graph(
    checkpointer: BaseCheckpointSaver[Any] | None,
) -> CompiledStateGraph[State, Context, State, State]:
    graph = StateGraph(State, context_schema=Context)

    def step(name: str, node: Node, then: str) -> None:
        """A node that leads on to another, unless it has made the reply."""
        graph.add_node(name, _guarded(node))
        graph.add_conditional_edges(
            name, lambda state: "record" if state.get("reply") else then, [then, "record"]
        )

    graph.add_edge(START, "route")
    graph.add_node("route", _guarded(nodes.route))
    graph.add_conditional_edges("route", _by_request, [*get_args(Route), "record"])

    step("parse", nodes.parse, then="build")
    step("build", nodes.build, then="verify")
    graph.add_node("verify", _guarded(nodes.verify))
    graph.add_conditional_edges("verify", _by_verdict, ["refine", "finish", "record"])
    step("refine", nodes.refine, then="verify")
    step("finish", nodes.finish, then="record")

    step("modify", nodes.handle, then="record")
    step("answer", nodes.handle, then="record")
    step("mentor", nodes.handle, then="record")
    step("manage", nodes.handle, then="record")

    graph.add_node("agent", _guarded(agent))
    graph.add_conditional_edges("agent", _onward, ["record", "route", "respond"])
    graph.add_node("record", nodes.record)
    graph.add_conditional_edges("record", _onward, ["route", "respond"])
    graph.add_node("respond", nodes.respond)
    graph.add_edge("respond", END)
    return graph.compile(checkpointer)


def _by_request(state: State) -> str:
    return "record" if state.get("reply") else state["request"].route


def _onward(state: State) -> Literal["record", "route", "respond"]:
    return "record" if state.get("reply") else "respond" if state.get("finished") else "route"


def _by_verdict(state: State) -> Literal["refine", "finish", "record"]:
    if state.get("reply"):
        return "record"
    request, verdicts = cast(Build, state["request"]), state["project"].verdicts
    done = verdicts[-1].passes(request.threshold) or len(verdicts) >= request.tries
    return "finish" if done else "refine"


def _guarded(node: Node) -> Any:
    """A failure becomes the reply, so that the conversation still remembers a question."""

    @wraps(node)
    def run(state: State, runtime: Runtime[Context]) -> State:
        try:
            slow = node in (nodes.build, nodes.refine)
            return runtime.context.lanes.run(
                lambda: node(state, runtime), runtime.context.deadline, slow=slow
            )
        except Exception as error:
            return {"reply": reply_to_failure(error, runtime.context.turn.id)}

    return run
