extends: eldritch-horror
changes:
  - replace: reference-card
    table:
      columns: [Mood, Portals, Hints]
      rows:
        - [Cosy, one, plenty]
        - [Grim, three, hardly any]
