"""Reads the values that a line gives to a model or to a setting."""

from functools import cache
from typing import Any, NamedTuple

from pydantic import ValidationError

from geometry.lengths import write_length
from scenarios.skirmish import vocabulary as say
from scenarios.skirmish.scenario import Scenario, Value, read_base
from scenarios.skirmish.vocabulary import only
from scenarios.token_reader import Keywords, TokenReader
from scenarios.tokens import Allowed, Expected, NotationError

MAX_AP = 1_000


class Profile(NamedTuple):
    base: float | None = None
    ap: int | None = None
    no_take: bool = False


def read_profile(words: TokenReader) -> Profile:
    """A model's `base`, `ap` and `no-take`, in any order."""
    base, ap, no_take = Profile()
    while keyword := words.maybe_keyword(say.PROFILE) or words.maybe_keyword(say.NO_TAKE):
        if keyword == "base" and base is None:
            base = _base(words)
        elif keyword == "ap" and ap is None:
            ap = words.count(most=MAX_AP)
        elif keyword == "no-take" and not no_take:
            no_take = True
        else:
            raise NotationError("twice", words.tokens[words.at - 1].text)
    return Profile(base, ap, no_take)


def _base(words: TokenReader, *, may_be_zero: bool = False) -> float:
    start, inches = words.at, words.size(may_be_zero=may_be_zero)
    return read_base(words.typed_since(start), words.unit) or inches


@cache
def _schemas(model: type[Scenario]) -> dict[str, Any]:
    schemas: dict[str, Any] = model.model_json_schema()["properties"]
    return schemas


def allowed_for(model: type[Scenario], key: str) -> Allowed:
    """The values that the key allows, read from the model's JSON Schema."""
    forms = _schemas(model)[key].get("anyOf") or [_schemas(model)[key]]
    words = [word for form in forms for word in form.get("enum", [form.get("const")]) if word]
    number: dict[str, Any] = next(
        (form for form in forms if form.get("type") in ("integer", "number")), {}
    )
    return Allowed(
        _spelled(say.SETTING_NAMES, key),
        [_spelled(say.SETTING_VALUES, word) for word in words],
        {"integer": int, "number": float}.get(number.get("type", "")),
        number.get("minimum", 0),
        number.get("maximum", 0),
        number.get("multipleOf"),
    )


def comparisons_for(model: type[Scenario], key: str) -> list[str]:
    """The comparisons, such as "at least", that may precede the key's length."""
    patterns = " ".join(form.get("pattern", "") for form in _schemas(model)[key].get("anyOf", ()))
    return [comparison for comparison in say.COMPARISONS.spellings if comparison in patterns]


def _spelled(keywords: Keywords[str], word: str) -> Expected:
    return Expected(word, keywords.spellings.get(word, [word])[0])


def read_value(words: TokenReader, scenario: Scenario, key: str) -> Value:
    """The value in the form that the scenario stores it."""
    allowed, start = allowed_for(type(scenario), key), words.at
    choices = only(say.SETTING_VALUES, *(each.english for each in allowed.words))
    if word := words.maybe_keyword(choices):
        return word
    if allowed.number is None:
        words.fail()
    value: Value
    if allowed.number is int:
        value = words.count()
    elif comparison := comparisons_for(type(scenario), key) and _comparison(words):
        value = f"{comparison} {write_length(words.size())}"
    else:
        value = _base(words, may_be_zero=True) if key == "base" else words.size()
    try:
        return scenario.changed({key: value}).value(key)
    except ValidationError:
        raise NotationError("setting", words.typed_since(start), allowed=allowed) from None


def _comparison(words: TokenReader) -> str | None:
    pair = " ".join(token.text for token in words.tokens[words.at : words.at + 2])
    comparison = say.COMPARISONS.meaning(pair)
    words.at += 2 if comparison else 0
    return comparison
