"""Drive one conversation through the real graph, with the model's outputs given turn by turn."""

from pathlib import Path

import yaml

from aura.evaluation.scenarios import World


def sample_world(**changes):
    return World(**yaml.safe_load(Path(__file__).with_name("world.yaml").read_bytes()) | changes)


class Dialog:
    def __init__(self, stage, model):
        self.assistant = stage.assistant
        self.mails = stage.deliveries
        self.model = model
        self.conversation = None
        self._stage = stage
        self._at_first = stage.snapshot()

    def say(self, text, *outputs):
        self.model.will(*outputs)
        turn = self.assistant.ask(text, conversation=self.conversation)
        self.conversation = turn.conversation
        assert not self.model.outputs, "the model was asked less often than its script expects"
        return turn

    def approve(self, text, *outputs):
        """Make a request, and say yes to its read-back."""
        turn = self.say(text, *outputs)
        assert turn.waiting == "approval", turn.reply
        return self.say("Yes.")

    @property
    def added(self):
        return self._events(self._stage.snapshot(), but_not=self._at_first)

    @property
    def removed(self):
        return self._events(self._at_first, but_not=self._stage.snapshot())

    @property
    def has_written(self):
        return self._stage.snapshot() != self._at_first

    def _events(self, snapshot, but_not):
        """An event that keeps its title and time is in neither `added` nor `removed`."""
        now = self.assistant.settings.clock()
        others = [_described(event) for event in but_not.events_not_in(snapshot, now)]
        lines = map(_described, snapshot.events_not_in(but_not, now))
        return [line for line in lines if line not in others]


def _described(event):
    """A line such as "Yoga 01-16 08:00 to 09:00", or "Ski trip 01-17 to 01-18" if all-day."""
    start, end = event.period.start, event.period.end
    if event.period.all_day:
        return f"{event.title} {start:%m-%d} to {end:%m-%d}"
    return f"{event.title} {start:%m-%d %H:%M} to {end:%H:%M}"
