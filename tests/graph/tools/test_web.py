from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from graph.tools.web import WebSearch


@pytest.mark.parametrize(
    ("home", "query", "sent"),
    [
        ("Boise", "pizza near me", "pizza near Boise"),
        ("Boise", "Pharmacies Nearby", "Pharmacies near Boise"),
        ("Boise", "hikes around here", "hikes near Boise"),
        ("Boise", "concerts here tonight", "concerts in Boise tonight"),
        ("Boise", "how far is Reno from here?", "how far is Reno from Boise?"),
        ("Boise", "who wrote here comes the sun", None),
        ("Boise", "Wish You Were Here", None),
        ("Boise", "hotels near Mexico City", None),
        (None, "pizza near me", None),
    ],
)
def test_near_me_is_the_home_town(home, query, sent):
    source = Mock(**{"search.return_value": []})
    stores = SimpleNamespace(web_sources=[source], weather=None, home=SimpleNamespace(name=home))
    WebSearch(stores).run(None, query)
    source.search.assert_called_once_with(sent or query)
