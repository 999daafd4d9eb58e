"""A newcomer's first game: a fixed opening, and a guide to the first tile."""
