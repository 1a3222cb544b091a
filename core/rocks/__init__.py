"""Rocks from text: the vocabulary, and one parser for logs and unit descriptions (section 2.1.1 of the paper)."""
