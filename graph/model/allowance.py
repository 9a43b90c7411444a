"""How many tokens each server, and the whole bot, may spend in a day."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from graph.model.endpoint import ModelFailed
from knowledge.store import Store
from knowledge.store.documents import Scope
from knowledge.store.works import Kind
from rules.model import Frozen


class Spend(Frozen):
    day: date = date.min
    tokens: int = 0


SPEND = Kind("model spend", Spend)


@dataclass(frozen=True)
class Allowance:
    """A user's DMs count as a server of their own."""

    per_server: int
    in_all: int

    def reserve(self, store: Store, scope: Scope, tokens: int) -> None:
        """Charge the most that a call can cost before making it, so that calls at once can't overspend."""
        with store.atomic():
            if _add(store, Scope(), tokens) > self.in_all or _add(store, scope, tokens) > self.per_server:
                raise ModelFailed("has used up today's allowance")

    def settle(self, store: Store, scope: Scope, difference: int) -> None:
        with store.atomic():
            _add(store, Scope(), difference)
            _add(store, scope, difference)


def _add(store: Store, scope: Scope, tokens: int) -> int:
    today = datetime.now(UTC).date()

    def added(spend: Spend) -> Spend:
        return Spend(day=today, tokens=max(0, tokens + (spend.tokens if spend.day == today else 0)))

    return store.documents.change(SPEND, scope, added).tokens
