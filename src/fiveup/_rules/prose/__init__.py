"""The English that explains the rules. No rule is decided here."""
