EXTENDS: 1-errata.yaml
Label: Deep Sea
colour: teal
notice: Our own expansion, never published.
icons:
  pearl: {icon: oyster-pearl, color: teal}
changes:
  - after: travel
    title: Dive for pearls
    icon: diving-helmet
    tags: [Offshore]
    text: Away from land, gain 1{pearl} pearl and lose 1{health}.
    brief: Gain 1{pearl}, and get hurt.

  - before: win
    id: drowning
    title: Drowning
    text: Three flooded harbours end the game at once.

  - append: reference-card
    table:
      rows:
        - [9–10, 3, 5, 4]

  - add: top
    title: Tides
    color: navy
    numbered: true
    rules:
      - title: Ebb tide
        text: Wrecks surface beside every harbour.
      - title: Flood tide
        text: Boats drift one space eastward.
