# Invented house rules, as an example: they are no part of the published game.
# Build them with:  player-aids build content/house-rules/doom-of-the-eldar-last-stand.yaml
format: 1
extends: doom-of-the-eldar
version: 1.0, invented house rules

changes:
  - edit: yriel
    find: double
    to: triple

  - append: farseer
    text: Once per game, the Farseer's re-roll may be used in any battle.

  - after: devastated
    title: Last stand
    icon: flying-flag
    text: When only one Craftworld area is intact, the Eldar may stack **4 counters** there.
