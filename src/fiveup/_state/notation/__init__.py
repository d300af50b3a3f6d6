"""Reads the text of a play, a layout or a position, and checks it against the rules."""
