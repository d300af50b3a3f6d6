"""The rules again, as plainly as possible, to check the library against.

Nothing is incremental and nothing is imported from fiveup. A tile is (high, low), and a
play is (tile, target or None).
"""

import math


def open_places(plays, rules):
    """Return (tile, suit, what it adds) for everything that can be played on."""
    doubles = [tile for tile, _ in plays if tile[0] == tile[1]]
    spinners = {"all": doubles, "first": doubles[:1], "none": []}[rules.spinners]
    places = []
    for tile, target in plays:
        neighbours = [other for other, on in plays if on == tile] + (
            [target] if target else []
        )
        if tile not in doubles:
            places += [
                (tile, half, half)
                for half in tile
                if not any(half in n for n in neighbours)
            ]
        elif len(neighbours) < 2:
            places.append((tile, tile[0], sum(tile)))
        elif tile in spinners and len(neighbours) < 4:
            bare_tips = 4 - len(neighbours)
            places.append((tile, tile[0], tile[0] * bare_tips * rules.bare_tips_count))
    return places


def count(plays, rules):
    return sum(adds for _, _, adds in open_places(plays, rules))


def points(total, rules):
    if total < rules.least_count or rules.scoring == "none":
        return 0
    fives = total // 5 if total % 5 == 0 else 0
    threes = total // 3 if total % 3 == 0 and rules.scoring == "fives_and_threes" else 0
    return fives + threes if rules.points_per_five == 1 else 5 * fives + 3 * threes


def rounded(pips, rules):
    if rules.rounding == "none":
        return pips
    way = {"nearest": round, "down": math.floor, "up": math.ceil}[rules.rounding]
    return way(pips / 5) * rules.points_per_five


def rank(tile):
    return (100 if tile[0] == tile[1] else 0) + sum(tile) + tile[0] / 10


class Hand:
    """One deal, played out by changing this object."""

    def __init__(self, rules, hands, boneyard, leader, scores, forced):
        self.rules, self.turn, self.forced = rules, leader, forced
        self.hands, self.boneyard = [list(hand) for hand in hands], list(boneyard)
        self.scores, self.plays = list(scores), []
        self.draws = self.passes = self.missed = 0
        self.over, self.result, self.winner, self.went_out = False, None, None, None

    def team(self, seat):
        return seat % 2 if self.rules.partners else seat

    def stock_open(self):
        return len(self.boneyard) > self.rules.reserve and self.rules.draw_limit != 0

    def legal(self):
        hand = sorted(self.hands[self.turn])
        if self.over:
            return []
        if not self.plays:
            return [
                (tile, None)
                for tile in ([max(hand, key=rank)] if self.forced else hand)
            ]
        places = open_places(self.plays, self.rules)
        plays = [(tile, on) for on, suit, _ in places for tile in hand if suit in tile]
        may_draw = self.stock_open() and self.draws != self.rules.draw_limit
        if may_draw and (self.rules.draw_at_will or not plays):
            return [*plays, "draw"]
        return plays or ["pass"]

    def gain(self, team, points):
        if (
            self.rules.finish == "exact"
            and self.scores[team] + points > self.rules.target
        ):
            return 0
        if self.scores[team] == 0 and 0 < points < self.rules.opening_score:
            return 0
        self.scores[team] += points
        return points

    def move(self, move, called=True):
        seat = self.turn
        self.missed = 0
        if move == "draw":
            self.hands[seat].append(self.boneyard.pop(0))
            self.draws += 1
            return
        seats = list(range(self.rules.players))
        others = [s for s in seats[seat + 1 :] + seats[:seat] if self.hands[s]]
        self.draws, self.turn = 0, others[0]
        if move == "pass":
            self.passes = 0 if self.stock_open() else self.passes + 1
            if self.passes == 1 + len(others):
                self.settle()
            return
        self.passes = 0
        open_suits = {suit for _, suit, _ in open_places(self.plays, self.rules)}
        capicu = len(open_suits & set(move[0])) == 2
        self.hands[seat].remove(move[0])
        self.plays.append(move)
        partner_holds = any(self.team(s) == self.team(seat) for s in others)
        out = not self.hands[seat] and not (self.rules.both_go_out and partner_holds)
        made = points(count(self.plays, self.rules), self.rules)
        bonus = self.rules.out_bonus + capicu * self.rules.capicu_bonus
        gained = self.gain(self.team(seat), made + out * bonus)
        if not called:
            self.scores[self.team(seat)] -= gained
            self.missed = gained
        if out:
            self.over, self.went_out = True, seat
        self.look_for_a_winner()
        if out and self.winner is None and not self.missed:
            self.settle()

    def claim(self, team):
        if team is not None:
            self.gain(team, self.missed)
        self.missed = 0
        self.look_for_a_winner()
        if self.went_out is not None and self.winner is None:
            self.settle()

    def adjust(self, team, points):
        self.scores[team] += points
        self.look_for_a_winner()

    def resign(self, seat):
        seats = [(seat + n) % self.rules.players for n in range(1, self.rules.players)]
        rivals = [self.team(s) for s in seats if self.team(s) != self.team(seat)]
        self.over, self.winner = True, sorted(rivals, key=lambda t: -self.scores[t])[0]

    def look_for_a_winner(self):
        best, second = sorted(self.scores, reverse=True)[:2]
        may_end = self.result or self.rules.finish != "end_of_hand"
        if may_end and best >= self.rules.target and best > second:
            self.over, self.winner = True, self.scores.index(best)

    def settle(self):
        rules, teams = self.rules, range(len(self.scores))
        pips = [sum(map(sum, hand)) for hand in self.hands]
        held = [
            sum(p for seat, p in enumerate(pips) if self.team(seat) == t) for t in teams
        ]
        fewest = [team for team in teams if held[team] == min(held)]
        if rules.block_winner == "seat":
            fewest = sorted(
                {self.team(s) for s, p in enumerate(pips) if p == min(pips)}
            )
        if self.went_out is not None:
            won = self.team(self.went_out)
        else:
            won = fewest[0] if len(fewest) == 1 else None
        due = [0 for _ in teams]
        if rules.settlement == "lose_own":
            due = [-rounded(own, rules) for own in held]
        elif won is not None or rules.tied_block == "split":
            sharing = fewest if won is None else [won]
            theirs = [
                p for seat, p in enumerate(pips) if self.team(seat) not in sharing
            ]
            unit = 1 if rules.rounding == "none" else rules.points_per_five
            for team in sharing:
                whole = {
                    "pooled": rounded(sum(theirs), rules),
                    "each": sum(rounded(p, rules) for p in theirs),
                    "difference": rounded(max(0, sum(theirs) - held[team]), rules),
                    "all": rounded(sum(pips), rules),
                    "none": 0,
                }[rules.settlement]
                due[team] = math.floor(whole / len(sharing) / unit) * unit
        paid = tuple(self.gain(team, due[team]) for team in teams)
        self.over = True
        self.result = ("blocked" if self.went_out is None else "went_out", won, paid)
        self.look_for_a_winner()
