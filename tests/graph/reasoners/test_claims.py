import pytest

from graph.reasoners.claims import is_claim


@pytest.mark.parametrize(
    "sentence",
    [
        "I've sent the email to Sam.",
        "I’ve gone ahead and booked it.",
        "Sure, I moved your dentist appointment to Friday.",
        "I have put lunch with Sam in your calendar.",
        "I've let Dana know.",
        "Done!",
        'The event "Dentist" has been successfully added to your calendar.',
        "Dentist has been added to your calendar.",
        "I have initiated the creation of an event.",
        "The dentist has been moved to Thursday.",
        "Lunch is now on your calendar.",
        "Yoga is cancelled.",
        "I've told Sam.",
        "All set, see you there.",
        "Sent to Sam.",
        "Your email has been sent.",
        "The meeting was cancelled.",
        "Okay, your haircut is now in your calendar.",
        "Your lunch is booked for Tuesday.",
        "The message to Sam is on its way.",
        "I'll send that right now.",
        "I've added it, anything else?",
        "Timer set for ten minutes.",
        "Okay, your alarm is set for seven.",
        "I've started a ten minute timer.",
        "I've put milk on your shopping list.",
        "I've ticked the eggs off.",
        "Got it, I'll remember that.",
    ],
)
def test_a_claim(sentence):
    assert is_claim(sentence, looked_up="")


@pytest.mark.parametrize(
    "sentence",
    [
        "It was written around 1600.",
        "Boil your egg for 7 minutes.",
        "The egg is done when the white has set.",
        "The capital was moved to Canberra in 1927.",
        "It was moved to Canberra in 1927.",
        "I haven't sent anything.",
        "I've added up the hours: seven.",
        "I've put together three ideas.",
        "Shall I send it?",
        "Have I sent you the list?",
        "I'll send it once you give me the address.",
        "Tell me the time and I'll add it.",
        "Sam wrote “I've booked the table”.",
        "Dana says that the review has been moved.",
        "Nothing is booked yet.",
        "The sun has moved a little by then.",
        "You sent that on Tuesday.",
        "I'm sorry to hear that.",
        "No alarm is set.",
        "You have no timers set.",
        "The story is set in Rome.",
    ],
)
def test_other_talk(sentence):
    assert not is_claim(sentence, looked_up="")


def test_what_a_look_up_found_may_be_reported():
    assert not is_claim("The meeting was cancelled.", '{"text": "Sorry, cancelled!"}')
    assert not is_claim("Your lunch is booked for Tuesday.", '{"title": "Lunch"}')
    assert not is_claim("Your alarm is set for seven.", '{"set": [{"kind": "alarm"}]}')
    assert is_claim("The meeting was cancelled.", '{"title": "Lunch"}')
    assert is_claim("I cancelled the meeting.", '{"text": "Sorry, cancelled!"}')
    assert is_claim("Your haircut is booked for Friday.", '{"title": "Lunch"}')
    assert is_claim("The email to Lori has been sent.", '{"folder": "sent", "to": ["Sam"]}')
