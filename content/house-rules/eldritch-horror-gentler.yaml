# Invented house rules, as an example: they are no part of the published game.
# Build them with:  player-aids build content/house-rules/eldritch-horror-gentler.yaml
format: 1
extends: eldritch-horror
version: 1.0, invented house rules

changes:
  - edit: rest
    find: 1{health}
    to: 2{health}

  - edit: prepare-for-travel
    find: hold 2
    to: hold 3

  - append: trade
    text: A trade that gives only Clues takes no action.
    brief: Giving Clues is free.

  - add: action-phase
    title: Study
    icon: open-book
    tags: [City]
    text: Test {lore} Lore. If you pass, gain 1{clue}.
