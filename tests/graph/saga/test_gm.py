import pytest

from bot.plain import as_text
from graph.saga.requests import SetCampaign
from tests.support.heroes import names, posts, saved, sheet_text

POWERS = [
    "grant Kira Toughness",
    "waive the prerequisites of Great Cleave for Kira",
    "ban Cleave",
    "give the party 2000 xp",
    "milestone for everyone",
    "set the sniper weight to 2",
    "set the mentor channel to #mentor",
    "remove Kira from the party",
]


async def test_only_a_gm_has_these_powers(kira, gm):
    await gm.ask(SetCampaign(gm_role="gms"))
    by_role = kira.but(user="bob", roles=frozenset({"gms"}))
    for text in POWERS:
        assert (text, (await kira.say(text)).failure) == (text, "refusal")
        assert (text, (await by_role.say(text)).problems) == (text, ())
    assert (await by_role.ask(SetCampaign(gm_role="others"))).failed


async def test_only_the_owner_or_a_gm_picks(kira, gm):
    await kira.say("ding")
    [post] = await posts(kira)
    assert (await kira.but(user="bob").press(post, "Jedi")).failure == "refusal"
    assert (await gm.but(server="other").press(post, "Jedi")).failed
    await gm.press(post, "Jedi")
    assert (await saved(kira)).body.sheet.level == 3


async def test_grants_and_waivers_are_accepted_and_marked(kira, gm):
    await gm.say("grant Kira Whirlwind Attack")
    await gm.say("waive Great Cleave for Kira")
    await gm.say("give Kira an extra feat")
    await kira.say("take Great Cleave")
    await kira.say("ding, level 3 in jedi")
    await gm.say("waive Redirect Shot for Kira")
    await kira.say("take Redirect Shot")
    sheet = await kira.say("show my character")
    assert sheet.problems == ()
    assert "Whirlwind Attack [granted by the GM], Great Cleave [granted by the GM]" in as_text(sheet)
    assert "Redirect Shot [waived by the GM]" in as_text(sheet)


async def test_a_ban_holds_in_its_own_campaign_until_it_is_lifted(kira, gm):
    await gm.but(server="other").say("ban the Cleave feat")
    assert "Cleave" in names(await kira.say("suggest a feat"))
    await gm.say("ban Cleave")
    assert "Cleave" not in names(await kira.say("what do I qualify for"))
    await gm.say("unban Cleave")
    assert "Cleave" in names(await kira.say("suggest a feat"))


@pytest.mark.parametrize(
    ("award", "levelled"), [("give everyone 2000 xp", 1), ("milestone for the party", 2)]
)
async def test_an_award_posts_for_each_who_gains_a_level(kira, gm, award, levelled):
    await kira.but(user="bob").say(sheet_text(name="Dash", classes="Scoundrel 5"))
    await gm.say(award)
    assert len(await posts(gm)) == levelled


async def test_the_party_shows_its_gaps(kira):
    await kira.but(user="bob").say(sheet_text(name="Dash", trained_skills=["Pilot"]))
    text = as_text(await kira.say("show the party"))
    assert ("a medic" in text, "a pilot" in text) == (True, False)


@pytest.mark.parametrize(
    ("order", "gained"),
    [
        ("award 300 xp to Kira and Dash", [300, 300, 0]),
        ("give everyone but Dash 300 xp", [300, 0, 300]),
        ("Kira gets 300 xp and Mara gets 200 xp", [300, 0, 200]),
        ("300 xp to Dash, 200 xp to Mara", [0, 300, 200]),
    ],
)
async def test_an_award_goes_to_exactly_those_who_are_named(kira, gm, order, gained):
    players = [kira, kira.but(user="bob"), kira.but(user="eve")]
    for player, name in zip(players, ("Kira", "Dash Rendar", "Mara"), strict=True):
        await player.say(sheet_text(name=name, xp=1000))
    await gm.say(order)
    assert [(await saved(player)).body.sheet.xp - 1000 for player in players] == gained


async def test_a_grant_to_everyone_reaches_each_character(kira, gm):
    bob = kira.but(user="bob")
    await bob.say(sheet_text(name="Dash"))
    await gm.say("everyone gets a free feat")
    assert [len((await saved(player)).body.owed) for player in (kira, bob)] == [1, 1]


async def test_lost_xp_takes_no_level_away(kira, gm):
    await gm.say("give Kira 900 xp")
    assert "1,400 XP" in (await gm.say("take away 500 xp from Kira")).text
    assert "1,000 XP" in (await gm.say("take away 500 xp from Kira")).text
