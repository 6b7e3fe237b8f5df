"""Openings that several tests use."""

CATHEDRAL = "g2,g3,f4,g4,h4,g5"

# After these, Dark's SPLIT captures the cathedral and Light's only building.
BEFORE_SPLIT = [CATHEDRAL, "b8,c8,c9,d9,d10", "a8,a9,a10"]
SPLIT = "a6,b6,b7"
