"""Music and effects, from notes to the device."""
