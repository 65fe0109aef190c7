"""What passes over the island and changes nothing: effects, animals and weather."""
