"""Four ways to word each reason for a suggestion."""

WORDINGS = {
    "goal": (
        "A step toward {}: you're {progress} there.",
        "On your path to {}, and you're {progress} of the way.",
        "Brings {} closer; {progress} is done.",
        "On the road to {}, with {progress} behind you.",
    ),
    "first step": (
        "A first step toward {}.",
        "Starts you toward {}.",
        "{} asks for this.",
        "On your path to {}.",
    ),
    "likely goal": (
        "{} asks for this, should you want that class.",
        "Counts toward entering {}.",
        "Keeps {} within reach.",
        "A step toward {}, a class that builds like yours enter.",
    ),
    "arrival": (
        "{} is your goal, and it is open now.",
        "You set out for {}, and can take it now.",
        "Your goal, {}, is open at last.",
        "This reaches your goal, {}.",
    ),
    "plan": (
        "Your plan has it here.",
        "Next in your plan.",
        "You planned it for this pick.",
        "As in your plan.",
    ),
    "gain": ("{}.", "You gain {}.", "Gives you {}.", "Brings you {}."),
    "class": ("{}.", "Taken now, {}.", "At this level, {}.", "Next, {}."),
    "partner": (
        "Works with your {}.",
        "Its rules draw on your {}.",
        "Gets more out of your {}.",
        "Goes with your {}.",
    ),
    "builds_on": (
        "Builds on {}.",
        "The next step after {}.",
        "Your {} opened this up.",
        "Follows on from your {}.",
    ),
    "gap": (
        "Your party lacks {}.",
        "Nobody in the party is {} yet.",
        "The group could use {}.",
        "Gives the party {}.",
    ),
    "wanted": (
        "You asked for {} picks.",
        "Matches your taste for {} picks.",
        "One of the {} picks you wanted.",
        "You said you like {} picks.",
    ),
    "species": (
        "Makes the most of being {}.",
        "Draws on your {} heritage.",
        "Open to you as {}.",
        "A {} speciality.",
    ),
    "skill": (
        "Puts your {} training to work.",
        "Rolls {}, which you have trained.",
        "You're trained in {}, and this uses it.",
        "Rewards your training in {}.",
    ),
    "ability": (
        "Uses your {}.",
        "Your {} makes this pay.",
        "Plays to your {}.",
        "Draws on your {}.",
    ),
    "usual": (
        "{} of the similar builds I know have it.",
        "Taken by {} of the builds like yours that I know.",
        "Of the builds like yours that I know, {} took it.",
        "Found on {} of the similar sheets I know.",
    ),
}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
