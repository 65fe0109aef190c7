"""Everything on disk: level files, packs, saves and settings."""
