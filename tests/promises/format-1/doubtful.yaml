game: Doubtful
rules:
  - title: Each hand
    text: Thirteen **tricks.
