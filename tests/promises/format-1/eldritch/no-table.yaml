extends: eldritch-horror
changes:
  - replace: reference-card
    text: We keep the real card beside the board.
    table:
