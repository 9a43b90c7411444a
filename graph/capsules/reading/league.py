"""Words about the league itself: its rules, its data and its sample."""

import re

from graph.capsules import requests as ask

_PATTERNS: tuple[tuple[str, ask.LeagueRequest], ...] = (
    (
        r"\b(?:stop|end|leave|exit|remove|clear|drop|turn off)\b.*\b(?:sample|simulat\w+)"
        r"|back to (?:the )?real",
        ask.ChooseBattles(),
    ),
    (
        r"\b(?:sample|simulated|demo|fake|example) (?:capsule )?(?:season|league|battles|data)"
        r"|league (?:, )?sample"
        r"|simulate (?:a|me a|the) (?:season|league)|load (?:the |a )?sample$",
        ask.LoadSample(),
    ),
    (r"\bonly (?:use )?(?:our|my)(?: own)? (?:battles|results|data)", ask.ChooseBattles(public=False)),
    (
        r"\b(?:add|use|include) the public (?:league s? ?)?(?:battles|results|data)",
        ask.ChooseBattles(public=True),
    ),
    (
        r"\b(?:clear|delete|wipe|reset) (?:all )?(?:the |our )?(?:imported |league )(?:battles|data)",
        ask.ClearLeague(),
    ),
    (r"\b(?:reset|restore)\b.*\brules\b|back to the (?:public|default) rules", ask.LeagueRules(reset=True)),
    (
        r"\b(?:use|switch|set|make)\b.*\b(?:soft (?:mode|rules\w*)|(?:rules|mode) (?:to )?soft)",
        ask.LeagueRules(mode="soft"),
    ),
    (
        r"\b(?:use|switch|set|make)\b.*\b(?:hard (?:mode|rules\w*)|(?:rules|mode) (?:to )?hard)",
        ask.LeagueRules(mode="hard"),
    ),
    (
        r"\b(?:can|may) (?:i|we|a team)\b.*\b(?:two|three|2|3|both|multiple|copies)\b.*CAPSULE",
        ask.LeagueRules(),
    ),
    (r"^(?:un)?ban \w+ .*\bleague\b", ask.LeagueRules()),
    (r"\b(?:import|upload)\b.*\b(?:battles?|results|league)\b|league (?:, )?import", ask.ImportLeague()),
    (
        r"league (?:, )?(?:status|data|info|summary)|status of the league|^status$|how much data"
        r"|how many (?:battles|matches|fights|tests|capsules are there)(?!.*[A-Z])",
        ask.ShowStatus(),
    ),
    (
        r"^(?!.*(?:\bbuild (?:me|a|for)|\b(?:my|this|it)\b|CAPSULE))(?:[^A-Z]*\b(?:rules\w*|ban ?list|banned"
        r"|bans)\b[^A-Z]*$"
        r"|.*\b(?:cost|point|slot|team) (?:limits?|cap)$|.*how many (?:slots|points|copies|caps\w* can)"
        r"|.*\bmax(?:imum)? cost$)"
        r"|^(?:is|are|can i (?:use|play|start|run)) FIGHTER\d+(?: banned| allowed| legal|$)",
        ask.LeagueRules(),
    ),
)


def league_request(words: str) -> ask.LeagueRequest | None:
    return next((request for pattern, request in _PATTERNS if re.search(pattern, words)), None)
