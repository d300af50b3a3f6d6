"""Hosts a game in any chat. Give `hear` a room's messages, one at a time."""

from fiveup import FiveUpError, Game, NotationError, Rules, text
from fiveup.arena import play_turn
from fiveup.bots import GreedyBot

HELP = """/new opens a game, as in /new all_fives players=4. Others /join, and a player says
/start, which gives the empty seats to bots. Then type your moves, /table or /leave."""


def hear(user, message, save):
    """Return the replies for the room, and for each user. `save` is the room's Path."""
    before = Game.from_json(save.read_bytes()) if save.exists() else None
    try:
        game = obey(before, user, message.strip())
    except FiveUpError as error:  # its message is safe to show, and says what is wrong
        return [], {user: [str(error)]}
    if game is None:
        return [], ({user: [HELP]} if message.startswith("/") else {})
    store(game, save)
    if not ("started" in game.tags or game.is_over):
        return [text.printable(f"{game.rules}: {', '.join(game.names)}"), HELP], {}
    for _ in range(200):  # under some rules the bots would never stop; /table goes on
        if game.is_over or game.to_move in seats(game).values():
            break
        game = play_turn(game, GreedyBot()) if game.in_play else game.next_hand()
        store(game, save)
    news = game.events(since=before.seq if "started" in before.tags else 0)
    own = {name: [text.table(game.view(seat))] for name, seat in seats(game).items()}
    return [*map(str, news), text.table(game)], own


def obey(game, user, message):
    """Return the game after a message; None if the message asks nothing of it."""
    command, _, rest = message.lower().partition(" ")
    people = seats(game) if game and not game.is_over else {}
    started = people and "started" in game.tags
    if command == "/new" and (not people or (user in people and not started)):
        return seated(Game.new(Rules.parse(rest) if rest else None), {user: 0})
    if command == "/leave" and user in people:
        seat = people.pop(user)
        return seated(game, people, started) if people else game.resign(seat)
    if command in ("/start", "/table") and user in people:
        return seated(game, people, started or command == "/start")
    if command == "/join" and people and not started:  # nobody has seen a hand yet
        free = {*range(len(game.names))} - {*people.values()}
        return seated(game, {user: min(free)} | people) if free else None
    if not started:
        return None
    try:
        return game.apply(message, seat=people.get(user))
    except NotationError:
        if people.get(user, -1) == game.to_move and not command.startswith("/"):
            raise
        return None  # people also talk


def seats(game):
    """Return each person's seat. The tags keep them, so the save is all that there is."""
    return {user: int(seat) for seat, user in game.tags.items() if seat.isdigit()}


def seated(game, people, started=False):
    """Return the game with these people in their seats, and a bot in the others."""
    names = [f"Bot {seat}" for seat in range(game.rules.players)]
    tags = {"started": "yes"} if started else {}
    for user, seat in people.items():
        names[seat] = tags[str(seat)] = user
    return game.replace(names=names, tags=tags)


def store(game, save):
    """Save the game, so that a crash leaves the old save or the new. It is secret."""
    draft = save.with_name(f"{save.name}.tmp")
    draft.write_text(game.to_json(), encoding="utf-8")
    draft.replace(save)
