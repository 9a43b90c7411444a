"""The public league, with the dates that only its archive keeps."""

import json
import tarfile

from benchmarks.harness import DATA, real_data
from knowledge.capsules.battle_files import read_battle
from knowledge.capsules.dataset import DATASET
from knowledge.capsules.league import League
from rules.capsules.battle import Battle

ARCHIVE = DATA / "league" / "battle-results.tar.gz"


def public_league() -> League:
    with real_data(DATASET) as data:
        return data.leagues.public


def dated_files() -> list[tuple[float, str, bytes]]:
    """Oldest first. A file's time in the archive is when its match was first committed."""
    with tarfile.open(ARCHIVE, "r|gz") as archive:
        return sorted(
            (member.mtime, member.name, stream.read())
            for member in archive
            if (stream := archive.extractfile(member))
        )


def battles_in_order() -> list[Battle]:
    battles = (read_battle(json.loads(data), name) for _, name, data in dated_files())
    return list({battle.id: battle for battle in battles}.values())
