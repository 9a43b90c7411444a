import shutil

import pytest

from bot.games import generations
from knowledge.progress import Progress
from knowledge.saga import corrections
from rules.errors import BadInput
from rules.saga.audit import ruling_on_held
from rules.saga.options import Pick
from rules.saga.requirements import Story, leaves
from rules.saga.standing import Standing
from tests.support.heroes import real_rules, starter_rules
from tests.support.homes import real_data, settings_for


def test_the_starter_pack_names_only_what_it_holds():
    book = starter_rules().book
    options = [option for kind in ("feat", "talent", "power", "technique") for option in book.options[kind]]
    assert [leaf for o in options for leaf in leaves(book.requirement(o)) if isinstance(leaf, Story)] == []
    for rules in book.classes.values():
        assert set(rules.trees) <= book.trees.keys()
        assert all(book.option(Pick.labelled("feat", f)) for f in (*rules.bonus_feats, *rules.starting_feats))


def test_the_starter_packs_builds_are_legal():
    rules = starter_rules()
    for example in rules.catalogue.examples:
        standing = Standing(example.sheet, rules.book)
        picks = [pick for pick in example.sheet.picks if pick.kind != "skill"]
        faulty = [p.label for p in picks if not rules.book.option(p) or ruling_on_held(p, standing).missing]
        assert (example.name, faulty) == (example.name, [])


def test_the_corrections_apply_to_the_source():
    book = real_rules().book
    for tree, names in corrections.RIGHT_TREES.items():
        assert all(tree in book.option(Pick.labelled("talent", name)).trees for name in names)
    assert sum(option.doubtful for option in book.options["feat"]) == len(corrections.DOUBTFUL_FEATS)
    assert not [o.name for o in book.options["talent"] if o.name.startswith(corrections.NOT_TALENTS)]
    assert all(set(rules.trees) <= book.trees.keys() for rules in book.classes.values())
    assert book.classes["Scout"].trained_skills == 5


def test_damaged_data_is_named_and_not_loaded(tmp_path):
    shutil.copytree(real_data("saga"), tmp_path / "data" / "saga", copy_function=shutil.copyfile)
    (tmp_path / "data/saga/packs/feats.db").write_text('{"_id": "cut off')
    shelf = generations("saga", settings_for(tmp_path / "home", ("saga",)))
    with pytest.raises(BadInput, match="damaged"):
        shelf.sync(tmp_path / "data", Progress())
    assert shelf.synced() is None
