"""Themes that few decks play, but that some commander asks for by name."""

from rules.magic.cards.themes.theme import Sign, Theme


def _kind(subtype: str, plan: str, *, feed: float = 0.1, within: tuple[str, ...] = ()) -> Theme:
    """The cards of one subtype, and those that name it."""
    word = subtype.lower()
    naming = (
        rf"\b{word}s? (?:you control|cards?|spells?|attached|with different)"
        rf"|(?:or more|control an?) {word}s?\b"
    )
    return Theme(
        f"{word}s", f"{subtype}s", (), plan, Sign(types=(subtype,)), Sign(naming), feed, within=within
    )


ODD_THEMES = (
    _kind("Curse", "heaps Curses on its opponents", within=("enchantments",)),
    _kind("Shrine", "gathers Shrines, each of which counts the others", within=("enchantments",)),
    _kind("Room", "unlocks Room after Room", within=("enchantments",)),
    _kind("Gate", "fetches Gates and is paid for each"),
    _kind("Desert", "plays Deserts, spends them and brings them back"),
    Theme(
        "donate",
        "Bad Gifts",
        ("gifts", "donation", "give away"),
        "gives its opponents cards that they don't want",
        Sign(
            r"(?:opponent|player|that player) gains control of|exchange control"
            r"|enters under the control of an opponent"
        ),
        Sign(
            r"you own (?:that (?:your|an) opp|but don't)"
            r"|gains? control of all (?:permanents|creatures) (?:they|you) own|you can't cast creature spells"
            r"|when ~ leaves the battlefield, you (?:lose|discard)|you can't (?:win the game|play lands\.)"
        ),
        feed=0.08,
    ),
    Theme(
        "upkeep",
        "Upkeep Triggers",
        ("upkeep", "extra upkeeps"),
        "piles up cards that pay at every upkeep",
        Sign(
            r"at the beginning of your upkeep, (?:you may )?"
            r"(?:create|draw|you draw|exile the top|reveal|return target|each opp)"
        ),
        Sign(r"additional (?:upkeep|beginning)"),
        feed=0.2,
    ),
    Theme(
        "end-step",
        "Ending the Turn",
        ("end the turn", "sundial"),
        "borrows creatures and turns, and ends the turn before the bill comes",
        Sign(
            r"(?:sacrifice|exile) (?:it|them|th\w+ (?:token|creature)s?) at the beginning of the next end"
            r"|that turn's end step, you lose|(?:the|your) next end step, (?:you lose|discard|sacrifice)"
            r"|discard \w+ cards at the beginning of the next end|(?:has|have) (?:unearth|encore|myriad)",
            keywords=("Encore", "Myriad"),
        ),
        Sign(functions=("end-turn",), only=("Creature", "Artifact")),
    ),
    Theme(
        "tapping",
        "Tapping Down",
        ("tap down", "tappers", "stun counters"),
        "taps its opponents' creatures and is paid for it",
        Sign(
            r"(?<!un)tap (?:up to \w+ |another |x )?target (?:artifact or )?"
            r"(?:creature|nonland|permanent)s?(?! you control)"
            r"|(?<!un)tap all creatures"
        ),
        Sign(
            r"you tap (?:an|one or more) untapped creatures? (?:an opp|your opp)"
            r"|opponent controls becomes tapped"
            r"|tapped creatures? (?:your|target) opponents? control"
        ),
        feed=0.2,
    ),
    Theme(
        "crimes",
        "Crimes",
        ("crime",),
        "targets its opponents every turn and is paid for it",
        Sign(
            r"target (?:opponent|player)|exile target card from a graveyard",
            functions=("creature-removal",),
            only=("Creature", "Artifact", "Enchantment"),
        ),
        Sign(r"commit(?:ted)? a crime"),
        feed=0.22,
    ),
    Theme(
        "voting",
        "Voting",
        ("votes", "council"),
        "calls votes and rigs them",
        Sign(r"each player (?:secretly )?votes"),
        Sign(r"finish voting|while voting"),
        feed=0.1,
    ),
    Theme(
        "time-counters",
        "Time Counters",
        ("time travel", "vanishing"),
        "suspends its spells and hurries them along",
        Sign(keywords=("Suspend", "Vanishing")),
        Sign(r"time travel|suspended cards?"),
        feed=0.12,
        within=("exile",),
    ),
    Theme(
        "land-destruction",
        "Land Destruction",
        ("ponza",),
        "destroys its opponents' lands",
        Sign(
            r"destroy (?:x |two |up to \w+ )?target (?:nonbasic )?lands?\b(?![^\n]*search)|destroy all lands"
        ),
    ),
)
