"""Rules and computer players. Pure: no Flask, no SQL, no clock and no global random.

A card is its index in the pack, and a pack is the number of each card's set (its pair or family).
"""
