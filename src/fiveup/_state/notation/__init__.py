"""Reads what is written of a play, a layout or a position, which takes a table to make sense of."""
