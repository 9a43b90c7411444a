"""Four ways to word each reason for a suggestion."""

WORDINGS = {
    "goal": (
        "A step toward {}: you're {progress} there.",
        "{} asks for this, and you're {progress} of the way.",
        "Brings {} closer; {progress} is done.",
        "On the road to {}, with {progress} behind you.",
    ),
    "prestige": (
        "{} is open to you now.",
        "You can enter {} at this level.",
        "You're ready for {}.",
        "The way into {} is open.",
    ),
    "partner": (
        "Pairs well with your {}.",
        "A proven partner for {}.",
        "Often taken alongside {}.",
        "Goes hand in hand with {}.",
    ),
    "builds_on": (
        "Builds on {}.",
        "The next step after {}.",
        "Your {} opened this up.",
        "Carries {} further.",
    ),
    "gap": (
        "Your party lacks {}.",
        "Nobody in the party is {} yet.",
        "The group could use {}.",
        "Gives the party {}.",
    ),
    "archetype": (
        "Strengthens your {} build.",
        "Suits a {} build.",
        "True to your {} style.",
        "Just what a {} build wants.",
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
        "Gets more out of {}.",
        "You're trained in {}, and this uses it.",
        "Rewards your training in {}.",
    ),
    "theme": (
        "Continues your {} theme.",
        "Suits the {} side of your build.",
        "Deepens your {} side.",
        "In line with your {} picks.",
    ),
    "ability": (
        "Uses your strong {}.",
        "Your {} makes this pay.",
        "Plays to your {}.",
        "Good with {} as high as yours.",
    ),
    "usual": (
        "{} of similar builds have it.",
        "Taken by {} of builds like yours.",
        "Of builds like yours, {} took it.",
        "Found on {} of similar sheets.",
    ),
    "hero_class": (
        "Fits the {} class.",
        "A natural {} pick.",
        "At home in any {} build.",
        "Part of the {} toolkit.",
    ),
    "carry on": (
        "Carries on as {}.",
        "Keeps your {} progress going.",
        "Another level of {} keeps you on course.",
        "Stays the course with {}.",
    ),
    "branch out": (
        "Opens the {} talent trees.",
        "Adds {} class skills and a starting feat.",
        "A first level of {} broadens you.",
        "Branches out into {}.",
    ),
    "odd score": (
        "Raises your {} modifier at once.",
        "One point lifts your {} modifier.",
        "{} is odd, so this pays now.",
        "Rounds {} up to a better modifier.",
    ),
    "even score": (
        "Half-way to a better {} modifier.",
        "Sets up {} for your next increase.",
        "An investment in {}.",
        "{} will pay at the next increase.",
    ),
    "legal": (
        "{} is open to you.",
        "You qualify for {}.",
        "{} would round you out.",
        "Nothing stands between you and {}.",
    ),
}
