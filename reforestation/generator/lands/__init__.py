"""Makes the lands of expeditions."""
