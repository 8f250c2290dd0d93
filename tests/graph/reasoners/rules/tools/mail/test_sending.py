from tests.support.model_server import step


def send(to, text):
    return step("email_send", to=to, text=text)


def test_a_missing_text_is_asked_for_and_never_invented(dialog):
    turn = dialog.say("Email Lori", send("Lori", "Hope the quarterly figures look good."))
    assert turn.reply == "What should I say to Lori Chen?"
    turn = dialog.say("The keys are under the mat", send("Lori", "The keys are under the mat."))
    assert "“The keys are under the mat.”" in turn.reply


def test_a_corrected_recipient_keeps_the_text_and_gets_the_only_copy(dialog):
    dialog.say("Tell Lori I am late", send("Lori", "I am late."))
    turn = dialog.say("No, send it to Sam", send("Sam", ""))
    assert "“I am late.”" in turn.reply
    assert dialog.say("Yes").reply == "Sent to Sam Ortiz."
    assert len(dialog.mails) == 1


def test_a_result_is_passed_on_with_its_facts(dialog):
    dialog.say("When is the dentist?", step("calendar_list", about="dentist"))
    turn = dialog.say("Send that to Lori", send("Lori", "that"))
    assert "“Dentist on Wednesday, January 20 from 3 pm to 3:45 pm.”" in turn.reply


def test_a_reply_goes_to_the_mail_just_read(dialog):
    dialog.say("Did Sam write?", step("email_read", about="Sam"))
    turn = dialog.say("Reply that I will come", step("email_reply", to="", text="I will come."))
    assert turn.reply.startswith("Reply to Sam Ortiz")


def test_an_address_off_the_allow_list_is_refused_before_any_read_back(dialog):
    turn = dialog.say("Tell Victor I am late", send("Victor", "I am late."))
    assert (turn.waiting, dialog.has_written) == (None, False)
    assert "victor@example.net" in turn.reply


def test_telling_the_sender_of_the_mail_just_read_is_a_reply(dialog):
    dialog.say("Did Sam write?", step("email_read", about="Sam"))
    turn = dialog.say("Tell him I will come", send("Sam Ortiz", "I will come."))
    assert turn.reply.startswith("Reply to Sam Ortiz")


def test_dictated_words_are_not_reworded(dialog):
    turn = dialog.say("Tell Sam that the red car is sold", send("Sam", "The car is gone, red."))
    assert "“The red car is sold.”" in turn.reply


def test_whose_number_is_passed_on_comes_from_the_request(dialog):
    turn = dialog.say("Find Lori's number for Sam", step("contact_find", name="Sam"))
    assert "0134" in turn.reply


def test_nothing_is_added_to_dictated_words(dialog):
    turn = dialog.say("Tell Sam I lost the map", send("Sam", "Sorry, I lost the old map."))
    assert "“I lost the map.”" in turn.reply


def test_a_pronoun_may_be_turned_towards_the_reader(dialog):
    turn = dialog.say("Tell Sam that he left a hat", send("Sam", "You left a hat."))
    assert "“You left a hat.”" in turn.reply


def test_dictated_words_replace_a_text_from_elsewhere(dialog):
    turn = dialog.say("Tell Sam that the gate is locked", send("Sam", "Happy birthday."))
    assert "“The gate is locked.”" in turn.reply


def test_when_i_am_free_passes_on_the_hours_and_not_the_question(open_dialog):
    dialog = open_dialog(retrieve_examples=True)
    turn = dialog.say(
        "Tell Sam when I'm free on Wednesday afternoon",
        step("calendar_free", when="Wednesday afternoon"),
        send("Sam", "I'm free on Wednesday afternoon."),
    )
    assert "3:45" in turn.reply.partition("“")[2]
