# Other rules mention each of these.
extends: eldritch-horror
version: Pared down
changes:
  - remove: reference-card
  - remove: [monster-cup, doom, tests, combat/will-test, defeat]
  - replace: other-rules
    text: Ask Ada about anything else.
    rules: []
