# An invented deck, whose cards are the rows of hedge-magic.csv.
game: Hedge Magic
theme: parchment
logo: triquetra
rules:
  - title: Spells
    from: hedge-magic.csv
aids:
  - {id: spells, size: poker, each: spells, backs: plain, fit: each}
