import pytest

from english.items import items_in, place_named


@pytest.mark.parametrize(
    "items",
    [
        ("eggs", ", ", "milk", " and ", "bread"),
        ("eggs", ", ", "milk", ", and ", "bread"),
        ("mac and cheese", " and ", "salt and vinegar crisps"),
        ("water bottle", " and ", "phone charger"),
        ("1,000 staples", "; ", "one and a half kilos of rice"),
        ("sandwiches", ",", "Anderson's ale (red, not gold)"),
        ("a card for Tom and Ann", " and also ", "tape"),
        ("walk the dog and the cat",),
    ],
)
def test_things_are_split_at_commas_and_ands(items):
    assert items_in("".join(items), are_tasks=False) == list(items[::2])


@pytest.mark.parametrize(
    "items",
    [
        ("call Mum and Dad",),
        ("email Tom, Ann and Bob",),
        ("wash and dry the car",),
        ("find the form and sign it",),
        ("call Mum and Dad", " and ", "pay the rent"),
        ("pay rent", ", ", "laundry"),
        ("laundry", " and ", "dishes"),
        ("book flights", ", ", "buy eggs and milk", ", and then ", "mow the lawn"),
    ],
)
def test_a_task_keeps_its_and(items):
    assert items_in("".join(items), are_tasks=True) == list(items[::2])


def test_what_is_marked_as_one_item_stays_whole():
    assert items_in('["salt, fine", "rum and cola", 7, " "]', False) == [
        "salt, fine",
        "rum and cola",
        "7",
    ]
    assert items_in('“War and Peace” and "Emma".', False)[0] == "War and Peace"
    assert items_in("- eggs\n2. milk.\n\n", False) == ["eggs", "milk"]
    assert items_in("[urgent] tax", False) == ["[urgent] tax"]


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("the second one", 1),
        ("The twelfth item.", 11),
        ("number one", 0),
        ("number 3", 2),
        ("the last one", -1),
        ("first aid kit", None),
        ("number 0", None),
    ],
)
def test_a_place_in_a_list(words, place):
    assert place_named(words) == place
