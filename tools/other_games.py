"""The manual's entry for each game but Five Up, worded from its preset.

A preset whose options these words do not cover is refused, so that no entry leaves a rule out.
"""

import operator

from fiveup import Rules

# For each topic, the options that decide it, and what is said for their values.
LEAD = {
    "first_lead": {
        "lot": "A player chosen by lot goes first, with any tile.",
        "highest_double": "Whoever has the highest double goes first, and must play it. "
        "With no double dealt, the heaviest tile leads.",
    },
    "later_lead": {
        "went_out": "Whoever went out leads the next hand. "
        "After a block, the lead is decided as for the first hand.",
        "rotate": "After that, the players take turns to lead a hand.",
    },
}
SPINNERS = {
    "spinners bare_tips_count": {
        ("none", False): "There are none, so the layout is one line.",
        ("first", False): "Only the first double spins. Its tips open once both its "
        "sides are covered, and do not count while they are bare.",
        ("first", True): "Only the first double spins. Its tips open once both its "
        "sides are covered, and each counts even while it is bare.",
    },
}
DRAWING = {
    "draw_limit": {
        None: "If you cannot play, draw until you can or the boneyard is empty.",
        0: "Nobody draws. If you cannot play, you pass.",
    },
}
SCORING = {
    "scoring points_per_five": {
        ("fives", 5): "A multiple of five scores at face value, so a count of 15 is 15 points.",
        ("fives_and_threes", 1): "A count scores a point for each five if it divides "
        "by five, and for each three if it divides by three, so 15 is 8 points.",
        ("none", 1): "No count scores.",
    },
    "settlement rounding out_bonus": {
        ("pooled", "nearest", 0): "The winner of a hand gains the opponents' pips, "
        "rounded to the nearest five.",
        ("each", "nearest", 0): "The winner of a hand gains each opponent's pips, "
        "rounded separately to the nearest five.",
        ("difference", "none", 0): "The team that wins a hand gains a point for each pip "
        "that its opponents hold, less one for each pip that it holds itself, "
        "but it never loses points.",
        ("none", "nearest", 1): "Going out adds 1 point, and the pips left pay nothing.",
    },
    "both_go_out": {
        False: "",
        True: "A pair goes out only when both partners have played all their tiles.",
    },
}  # fmt: skip
FINISH = {
    "finish": {
        "end_of_hand": "The last hand is played out.",
        "exact": "It must be hit exactly, and a play that would pass it scores nothing.",
    },
}


def entry(name):
    """Return the list that says how a preset is played."""
    by_players = [Rules.presets(players)[name] for players in (2, 3, 4)]
    check_covered(by_players)
    target = figures(by_players, "target", "points")
    topics = {
        "Deal": f"Each player takes {figures(by_players, 'hand_size', 'tiles')}.",
        "Lead": said(by_players, LEAD),
        "Spinners": said(by_players, SPINNERS),
        "Drawing": said(by_players, DRAWING),
        "Scoring": said(by_players, SCORING),
        "Target": f"The game is to {target}. {said(by_players, FINISH)}",
    }
    return "".join(f"- **{topic}:** {text}\n" for topic, text in topics.items())


def check_covered(by_players):
    """Refuse a preset that differs from Five Up in an option that has no words here."""
    worded = " ".join(LEAD | SPINNERS | DRAWING | SCORING | FINISH).split()
    covered = {"hand_size", "target", *worded}
    for rules in by_players:
        usual = Rules.five_up(rules.players).to_dict()
        changed = {key for key, value in rules.to_dict().items() if value != usual[key]}
        assert changed <= covered, f"no words for {changed - covered} in {rules}"


def said(by_players, topic):
    """Return the sentences of a topic that hold for two, three or four players."""
    sentences = []
    for options, words in topic.items():
        values_of = operator.attrgetter(*options.split())
        for rules in by_players:
            sentence = words[values_of(rules)]
            if sentence and sentence not in sentences:
                sentences.append(sentence)
    return " ".join(sentences)


def figures(by_players, option, unit):
    """Say an option's value for two, three and four players."""
    players_by_value = {}
    for rules, players in zip(by_players, ("two", "three", "four"), strict=True):
        players_by_value.setdefault(getattr(rules, option), []).append(players)
    (value, players), *others = players_by_value.items()
    if not others:
        return f"{value} {unit}"
    parts = [f"{value} {unit} if {' or '.join(players)} play"]
    parts += [f"{value} if {' or '.join(players)}" for value, players in others]
    return f"{', '.join(parts[:-1])}, and {parts[-1]}"
