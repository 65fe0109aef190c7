"""Makes the campaign's low tides: islands as they began, joined by flats."""
