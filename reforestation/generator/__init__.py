"""Makes levels by search, with the solver as judge. docs/generator.md has the method."""
