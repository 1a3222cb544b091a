"""A synthetic survey with known truth: an invented district, its map, and holes drilled through it."""
