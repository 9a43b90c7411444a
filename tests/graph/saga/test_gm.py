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
