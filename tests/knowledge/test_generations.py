import shutil

import pytest

from knowledge import embedding
from knowledge.generations import Generations
from knowledge.progress import Progress
from knowledge.shelf import Shelf
from rules.errors import BadInput, Unavailable
from tests.support.toy import ToyDataset


class Listener(Progress):
    def __init__(self):
        self.totals, self.said = {}, []

    def update(self, task, done, total):
        self.totals[task] = total

    def say(self, text):
        self.said.append(text)


@pytest.fixture
def shelf(tmp_path):
    shelf = Shelf(Generations(ToyDataset(), tmp_path / "home", "words"))
    yield shelf
    shelf.close()


@pytest.fixture
def sync(shelf, tmp_path):
    def sync(*lines, **options):
        (tmp_path / "toy").mkdir(exist_ok=True)
        (tmp_path / "toy/lines.txt").write_text("\n".join(lines))
        shelf.generations.sync(tmp_path, listener := Listener(), **options)
        return listener

    return sync


def found(volume, text="draw", **options):
    return [hit.id for hit in volume.generation.index.search("lines", text, 5, **options)]


def test_a_request_keeps_its_generation_while_a_sync_lands(shelf, sync):
    with shelf.borrow() as first:
        sync("draw a card", "destroy target creature")
        with shelf.borrow() as second:
            assert found(second) == ["draw a card", "destroy target creature"]
            assert found(second, where={"long": True}) == ["destroy target creature"]
        assert found(first) == ["starter"]


def test_a_failed_sync_leaves_the_old_data_serving(shelf, sync):
    sync("draw a card")
    with pytest.raises(BadInput):
        sync("broken")
    with shelf.borrow() as volume:
        assert found(volume) == ["draw a card"]
    assert len(list(shelf.generations.root.glob("synced-*"))) == 1


def test_only_changed_text_is_embedded_and_two_generations_stay(shelf, sync):
    assert sync("a b", "c d").totals["Embedding lines"] == 2
    assert sync("a b", "c d").said == ["Nothing has changed in toy."]
    assert sync("a b", "c d", "e f").totals["Embedding lines"] == 1
    assert "Embedding lines" not in sync("a b", "c d", "e f", force=True).totals
    assert len(list(shelf.generations.root.glob("synced-*"))) == 2


def test_a_damaged_index_says_how_to_mend_it(shelf, sync):
    sync("draw a card")
    shutil.rmtree(shelf.generations.synced().folder / "chroma")
    with shelf.borrow() as volume, pytest.raises(Unavailable, match="sync --force"):
        found(volume)
    sync("draw a card", force=True)
    with shelf.borrow() as volume:
        assert found(volume) == ["draw a card"]


def test_without_the_model_search_serves_on_words_and_says_so(tmp_path, sync, monkeypatch):
    sync("draw a card")
    monkeypatch.setattr(embedding, "MODEL", "nobody/no-such-model")  # the tests keep the hub offline
    generations = Generations(ToyDataset(), tmp_path / "other", "minilm")
    assert generations.sync(tmp_path, listener := Listener()).embedder == "words"
    assert "could not be downloaded" in listener.said[0]
    assert generations.synced().index.search("lines", "draw", 1)[0].id == "draw a card"
