"""The referee's notes. A note is an action of any game, which that game's rules never see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from scenarios.game import Correction, Judgement, PropagatedCorrection, Rules
from scenarios.token_reader import Keywords, Style

MAX_NOTE = 2_000
NOTE = Keywords[str]({"note": ["note", "noter"]})


@dataclass(frozen=True)
class Note:
    text: str
    kind: Literal["note"] = "note"


@cache
def with_notes(rules: Rules[Any, Any]) -> Rules[Any, Any]:
    """Wrap the rules so that a note is allowed at any time and changes nothing."""

    def write_action(action: Any, style: Style) -> str:
        if isinstance(action, Note):
            return f"{style.spell(NOTE, 'note')} {action.text}"
        return rules.write_action(action, style)

    def judge(state: Any, action: Any, later: Sequence[Any]) -> Judgement[Any]:
        if isinstance(action, Note):
            return Judgement(action)
        return rules.judge(state, action, _without_notes(later))

    def unaffected(action: Any, unseen: Sequence[Any]) -> bool:
        others = _without_notes(unseen)
        return isinstance(action, Note) or not others or rules.is_unaffected(action, others)

    def as_meant(state: Any, correction: Correction[Any]) -> PropagatedCorrection[Any, Any]:
        old, new = (None if isinstance(it, Note) else it for it in (correction.old, correction.new))
        meant = rules.propagate_correction(
            state, Correction(old, new, _without_notes(correction.later))
        )
        actions = iter(meant.later)
        return PropagatedCorrection(
            correction.new if new is None else meant.new,
            tuple(it if isinstance(it, Note) else next(actions) for it in correction.later),
            lambda state, it: it if isinstance(it, Note) else meant.adjust_action(state, it),
        )

    return replace(
        rules,
        action_type=rules.action_type | Note,
        write_action=write_action,
        judge=judge,
        apply=lambda state, it: state if isinstance(it, Note) else rules.apply(state, it),
        is_unaffected=unaffected,
        propagate_correction=as_meant,
    )


def _without_notes(actions: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(action for action in actions if not isinstance(action, Note))
