"""Answers the page's requests. Image work runs off the session's and the server's threads."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeVar

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from referee.dialogue.answers import inches_per_unit
from referee.drawing.templates import render, svg
from referee.files import home
from referee.files.output import write_output
from referee.files.problem import FileProblem
from referee.games.skirmish.page import symbols
from referee.games.skirmish.photo import overlay
from referee.games.skirmish.photo.page.answers import BadReading, Marking
from referee.games.skirmish.photo.page.heights import heights
from referee.games.skirmish.photo.page.results import judge_marking, survey_command
from referee.games.skirmish.photo.pieces import TOKEN_HEIGHT, kinds_placed
from referee.games.skirmish.photo.survey import PhotoSurvey
from referee.games.skirmish.scene.stones import face_of
from referee.games.skirmish.text import terms
from referee.language import Display, mark, tr, using_display
from referee.photo.picture import MAX_BYTES, Picture, encode_image, open_picture, too_many_bytes
from referee.photo.picture_cache import PictureCache, picture_id
from referee.photo.problems import BadPhoto
from referee.session.commands import Origin, PlayAll
from referee.web.access import REFEREE, REFEREE_PATH
from referee.web.feed import Feed
from referee.web.guard import Guard
from referee.web.page import WebPage
from referee.web.phone import routes
from referee.web.phone.game import PersonOf
from referee.wording.problems import say_file_problem
from referee.wording.verdicts import say_verdict
from scenarios.skirmish.actions import Survey
from scenarios.skirmish.engine.phases import out_of_phase
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.state import COLOURS

Result = TypeVar("Result")

_MAX_MARKS_BYTES = 200_000
_HERE = "games/skirmish/photo/page"
_STYLES = "web/app.css", f"{_HERE}/photo.css"
_SCRIPTS = (
    "web/keypad.js",
    "web/unsent.js",
    "web/phone/sending.js",
    "photo/viewer.js",
    "photo/gestures.js",
    f"{_HERE}/sketch.js",
    f"{_HERE}/laptop.js",
    f"{_HERE}/scene.js",
    f"{_HERE}/photo.js",
)
_PAGE, _CLOSED = WebPage(mark("Photo"), _STYLES, _SCRIPTS), WebPage(mark("Photo"), _STYLES)


class _RequestContext(NamedTuple):
    """A copy of what a request needs from the session, so that another thread can work on it."""

    display: Display
    origin: Origin
    state: State | None  # None unless the sender's game can still be surveyed.
    revision: int


class _PictureExpired(BadPhoto):
    """The picture is no longer held."""


class PhotoPage:
    def __init__(self, feed: Feed, person_of: PersonOf) -> None:
        self._feed, self._person_of = feed, person_of
        self._pictures = PictureCache()
        self._one_at_a_time = asyncio.Lock()  # This bounds memory, and leaves a core free.

    def routes(self, guard: Guard) -> list[Route]:
        path, roles = f"{REFEREE_PATH}/photo", [REFEREE.role]
        return [
            guard.get(path, roles, self.open),
            guard.get(f"{path}/picture", roles, self.picture),
            guard.post(f"{path}/upload", roles, self.upload, MAX_BYTES),
            guard.post(f"{path}/judge", roles, self.judge, _MAX_MARKS_BYTES),
            guard.post(f"{path}/record", roles, self.record, _MAX_MARKS_BYTES),
        ]

    async def open(self, request: Request) -> Response:
        sender = await self._request_context(request)
        with using_display(sender.display):
            if sender.state is None:
                body = render(f"{_HERE}/closed.html.j2", why=_say_closed(), query=request.url.query)
                return _CLOSED.response(body)
            ready, trouble = await asyncio.to_thread(heights)
            body = render(
                f"{_HERE}/page.html.j2",
                query=request.url.query,
                game=sender.origin.game,
                scenario=sender.state.scenario,
                totals=_totals(sender.state),
                faces={
                    colour: svg(symbols.icon(symbols.marker(face_of(colour)))) for colour in COLOURS
                },
                terms=terms,
                heights=ready,
                trouble=trouble,
                token_height=TOKEN_HEIGHT,
                inches_per_unit=str(inches_per_unit()),
                most_bytes=MAX_BYTES,
                double_tap=routes.DOUBLE_TAP_SECONDS,
                too_big=str(too_many_bytes()),
            )
            return _PAGE.response(body)

    async def picture(self, request: Request) -> Response:
        """The picture, upright and without metadata, so that every browser shows the same."""
        picture = self._pictures.get(request.query_params.get("id", ""))
        if picture is None:
            return Response(status_code=410)
        content = await self._in_worker_thread(lambda: encode_image(picture.image, "JPEG"))
        return Response(content, media_type="image/jpeg")

    async def upload(self, request: Request, body: bytes) -> Response:
        async def take(sender: _RequestContext) -> object:
            id, picture = await self._in_worker_thread(
                lambda: (picture_id(body), open_picture(body))
            )
            self._pictures.add(id, picture)
            return {"id": id, "width": picture.frame.width, "height": picture.frame.height}

        return await self._reply(request, take)

    async def judge(self, request: Request, body: bytes) -> Response:
        return await self._reply(
            request, lambda sender: self._verdict_reply(_parse_marking(body), sender)
        )

    async def record(self, request: Request, body: bytes) -> Response:
        async def take(sender: _RequestContext) -> object:
            marking = _parse_marking(body)
            if await self._feed.run(lambda: marking.request in self._feed.stored.session.requests):
                return {}
            picture, state = self._picture_and_state(marking, sender)
            table, step = await self._in_worker_thread(
                lambda: survey_command(picture, marking, state)
            )
            origin = sender.origin._replace(request=marking.request, revision=marking.revision)
            if refusal := await self._feed.run(lambda: self._submit(step, origin)):
                # A house rule may have changed since the verdicts that the page shows.
                return {**await self._verdict_reply(marking, sender), "problem": refusal}
            self._pictures.forget(marking.picture)
            await self._feed.refresh()
            if marking.keep:
                return {
                    "kept": await self._in_worker_thread(
                        partial(self._save_picture, picture, table, marking.game)
                    )
                }
            return {}

        return await self._reply(request, take)

    async def _verdict_reply(self, marking: Marking, sender: _RequestContext) -> dict[str, object]:
        picture, state = self._picture_and_state(marking, sender)
        told = await self._in_worker_thread(lambda: judge_marking(picture, marking, state))
        return {**told, "revision": sender.revision}

    async def _reply(
        self, request: Request, take: Callable[[_RequestContext], Awaitable[object]]
    ) -> Response:
        sender = await self._request_context(request)
        with using_display(sender.display):
            try:
                return JSONResponse(await take(sender))
            except BadPhoto as bad:
                return JSONResponse(
                    {
                        "problem": str(bad),
                        "forgotten": isinstance(bad, _PictureExpired),
                        "unread": isinstance(bad, BadReading),
                    },
                    422,
                )

    async def _request_context(self, request: Request) -> _RequestContext:
        def look() -> _RequestContext:
            person, named = self._person_of(request), request.query_params.get("game")
            # The laptop's QR code names a game, which may differ from the phone's current game.
            game = next((g for g in person.session.games if str(g.number) == named), person.game)
            origin = Origin(game.number if game else None, device=person.device, role=person.role)
            state = game.state if game else None
            if not isinstance(state, State) or out_of_phase(state, Survey()):
                state = None
            return _RequestContext(person.display, origin, state, person.session.revision)

        return await self._feed.run(look)

    async def _in_worker_thread(self, job: Callable[[], Result]) -> Result:
        async with self._one_at_a_time:
            return await asyncio.to_thread(job)

    def _picture_and_state(
        self, marking: Marking, sender: _RequestContext
    ) -> tuple[Picture, State]:
        if sender.state is None or marking.game != sender.origin.game:
            raise BadPhoto(_say_closed())
        if (picture := self._pictures.get(marking.picture)) is None:
            raise _PictureExpired(
                tr("The laptop no longer has the picture. Choose it again, and the marks return.")
            )
        return picture, sender.state

    def _submit(self, step: PlayAll, origin: Origin) -> str:
        """Record the survey, and return the refusal if there is one."""
        try:
            verdict = self._feed.stored.submit(step, origin)
        except FileProblem:
            why = tr("The laptop cannot use the session file.")
            raise BadPhoto(f"{tr('Not saved.')} {why}") from None
        return "" if verdict.ok else " ".join(remark.text for remark in say_verdict(verdict))

    def _save_picture(self, picture: Picture, table: PhotoSurvey, game: int) -> str:
        """Save the picture beside the session.

        The survey is already recorded, so a failure is only reported.
        """
        session = self._feed.stored.path
        try:
            folder = session.parent if session else home.ensure_folder("sessions")
            path = home.unused_path(folder, f"{session.stem if session else 'game'}-{game}", ".jpg")
            write_output(path, encode_image(overlay.annotated_picture(picture, table), "JPEG"))
        except FileProblem as problem:
            why = say_file_problem(problem)
            return tr("The survey is recorded, but the picture was not kept. {why}", why=why)
        return tr(
            "The survey is recorded. The picture is beside the session, as {name}.", name=path.name
        )


def _totals(state: State) -> dict[str, int]:
    """Count the scenario's pieces by kind. Stones come first, as they are quickest to mark."""
    kinds = sorted(kinds_placed(state).items(), key=lambda each: each[0] != "stone")
    return {kind: state.progress(step)[1] for kind, step in kinds}


def _parse_marking(body: bytes) -> Marking:
    try:
        return Marking.model_validate_json(body)
    except ValidationError:
        raise BadPhoto(
            tr("These marks cannot be read. Undo the last one, or check the mat's size.")
        ) from None


def _say_closed() -> str:
    return tr(
        "A photo checks a skirmish's table before any piece is recorded or step skipped. "
        "Begin a game, or undo back to its start."
    )
