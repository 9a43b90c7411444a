"""What players' words are read as. The messages are model-written."""

from graph.language.reader import read
from graph.memory import Memory
from graph.requests import Message, Ref
from graph.routing import SURE
from graph.saga import requests as ask

KIRA = Ref(name="Kira")
FEAT, TALENT = ask.Suggest(kind="feat"), ask.Suggest(kind="talent")
DODGE = ("Dodge",)

MEANINGS = [
    ([FEAT], "suggest a feat | any feat ideas | I get a feat this level. thoughts? | next feat?"),
    (
        [FEAT],
        "what's the best feat for a level 4 jedi | suggest a feat to go with Cleave",
    ),
    ([TALENT], "a talent | top 5 talents for me | I have a talent to spend | what talent would suit her?"),
    ([FEAT.but(theme="defensive")], "suggest a defensive feat"),
    ([FEAT, TALENT], "suggest a feat and a talent"),
    ([ask.Suggest()], "what do you think I should take | what's left?"),
    ([ask.Suggest()], "not sure, what would you pick | pick for me"),
    ([ask.LevelUp()], "ding | level me up | I leveled up"),
    ([ask.LevelUp(to=5)], "DING! lvl 5 | just hit 5 | level five! | made it to 5th level | I'm level 5 now"),
    ([ask.LevelUp(ref=KIRA, to=5)], "Kira is now level 5 | advance Kira to level 5"),
    ([ask.Decide(names=DODGE)], "take Toughness, no wait, Dodge | take Dodge, since I have Power Attack"),
    ([ask.Decide(names=DODGE, instead_of="Cleave")], "she gives up Cleave and takes Dodge in its place"),
    ([ask.Decide(names=DODGE)], "take toughness no hang on make that dodge"),
    ([ask.Decide(names=("Martial Arts I", *DODGE))], "take martial arts 1 and dodge"),
    ([ask.Award(xp=1800, total=True)], "my experience is now 1800 in all"),
    ([ask.LookUp(names=("XP",))], "how much xp do I need for level 4?"),
    ([ask.LevelUp(by=2)], "gained two levels"),
    ([ask.LevelUp(hero_class="Scout")], "take a level of scout | level up as a scout"),
    ([ask.LevelUp(to=5), FEAT], "I hit level 5 what feat should I take"),
    ([ask.LevelUp(), ask.Decide(names=DODGE)], "leveled up and picked Dodge"),
    ([ask.Award(xp=1500, everyone=True)], "give the party 1,500 XP | everyone gets 1.5k xp"),
    ([ask.Award(ref=KIRA, xp=-500)], "take away 500 xp from Kira | Kira loses 500 XP | dock Kira 500xp"),
    ([ask.Award(xp=1200, total=True)], "set my XP to 1200 | my xp is 1200"),
    ([ask.Award(ref=Ref(name="Grakk"), xp=3000)], "give Grakk 3000 XP"),
    ([ask.LookUp(names=("Block", "Deflect"))], "Block or Deflect | should I take block or deflect?"),
    ([ask.LookUp(names=("Cleave",))], "why not Cleave | is cleave any good | can I take [[Cleave]]?"),
    ([ask.LookUp(names=("Officer",))], "am I ready for Officer?"),
    (
        [ask.LookUp(names=("Fortune tree",))],
        "what's in the Fortune talent tree | talents from the Fortune tree",
    ),
    ([ask.LookUp(effect="healing", kind="talent")], "find a talent for healing"),
    ([FEAT.but(show="all")], "what feats can I take | which feats am I eligible for?"),
    ([ask.PlanBuild(goal="Jedi Knight")], "road to jedi knight | what do I need for Jedi Knight"),
    ([ask.PlanBuild(goal="Great Cleave")], "what would it take to get Great Cleave"),
    ([ask.PlanBuild(goal="Jedi Knight", action="save")], "I want to be a Jedi Knight"),
    ([ask.PlanBuild(to=12)], "plan my build to level 12"),
    ([ask.Decide(names=DODGE)], "I'll take dodge | let's go with Dodge | picked up dodge"),
    ([ask.Decide(names=("Strength", "Wisdom"))], "+1 str and +1 wis"),
    ([ask.Decide(names=DODGE, how="not_now")], "not now Dodge | skip dodge for now"),
    ([ask.Decide(names=DODGE, how="never")], "never show me dodge again | I don't want Dodge"),
    ([ask.Suggest(without=("Toughness",))], "take anything except Toughness"),
    (
        [ask.Decide(names=("Rapid Shot",)), ask.SteerMentor(avoid=("force",))],
        "grabbed rapid shot, no more force stuff",
    ),
    ([ask.Rule(action="ban", names=DODGE)], "nobody may take Dodge in this campaign | Dodge is off limits"),
    ([ask.Rule(action="ban", names=DODGE, lift=True)], "allow Dodge again | Dodge is no longer banned"),
    ([ask.Rule(action="grant", ref=KIRA)], "give Kira a bonus feat"),
    ([ask.Rule(action="grant", ref=KIRA, names=("Dodge", "Toughness"))], "grant Kira Dodge and Toughness"),
    ([ask.Rule(action="waive", ref=KIRA, names=("Cleave",))], "let Kira take Cleave without the prereqs"),
    ([ask.SetCampaign(weight=ask.Weight(archetype="Sniper / Ranged", times=2))], "make snipers count double"),
    ([ask.ShowCharacter(ref=KIRA, view="switch")], "play as Kira | switch to Kira"),
    ([ask.ShowCharacter()], "what have I picked so far"),
    ([ask.SteerMentor(favour=("social",))], "I'd like to be more of a face"),
    ([ask.SteerMentor(anchor="confirm")], "confirm my anchor | yes that's my style"),
    (
        [FEAT.but(without=("combat", "melee", "ranged"))],
        "suggest a non-combat feat | suggest a feat that isn't combat related",
    ),
    ([FEAT.but(hero_class="Soldier", bonus=True)], "suggest a Soldier bonus feat"),
    ([TALENT.but(hero_class="Jedi Knight")], "recommend a Jedi Knight talent"),
    (
        [ask.CreateCharacter(name="Vette", species="Twi'lek", hero_class="Noble")],
        "new twi'lek noble called Vette",
    ),
    ([], "thanks! | my jedi died last night lol | that feat was amazing | we should dodge that fight"),
    ([], "I had to block him on discord | I'll level up next week"),
]


async def test_the_ways_that_players_talk(kira):
    def misread(turn):
        turn.memory = Memory(game="saga")
        cases = [(meant, text) for meant, texts in MEANINGS for text in texts.split(" | ")]
        readings = [(meant, text, read(Message(text=text), kira.engine.games, turn)) for meant, text in cases]
        return {
            text: (found.requests, [token.raw for token in found.unread], found.confidence)
            for meant, text, found in readings
            if list(found.requests) != meant
            or (found.changes_work and (found.unread or found.confidence < SURE))
        }

    assert await kira.engine.peek(kira.actor, misread) == {}
