# Invented house rules that try the list of changes: whole groups are added and removed.
extends: eldritch-horror
changes:
  - edit: reference-card
    row: 5-6
    column: Clues
    to: 4
  - add: action-phase
    title: Study
    icon: open-book
    tags: [City]
    text: Test {lore} Lore, then read the table. It is no {see:rest}.
    table:
      columns: [Successes, Gain]
      rows: [[0, Nothing], [1+, "1{clue}"]]
  - add: top
    title: Allies at large
    rules:
      - {title: Hire, text: Spend 2 Clues to take an Ally.}
      - text: An Ally leaves when you are defeated, and does not come back in this game.
  - remove: defeat
  - remove: ambush
    struck: true
