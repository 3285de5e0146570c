# Invented house rules, as an example: they are no part of the published game.
# Build them with:  player-aids build content/house-rules/eldritch-horror-gentler.yaml
format: 1
extends: eldritch-horror
version: 1.0, invented house rules

changes:
  - replace: rest
    text: Recover 1{health} and 1{sanity}, or 2 of either, up to your maximum.

  - append: trade
    text: A trade that gives only Clues takes no action.
    brief: Giving Clues is free.

  - add: action-phase
    title: Study
    icon: open-book
    tags: [City]
    text: Test {lore} Lore. If you pass, gain 1{clue}.
