def test_the_verdict_is_yes_no_or_not_said_and_code_does_the_negating(scene, model):
    general = scene.hears("If it rains, cancel yoga.")
    assert general.holds("it is going to rain") is None

    scene.calls("web_search", query="Seattle rain")
    for output, expected in [
        ('{"answer": "yes"}', True),
        ('{"answer": "no"}', False),
        ('{"answer": "not said"}', None),
        ("Yes, it will.", True),
        ("Perhaps.", None),
    ]:
        model.will(output)
        assert general.holds("it is going to rain") is expected

    model.will('{"answer": "yes"}')
    assert general.holds("it is not going to rain") is False
    assert model.last_prompt.endswith("it is going to rain?")
    assert "response_format" in model.requests[-1]


def test_amounts_are_compared_in_code(scene, model):
    general = scene.hears("If it's cheap, add a visit.")
    scene.calls("web_search", query="museum tickets")

    assert general.holds("a ticket is under twenty dollars") is True
    assert general.holds("a ticket is over $20") is False
    assert not model.requests
