# The front of the turn card is all but full.
extends: eldritch-horror
changes:
  - add: action-phase
    title: Study the archives
    icon: open-book
    text: Test {lore} Lore. If you pass, look at the top two Spells and keep one.

  - add: action-phase
    title: Send a telegram
    icon: envelope
    text: >
      Choose another Investigator in any City. Ask them one question about their hand. They must answer it
      truthfully. Then either of you may hand the other a single ticket. A telegram sent from the wilderness arrives
      a round late. Write it on a slip of paper, and leave it under the Omen token until then. A telegram sent from
      a ship costs one Clue. Nobody may read a slip that is meant for someone else. If the addressee is devoured
      first, burn the slip unread. Whoever is Delayed may still receive telegrams, but cannot reply to them. A reply
      takes no action if it has five words or fewer.
