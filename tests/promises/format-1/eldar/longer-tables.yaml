extends: doom-of-the-eldar
changes:
  - append: craftworld-table
    text: Add one to the roll when attacking from two sides.
    table:
      rows:
        - [7, DD, DA, DA, DA, DA]

  - append: deep-space-table
    table:
      rows:
        - [7, 1, 2, 2, 2, 3, 3, 3, 3, 3]

  - remove: deep-space-note
