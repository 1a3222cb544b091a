"""Users' tables in, checked tables with our column names out."""
