"""The JSON Schema of a scenario file, with which an editor completes and checks one."""

from typing import Any

from pydantic import Field

from scenarios.skirmish.library.files import SHIPPED
from scenarios.skirmish.objectives.scenario import ObjectiveScenario
from scenarios.skirmish.stones.scenario import StoneScenario


class ScenarioFile(StoneScenario, ObjectiveScenario):
    """A scenario for referee. It has the keys of stones or those of objectives, never both."""

    based_on: str = Field(json_schema_extra={"enum": list(SHIPPED)})
    """The shipped scenario that gives the keys left out. It is `stones` unless given."""


def file_schema() -> dict[str, Any]:
    """Build the schema. Every key is optional, since its default depends on `based-on`."""
    schema: dict[str, Any] = _as_written(ScenarioFile.model_json_schema())
    del schema["required"], schema["properties"]["base"]["maximum"]  # A base may be millimetres.
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _as_written(part: Any) -> Any:
    if isinstance(part, list):
        return [_as_written(each) for each in part if each != {"type": "null"}]
    if not isinstance(part, dict):
        return part
    part = {key: _as_written(each) for key, each in part.items() if key not in ("default", "title")}
    if part.get("type") == "number":  # A length, which may also be text such as "30mm".
        return {**part, "type": ["number", "string"], "pattern": "^[0-9.½¼¾⅛⅜⅝⅞]"}
    return part
