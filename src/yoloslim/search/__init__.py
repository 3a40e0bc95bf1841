"""The search for the fastest model that meets the goal."""
