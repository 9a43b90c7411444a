"""Failures that a player should read. Any other exception is a bug, and its text is never shown."""


class PlayerError(Exception):
    """A failure whose message is written for the player."""


class BadInput(PlayerError):
    """The text or file can't be read, or names something that doesn't exist."""


class Refusal(PlayerError):
    """The request is understood, but a rule, a limit or a permission forbids it."""


class Stale(Refusal):
    """What the request acts on has changed since the player saw it."""


class Busy(Refusal):
    """There is too much going on. The same request will work later."""


class Unavailable(PlayerError):
    """Something that the bot depends on has failed. Trying again later may work."""
