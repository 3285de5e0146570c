GAME: Crème Caps
Rules:
  - Title: Flicking
    Colour: Teal
    Text: |
      Flick a cap toward the café door.

      The nearest cap scores.
