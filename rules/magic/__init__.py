"""Magic: The Gathering: cards, legality, scores and building."""
