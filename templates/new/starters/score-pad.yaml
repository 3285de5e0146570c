format: 1
game: My game
theme: plain

rules:
  - title: Points
    table:
      blank: 4
      total: true
      rows:
        - ["*Name*"]
        - ["{wheat} Fields"]
        - ["{sheep} Flocks"]
        - ["{house} Houses"]
        - ["{two-coins} Coins"]
        - ["{scroll-unfurled} Orders"]
        - ["{laurels} Awards"]
        - [Total]

  - title: Ties
    text: The player with more coins wins.

aids:
  - title: Score pad
    size: a6
    copies: 4
