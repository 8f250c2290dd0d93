from graph.reasoners.claims import NOTHING_DONE
from graph.reasoners.planner.general.chatting import NO_WORDS, NOT_LOOKED_UP
from tests.support.model_server import Truncated


def test_talk_knows_the_date_and_the_last_exchange(scene, model):
    scene.hears("Tell me a joke.")
    scene.says("Why did the chicken cross the road?")
    model.will("<think>Easy.</think>To get to the other side.")

    said = scene.hears("Why?").chat()
    assert (said["text"], said["is_free_talk"]) == ("To get to the other side.", True)
    opening, *rest = [each["content"] for each in model.requests[0]["messages"]]
    assert "Friday, January 15, 2027" in opening
    assert rest == ["Tell me a joke.", "Why did the chicken cross the road?", "Why?"]


def test_a_claim_gets_one_retry_and_is_never_spoken(scene, model):
    general = scene.hears("I wish yoga would disappear.")
    model.will("I've cancelled it.", "That sounds tiring.")
    assert general.chat()["text"] == "That sounds tiring."

    model.will("Sure. I've cancelled it.", "Done!")
    assert general.chat()["text"] == NOTHING_DONE
    assert len(model.requests) == 4


def test_invented_events_and_half_sentences_are_not_spoken(scene, model):
    general = scene.hears("What a week.")
    for output, expected in [
        ("You have a meeting with Priya at 3.", NOT_LOOKED_UP),
        (Truncated("Poor you. Perhaps you could"), "Poor you."),
        ("", NO_WORDS),
    ]:
        model.will(output)
        assert general.chat()["text"] == expected


def test_a_question_with_no_results_to_go_by_is_talk(scene, model):
    model.will("There is nothing to sum up yet.")
    assert scene.hears("Sum that up.").answer()["is_free_talk"]
