"""Plumbing that knows no rule: errors, argument checks, wording and fast values."""
