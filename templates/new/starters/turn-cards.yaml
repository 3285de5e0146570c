format: 1
game: My game
theme: meadow

rules:
  - title: Actions
    text: Take **two**, the same or different.
    rules:
      - title: Move
        icon: footprint
        text: Up to three spaces.
      - title: Gather
        icon: basket
        text: All the goods where you stand.
      - title: Build
        icon: house
        text: Pay two goods for a house.
      - title: Rest
        icon: campfire
        text: Draw a card.

  - title: End of the round
    numbered: true
    rules:
      - title: Restock
        text: Put a good on each empty space.
      - title: Earn
        text: Take a coin for each house.
      - title: Pass
        text: The player on the left begins.

aids:
  - title: Turn card
    size: poker
    front: [actions]
    back: [end-of-the-round]
    colors: ["#c62f34", "#1f63b0", "#2f8f46", "#e0a800"]
