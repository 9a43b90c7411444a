from graph.saga.requests import Decide, LevelUp, PlanBuild, Planned, Suggest
from tests.support.heroes import saved


def steps(reply, kind):
    return {step.level: step.name for step in reply.facts.plan if step.kind == kind}


async def test_a_plan_gives_each_level_and_changes_nothing(kira):
    plan = await kira.ask(PlanBuild(to=9, goal="Jedi Knight"))
    assert steps(plan, "class") == {**dict.fromkeys(range(3, 8), "Jedi"), 8: "Jedi Knight", 9: "Jedi Knight"}
    assert sorted(steps(plan, "talent")) == [3, 5, 7, 8]
    assert (await saved(kira)).version == 1


async def test_a_plan_is_edited_saved_and_then_followed(kira):
    await kira.ask(PlanBuild(to=6))
    await kira.ask(PlanBuild(including=(Planned(name="Noble", level=4),), without=("Deflect",)))
    await kira.ask(PlanBuild(including=(Planned(name="Scout", level=4), Planned(name="Toughness", level=6))))
    plan = await kira.ask(PlanBuild(action="save"))
    wanted = [(step.kind, step.name.partition(" (")[0]) for step in plan.facts.plan]
    assert (steps(plan, "class")[4], ("feat", "Toughness") in wanted) == ("Scout", True)
    assert not {("talent", "Deflect"), ("class", "Noble")} & set(wanted)
    await kira.ask(LevelUp(to=6))
    followed = []
    while (await saved(kira)).body.owed:
        first = (await kira.ask(Suggest())).facts.suggestions[0]
        label = f"{first.name} ({first.choice})" if first.choice else first.name
        assert not (await kira.ask(Decide(names=(label,), kind=first.kind))).failed
        followed.append((first.kind, first.name.partition(" (")[0]))
    assert sorted(followed) == sorted(wanted)


async def test_what_does_not_fit_a_plan_is_named(kira):
    plan = await kira.ask(
        PlanBuild(to=4, goal="Jedi Knight", including=(Planned(name="Triple Attack", level=3),))
    )
    assert ["Triple Attack at level 3" in plan.problems[0], "level 8" in plan.problems[1]] == [True, True]


async def test_a_plan_works_toward_a_wish_with_prerequisites(kira):
    plan = await kira.ask(PlanBuild(to=6, including=(Planned(name="Great Cleave"),)))
    assert {"Cleave", "Great Cleave"} <= {step.name for step in plan.facts.plan}


async def test_a_saved_plan_is_shown_and_dropped(kira):
    plan = await kira.ask(PlanBuild(to=4, action="save"))
    assert (await kira.ask(PlanBuild())).facts.plan == plan.facts.plan
    await kira.ask(PlanBuild(action="drop", only="plan"))
    assert (await saved(kira)).body.mentor.plan == ()


async def test_rejecting_what_the_goal_needs_is_pointed_out(kira):
    await kira.ask(PlanBuild(goal="Gunslinger", action="save"))
    assert "no path leads" in (await kira.ask(Decide(how="never", names=("Quick Draw",)))).text
    assert "bring back Quick Draw" in (await kira.ask(PlanBuild(goal="Gunslinger"))).problems[0]


async def test_a_level_off_the_plan_has_the_rest_planned_again(kira):
    await kira.ask(PlanBuild(to=6, action="save"))
    reply = await kira.ask(LevelUp(hero_class="Noble"))
    plan = (await saved(kira)).body.mentor.plan
    assert "planned the later levels again" in " ".join(reply.notes)
    assert [step.level for step in plan if step.pick.kind == "class"] == [4, 5, 6]
    assert any(step.level == 3 and "Noble" in step.slot for step in plan)
