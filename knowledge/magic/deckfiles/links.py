"""Deck sites, and how to get a list out of each. Most forbid automated requests, so none is ever called."""

import re

SITES = {
    "moxfield.com": ("Moxfield", "choose More, then Export, and copy the list"),
    "archidekt.com": ("Archidekt", "choose Export deck, then Text, and copy the list"),
    "mtggoldfish.com": ("MTGGoldfish", "choose Download for a text file"),
    "tappedout.net": ("TappedOut", "choose Download / Export, then Text"),
    "deckstats.net": ("Deckstats", "choose Export, and copy the list"),
    "aetherhub.com": ("AetherHub", "choose Export, for Arena or MTGO"),
    "mtgtop8.com": ("MTGTop8", "choose Export, then MTGO"),
    "mtgdecks.net": ("MTGDecks", "choose Download for a text file"),
    "edhrec.com": ("EDHREC", "copy the deck to the clipboard"),
    "manabox.app": ("ManaBox", "choose Share, then export it as text"),
    "manastack.com": ("ManaStack", "export the deck as text"),
    "deckbox.org": ("Deckbox", "choose Tools, then Export"),
    "melee.gg": ("Melee", "copy the decklist for Arena or MTGO"),
    "untapped.gg": ("Untapped.gg", "choose Copy to MTGA"),
    "topdeck.gg": ("TopDeck.gg", "copy the decklist"),
    "mtgo.com": ("MTGO's site", "choose Download Decklist"),
    "scryfall.com/@": ("Scryfall", "choose Download, then a text file"),
}

_LINK = re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, SITES))})(?:(?<=@)|/)\S", re.IGNORECASE)


def how_to_export(text: str) -> str | None:
    """A line for the first link to a deck site in the text, if it has one."""
    if not (link := _LINK.search(text)):
        return None
    site, steps = SITES[link[1].lower()]
    return (
        f"I can't open links to {site}. On the deck's page, {steps}; then paste it here or attach the file."
    )
