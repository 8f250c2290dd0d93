from tests.support.model_server import step


def read(about=""):
    return step("email_read", about=about)


def test_the_inbox_is_listed_and_one_of_it_read(dialog):
    assert dialog.say("Any new mail?", read()).reply == (
        "The latest messages are from Sam Ortiz, about Party and from Billing, about Notice."
    )
    assert "“Will you come to the party" in dialog.say("Read the first one", read("first")).reply


def test_mail_that_is_not_there_is_not_made_up(dialog):
    assert (
        dialog.say("Did Lori write?", read("Lori")).reply == "I can't find any mail matching Lori."
    )


def test_sent_mail_is_looked_for_among_what_was_sent(dialog):
    assert "can't find any sent mail" in dialog.say("Did I email Sam?", read("Sam")).reply
    dialog.approve("Tell Sam I am late", step("email_send", to="Sam", text="I am late."))
    assert dialog.say("Did I email Sam?", read("Sam")).reply.startswith("Mail to Sam Ortiz today")
