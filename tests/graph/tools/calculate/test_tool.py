import subprocess
import sys
from contextlib import suppress
from datetime import datetime
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from aura import ToolError
from english.question import Question
from graph.tools.calculate.tool import Calculate
from graph.tools.context import Situation

FRIDAY = Situation(datetime(2027, 1, 15, 10, tzinfo=ZoneInfo("America/Los_Angeles")))


def calculate(*arguments, **named):
    return Calculate().run(FRIDAY, *arguments, **named)


def table(text):
    return [[cell.strip() for cell in row.split("|")] for row in text.strip().splitlines()]


ANSWERS = table("""
    (12 + 7) * 3                                   |         | 57
    six times fourteen fifty                       |         | 87
    sixty-eight forty split three ways             |         | 22.8
    4 times 2.50 each                              |         | 10
    three ninety-two Fahrenheit                    | Celsius | 200 degrees Celsius
    one eighty Celsius in Fahrenheit               |         | 356 degrees Fahrenheit
    an hour and a half                             | minutes | 90 minutes
    0.1 + 0.2                                      |         | 0.3
    1/3*3                                          |         | 1
    123456789 * 987654321                          |         | 121,932,631,112,635,269
    2^100 | | about 1.2677 times 10 to the power of 30
    2e-3 * 1e3                                     |         | 2
    -7 % 3                                         |         | 2
    math.sqrt(2)                                   |         | about 1.4142
    max(1,200)                                     |         | 200
    sum([1, 2, 3])                                 |         | 6
    two hundred and six divided by four            |         | 51.5
    a hundred and five minus two hundred           |         | minus 95
    two and a half million over five               |         | 500,000
    1.5 million x 2                                |         | 3,000,000
    three quarters of eighty                       |         | 60
    subtract 5 from 12                             |         | 7
    the average of 4, 8 and 9                      |         | 7
    two to the tenth                               |         | 1,024
    cube root of minus 27                          |         | minus 3
    What's fifteen percent of 850?                 |         | 127.5
    1/2 % of 100                                   |         | 0.5
    100 minus 15 percent of 200                    |         | 70
    80 + 15%                                       |         | 92
    20 percent off $79.99                          |         | about $63.99
    18% tip on 64 euros                            |         | €11.52
    64 dollars with a 20 percent tip split 4 ways  |         | $19.20
    $1,240.50 split three ways                     |         | $413.50
    120 miles at 45p a mile                        |         | £54
    three tickets at 18 dollars each               |         | $54
    3 pounds 45 pence times 2                      |         | £6.90
    $4 minus 50 cents                              |         | $3.50
    12 times 99 cents                              |         | 1,188 cents
    what percent of 80 is 20                       |         | 25 percent
    percent change from 80 to 100                  |         | 25 percent
    45/60*100                                      | percent | 75 percent
    45/60                                          | %       | 75 percent
    5 miles                                        | km      | about 8.05 kilometers
    5 miles in km                                  |         | about 8.05 kilometers
    minus 40 celsius to fahrenheit                 |         | minus 40 degrees Fahrenheit
    180 degrees                                    | °F      | 356 degrees Fahrenheit
    30 C - 20 C                                    | F       | 18 degrees Fahrenheit
    how many tablespoons are in three quarters of a cup |    | 12 tablespoons
    how many ounces in a cup                       |         | 8 ounces
    one and a half cups of milk                    | ml      | about 354.88 milliliters
    five foot ten in centimetres                   |         | 177.8 centimeters
    5'10"                                          | cm      | 177.8 centimeters
    180 cm in feet and inches                      |         | 5 feet and about 10.87 inches
    7 stone 4 in pounds                            |         | 102 pounds
    60 mph times 2 hours                           |         | 120 miles
    100 m^2 in square feet                         |         | about 1,076.39 square feet
    seconds in a day                               |         | 86,400 seconds
""")
REFUSALS = table("""
    9**9**9                   | too large
    1000000!                  | too large
    1e999                     | too large
    exp(10^9)                 | too large
    1/0                       | divides by zero
    sqrt(-1)                  | no answer
    5 km + 3 kg               | don't go together
    2 cups of flour in grams  | depends on the ingredient
    100 dollars in euros      | search the web
    20 pounds in dollars      | search the web
""")


