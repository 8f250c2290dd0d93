"""The package's names, each of which is imported when it is first used."""

import pytest

import aura


def test_every_name_is_there_by_any_way_of_asking():
    everything = {}
    exec("from aura import *", everything)
    for name in aura.__all__:
        assert everything[name] is getattr(aura, name) and name in dir(aura)


def test_any_other_name_is_missing():
    with pytest.raises(AttributeError, match="Assistent"):
        _ = aura.Assistent
