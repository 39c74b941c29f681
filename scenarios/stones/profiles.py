"""Reads the values that a line gives to a model or to a setting."""

from typing import NamedTuple

from scenarios.stones import vocabulary as say
from scenarios.stones.bases import read_base
from scenarios.stones.settings import SETTINGS, Value
from scenarios.tokens import Allowed, Expected, Unreadable
from scenarios.words import Keywords, Words

MAX_AP = 1_000


class Profile(NamedTuple):
    base: float | None = None
    ap: int | None = None
    no_take: bool = False


def read_profile(words: Words) -> Profile:
    """A model's `base`, `ap` and `no-take`, in any order."""
    base, ap, no_take = Profile()
    while keyword := words.maybe(say.PROFILE) or words.maybe(say.NO_TAKE):
        if keyword == "base" and base is None:
            base = _base(words)
        elif keyword == "ap" and ap is None:
            ap = words.count(most=MAX_AP)
        elif keyword == "no-take" and not no_take:
            no_take = True
        else:
            raise Unreadable("twice", words.tokens[words.at - 1].text)
    return Profile(base, ap, no_take)


def _base(words: Words, *, may_be_zero: bool = False) -> float:
    start, inches = words.at, words.size(may_be_zero=may_be_zero)
    return read_base(words.typed_since(start)) or inches


def allowed_for(name: str) -> Allowed:
    setting = SETTINGS[name]
    words = [Expected(word, say.SETTING_VALUES.spellings[word][0]) for word in setting.words]
    bounds = setting.least, setting.most, setting.multiple_of
    return Allowed(Expected(name, setting.french), words, setting.number, *bounds)


def read_value(words: Words, setting: str) -> Value:
    allowed = SETTINGS[setting]
    spellings = {word: say.SETTING_VALUES.spellings[word] for word in allowed.words}
    if word := words.maybe(Keywords(spellings)):
        return word
    if allowed.number is None:
        words.fail()
    start = words.at
    value: float
    if allowed.number is int:
        value = words.count()
    else:
        value = _base(words, may_be_zero=True) if setting == "base" else words.size()
    if not allowed.allows(value):
        raise Unreadable("setting", words.typed_since(start), allowed=allowed_for(setting))
    return value
