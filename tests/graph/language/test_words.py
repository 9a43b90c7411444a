"""Tokens, typos, names and the grammar's notation."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from graph.language.examples import read_examples
from graph.language.grammar import Grammar, grammar_in
from graph.language.learning import folders
from graph.language.lexicon import Entry, Fame, Lexicon, Spelt
from graph.language.spelling import Speller, corrected
from graph.language.tokens import tokenise


def texts(tokens):
    return " ".join(token.text for token in tokens)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Don't cut 4x Shock!!", "dont cut 4 shock ."),
        ("+2 Opt, -1 Island -> done", "+ 2 opt , - 1 island -> done"),
        ("400xp w/ lvl3, 1.5k or 2,400", "400 xp with level 3 , 1500 or 2400"),
        ("twenty four lands, a hundred fifty", "24 lands , a 150"),
        ("six hundred and fifty x p, 2.250 xp plsss", "650 xp , 2250 xp please"),
        ("Point-Blank Shot 🎉 Jötun", "point blank shot . jotun"),
        ("+1/+1 counters on the 3rd", "+1/+1 counters on the 3"),
    ],
)
def test_tokens(text, tokens):
    assert texts(tokenise(text)) == tokens


def test_money_mentions_and_brackets_keep_their_form():
    tokens = tokenise("$1,200 50€ <@12> [[Lightning Bolt|M10]]")
    assert [(t.form, t.number or t.text) for t in tokens] == [
        ("money", 1200),
        ("money", 50),
        ("player", "12"),
        ("name", "lightning bolt"),
    ]


@given(st.text(max_size=80))
def test_tokens_stand_in_order_and_inside_the_text(text):
    tokens = tokenise(text)
    assert [token.start for token in tokens] == sorted(token.start for token in tokens)
    assert all(0 <= token.start < token.end <= len(text) for token in corrected(tokens))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("a deck for legasy with elves. *legacy", "a deck for legacy with elves ."),
        ("take power attach\nattack*", "take power attack ."),
        ("add 3 islands *4", "add 4 islands"),
        ("it is *really* good", "it is really good"),
    ],
)
def test_a_starred_word_corrects_the_one_most_like_it(text, meant):
    assert texts(corrected(tokenise(text))) == meant


def test_only_what_is_no_word_is_mended():
    speller = Speller(["remove", "please", "minus"])
    assert texts(speller.mended(tokenise("pleeease remvoe minis zorblax"))) == "please remove minis zorblax"


LEXICON = Lexicon(
    [
        Entry("card", "Krenko, Mob Boss"),
        Entry("card", "Force of Will"),
        Entry("card", "Sheoldred, the Apocalypse", Fame.AT_HAND),
        Entry("card", "Grizzled Outcasts", Fame.OBSCURE),
        Entry("capsule", "Rush Attack Boost 3"),
    ]
)


@pytest.mark.parametrize(
    ("key", "spelt"),
    [
        ("krenkomobboss", [Spelt.WHOLE]),
        ("krenkos", [Spelt.FIRST_NAME]),
        ("mobboss", [Spelt.PART]),
        ("fow", [Spelt.SHORTENED]),
        ("rab3", [Spelt.SHORTENED]),
        ("sheo", [Spelt.SHORTENED]),
        ("outcasts", []),
    ],
)
def test_the_better_known_a_name_is_the_less_of_it_will_do(key, spelt):
    assert [match.spelt for match in LEXICON.exact(key)] == spelt


def test_a_wrong_digit_is_no_typo():
    assert [match.slips for match in LEXICON.mistyped("rushatackboost3")][:1] == [1]
    assert LEXICON.mistyped("rushattackboost2") == []


def test_a_grammar_claims_the_most_that_it_can_and_skips_glue(tmp_path):
    (tmp_path / "grammar.txt").write_text(
        "fruit.red = apple | cherry\nfruit.green = lime\n"
        "order = [count:@number] <fruit> [(<and> <fruit>)+]  # a comment\n  | eat ... <fruit>\n"
    )
    grammar = Grammar(tmp_path / "grammar.txt")
    first, second = grammar.phrases("order", tokenise("2 apple and the lime . eat some nice cherry"))
    assert (first.get("count").count, [fruit.value for fruit in first.all("fruit")]) == (2, ["red", "green"])
    assert second.typed == "eat cherry"


@pytest.mark.parametrize("folder", folders().values(), ids=folders().keys())
def test_each_grammar_defines_what_it_uses_and_its_examples_are_well_formed(folder):
    grammar = grammar_in(folder)
    assert {item.text for item in grammar.items() if item.kind == "rule"} <= grammar.rules.keys()
    assert not any("" in openers for openers in grammar.openers.values())
    clauses = [clause for example in read_examples(folder / "examples.txt") for clause in example]
    assert [c for c in clauses if any(token.raw in "{}" for token in c.tokens)] == []