@pytest.mark.parametrize(("expression", "unit", "answer"), ANSWERS)
def test_answers(expression, unit, answer):
    assert calculate(expression, unit).text == f"That's {answer}."


@pytest.mark.parametrize(("expression", "reason"), [*REFUSALS, ("1+" * 200, "too long")])
def test_refusals(expression, reason):
    with pytest.raises(ToolError, match=reason):
        calculate(expression)


@pytest.mark.parametrize(
    "expression",
    [
        "",
        "5 bananas plus 3",
        "three fifty",
        "5 miles in blips",
        "5 in km",
        "1; 2",
        "5 # plus 3",
        "(1).real",
        "__import__('os')",
    ],
)
def test_what_cannot_be_read_whole_gets_a_question(expression):
    with pytest.raises(Question):
        calculate(expression)


@pytest.mark.parametrize(
    ("arguments", "length"),
    [
        ({"end": "March 3"}, "47 days"),
        ({"start": "January 1"}, "14 days"),
        ({"start": "December 20", "end": "January 20"}, "31 days"),
        ({"start": "2028-02-01", "end": "2028-03-01"}, "29 days"),
        ({"expression": "weeks until Christmas"}, "49 weeks and 1 day"),
        ({"end": "January 29", "unit": "working days"}, "10 weekdays"),
        ({"start": "1990-04-12", "unit": "years"}, "36 years, 9 months and 3 days"),
    ],
)
def test_the_time_between_dates(arguments, length):
    assert calculate(**arguments).text.startswith(f"It's {length} from ")


def test_a_sum_beside_dates_is_not_dropped():
    with pytest.raises(Question):
        calculate("5 + 3", end="Friday")


@given(st.integers(0, 10**7), st.integers(1, 10**4))
def test_numbers_in_words_give_the_exact_answer(left, right):
    spoken = f"{num2words(left)} divided by {num2words(right)}".replace(",", "")
    answer = Fraction(calculate(spoken).records["precisely"])
    assert answer == pytest.approx(Fraction(left, right), rel=1e-13)


PIECES = """0 1 9 2.5 1e99 1,000 nine million half third a point ( ) ( ) + - * / ** // % ! , ' " $
of off in to and by per what is percent split ways add from then squared sqrt( root( round( log(
factorial( amount( min( pi km feet inches cups ounces celsius degrees mph square euros"""
WORDS = st.lists(st.sampled_from(PIECES.split()), max_size=9)
SUMS = st.recursive(
    st.sampled_from(
        ["0", "9", "-2.5", "1e99", "1e-99", "15%", "3 km", "20 C", "0 cups", "2 hours"]
    ),
    lambda part: st.builds(
        str.format,
        st.sampled_from(
            [
                *(f"({{}}) {sign} ({{}})" for sign in ("+", "-", "*", "/", "**", "%", "//")),
                *(f"{name}({{}}, {{}})" for name in ("root", "round", "log", "max", "average")),
                *(f"{name}({{}})" for name in ("factorial", "floor", "exp", "ln", "sqrt")),
            ]
        ),
        part,
        part,
    ),
    max_leaves=5,
)


@settings(max_examples=400)
@given(
    st.one_of(SUMS, WORDS.map(" ".join), WORDS.map("".join), st.text(max_size=30)),
    st.sampled_from(["", "", "", "%", "dollars", "F", "feet and inches", "F and C", "km/km"]),
)
def test_any_input_gets_an_answer_a_refusal_or_a_question(expression, unit):
    with suppress(ToolError, Question):
        assert calculate(expression, unit).text.startswith("That's ")


def test_the_unit_library_is_not_loaded_at_start_up():
    check = "import sys, graph.tools.calculate.tool; sys.exit('pint' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        ({"expression": "8 percent of 3 lakh"}, "24,000"),
        ({"expression": "two crores divided by four"}, "5,000,000"),
        ({"expression": "Twenty-two times fourteen pound fifty"}, "£319"),
        ({"expression": "a litre", "unit": "mils"}, "1,000 milliliters"),
        ({"expression": "10K", "unit": "miles"}, "6.21 miles"),
        ({"end": "the end of the month", "unit": "weeks"}, "2 weeks and 2 days"),
    ],
)
def test_shorthand(arguments, answer):
    assert answer in calculate(**arguments).text
