"""Which sentences tell the bot to do something, and which only ask, muse or report."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from graph.magic.reading.tokens import Token, spoken
from graph.magic.reading.vocabulary import GOALS, VERBS
from graph.reading.words import PLEASE, word_set


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")


_OPENING = re.compile(
    r"(?:(?:hey|hi|hello|yo|ok|okay|so|hmm+|um|well|also|and|but|btw|bot|wait|actually|now|honestly|sorry"
    r"|lol|oh|then|thanks|please|pls|(?:quick |one )?question|out of curiosity|[,:]) )*"
)
_POLITE = _any_of(
    r"(?:can|could|would|will|might|cant|wont) (?:you|u|we)\b(?! (?:think|recom|sugg|say|ever|tell|expl))",
    r"(?:can|could|may) i (?:please )?(?:get(?! away)|have|ask|trouble)|any chance (?:you|u|we|of)",
    rf"mind \w+ing|possible (?:for you )?to|(?:able|kind) (?:as )?to|{PLEASE}|you (?:can|could)",
    r"why (?:dont|not) (?:you|we)|how about (?:we|you)|lets|wondering if (?:you|u|we)",
    r"is there (?:a|any|some) way (?:to|you|we)",
)
_OPEN_QUESTION = _any_of(
    r"why(?! (?:dont|not) (?:you|we))|what(?! an? )|whats|whyd|which|whos?|wheres?|hows|should|shall",
    r"how(?! about (?:we|you))",
    r"(?:would|could|can|will|do|did|have) (?:you|u) (?:think|recommend|suggest|say|ever)",
    r"(?:would|do|did) (?:you|u) (?:cut|keep|run|play|add|swap)(?! .*(?:please|for me))",
)
_CLOSED_QUESTION = _any_of(
    r"is|isnt|are|arent|was|were|am|does|doesnt|did|would(?! like| love)|wouldnt|will|has|any|anyone|anybody",
    r"(?:do|can|could|may|must|have) (?:i|we|you|u)|worth|thoughts",
)
_TRAILING_QUESTION = re.compile(
    r"(?:,|but|so) (?:which (?:is better|one|do|should|would)|how|what(?! an? )|whats"
    r"|why (?:is|are|do)|(?:is|would|does) (?:it|that))\b"
)
_MUSING = _any_of(
    r"should (?:i|we)|wonder(?:ing)? (?:if|whether|about)(?! (?:you|u|we could))|whether|what (?:if|happens)",
    r"if (?:i|we) (?:were to )?(?:cut|add|swap|drop|remove|replace|went)\w*",
    r"thinking (?:of|about)|considering|debating|tempted|not sure (?:if|about)|unsure|idk if|i might|i may",
    r"worth \w+ing|do (?:you|u) think|thoughts|opinion|hypothetically|(?:good|bad) idea|a mistake to|or not",
    r"yay or nay|(?:tell me|know|ask|asking) (?:if|why|what|which|how)|curious|someday|one day|eventually",
    r"(?:if|when|once) i (?:ever|get|buy|open|find|can afford)|imagine|suppose",
    r"at some point|torn|dont think (?:i|we|you)|(?:is it|would it be) (?:ok|okay|wise|smart|bad|better)",
)
_OTHERS = r"he|she|they|friend|buddy|opponent|opp|everyone|people|someone|somebody|who|guy|brother|wife"
_REPORTING = _any_of(
    rf"(?:{_OTHERS}) (?:\w+ )?(?:put|said|told|should|would|"
    r"(?:cut|say|tell|think|want|run|play|keep|need)s?)",
    r"(?:i|we) (?:already|just|once|never|always|finally|used to|had to|almost|usually|should have)"
    r" (?:cut|put|run|play|drop|lose|add|swap)",
    r"(?<!can )(?<!should )(?<!could )(?<!do )i (?:cut|put)",
    r"(?<!can )(?<!could )(?<!may )i (?:have|own|run|play|use|am running|am playing)"
    r"(?! (?:to|no|too|only|not|just|zero|way)\b)",
    r"is what|yesterday|last (?:night|week|time|game|year|month)",
    r"(?:glad|thanks|thank you|thx|ty) (?:for|you|u|we|i|that)",
    r"good (?:call|idea|thing)|was (?:a )?(?:good|great|right|smart|the right)",
    r"(?:ill|i will|im gonna|im going to|might) .* (?:later|tomorrow|myself|next \w+|some time)",
)
_REQUESTING = _any_of(
    rf"{PLEASE}|tell me|let me|help|curious|like to|love to|interested|remind|to (?:make|build)"
)
PERSONS = word_set("i im ive ill we he she they you youre my our his her everyone nobody lol lmao haha")
ASKING_SENSES = word_set("want find export compare undo odds why")


def sentences(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Each with its closing mark."""
    sentence: list[Token] = []
    for token in tokens:
        sentence.append(token)
        if token.is_mark and token.text in ".?":
            if len(sentence) > 1:
                yield sentence
            sentence = []
    if sentence:
        yield sentence


