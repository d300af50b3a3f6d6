from helpers import after, dealt, refusal, texts


def test_the_lighter_partner_of_a_block_leads_next():
    hands = "6-6 5-5", "5-4 4-4", "1-0 0-0", "5-3 4-3"
    game = dealt(*hands, later_lead="winner", draw_limit=0)
    blocked = after(game, "6-6 pass pass pass pass")
    assert (blocked.hand_result.winner, blocked.next_hand().turn) == (0, 2)


def test_a_forced_lead():
    game = dealt("6-5 0-0", "1-1 6-4", leader=None, first_lead="highest_double")
    assert (game.turn, texts(game.legal_moves())) == (1, ["1-1"])
    assert refusal(game.apply, "6-4").reason == "wrong_lead"
    heaviest = dealt("5-4 1-0", "6-3 6-2", leader=None, first_lead="highest_double")
    assert texts(heaviest.legal_moves()) == ["6-3"]
    assert (
        len(dealt("6-5 0-0", "1-1 6-4", first_lead="highest_double").legal_moves()) == 2
    )
