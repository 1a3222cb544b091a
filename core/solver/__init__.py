"""From understood logs and known geology to the probable units down each hole."""
