"""Which phone is which player's."""

from collections.abc import Collection, Mapping

from referee.session.event.commands import Claim, Release


class Claims:
    """A name belongs to one phone at most, and a phone has one name at most."""

    def __init__(self) -> None:
        self._players: dict[str, str] = {}  # By the phone's fingerprint.

    def __contains__(self, player: str) -> bool:
        return player in self._players.values()

    def player_of(self, phone: str) -> str | None:
        return self._players.get(phone)

    def record(self, action: Claim | Release) -> None:
        self._players = {
            phone: name for phone, name in self._players.items() if name != action.player
        }
        if isinstance(action, Claim):
            self._players[action.phone] = action.player

    def swap_names(self, names: Mapping[str, str]) -> None:
        self._players = {phone: names.get(name, name) for phone, name in self._players.items()}

    def keep_only(self, players: Collection[str]) -> None:
        self._players = {phone: name for phone, name in self._players.items() if name in players}
