from tests.support.model_server import call

REPEAT = call("repeat")


def test_the_last_reply_is_said_once_and_word_for_word(react):
    assert react.say("Say that again", REPEAT, "").reply == "I haven't said anything yet."
    joke = react.say("A joke", "Owls don't give a hoot. Would you like another?").reply
    assert react.say("Say that again", REPEAT, "Owls don't give a hoot.").reply == joke
    assert react.say("Once more", REPEAT, "").reply == joke
    assert react.say("Yes", "Here is another.").reply == "Here is another."


def test_a_waiting_readback_is_said_once_and_can_be_approved(react):
    readback = react.say("Greet Sam", call("email_send", to="Sam", text="Hello.")).reply
    again = react.say("Say that again", REPEAT)
    assert (again.reply, again.waiting, react.mails) == (readback, "approval", [])
    assert react.say("Yes").reply == "Sent to Sam Ortiz."


def test_a_repeated_receipt_repeats_no_write(react):
    receipt = react.approve("Greet Sam", call("email_send", to="Sam", text="Hello.")).reply
    assert (react.say("Pardon?", REPEAT, "").reply, len(react.mails)) == (receipt, 1)
