"""The cards of a deck, with fixed places for the title, cost, picture, stats and tags.

`card.py` shares a card's room among its `head`, `window` and `foot` and its text. A card that those places can't hold
is set as any other face is, from what `flowing.py` makes of it.
"""
