"""Saves, events and their JSON."""
