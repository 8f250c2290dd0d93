from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from backends.errors import ToolError
from backends.lists.items import new_item, revised
from backends.lists.names import list_called
from backends.lists.store import Lists
from db.storage import open_as_it_is
from english.dates.period import whole_days

NOW = datetime(2027, 1, 15, 10, tzinfo=ZoneInfo("America/Los_Angeles"))


@pytest.fixture
def lists(database_url, tmp_path):
    with closing(open_as_it_is(tmp_path, database_url)) as database:
        database.migrate()
        yield Lists(database)


def put(lists, *texts, due=""):
    items = [new_item("to-do", text, due, n, NOW) for n, text in enumerate(texts)]
    lists.apply([(None, item) for item in items])
    return items


def texts(found):
    return [item.text for item in found.first]


def test_a_day_is_overdue_once_it_is_over_and_a_time_once_it_has_passed(lists):
    dues = ["", "2027-01-14", "2027-01-15", "2027-01-15T09:00", "2027-01-15T23:59", "2027-01-16"]
    items = [put(lists, due or "never", due=due)[0] for due in dues]
    assert texts(lists.due(whole_days(NOW.date(), NOW.date(), NOW.tzinfo), 9)) == dues[2:5]
    late = ["2027-01-14", "2027-01-15T09:00"]
    assert texts(lists.overdue(NOW, 9)) == late == [i.text for i in items if i.is_overdue(NOW)]


def test_words_need_not_be_exact(lists):
    put(lists, "Tomatoes", "toothpaste", "dish washer salt", "mozzarella", "beef", "Crème fraîche")
    for words, text in {
        "the tomato": "Tomatoes",
        "tooth paste": "toothpaste",
        "dishwasher": "dish washer salt",
        "mozarella": "mozzarella",
        "creme": "Crème fraîche",
    }.items():
        found = lists.search(words, 9)
        assert (texts(found), found.is_partial) == ([text], False)
    assert lists.search("beer", 9).total == lists.search("%_", 9).total == 0
    found = lists.search("sea salt", 9)
    assert (texts(found), found.is_partial) == (["dish washer salt"], True)


def test_changes_to_an_item_that_changed_meanwhile_are_refused_together(lists):
    eggs, milk = put(lists, "eggs", "milk")
    lists.apply([(milk, revised(milk, NOW, text="oat milk"))])
    with pytest.raises(ToolError, match="“milk” has changed"):
        lists.apply([(eggs, None), (milk, None)])
    assert texts(lists.items("to-do", None, 9)) == ["eggs", "oat milk"]


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("my Shopping list", "shopping"),
        ("groceries", "shopping"),
        ("the to do list", "to-do"),
        ("TODOs", "to-do"),
        ("tasks", "to-do"),
        ("my book list", "Books"),
        ("a list of films to see", "films to see"),
        ("playlist", "playlist"),
        ("my list", ""),
    ],
)
def test_a_list_has_one_name_however_it_is_said(words, name):
    assert list_called(words, ["Books"]) == name


def test_only_case_articles_and_plurals_leave_an_item_the_same(lists):
    put(lists, "an egg", "berry", "Quiches", "tomato", "glass", "cookies", "tape", "dress", "C++")
    for same in ("Eggs.", "berries", "quiche", "the tomatoes", "glasses", "cookie"):
        assert len(lists.saying(same)) == 1
    for other in ("tap", "dressing", "C#"):
        assert not lists.saying(other)
