game: Faulty
rules:
  - title: Each hand
    txet: Thirteen tricks.
