# The manual's example, on the game's own table.
extends: eldritch-horror
changes:
  - append: reference-card
    table:
      rows:
        - [9–10, 3, 5, 3]
