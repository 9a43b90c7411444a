"""Where the public data lives. Each address is a setting of the same name."""

from pydantic import BaseModel


class Sources(BaseModel):
    scryfall_url: str = "https://api.scryfall.com"
    spellbook_url: str = "https://json.commanderspellbook.com/variants.json.gz"
    github_api_url: str = "https://api.github.com"
    github_raw_url: str = "https://raw.githubusercontent.com"
    tournaments_repository: str = "fbettega/MTG_decklistcache"
    precons_repository: str = "taw/magic-preconstructed-decks"
    league_repository: str = "DragonBallZLeague/SparkingZero"
    saga_repository: str = "docflowGM/foundryvtt-swse"
