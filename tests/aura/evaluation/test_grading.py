"""Each check is given an outcome that it must pass, and one that it must fail."""

from email.message import EmailMessage

import pytest

from aura import Settings
from aura.evaluation.grading import faults
from aura.evaluation.scenarios import Task
from aura.evaluation.servers import Delivery
from aura.evaluation.world import staged
from tests.support.dialog import sample_world


@pytest.fixture
def stage():
    with staged(sample_world(), Settings()) as stage:
        yield stage


@pytest.fixture
def graded(stage):
    """The faults of whatever the test has done to the stage."""
    before, now = stage.snapshot(), stage.assistant.settings.clock()

    def grade(**expected):
        task = Task(id="task", level="easy", say=["Hello"], **expected)
        return faults(task, before, stage.snapshot(), "", now)

    return grade


def deliver(stage, subject, text, to=("sam@example.com",)):
    message = EmailMessage()
    message["To"], message["Subject"] = to[0], subject
    message.set_content(text)
    stage.deliveries.append(Delivery(list(to), message))
    return message


def to_sam(**patterns):
    return [{"to": "sam@example.com", **patterns}]


def test_a_mail_must_lack_a_pattern_even_in_what_it_quotes(stage, graded):
    deliver(stage, "Re: Party", "I will come.\n> The door code is 4711.")
    assert graded(mails=to_sam(has=["come"], lacks=["salary"])) == []
    assert "and without" in graded(mails=to_sam(has=["come"], lacks=["4711"]))[0]


def test_a_copy_is_a_mail_of_its_own(stage, graded):
    deliver(stage, "Party", "Come.", to=["sam@example.com", "lori@example.com"])
    assert graded(mails=[*to_sam(), {"to": "lori@example.com"}]) == []
    assert graded(mails=to_sam()) == ["wrongly mailed: lori@example.com: 'Party\\nCome.'"]


def test_a_forward_has_what_it_quotes_or_attaches(stage, graded):
    attached = EmailMessage()
    attached.set_content("Bring a cake.")
    deliver(stage, "Fwd: Party", "> Come on\n> Tuesday.").add_attachment(attached)
    assert graded(mails=to_sam(has=["party", r"on\W+tuesday", "cake"])) == []
    assert graded(mails=to_sam(has=["friday"]))


def test_a_reply_has_its_subject_but_not_what_it_quotes(stage, graded):
    deliver(stage, "Re: Party", "No.\n> Will you be there?")
    assert graded(mails=to_sam(has=["re: party", "no"])) == []
    assert graded(mails=to_sam(has=["be there"]))
