import aiohttp
import pytest

from bot.http import tokens
from bot.http.server import BODY_BYTES, listening
from knowledge.store.documents import Scope

ALICE = Scope("league", "alice")
INLINE = {
    "format": "Modern",
    "total_cards": 60,
    "cards": [
        {"card": {"id": "1", "name": "Shock", "cmc": 1.0, "colors": ["R"]}, "quantity": 4},
        {"name": "Mountain", "quantity": 56},
    ],
}


@pytest.fixture
def games():
    return ("magic",)


@pytest.fixture
async def call(engine):
    own = tokens.issue(engine.store, ALICE)
    async with listening(engine, "127.0.0.1", 0) as address, aiohttp.ClientSession(address) as session:

        async def call(path, body=None, token=own, **options):
            method = "GET" if body is None and not options else "POST"
            headers = {"Authorization": f"Bearer {token}"}
            async with session.request(method, path, json=body, headers=headers, **options) as response:
                return response.status, await response.json()

        call.token = own
        yield call


def copies(reply):
    return {card["name"]: card["quantity"] for card in reply["deck"]["cards"]}


async def test_chat_builds_for_the_tokens_user_alone(call, engine, talk):
    body = {"message": "Build a Standard Aggro deck with red and white", "context": {"user": "bob"}}
    status, reply = await call("/api/chat", body)
    assert (status, reply["deck"]["legal"]) == (200, True)
    assert (await talk.say("show my deck")).facts.deck
    status, reply = await call(
        "/api/chat", {"message": "show my deck"}, tokens.issue(engine.store, Scope("league", "bob"))
    )
    assert (status, reply["deck"]) == (400, None)


async def test_a_structured_request_takes_a_threshold_and_tries(call):
    wishes = {
        "format": "Standard",
        "colors": ["R", "W"],
        "archetype": "Aggro",
        "quality_threshold": 1,
        "max_iterations": 2,
    }
    _, reply = await call("/api/chat", {"deck_request": wishes})
    assert {"Plains", "Mountain"} <= set(copies(reply))
    assert "best of 2 tries" in reply["problems"][0]


@pytest.mark.parametrize("path", ["/api/modify-deck", "/api/chat"])
async def test_an_inline_deck_is_modified(call, path):
    change = {"user_prompt": "swap shock for lightning bolt", "run_quality_check": False}
    status, reply = await call(path, {"existing_deck": INLINE, "modification": change})
    assert (status, reply["intent"], copies(reply)) == (
        200,
        "modify_deck",
        {"Lightning Bolt": 4, "Mountain": 56},
    )


async def test_only_a_live_token_gets_in(call, engine):
    assert await call("/health", token="") == (200, {"status": "ok"})
    for token in (
        "",
        "nonsense",
        call.token.replace("alice", "bob", 1),
        call.token.replace("league", "rivals", 1),
    ):
        assert (await call("/api/chat", {"message": "help"}, token))[0] == 401
    assert tokens.revoke(engine.store, ALICE) == 1
    assert (await call("/api/chat", {"message": "help"}))[0] == 401


@pytest.mark.parametrize(
    ("data", "status", "named"),
    [
        ("{}", 400, "“message”"),
        ("{oops", 400, "JSON"),
        ("[" * 100_000, 400, "recursion"),
        ('{"deck_request": {"format": "chess"}}', 400, "Standard"),
        ('{"existing_deck": {"cards": [{"name": "Shock", "quantity": -1}]}}', 400, "quantity"),
        (" " * (BODY_BYTES + 1), 413, "size"),
    ],
    ids=range(6),
)
async def test_a_bad_body_is_named(call, data, status, named):
    answer = await call("/api/chat", data=data)
    assert (answer[0], named in answer[1]["problems"][0]) == (status, True)
