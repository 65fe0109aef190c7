"""The map: a sea of islands, one for each level."""
