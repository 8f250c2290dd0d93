from random import Random

from training.corpus import example_of
from training.dataset import rows_of

TIMER = ["> Time five minutes.", "timer_set duration: five minutes"]
MILK = ["> Put milk on the list", "list_add items: milk"]


def rows_from(*blocks):
    examples = [example_of("here", lines) for lines in blocks]
    return list(rows_of(examples * 200, Random(1)))


def test_two_short_requests_are_joined_with_their_plans_in_order():
    joined = [row for row in rows_from(TIMER, MILK) if row["plan"] == f"{TIMER[1]}\n{MILK[1]}"]

    assert joined
    for row in joined:
        request = row["prompt"].splitlines()[-1].lower()
        assert request.index("five minutes") < request.index("put milk")


def test_a_request_that_refers_back_or_has_a_condition_stays_alone():
    refers = ["> Cancel it", "calendar_cancel event: it"]
    depends = ["> Nap at two if free", "calendar_free when: two", "if found", "timer_set when: two"]

    plans = {row["plan"] for row in rows_from(refers, depends)}

    assert plans == {refers[1], "\n".join(depends[1:])}
