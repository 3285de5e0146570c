extends: doom-of-the-eldar
label: Club rule
color: "#8a2be2"
changes:
  - replace: craftworld-table
    table:
      rows:
        - [1, AA, AA, AD, AD, BC]
        - [2, AA, AD, BC, BC, DD]
        - [3-4, AD, BC, BC, DD, DA]
        - [5-6, BC, DD, DA, DA, DA]

  - replace: deep-space-table
    table:
      rows:
        - [1-2, 0, 0, 0, 1, 1, 1, 2, 2, 3]
        - [3-4, 0, 1, 1, 1, 2, 2, 3, 3, 3]
        - [5-6, 1, 1, 2, 2, 2, 3, 3, 3, 3]

  - replace: deep-space-note
    text: Checked against the box that Bram owns.

  - replace: deep-space
    text: Both fleets fire together, and the weaker one must then withdraw.
