format: 1
game: My game
theme: field

rules:
  - title: Combat results
    table:
      columns: [d6, "1:2", "1:1", "2:1", "3:1"]
      rows:
        - [1, L, L, R, R]
        - [2, L, R, R, W]
        - [3, L, R, W, W]
        - [4, R, R, W, W]
        - [5, R, W, W, W]
        - [6, W, W, W, W]
      legend:
        L: Lose a unit
        R: Retreat
        W: Win the space
      colors: {L: "#d9806c", R: "#efdc8f", W: "#a9c28f"}

  - title: Die modifiers
    table:
      rows:
        - [+1, Attack from two sides]
        - [−1, Defender in woods]
        - [−2, Across a river]

aids:
  - title: Charts
    size: a6
