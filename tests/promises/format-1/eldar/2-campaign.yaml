extends: 1-tables.yaml
version: Winter campaign
theme: plain
changes:
  - append: farseer
    text: Once a game she may foresee the next draw.

  - add: special-units
    title: Bonesinger
    icon: harp
    color: darkgreen
    tags: [Homebrew]
    text: Mends one ruined wall each turn.

  - before: casualties
    title: Boarding parties
    text: A crippled ship can be seized.

  - after: devastated
    title: Rubble
    image: ../art/board.png

  - add: top
    title: Between games
    text: The loser chooses sides for the rematch.

  - remove: flesh-stealer

aids:
  - id: special-units
    title: Our units
    size: tarot
    each: special-units
    copies: 2