def orders(tokens: Sequence[Token]) -> list[Token]:
    """The message without its questions, musings and reports, none of which may change a deck."""
    kept: list[Token] = []
    for sentence in sentences(tokens):
        for clause in _clauses(_ordering_part(sentence)):
            report = _REPORTING.search(_words(clause))
            # "cut Sol Ring my friend thinks it's boring": an order may run straight into its reason.
            kept += [*_before(clause, report), Token(".")] if report else clause
    return kept


def is_question(sentence: Sequence[Token]) -> bool:
    text = _words(sentence)
    start = len(opening[0]) if (opening := _OPENING.match(text)) else 0
    if _OPEN_QUESTION.match(text, start) or _MUSING.search(text):
        return True
    if _POLITE.search(text):
        return False
    if _TRAILING_QUESTION.search(text):
        return True
    return bool(_CLOSED_QUESTION.match(text, start)) or text.endswith("?")


def is_remark(sentence: Sequence[Token]) -> bool:
    text = _words(sentence)
    if is_question(sentence) or _POLITE.search(text) or _REQUESTING.search(text):
        return False
    openers = [next((t for t in clause if t.is_telling), Token(".")) for clause in _clauses(sentence)]
    if any(t.sense in VERBS | GOALS for t in openers) or any(t.sense in ASKING_SENSES for t in sentence):
        return False
    if sentence[0].is_unknown and [t.text for t in sentence[1:2]] in (
        ["my"],
        ["me"],
        ["the"],
        ["it"],
        ["this"],
    ):
        return False  # an order whose verb the grammar doesn't know: "analyse my deck"
    # "A deck that makes tokens" describes something, and states nothing.
    stated = (
        list(takewhile(lambda t: t.text not in ("that", "which"), sentence[1:]))
        if _opens_a_wish(sentence)
        else sentence
    )
    return any(token.sense == "is" or token.text in PERSONS for token in stated)


def _opens_a_wish(sentence: Sequence[Token]) -> bool:
    opener = next((t for t in sentence if t.is_telling and t.sense != "one"), Token("."))
    return opener.sense == "deck" or opener.tagged("format", "colours", "archetype")


def _ordering_part(sentence: Sequence[Token]) -> Sequence[Token]:
    """All of an order and none of a question, but "why is that here, cut it" ends in an order."""
    if not is_question(sentence):
        return sentence
    *earlier, last = _clauses(sentence)
    rhetorical = (
        any(token.sense == "why" for clause in earlier for token in clause) and sentence[-1].text != "?"
    )
    opener = next((token for token in last if token.is_telling), Token("."))
    return last if rhetorical and opener.sense in ("cut", "swap", "take", "add") else ()


def _clauses(sentence: Sequence[Token]) -> Iterator[list[Token]]:
    clause: list[Token] = []
    for token in sentence:
        clause.append(token)
        if token.sense == "stop" or token.is_mark:
            yield clause
            clause = []
    if clause:
        yield [*clause, Token(".")]


def _before(clause: Sequence[Token], report: re.Match[str]) -> Sequence[Token]:
    if clause[0].text in ("i", "we") or report[0].startswith(("was", "is what", "yesterday", "last")):
        return ()
    return next(
        clause[:end] for end in range(len(clause) + 1) if len(_words(clause[:end])) >= report.start() - 1
    )


def _words(tokens: Sequence[Token]) -> str:
    return spoken(Token("card") if token.card else token for token in tokens)
