"""The pictures that are being marked. They may show people, so they are held only in memory."""

import asyncio
from hashlib import sha256

from referee.photo.picture import Picture

MAX_PICTURES = 3
IDLE_SECONDS = 30 * 60


def picture_id(content: bytes) -> str:
    """An id that depends only on the content, so that marks still apply if it is sent again."""
    return sha256(content).hexdigest()[:24]


class PictureCache:
    """The pictures in memory. It has no lock, since only the server's event loop uses it."""

    def __init__(self) -> None:
        self._held: dict[str, tuple[Picture, asyncio.TimerHandle]] = {}

    def add(self, id: str, picture: Picture) -> None:
        self.forget(id)
        expiry = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.forget, id)
        self._held[id] = picture, expiry
        if len(self._held) > MAX_PICTURES:
            self.forget(next(iter(self._held)))

    def get(self, id: str) -> Picture | None:
        if id not in self._held:
            return None
        picture, _ = self._held[id]
        self.add(id, picture)
        return picture

    def forget(self, id: str) -> None:
        if id in self._held:
            _, expiry = self._held.pop(id)
            expiry.cancel()
