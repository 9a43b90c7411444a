"""The subgraph in which the model calls tools: `think` and `tools`, until it has an answer."""

from collections.abc import Callable, Sequence
from typing import Any

from langchain_core.messages import AIMessage, convert_to_openai_messages
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from graph.model.endpoint import Completion, ModelFailed
from rules.errors import PlayerError

Messages = list[dict[str, Any]]
Think = Callable[[Messages, list[dict[str, Any]]], Completion]

MOST_STEPS = 100  # a backstop: `think` fails on its own bounds long before


def use_tools(opening: Messages, tools: Sequence[BaseTool], think: Think) -> Messages:
    """The whole exchange, ending with the first message in which the model calls no tool."""
    schemas = [convert_to_openai_tool(tool) for tool in tools]

    def call_model(state: MessagesState) -> MessagesState:
        completion = think(convert_to_openai_messages(state["messages"]), schemas)
        if not {call.name for call in completion.tool_calls} <= {tool.name for tool in tools}:
            raise ModelFailed("asked for a tool that doesn't exist")
        calls = [{"id": call.id, "name": call.name, "args": call.arguments} for call in completion.tool_calls]
        return {"messages": [AIMessage(completion.text, tool_calls=calls)]}

    graph = StateGraph(MessagesState)
    graph.add_node("think", call_model)
    graph.add_node("tools", ToolNode(tools, handle_tool_errors=_told_to_model))
    graph.add_edge(START, "think")
    graph.add_conditional_edges("think", tools_condition)
    graph.add_edge("tools", "think")
    start: Any = {"messages": opening}
    end = graph.compile(checkpointer=False).invoke(
        start, {"recursion_limit": MOST_STEPS, "max_concurrency": 1}
    )
    return list(convert_to_openai_messages(end["messages"]))


def _told_to_model(error: Exception) -> str:
    return str(error) if isinstance(error, PlayerError) else "That call failed. Check its arguments."
