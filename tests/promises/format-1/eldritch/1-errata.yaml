format: 1
extends: eldritch-horror
label: ""
version: Thursday errata
changes:
  - replace: reference-card
    text: Use the line for our head count, even if somebody leaves early.
    table:
      rows:
        - [1–2, 1, 2, 1]
        - [3–4, 2, 2, 1]
        - [5–6, 2, 4, 2]
        - [7–8, 3, 4, 4]

  - replace: token-encounter
    text: Only Clues and Gates can be encountered at our table.
    table:

  - replace: rest
    text: Nap to regain 2{health} or 2{sanity}, whichever is lower.
    tags: []

  - replace: other-rules/ambush
    title: Jumped from behind
