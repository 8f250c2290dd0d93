from types import SimpleNamespace

import pytest

from backends.contacts.book import Contact
from graph.hearing import hints_from, transcript_of
from tests.support.voices import spoken

PAUL = Contact("Paul Stone", ["paul@quarry.org"])
HINTS = hints_from([PAUL, Contact("Mark Oduya")], ["Pottery"])


@pytest.mark.parametrize(
    ("scores", "chosen"),
    [
        ({"Cancel poetry.": -2, "Cancel pottery.": -3}, "Cancel pottery."),
        ({"Cancel poetry.": -2, "Cancel pottery.": -9}, "Cancel poetry."),
        ({"Look a table for two.": -2, "Book a table for two.": -2.5}, "Book a table for two."),
        ({"Yep, sure.": -2, "Get your.": -2.1, "Pottery, sure.": -2.2}, "Yep, sure."),
        ({"Guess.": -2, "Yes.": -2.1}, "Guess."),
        ({"No, it is zed at qux dot org.": -5, "No.": -5.1}, "No, it is zed at qux dot org."),
    ],
)
def test_a_doubtful_recording_is_read_as_the_likelier_request(scores, chosen):
    assert HINTS.choose(scores) == chosen


def test_what_others_wrote_cannot_hint_at_a_yes():
    hints = hints_from([Contact("Yes Please"), PAUL], ["Go ahead party", "Pottery"])
    assert (hints.names, hints.titles) == (["Paul Stone"], ["Pottery"])


@pytest.mark.models
@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Tell pole I am late.", "Tell Paul I am late."),
        ("Then email mock the date.", "Then email Mark the date."),
        ("Tell Pearl I am late.", "Tell Pearl I am late."),
        ("Tell people I am late.", "Tell people I am late."),
        ("Tell me about the pole.", "Tell me about the pole."),
        ("It is jo.parkedgmail.com.", "It is jo.park at gmail.com."),
        ("Try salesatquarry.org.", "Try sales at quarry.org."),
        ("Look at flatquartz.org.", "Look at flatquartz.org."),
        ("[BLANK_AUDIO]", ""),
        ("(dog barks) *cough*.", ""),
        ("Call Paul (at work).", "Call Paul (at work)."),
    ],
)
def test_a_short_name_and_a_swallowed_at_are_restored_and_a_caption_is_no_request(written, meant):
    engines = SimpleNamespace(recogniser=lambda: SimpleNamespace(transcribe=lambda *_: written))
    assert transcript_of(spoken("Tell Paul I am late."), engines, HINTS) == meant
