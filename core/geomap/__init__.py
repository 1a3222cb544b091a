"""What a geological map says: shared boundaries, the contact graph, and distances to outcrop."""
