"""Figures of a result, drawn on matplotlib figures of any size: in a dock, in a file or on a page."""
