"""Calls everything in the package with seeded nonsense, and keeps what comes back for later calls.

Usage: abuse.py SEED CALLS. It prints each call before it makes it, so the last line names the one that crashed.
"""

import copy
import inspect
import math
import operator
import pickle
import random
import sys
import warnings

import numpy as np

import cathedral
from cathedral import _core, rl
from cathedral.pettingzoo import raw_env

seed, calls = map(int, sys.argv[1:])
chance = random.Random(seed)
warnings.simplefilter("ignore")

TEXTS = ["", "dark", "w", "standard", "tabletop,head-start=light:3,bonus=dark:99", "cathedral-start=centre,rounds=20",
         "cathedral-start=delayed", "sgf", "list", "course", "a1", "j10/a1", "g2,g3,f4,g4,h4,g5", "inn 2 b10", "resign",
         "\0", "\ud800", "é" * 300, "a1," * 2000, "genmove b\ngenmove w\nundo\ncathedral-state\nshowboard", "genmove w",
         "time_settings 1 0 0\nreg_genmove w", "(;GM[Cathedral]PB[x];W[g2,g3,f4,g4,h4,g5]C[y](;B[a1])(;B[a2]))"]
NUMBERS = [0, 1, 2, 3, 7, 8, -1, -8, 2764, 2765, 2**31, -2**63, 2**63, 2**64, 10**30, 0.5, math.nan, -math.inf, True]
OTHERS = [None, b"\xff\xfe(", [], (), {}, object(), slice(None, None, -2**63), slice(5, -2**70, -3), [None], [0, 1],
          np.zeros(2, np.int64), np.zeros((2, 2)), np.arange(4)[::2], np.int8(3),
          lambda *arguments: chance.choice(TEXTS)]
CLASSES = [value for value in vars(_core).values() if isinstance(value, type) and value is not _core.InputError]
OPERATORS = [str, repr, hash, len, list, copy.copy, copy.deepcopy, operator.eq, operator.getitem, operator.contains]

# Valid limits that are large would only take long. Every search gets a small one, and every constructor small sizes.
LIMITS = {cathedral.Engine: {"playouts": 3}, cathedral.Solver: {"nodes": 50}}
MAKERS = [cathedral.Position, cathedral.Move, cathedral.Match, cathedral.Record, cathedral.Bot, raw_env, rl.observation,
          cathedral.Move.from_action, cathedral.level_name, cathedral.level_rating, cathedral.opponent, rl.action_mask,
          _core.reward, _core.legal_move_of, _core.RecordReader, _core.GtpSession, _core.SelfPlay,
          lambda text: list(cathedral.parse_records(text)), lambda rules: rl.BatchEnv(2, rules),
          lambda start: rl.BatchEnv(2, starts=[start]), lambda start: rl.self_play(1, starts=[start], playouts=1),
          lambda size: rl.BatchEnv(size), lambda memory: cathedral.Solver(memory=min(memory, 8))]

game = raw_env()
game.reset()
pool = {type(thing): [thing] for thing in [
    cathedral.Position(), cathedral.Match(), cathedral.Move("a1"), cathedral.Position().legal_moves(), game,
    cathedral.Engine(memory=8), cathedral.Solver(memory=1), rl.BatchEnv(2), next(cathedral.parse_records(TEXTS[-1])),
    cathedral.Bot(lambda position: chance.choice(position.legal_moves()))]}
texts = list(TEXTS)


def mutated(text):
    start = chance.randrange(len(text) + 1)
    other = chance.choice(texts)
    inserted = other[chance.randrange(len(other) + 1):][:chance.randrange(3)]
    return text[:start] + inserted + text[start + chance.randrange(3):]


def pooled():
    return chance.choice(chance.choice(list(pool.values())))


def argument():
    hollow = chance.choice(CLASSES)
    return chance.choice([pooled, pooled, lambda: chance.choice(pool[cathedral.Position]),
                          lambda: chance.choice(NUMBERS), lambda: chance.choice(texts), lambda: chance.choice(OTHERS),
                          lambda: mutated(chance.choice(texts)), lambda: hollow.__new__(hollow)])()


def keep(result):
    if isinstance(result, list) and result:
        keep(chance.choice(result))
    elif isinstance(result, str):
        texts[len(TEXTS):] = [result, *texts[len(TEXTS):][:20]]
    elif type(result) in pool:
        pool[type(result)] = [result, *pool[type(result)][:20]]


def play_on(match):
    for _ in range(chance.randrange(30)):
        if match.between_rounds:
            match.next_round()
        match.play(chance.choice(match.position.legal_moves()))
        keep(match.position)


def unpickle_damaged(thing):
    make, arguments, *state = thing.__reduce__()
    parts = list(state[0] if state and isinstance(state[0], tuple) else state or arguments)
    index = chance.randrange(len(parts))
    parts[index] = mutated(parts[index]) if isinstance(parts[index], str) and chance.random() < 0.7 else argument()
    if not state:
        return make(*parts)
    made = make(*arguments)
    made.__setstate__(tuple(parts) if isinstance(state[0], tuple) else parts[0])
    return made


def next_call():
    arguments = [argument() for _ in range(chance.choice([0, 1, 1, 1, 2, 3]))]
    kind, thing = chance.random(), pooled()
    if kind < 0.15:
        return chance.choice(MAKERS), arguments, {}
    if kind < 0.2:
        return play_on, [chance.choice(pool[cathedral.Match])], {}
    if kind < 0.3:
        return chance.choice([unpickle_damaged, lambda thing: pickle.loads(pickle.dumps(thing))]), [thing], {}
    if kind < 0.4:
        return chance.choice(OPERATORS), [thing, *arguments[:1]], {}
    owner = chance.choice(CLASSES) if kind < 0.5 else type(thing)
    name = chance.choice([name for name in vars(owner) if name not in ("__class__", "__dict__")])
    member = getattr(owner, name)
    if isinstance(member, property):
        member, arguments = member.fget, []
    if owner in (_core.Engine, _core.Solver) or chance.random() < 0.1:
        return member, [argument(), *arguments], {}  # with the wrong self, or too few arguments to search
    keywords = dict(LIMITS.get(owner, {}))
    if keywords and inspect.isfunction(member) and name != "__init__":
        keywords[chance.choice(list(inspect.signature(member).parameters))] = argument()
        keywords = {**keywords, **LIMITS[owner]} if chance.random() < 0.3 else LIMITS[owner]
    return member, [thing, *arguments], keywords


accepted = 0
for number in range(calls):
    function, arguments, keywords = next_call()
    print(number, getattr(function, "__qualname__", None), [type(given).__name__ for given in arguments], flush=True)
    try:
        keep(function(*arguments, **keywords))
        accepted += 1
    except Exception as error:
        if isinstance(error, SystemError):
            raise
print(accepted)
