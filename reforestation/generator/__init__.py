"""Makes levels by search, with the solver as judge. docs/campaign.md has the method."""
