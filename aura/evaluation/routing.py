"""Tool choice: whether the first tool is right for single requests labelled as SLURP's are."""

import json
import random
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from aura.assistant import Assistant
from aura.errors import AuraError
from aura.evaluation.results import Record, Run, interruption, wilson_interval
from aura.evaluation.scenarios import World
from aura.evaluation.world import staged
from graph.events import ActionEvent

RIGHT_TOOLS = {
    "calendar_query": ["calendar_list", "calendar_free"],
    "calendar_set": ["calendar_add", "calendar_edit"],
    "calendar_remove": ["calendar_cancel"],
    "email_query": ["email_read"],
    "email_sendemail": ["email_send", "email_reply", "email_forward"],
    "email_querycontact": ["contact_find"],
    "email_addcontact": ["contact_add"],
    "weather_query": ["weather", "web_search"],
    "news_query": ["web_search"],
}
SAMPLE_SEED = 0
_EMPTY_WORLD = World(now=datetime(2027, 1, 15, 10), timezone="UTC")


class RoutingEvaluation:
    def __init__(self, assistant: Assistant, file: Path) -> None:
        self._assistant = assistant
        self._requests = _load(file)
        self.run = Run(assistant.settings, "routing", file)

    def records(self, limit: int | None) -> Iterator[Record]:
        return self.run.records(dict(self._requests[:limit]), self._first_tool)

    def _first_tool(self, request: Record) -> Record:
        with staged(_EMPTY_WORLD, self._assistant.settings, self._assistant.engines) as stage:
            running = stage.assistant.stream(request["text"])
            running.superseded.set()  # The dialog state comes after the choice.
            tools = [event.tool for event in running if isinstance(event, ActionEvent)]
            if error := running.result().error:
                raise interruption(error)
        tool = tools[0] if tools else None
        passed = tool in RIGHT_TOOLS[request["intent"]]
        return {
            "prediction": tool,
            "passed": passed,
            "text": request["text"],
            "intent": request["intent"],
        }


def summarise(records: Sequence[Record]) -> Record:
    passed, n = sum(record["passed"] for record in records), len(records)
    return {"accuracy": passed / n, "passed": passed, "n": n, "ci95": wilson_interval(passed, n)}


def _load(file: Path) -> list[tuple[str, Record]]:
    """The requests that a tool can serve, by line number, in a fixed random order."""
    try:
        lines = enumerate(file.read_text(encoding="utf-8-sig").splitlines(), start=1)
        rows = [(str(number), json.loads(line)) for number, line in lines if line.strip()]
        requests = [(n, row) for n, row in rows if row["intent"] in RIGHT_TOOLS and row["text"]]
    except OSError as error:
        raise AuraError(f"Cannot read {file}: {error.strerror}. Check the path.") from error
    except (ValueError, KeyError, TypeError) as error:
        raise AuraError(f"Each line of {file} must be JSON with a text and an intent.") from error
    if not requests:
        raise AuraError(f"{file} has none of these intents: {', '.join(RIGHT_TOOLS)}.")
    random.Random(SAMPLE_SEED).shuffle(requests)
    return requests
