import pytest
from hypothesis import given
from hypothesis import strategies as st

from speech.speakable import speakable_sentences, with_short_opening


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("## Plan\nDo *not* cancel", ["Plan", "Do not cancel"]),
        ("- `one`\n- **two** 🎉", ["one", "two"]),
        ("See https://example.com/a?b=1.", ["See example dot com."]),
        ("See [the map](https://example.com/map)", ["See the map"]),
        ("I am seeing Dr. Ng at 8:01 a.m.", ["I am seeing Dr Ng at 8 oh 1 AM."]),
        ("It ends at 5 p.m. Shall I add it?", ["It ends at 5 PM.", "Shall I add it?"]),
        ("At 18:00 on 2027-01-16", ["At 18 o'clock on January sixteenth, twenty twenty-seven"]),
        ("Write to jo.ng@example.com.", ["Write to jo dot ng at example dot com."]),
        ("Call +1 415 555 0134", ["Call plus 1, 4 1 5, 5 5 5, 0 1 3 4"]),
        ("It costs $18.50", ["It costs 18 dollars 50"]),
        ("It is at 12 Elm St., Apt. 4.", ["It is at 12 Elm Street, apartment 4."]),
        ("Go to 5 Park Ave. Shall I add it?", ["Go to 5 Park Avenue.", "Shall I add it?"]),
        ("Meet Dr. Ng at 9 St. James Rd. today", ["Meet Dr Ng at 9 St James Road today"]),
        ("*** ---", []),
    ],
)
def test_text_is_made_speakable(text, sentences):
    assert speakable_sentences(text) == sentences


@given(st.text("ab1 \n*#_`~[]()<>:/.@$"))
def test_no_markup_is_left_to_speak(text):
    assert not set("".join(speakable_sentences(text))) & set("*#_`~<>")


@pytest.mark.parametrize(
    ("sentences", "pieces"),
    [
        (
            ["Yoga on Friday, May fifth at 9 AM.", "Fine, shall I add it now?"],
            ["Yoga on Friday,", "May fifth at 9 AM.", "Fine, shall I add it now?"],
        ),
        (["Okay, I have dropped it."], ["Okay, I have dropped it."]),
        (["It is 1,200 metres, they say."], ["It is 1,200 metres, they say."]),
        ([], []),
    ],
)
def test_only_the_opening_is_cut_and_only_at_a_pause(sentences, pieces):
    assert with_short_opening(sentences) == pieces
