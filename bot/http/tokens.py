"""Bearer tokens. Each is tied to one server and acts as one user, and only its hash is kept."""

import hashlib
import re
import secrets

from knowledge.store import Store
from knowledge.store.documents import Scope
from knowledge.store.works import Kind
from rules.errors import BadInput
from rules.model import Frozen

_ID = r"[A-Za-z0-9_-]{1,64}"
_TOKEN = re.compile(rf"tc\.({_ID})\.({_ID})\.{_ID}")


class Grant(Frozen):
    """A token grants nothing beyond being its user, so there is nothing more to keep."""


TOKENS = Kind("token", Grant)


def issue(store: Store, scope: Scope) -> str:
    token = f"tc.{scope.server}.{scope.user}.{secrets.token_urlsafe(32)}"
    if not _TOKEN.fullmatch(token):
        raise BadInput(
            "Give the server and the user as Discord ids, or as names of letters, digits, - and _."
        )
    store.documents.put(TOKENS, scope, Grant(), _hashed(token))
    return token


def revoke(store: Store, scope: Scope) -> int:
    count, _ = store.documents.stamp(TOKENS, scope)
    store.documents.remove(TOKENS, scope)
    return count


def holder(store: Store, token: str) -> Scope | None:
    if not (parts := _TOKEN.fullmatch(token)):
        return None
    scope = Scope(server=parts[1], user=parts[2])
    return scope if store.documents.get(TOKENS, scope, _hashed(token)) else None


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
