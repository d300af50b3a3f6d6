"""Saves and the JSON form of events."""
