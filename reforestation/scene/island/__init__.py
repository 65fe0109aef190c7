"""The island at rest: its land, its sea, and what stands on them."""
