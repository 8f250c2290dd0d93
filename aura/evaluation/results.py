"""An evaluation's results on disk, so that an interrupted run goes on where it stopped."""

import hashlib
import json
import math
import shutil
from collections.abc import Callable, Iterator, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from tqdm import tqdm

from aura.engines.loading import planner_weights
from aura.errors import AuraError
from aura.settings.schema import Role, Settings

Item = TypeVar("Item")
Record = dict[str, Any]
_Z_95 = 1.96


class Run:
    """One file, evaluated with one set of options. Each item's record is a file in `folder`."""

    def __init__(self, settings: Settings, kind: str, file: Path, **options: object) -> None:
        engines = settings.values_for(Role.SHAPES_ANSWERS)
        identity = json.dumps([version("aura-voice"), engines, options], default=str).encode()
        identity += file.read_bytes()
        if (weights := planner_weights(settings)).is_file():
            identity += weights.read_bytes()  # Training again writes to the same path.
        name = f"{kind}-{file.stem}-{hashlib.sha256(identity).hexdigest()[:8]}"
        self.folder = settings.home / "evaluations" / name

    def records(
        self, items: Mapping[str, Item], evaluate: Callable[[Item], Record]
    ) -> Iterator[Record]:
        """Evaluate each item. A run that ended is measured afresh; one that did not resumes."""
        finished = self.folder / "finished"
        if finished.exists():
            shutil.rmtree(self.folder)
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name, item in tqdm(items.items(), desc="Evaluating", unit="item", disable=None):
            saved = self.folder / f"{quote(name, safe='')}.json"
            if not saved.exists():
                partial = saved.with_suffix(".partial")
                partial.write_text(
                    json.dumps({"id": name, **evaluate(item)}, indent=1, default=str)
                )
                partial.replace(saved)
            yield json.loads(saved.read_bytes())
        finished.touch()


def interruption(cause: object) -> AuraError:
    """The error for a run that stops part-way."""
    return AuraError(f"{cause} Run the same command again to resume.")


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% confidence interval of a success rate."""
    rate, weight = successes / trials, _Z_95**2 / trials
    centre = (rate + weight / 2) / (1 + weight)
    margin = _Z_95 * math.sqrt((rate * (1 - rate) + weight / 4) / trials) / (1 + weight)
    return round(centre - margin, 3), round(centre + margin, 3)
