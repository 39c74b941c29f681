"""What a page sends when it is tapped."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

_FARTHEST = 10_000  # Inches.

_Token = Annotated[str, Field(pattern=r"^[0-9a-z.]{1,40}$")]
_Inches = Annotated[float, Field(gt=-_FARTHEST, lt=_FARTHEST)]


class Tap(BaseModel):
    """Its answer is a choice, a text or a point. On a form, it also has every field."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    request: _Token  # The same each time that the page sends this tap.
    screen: _Token  # Names the question that the page showed.
    revision: Annotated[int, Field(ge=0)]  # Of the session, as the page showed it.
    choice: str | None = None
    text: str | None = None
    fields: dict[str, str] | None = None
    point: tuple[_Inches, _Inches] | None = None
