QUESTION = "Which is a metal?\nA. wood\nB. glass\nC. wool\nD. iron"


def test_the_option_with_most_votes_wins_wherever_it_stands(open_dialog):
    turn = open_dialog(search="off").say(QUESTION, '"A"', '"C"', '"B"', '"A"')
    assert turn.reply == "The answer is D: iron."


def test_voting_stops_once_it_is_decided(open_dialog):
    turn = open_dialog(search="off").say(QUESTION, '"D"', '"C"', '"B"')
    assert (turn.reply, turn.error) == ("The answer is D: iron.", None)


def test_a_large_model_is_asked_once(open_dialog):
    turn = open_dialog(search="off", llm_budget="large").say(QUESTION, "<think>A?</think> D")
    assert turn.reply == "The answer is D: iron."
