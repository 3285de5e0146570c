format: 1
game: My game
theme: parchment
logo: triquetra

rules:
  - title: Cards
    rules:
      - title: Ember
        icon: small-fire
        color: "#8c2a1c"
        cost: 1
        count: 3
        text: Deal **2** damage to one creature.
      - title: Mist
        icon: fog
        color: "#24507f"
        cost: 2
        count: 3
        text: Attacks against you roll one die fewer.
      - title: Briars
        icon: thorny-vine
        color: "#27603f"
        cost: 3
        count: 3
        text: A creature that enters this space stops.

aids:
  - title: Deck
    size: poker
    each: cards
    backs: plain
