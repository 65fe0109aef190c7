"""What the player does, as plain events, and the table that gives them meaning."""
