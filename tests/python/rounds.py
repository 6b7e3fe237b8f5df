"""Seeded rounds, and a way to run Python apart from the tests."""

import random
import subprocess
import sys

import cathedral
from support.program import PATIENCE_SECONDS, conformance

RULE_SETS = [*cathedral.rule_presets(), "cathedral-start=centre", "cathedral-start=delayed,head-start=dark:3",
             "cathedral-start=none,largest-area=safe", "tabletop,head-start=light:2,bonus=light:6"]


def random_round(seed, rules="standard", first="dark"):
    """Every position of it, with the last."""
    chooser = random.Random(seed)
    positions = [cathedral.Position(rules, first)]
    while not positions[-1].is_over:
        positions.append(positions[-1].after(chooser.choice(positions[-1].legal_moves())))
    return positions


def random_match(seed, rules="standard"):
    chooser = random.Random(seed)
    match = cathedral.Match(rules)
    while not match.is_over:
        if match.between_rounds:
            match.next_round()
        match.play(chooser.choice(match.position.legal_moves()))
    return match


def endgames(count):
    """Each with its exact margin."""
    return [(cathedral.Position(record.get("rules", "standard"), moves=" ".join(record["moves"])), record["margin"])
            for record in conformance("endgames.jsonl")[:count]]


def python(*arguments, stdin=""):
    return subprocess.run([sys.executable, *map(str, arguments)], input=stdin, capture_output=True, text=True,
                          timeout=PATIENCE_SECONDS, check=False)
