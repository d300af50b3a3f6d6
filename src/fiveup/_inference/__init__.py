"""What the public moves prove: evidence, reneges and the exact sampler."""
