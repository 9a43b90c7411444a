"""Lists as players type and paste them."""

import pytest

from knowledge.magic.deckfiles.arranging import arrange
from knowledge.magic.deckfiles.detection import format_named
from knowledge.magic.deckfiles.reading import listing_of, read_list
from tests.support.decklists import BURN, SIDE, as_lines, red_singles, small_catalogue

KRENKO = "Krenko, Mob Boss"
NINETY_NINE = {**red_singles(), "Mountain": 39}


def read(text, format_key=None):
    return read_list(text, small_catalogue(), format_key)


@pytest.mark.parametrize(
    "line",
    [
        "4 Shock",
        "4x Shock",
        "4 x Shock",
        "x4 Shock",
        "4xShock",
        "4× shock",
        "4\tSHOCK",
        "4,Shock",
        '"4";"Shock"',
        "Shock x4",
        "Shock 4x",
        "Shock (4)",
        "Shock,4",
        "Shock: 4",
        "- 4 Shock",
        "• 4\u00a0Shock",
        "4 - Shock",
        "4. Shock",
        "**4 Shock**",
        "4 **Shock**",
        "4 [[Shock]]",
        "4 Shock (M21) 159",
        "4 Shock (M21) 159★ *F* #Burn",
        "4 [M21:159] Shock",
        "4 [M21] Shock (2)",
        "4 Shock+|M21|1",
        "4 Shock <showcase> [M21] (F)",
        "4 Shock $0.25",
        "4x Shock (m21) 159 [Removal,Tokens] ^Sideboard,#fff^",
        "4 Shock // cheap",
        "4 Shock # cheap",
        "4 A-Shock",
        "4 Shock - cheap",
        "2 Shock\n2 Shock (STA) 44",
        "4,Shock,Core Set 2021,m21",
        "```\n4 Shock\n```",
        "4 Shock M21 159",
    ],
)
def test_ways_to_write_a_line(line):
    imported = read(line)
    assert (imported.deck.cards, imported.deck.sideboard, imported.problems) == ({"Shock": 4}, {}, ())


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Find/Finality", "Find // Finality"),
        ("1 Find /// Finality (GRN) 225", "Find // Finality"),
        ("1 Murderous Rider", "Murderous Rider // Swift End"),
        ("1 Murderous Rider // Swift End", "Murderous Rider // Swift End"),
        ("1 Kodama’s Reach", "Kodama's Reach"),
        ("1 Seance", "Séance"),
        ("Sol Ring (C21) 263", "Sol Ring"),
        ("Spider-Man 2099", "Spider-Man 2099"),
        ("1 +2 Mace", "+2 Mace"),
        ("1 Conspiracy", "Conspiracy"),
        ("Circle of Protection: Red", "Circle of Protection: Red"),
        ("1 Erase (Not the Urza's Legacy One) (UNH) 10", "Erase (Not the Urza's Legacy One)"),
    ],
)
def test_awkward_names(line, name):
    assert read(line).deck.cards == {name: 1}


@pytest.mark.parametrize(
    "between",
    [
        "\n",
        "\n\n\n",
        "Sideboard\n",
        "// Sideboard\n",
        "\nSIDEBOARD:\n",
        "[Sideboard]\n",
        "**Sideboard (5)**\n\n",
        "// 5 Sideboard\n",
        "# Side board\n",
        "-----\n",
        "\nRéserve\n",
        "Sideboard\nInstants (3)\n",
    ],
)
def test_ways_to_start_a_sideboard(between):
    deck = read(as_lines(BURN) + between + as_lines(SIDE)).deck
    assert (deck.cards, deck.sideboard) == (BURN, SIDE)


@pytest.mark.parametrize(
    "text",
    [
        as_lines(BURN).replace("\n", "\n\n") + "\n\n" + as_lines(SIDE).replace("\n", "\n\n"),
        as_lines(BURN).replace("4 Gut", "\n4 Gut") + "\n" + as_lines(SIDE).replace("2 Pyro", "\n2 Pyro"),
        "20 Spells\n"
        + as_lines(BURN).replace("40 M", "\nLands (40)\n40 M")
        + "60 Cards\n"
        + as_lines(SIDE, "SB: {n} {name}"),
        "Burn\n" + as_lines(BURN).replace("4 Gut", "\nWin cons\n4 Gut") + "\nSideboard\n" + as_lines(SIDE),
        "Lightning Bolt\n\n" + as_lines(BURN) + "\n" + as_lines(SIDE),
        "check this: "
        + as_lines(BURN, "{n} {name}, ").replace("\n", "")
        + "Sideboard: 3 Abrade, 2 Pyroclasm",
        (as_lines(BURN) + "Sideboard\n" + as_lines(SIDE)).replace("\n", " "),
        as_lines(BURN) + "Sideboard: 3 Abrade\n2 Pyroclasm",
    ],
)
def test_layouts_of_one_deck(text):
    imported = read(text)
    assert (imported.deck.cards, imported.deck.sideboard, imported.problems) == (BURN, SIDE, ())


@pytest.mark.parametrize("last", ["40 Mountain", "4 Guttersnipe"])
def test_a_blank_line_inside_sixty_cards_starts_no_sideboard(last):
    assert read(as_lines(BURN).replace(f"{last}\n", "") + f"\n{last}").deck.cards == BURN


