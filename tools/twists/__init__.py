"""Makes candidates for the campaign's twists, and deals them for blind play."""
