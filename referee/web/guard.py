"""The checks that a request passes before anything is read or recorded for it."""

import time
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple

from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from referee.language import tr
from referee.web.access import KEY_FIELD, Access, KeyHolder
from referee.web.feed import Feed, LiveView
from referee.web.page import invalid_key_response

MAX_BODY_BYTES = 64_000
POSTS_A_SECOND, POST_BURST = 20.0, 60.0

Roles = Collection[str]


class TokenBucket(NamedTuple):
    posts: float
    counted_at: float


class Guard:
    """Builds routes that admit only the given roles."""

    def __init__(self, feed: Feed, access: Access) -> None:
        self.feed, self.access = feed, access
        self._buckets: dict[tuple[KeyHolder | None, str], TokenBucket] = {}

    def holder(self, request: Request) -> KeyHolder | None:
        return self.access.holder_of(request.query_params.get(KEY_FIELD, ""))

    def refusal(self, request: Request) -> Response | None:
        """Refuse a wrong host or key. Every request is checked, even for an unknown path."""
        if not self.access.knows_host(request.headers.get("host", "")):
            return PlainTextResponse(tr("Use the address that the referee's screen shows."), 400)
        return None if self.holder(request) else invalid_key_response(request)

    def get(
        self, path: str, roles: Roles, answer: Callable[[Request], Awaitable[Response]]
    ) -> Route:
        async def endpoint(request: Request) -> Response:
            return (
                await answer(request)
                if self._admits(request, roles)
                else invalid_key_response(request)
            )

        return Route(path, endpoint)

    def events(self, path: str, roles: Roles, view_for: Callable[[Request], LiveView]) -> Route:
        """A stream of the view as it changes. It ends when its key is replaced."""

        async def answer(request: Request) -> Response:
            if request.method == "HEAD":
                return Response(media_type="text/event-stream")
            view = await self.feed.run(lambda: view_for(request))
            events = self.feed.events(view, lambda: self._admits(request, roles))
            return StreamingResponse(events, media_type="text/event-stream")

        return self.get(path, roles, answer)

    def post(
        self,
        path: str,
        roles: Roles,
        answer: Callable[[Request, bytes], Awaitable[Response]],
        max_bytes: int = MAX_BODY_BYTES,
    ) -> Route:
        async def endpoint(request: Request) -> Response:
            if not self._admits(request, roles):
                return invalid_key_response(request)
            if request.headers.get("origin") != f"http://{request.headers['host']}":
                return PlainTextResponse(tr("Only the referee's own page may record."), 400)
            if not self._within_rate(request):
                return PlainTextResponse(tr("Too many requests."), 429, {"Retry-After": "1"})
            try:
                body = await request.body()
            except ClientDisconnect:
                return Response(status_code=400)
            return await answer(request, body)

        return Route(path, endpoint, methods=["POST"], max_body_size=max_bytes)

    def _admits(self, request: Request, roles: Roles) -> bool:
        holder = self.holder(request)
        return holder is not None and holder.role in roles

    def _within_rate(self, request: Request) -> bool:
        """Apply the rate limit.

        It is per key and computer, so that nobody uses up another's share.
        """
        sender = self.holder(request), request.client.host if request.client else ""
        now = time.monotonic()
        posts, counted_at = self._buckets.get(sender, TokenBucket(POST_BURST, now))
        posts = min(posts + (now - counted_at) * POSTS_A_SECOND, POST_BURST)
        self._buckets[sender] = TokenBucket(posts - 1 if posts >= 1 else posts, now)
        return posts >= 1