def test_an_illegal_list_keeps_its_boards():
    short = read(as_lines({**BURN, "Mountain": 37}) + "\n" + as_lines(SIDE)).deck
    assert (short.size, short.sideboard) == (57, SIDE)
    assert sum(read(as_lines(BURN) + "\n9 Abrade\n9 Duress").deck.sideboard.values()) == 18


def test_a_sentence_with_counts_adds_no_cards():
    listing = listing_of(as_lines(BURN) + "cut 2 Shock, 2 Boltwave and add 4 Opt", small_catalogue())
    assert (len(listing.entries), listing.after) == (len(BURN), ["cut 2 Shock, 2 Boltwave and add 4 Opt"])


def test_a_numbered_list_counts_each_card_once():
    assert read("1. Shock\n2. Opt\n3. Duress\n4. 9 Island").deck.cards == {
        "Shock": 1,
        "Opt": 1,
        "Duress": 1,
        "Island": 9,
    }


@pytest.mark.parametrize(
    "text",
    [
        f"Commander\n1 {KRENKO}\n\n{{deck}}",
        f"Commander\n1 {KRENKO}\n{{deck}}",
        f"Commander\n1 {KRENKO}\n\nDeck\n1 {KRENKO}\n{{deck}}",
        f"Commander: {KRENKO}\n{{deck}}",
        f"COMMANDER: 1 {KRENKO} [FDN:204] [foil]\n{{deck}}",
        f"{KRENKO}\n\n{{deck}}",
        f"1 {KRENKO}\n{{deck}}",
        f"{{deck}}1 {KRENKO}",
        f"{{deck}}\n1 {KRENKO}",
        f"{{deck}}SB: 1 {KRENKO}",
        f"{{deck}}1 {KRENKO} (Commander)",
    ],
)
def test_ways_to_show_the_commander(text):
    deck = read(text.format(deck=as_lines(NINETY_NINE))).deck
    assert (deck.format, deck.commanders, deck.cards, deck.sideboard) == (
        "commander",
        (KRENKO,),
        NINETY_NINE,
        {},
    )


def test_partners_are_found_together():
    pair = {"Kediss, Emberclaw Familiar": 1, "Rograkh, Son of Rohgahh": 1}
    rest = as_lines({**NINETY_NINE, "Mountain": 38})
    for text in (as_lines(pair) + rest, rest + "\n" + as_lines(pair)):
        assert read(text).deck.commanders == tuple(pair)


def test_a_commander_among_the_cards_is_taken_only_if_no_other_could_be():
    cards = {**NINETY_NINE, KRENKO: 1}
    assert read(as_lines(dict(sorted(cards.items())))).deck.commanders == (KRENKO,)
    imported = read(as_lines(dict(sorted({**cards, "Etali, Primal Storm": 1}.items()))))
    assert (imported.deck.commanders, imported.could_command) == ((), ("Etali, Primal Storm", KRENKO))


def test_a_companion_is_in_the_sideboard_once():
    yorion = "Yorion, Sky Nomad"
    for text in (f"Companion\n1 {yorion}\n\nDeck\n80 Island", f"80 Island\n\n1 {yorion}"):
        for deck in (
            read(text).deck,
            read(f"Companion\n1 {yorion}\n\n80 Island\n\nSideboard\n1 {yorion}").deck,
        ):
            assert (deck.companion, deck.sideboard) == (yorion, {yorion: 1})
    assert read(f"60 Island\n\n1 {yorion}").deck.companion is None


def test_nothing_is_dropped_without_a_word():
    imported = read(
        "4 Shock\n3 Zzyzx Engine\nwhat is this\n0 Opt\n5000 Island\n4 Duress\nMaybeboard\n1 Negate"
    )
    assert imported.deck.copies == {"Shock": 4, "Duress": 4}
    for line in ("3 Zzyzx Engine", "what is this", "0 Opt", "5000 Island", "1 Negate"):
        assert line in " ".join(imported.problems)


def test_a_typo_is_corrected_aloud_but_a_small_catalogue_guesses_little():
    text = "4 Lightnig Bolt\n4 Ponder\n1 Krenko"
    imported = read(text)
    assert imported.deck.cards == {"Lightning Bolt": 4, "Wonder": 4, KRENKO: 1}
    assert "I read “Lightnig Bolt” as Lightning Bolt." in imported.guesses
    careful = arrange(listing_of(text, small_catalogue()), small_catalogue(), partial=True)
    assert careful.deck.cards == {"Lightning Bolt": 4}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4 Shock\n56 Mountain", "standard"),
        ("4 Lightning Bolt\n56 Mountain", "pauper"),
        ("4 Fatal Push\n56 Swamp", "pioneer"),
        (as_lines(BURN), "modern"),
        ("4 Swords to Plowshares\n56 Plains", "legacy"),
        ("1 Sol Ring\n59 Plains", "vintage"),
        ("// Format: Legacy\n4 Shock\n56 Mountain", "legacy"),
        (f"Commander\n1 {KRENKO}\n\nDeck\n59 Mountain", "standardbrawl"),
        (f"99 Mountain\n\n1 {KRENKO}", "commander"),
    ],
)
def test_the_format_is_worked_out_unless_it_is_said(text, expected):
    assert read(text).deck.format == expected
    assert read(text, "pioneer").deck.format == "pioneer"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("it's for EDH", "commander"),
        ("standard brawl!", "standardbrawl"),
        ("add Legacy Weapon", None),
        ("cut Commander's Sphere, modern", "modern"),
        ("premodern", None),
    ],
)
def test_a_format_in_words(text, expected):
    assert format_named(text, small_catalogue().names) == expected
