"""The warehouse floor."""
