"""What only a `Table` needs, as it has no hands and is told what happens."""
