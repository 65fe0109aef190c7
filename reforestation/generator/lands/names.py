"""What the landforms are called, in English."""

LANDFORM_NAMES: tuple[str, ...] = (
    "Crescent Bay",
    "The Open Hand",
    "The Lagoon",
    "The Long Valley",
    "The Stone Towers",
    "The Fish Hook",
    "Twin Peaks",
    "The Fjords",
    "The Mesas",
    "The Canyon",
    "The Amphitheatre",
    "The Butterfly",
    "The Caldera",
    "The Volcano",
    "The Delta",
    "The Serpent",
    "The Great Stair",
    "The Three Isles",
)
