"""The schema floor."""
