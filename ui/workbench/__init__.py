"""The docks and map tools in which a geologist interprets holes."""
