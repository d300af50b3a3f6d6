"""What the PettingZoo and OpenSpiel adapters share. It needs NumPy, and holds no rule."""
