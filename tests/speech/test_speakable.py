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


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("10-15 mins", "10 to 15 minutes"),
        ("a 10 - 15 minute walk", "a 10 to 15 minute walk"),
        ("1500-2000 kcal", "1500 to 2000 kilocalories"),
        ("500-1000 people", "500 to 1000 people"),
        ("10%\u201315%", "10% to 15%"),
        ("Mon-Fri, 9 a.m. - 5:30pm", "Monday to Friday, 9 AM to 5 30 PM"),
        ("2-3pm", "2 to 3 PM"),
        ("Wed, Sept. 3-5", "Wednesday, September third to fifth"),
        ("on 3 March 2027", "on the third of March twenty twenty-seven"),
        ("2027-03-10T09:30:00", "March tenth, twenty twenty-seven at 9 30"),
        ("20 kg and 1 lb", "20 kilograms and 1 pound"),
        ("a 5-km run at 12 km/h", "a 5 kilometre run at 12 kilometres per hour"),
        ("-5°C to 72 °F", "minus 5 degrees Celsius to 72 degrees Fahrenheit"),
        ("800 sq ft, or 74 m²", "800 square feet, or 74 square metres"),
        ("1h 30m", "1 hour 30 minutes"),
        ("2048 MB at 3 GHz", "2048 megabytes at 3 gigahertz"),
        ("1/2 tsp and 1½ cups", "a half teaspoon and 1 and a half cups"),
        ("5'10\" tall", "5 foot 10 tall"),
        ("$10-$15/month", "10 to 15 dollars per month"),
        ("£1.5M, ¥500 or $0.99", "1.5 million pounds, 500 yen or 99 cents"),
        ("1887", "eighteen eighty-seven"),
        ("In 1887 workers struck", "In eighteen eighty-seven workers struck"),
        ("1914-1918", "nineteen fourteen to nineteen eighteen"),
        ("the 1960s and '70s", "the nineteen sixties and seventies"),
        ("the mid-1800s", "the mid-eighteen hundreds"),
        ("Wait 30s, in your 30s", "Wait 30 seconds, in your thirties"),
        ("Henry VIII and World War II", "Henry the eighth and World War 2"),
        ("2*3*4 is <25", "2 times 3 times 4 is less than 25"),
        ("10 - 3 = 7", "10 minus 3 = 7"),
        ("a 1:1, 2x a week", "a 1 to 1, 2 times a week"),
    ],
)
def test_numbers_are_said_as_people_say_them(written, said):
    assert speakable_sentences(written) == [said]


@pytest.mark.parametrize(
    "text",
    [
        "It has 1887 workers",
        "Ask Jan about the Sun",
        "seat 12L",
        "123 W Main Street",
        "COVID-19 and AB-1234",
        "order 12-3456",
        "due 3/4",
        "30m",
        "2000000",
    ],
)
def test_what_only_looks_like_a_year_a_range_or_a_measure_is_left(text):
    assert speakable_sentences(text) == [text]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("It ended. 1887 came.", ["It ended.", "eighteen eighty-seven came."]),
        ('It says "Hi." Shall I send it?', ["It says Hi.", "Shall I send it?"]),
        ("1. **Boil** it.\n2) Serve\n   - [x] hot", ["1, Boil it.", "2, Serve", "hot"]),
        ("42.", ["42."]),
        (
            "| Plan | Price |\n|---|--:|\n| Basic | $5 |\n| Pro | $10 | a spare cell |",
            ["Plan: Basic; Price: 5 dollars", "Plan: Pro; Price: 10 dollars; a spare cell"],
        ),
        ("| Basic | $5 |", ["Basic, 5 dollars"]),
        ("Run:\n```sh\nmake test\n```", ["Run:", "make test"]),
        ("```python\na\nb\nc\n```\nDone.", ["I have not read out 3 lines of code.", "Done."]),
        ("```\na\nb\nc\nShall I send it?", ["a", "b", "c", "Shall I send it?"]),
    ],
)
def test_a_written_answer_keeps_its_words_and_loses_its_layout(text, sentences):
    assert speakable_sentences(text) == sentences


_PIECES = "0 1 12 1960 - \u2013 / : . , $ ½ ² ٣ s m kg ° Jan May Mon pm | ``` x ' II War"


@given(st.lists(st.sampled_from([*_PIECES.split(), " ", "\n"]), max_size=30).map("".join))
def test_any_mix_of_numbers_gives_single_lines(text):
    assert all(each == " ".join(each.split()) != "" for each in speakable_sentences(text))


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
