"""Checks on what a caller gives, so that the rules can trust their arguments."""
