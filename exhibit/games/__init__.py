"""Game rules and computer players. Pure: no Flask, no SQL, no clock and no global random.

A card is its index in the pack. A pack is passed as `sets`: for each card, the number of its pair or family.
Each rule set has a folder, which declares one `RuleSet`. Other code gets that from the registry by name.
"""
