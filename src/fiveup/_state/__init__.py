"""`Layout`, `Table`, `Game` and `View`. They keep state and history, and ask `_rules`."""
