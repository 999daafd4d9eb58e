"""Rules of thumb: what each part of a player's position is worth, in points at the game's end."""
