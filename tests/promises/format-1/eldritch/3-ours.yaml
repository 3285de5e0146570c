extends: 2-deep-sea.yaml
version: Thursday 3
theme:
  colors: {house: darkorange}
changes:
  - append: trade
    text: Postcards carry Clues over any distance.
    brief: Clues go by post.

  - replace: flood-tide
    text: Boats stay moored until the storm has passed.

  - append: tides
    tags: [Optional module]
    rules:
      - title: Slack water
        text: "Show off a skill: {lore}{influence}{observation}{strength}{will}."

  - add: tides
    title: Kraken
    text: It has 3{horror} and 2{damage}, guards a {gate}, and eats a {clue} at each {reckoning}.

  - remove: [drowning, random-space]

aids:
  - id: tide-card
    title: Tide table
    size: tarot
    sides: 1
    show: [tides]
