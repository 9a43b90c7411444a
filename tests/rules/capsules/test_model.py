"""The statistics, on seasons whose true effects are known."""

import numpy as np
import pytest

from benchmarks.capsules.simulated import Trial, overruled
from rules.capsules.battle import Battle, Record, as_equipped, rematch_groups
from rules.capsules.model import Model
from rules.capsules.outlook import Outlook, first_side_wins
from rules.capsules.simulator import World
from tests.support.league import CATALOGUE, IDS, RULES, ids, season


@pytest.fixture(scope="module")
def trial():
    return Trial.played(CATALOGUE, RULES.ruleset, World(seed=1), 800)


def effect_of(name, battles):
    model = Model(CATALOGUE, battles)
    return Outlook(model, None, model.usual).capsule_effects(None)[IDS[name]]


def test_a_seed_gives_one_season():
    assert season(20, seed=3) == season(20, seed=3) != season(20, seed=4)


def test_intervals_cover_the_truth(trial):
    assert 0.8 < np.mean(list(trial.covered())) < 0.97


def test_recommended_builds_beat_random_ones(trial):
    ours, ideal = np.mean(list(trial.gains()), axis=0)
    assert 5 < ours <= ideal


def test_planned_tests_teach_more_than_random_ones(trial):
    planned, random = trial.narrowing()
    assert planned > random


def test_data_overrules_a_wrong_prior():
    assert overruled(CATALOGUE, RULES.ruleset, seed=0)


def test_only_a_real_pair_is_proven(trial):
    pair = tuple(sorted(ids("Master Throw", "Guard Master")))
    model = Model(CATALOGUE, season(1200, seed=2, pairs={pair: 2.0}))
    assert [each for each, evidence in model.pairs.items() if evidence.proven] == [pair]
    assert not any(evidence.proven for evidence in trial.model.pairs.values())


def test_rematches_are_not_counted_as_new_evidence():
    fresh = season(400, seed=5)
    repeated = fresh[:40] * 10
    assert max(rematch_groups(repeated, CATALOGUE)) < 40
    widths = [(e := effect_of("Master Throw", battles)).high - e.low for battles in (fresh, repeated)]
    assert widths[1] > widths[0]


def test_a_missing_reserve_does_not_give_the_winner_away(trial):
    short = next(battle for battle in trial.battles if len(battle.sides[1]) < len(battle.sides[0]))
    assert len(short.lineups[0]) == len(short.lineups[1])
    team = [record.build for record in short.sides[0]]
    assert first_side_wins(trial.model, team, team[:1]) == pytest.approx(0.5)


def test_the_two_sides_chances_add_up(trial):
    first, second = trial.battles[0].lineups
    both = first_side_wins(trial.model, first, second) + first_side_wins(trial.model, second, first)
    assert both == pytest.approx(1)


def test_with_no_battles_nothing_is_seen_to_win():
    effect = effect_of("King Kai Training", [])
    assert effect.points > 0
    assert effect.evidence(tests=0) == "not enough evidence"


def test_a_savior_that_a_file_lost_is_put_back_for_the_fit():
    worn = Record(character="0", capsules=ids("Fury!", "Savior"))
    lost, other = worn.but(capsules=ids("Fury!")), worn.but(character="1", capsules=ids("Fury!"))
    [battle] = as_equipped([Battle(sides=((worn,), (lost, other)), first_won=True)], CATALOGUE)
    assert battle.sides[1] == (worn, other)
