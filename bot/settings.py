"""Settings, from the environment or `.env`. `.env.example` describes each."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from knowledge.embedding import EmbedderName
from knowledge.sources import Sources

GameName = Literal["magic", "league", "saga"]
"""As `theorycraft sync` names them."""


class Settings(BaseSettings, Sources):
    model_config = SettingsConfigDict(env_file=".env", env_ignore_empty=True, extra="ignore")

    discord_token: SecretStr | None = None
    message_content_intent: bool = False
    auto_sync: bool = True

    games: Annotated[tuple[GameName, ...], NoDecode] = get_args(GameName)
    theorycraft_home: Path = Field(default_factory=lambda: user_data_path("theorycraft"))
    database_url: SecretStr | None = None
    chroma_url: str | None = None
    embeddings: EmbedderName = "minilm"

    openai_api_key: SecretStr | None = None
    openai_base_url: str | None = None
    openai_model: str = "gpt-4.1-mini"

    @field_validator("games", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.lower().replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("theorycraft_home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @property
    def store_url(self) -> str:
        default = f"sqlite:///{self.theorycraft_home / 'store.sqlite'}"
        return self.database_url.get_secret_value() if self.database_url else default
