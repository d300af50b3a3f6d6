"""The SearchBot of another release from 1.2.0 on, which runs in that release's own Python."""

import functools
import json
import subprocess
import sys
import time

from fiveup import View
from fiveup.bots import SearchBot
from fiveup.events import Event


@functools.cache
def helper(python):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([python, "-I", __file__], **pipes, text=True)


def in_version_3(event):
    record = event.to_dict() | {"version": 3}
    return {key: record[key] for key in record if key not in ("causes", "scoring")}


class OtherRelease:
    def __init__(self, python, seed, **budget):
        self.python = python
        self.made_with = {"seed": seed, **budget}
        self.seq = 0
        self.seconds = 0.0

    def choose(self, view):
        legal = view.legal_moves()
        if len(legal) == 1:
            return legal[0]
        news = [in_version_3(event) for event in view.events(self.seq)]
        request = view.seat, None if self.seq else self.made_with, news
        print(json.dumps(request), file=helper(self.python).stdin, flush=True)
        move, self.seconds = json.loads(helper(self.python).stdout.readline())
        self.seq = view.seq
        return move


if __name__ == "__main__":
    bots = {}
    views = {}
    for seat, made_with, news in map(json.loads, sys.stdin):
        events = map(Event.from_dict, news)
        if made_with:
            bots[seat] = SearchBot(**made_with)
            views[seat] = View.from_events(events)
        else:
            views[seat] = views[seat].follow(events)
        start = time.process_time()
        move = bots[seat].choose(views[seat])
        print(json.dumps([str(move), time.process_time() - start]), flush=True)
