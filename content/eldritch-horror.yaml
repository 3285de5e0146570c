# Eldritch Horror, base game. To change a rule without editing this file, see docs/house-rules.md.
# The keywords are model-written.
format: 1
game: Eldritch Horror
publisher: Fantasy Flight Games
version: 1.0
notice: >
  Unofficial aid for personal use. Eldritch Horror belongs to Fantasy Flight Games.
  Rules after Nersi's fan summary, version 1.1.
language: en
theme: occult
players: 1-8

values:
  gates: {table: reference-card, column: Gates, else: the Reference card's number of}
  clues: {table: reference-card, column: Clues, else: the Reference card's number of}
  surge: {table: reference-card, column: Monster Surge, else: Monsters}
  # How the turn card puts them: with --players, and without.
  gates-to-spawn: {1+: "Spawn {gates} {gate}", else: As on the Reference card}
  clues-to-spawn: {1+: "Spawn {clues} {clue}", else: As on the Reference card}
  surge-to-spawn: {1+: "Spawn {surge}", else: Monsters}
  # What the full text adds with --players.
  gates-figure: {1+: "Your card: {gates} {gate}.", else: ""}
  clues-figure: {1+: "Your card: {clues} {clue}.", else: ""}
  surge-figure: {1+: "Your card: Surge {surge}.", else: ""}

icons:
  health: {icon: hearts, color: "#b3242c"}
  sanity: {icon: brain, color: "#1f5f96"}
  clue: {icon: magnifying-glass, color: "#2f6b34"}
  gate: {icon: dungeon-gate, color: "#6a2456"}
  reckoning: {icon: comet-spark, color: "#a3281e"}
  horror: {icon: ghost, color: "#1f5f96"}
  damage: {icon: triple-scratches, color: "#b3242c"}
  lore: {icon: white-book, color: "#5b3a86"}
  influence: {icon: chat-bubble, color: "#8a5a12"}
  observation: {icon: eye-target, color: "#2f6b34"}
  strength: {icon: biceps, color: "#a3281e"}
  will: {icon: flame, color: "#1f5f96"}

rules:
  - title: Setup
    keywords: [set up the board, start a game, solo, play alone, number of players, cooperative]
    text: A cooperative game for 1 to 8 players.
    numbered: true
    rules:
      - title: Tokens
        keywords: [gate stack, clue pool, prepare tokens]
        text: Mix the {gate} Gate tokens face down, and the {clue} Clue tokens too.
      - title: Investigators
        keywords: [choose a character, starting items, starting space, starting health, first player, who goes first,
          leader]
        text: >
          One player is the Lead Investigator and takes that token. Clockwise, each takes a sheet and its marker,
          puts the marker on its starting space, and takes the {health} Health, {sanity} Sanity and possessions
          on the sheet.
      - title: Ancient One
        keywords: [choose the boss, Old One, elder god, Cthulhu, Azathoth, Yog-Sothoth, Shub-Niggurath, starting doom,
          doom track]
        text: >
          Pick one. Take its sheet and its Mystery, Research Encounter and Special Encounter decks.
          Set the Doom token to the sheet's number, and follow any setup text there.
      - title: Mythos deck
        keywords: [build the Mythos deck, stages, green Mythos cards, yellow Mythos cards, blue Mythos cards]
        text: >
          Sort by colour and shuffle each colour face down. Deal three stages, with as many of each colour as the
          Ancient One's sheet says. Shuffle each stage, then stack them: I on top, II in the middle, III at the bottom.
      - title: Other decks
        keywords: [Reserve, starting shop, asset deck, artifact deck, encounter decks, cards for sale]
        text: >
          Shuffle all Expedition cards into one deck. Shuffle every other type into its own: Spells and Conditions
          face up, the rest face down. Lay the top 4 Assets face up as the Reserve.
      - title: Monster Cup
        keywords: [monster bag, monster pool, epic monsters]
        text: Put in every Monster token except the Epic ones; set those aside.
      - title: Reference card
        keywords: [player count, starting gates, starting clues, starting monsters, how many gates, how many clues,
          scaling]
        text: Take the one for your player count. Spawn its Gates, each with 1 random Monster, and its Clues.
        table:
          by: players
          columns: [Players, Gates, Clues, Monster Surge]
          rows:
            - [1–2, 1, 1, 1]
            - [3–4, 1, 2, 2]
            - [5–6, 2, 3, 2]
            - [7–8, 2, 4, 3]
      - title: Expedition and Omen
        keywords: [expedition location, expedition token, omen start]
        text: >
          The Active Expedition token goes on the space pictured on the back of the top Expedition card;
          the Omen token on the green space.
      - title: First Mystery
        keywords: [starting mystery, first objective]
        text: Draw the top Mystery and resolve it.

  - title: Each round
    id: round
    keywords: [turn order, round order, phases, sequence of play, what comes next, end of round, pass the Lead token,
      change first player, who goes first]
    flow:
      - "**Action** Phase"
      - "**Encounter** Phase"
      - "**Mythos** Phase"
      - text: The Lead Investigator token may be handed on.
        next: action-phase

  - title: 1 · Action Phase
    id: action-phase
    color: "#2f6b34"
    keywords: [my turn, how many actions, number of actions, same action twice, repeat an action, what can I do,
      options, skip an action]
    text: Each Investigator takes up to **2 actions**, in any order, but no action twice in a round.
    brief: Up to **2 different** actions each.
    rules:
      - title: Travel
        icon: direction-sign
        keywords: [move, go to another city, plane, fly, paths, lines on the map, move twice, walk, how far, boat,
          sail, train, railway, use a ticket, uncharted path, cross the sea, leave a space, move past a monster,
          run away]
        text: >
          Move to an adjacent space. Then each ticket you spend takes you 1 more space along a path of its type,
          Ship or Train.
        brief: Move 1 space, then 1 more per ticket spent on a matching path.
      - title: Rest
        icon: night-sleep
        tags: [No Monster]
        keywords: [heal, take a break, hearts, brains, sleep, get health back, get sanity back, regain health,
          regain sanity, maximum health, rest with a monster]
        text: Recover 1{health} and 1{sanity}, up to your maximum.
        brief: Recover 1{health} and 1{sanity}.
      - title: Trade
        icon: cycle
        keywords: [give items, swap, share clues, hand over, lend a weapon, give to another player, pass an item,
          give a clue]
        text: Exchange any possessions with another Investigator on your space (Assets, Artifacts, Spells, Clues, tickets).
        brief: Swap possessions on your space.
      - title: Prepare for Travel
        icon: ticket
        tags: [City]
        keywords: [get a ticket, buy a ticket, boat ticket, train ticket, ticket limit]
        text: Take 1 Ship or Train ticket, for a type of path that touches this City. You may hold 2 tickets at most.
        brief: Take 1 ticket for a path here; hold 2 at most.
      - title: Acquire Assets
        icon: two-coins
        tags: [City, No Monster]
        keywords: [buy, shopping, get items, buy a weapon, get an ally, gear, money, cost of a card, market, Reserve,
          refill the shop, bank loan, discard from the Reserve]
        text: >
          Test {influence} Influence. Take Reserve cards with a total value up to your successes.
          If you take none, you may discard 1 Reserve card. Refill the Reserve.
        brief: Test {influence} Influence; buy up to your successes, or discard 1.
      - title: Component action
        icon: card-play
        keywords: [card action, special ability, character power, local action, use an item, cast a spell,
          use another player's card]
        text: >
          Use an "Action:" on your own card or sheet, or a "Local Action:" of yours or of another Investigator
          on your space. Each source is a different action.
        brief: Yours, or a Local Action on your space.

  - title: 2 · Encounter Phase
    id: encounter-phase
    color: "#8a4812"
    keywords: [after actions, after moving, how many encounters, skip an encounter, encounter order]
    text: Each Investigator has **one** encounter, clockwise from the Lead Investigator.
    brief: "**One** each, clockwise from the Lead."
    rules:
      - title: Combat Encounter
        icon: crossed-swords
        tags: [Compulsory]
        keywords: [monster on my space, have to fight, several monsters, two monsters, fight order, avoid a monster,
          sneak past, run away, evade, encounter after a fight, epic monster]
        text: >
          If your space has Monsters, fight every one, Epic Monsters last (see {see:combat}).
          If none is left afterwards, you may have one more encounter.
        brief: Fight every Monster here, Epic last. If none is left, you may encounter again.
      - title: Location Encounter
        icon: position-marker
        keywords: [city encounter, sea encounter, wilderness encounter, general encounter, which card to draw,
          which deck, empty space, city card, continent]
        text: >
          Choose a deck that applies: your space's (America, Europe, Asia/Australia) or General. Resolve a card and
          discard it. The line under a location's name hints at its usual encounter.
        brief: Draw from this space's deck, or General.
      - title: Token Encounter
        icon: token
        keywords: [close a gate, portal, Other World, pick up a clue, get clues, collect a clue, clue on my space,
          gate on my space, get rid of a gate, enter a gate, expedition space, research encounter,
          go on an expedition, get an artifact, solve a rumor]
        text: In place of the location, encounter a token on your space.
        brief: Clue, Gate, Expedition, Rumor or defeated Investigator.
        table:
          columns: [Token, Resolve]
          rows:
            - ["{clue} Clue", Research card]
            - ["{gate} Gate", Other World card]
            - [Active Expedition, Expedition card]
            - [Rumor, Its Mythos card]
            - [Defeated Investigator, Back of their sheet]

  - title: 3 · Mythos Phase
    id: mythos-phase
    color: "#6a2456"
    keywords: [Mythos card, read a Mythos card, Mythos icons, symbols, bad stuff, game's turn, monsters' turn,
      end of round, who draws]
    text: >
      The Lead Investigator draws the top Mythos card and resolves its icons, then its text: left to right,
      top to bottom. A card shows only some of these steps.
    brief: The Lead draws a card. Resolve what it shows.
    numbered: true
    rules:
      - title: Advance Omen
        icon: clockwise-rotation
        keywords: [omen track, omen moves, doom goes down, doom track, constellation, gate symbol, gate colour,
          open gates]
        text: Move it 1 space clockwise. Doom advances 1 for each Gate that matches the new Omen.
        brief: 1 clockwise; Doom advances 1 per matching Gate.
      - title: Reckoning
        icon: comet-spark
        keywords: [red comet, comet symbol, shooting star, red icon, monsters move, conditions trigger]
        text: >
          Resolve {reckoning} Reckoning effects in this order: Monsters, the Ancient One, Ongoing Mythos cards,
          then possessions and Conditions.
        brief: Monsters, Ancient One, Ongoing cards, possessions and Conditions.
      - title: Spawn Gates
        icon: dungeon-gate
        keywords: [new gates, how many gates, no gates left, gate opens, gates appear, portal, place a gate]
        text: As many as the {see:reference-card} says. Each goes to the space it names, with 1 Monster. {gates-figure}
        brief: "{gates-to-spawn}; 1 Monster per Gate."
      - title: Monster Surge
        icon: curled-tentacle
        keywords: [more monsters, new monsters, monsters appear, monsters from gates, wave]
        text: >
          On each Gate that matches the Omen, spawn as many Monsters as the {see:reference-card} says.
          If no Gate matches, spawn 1 Gate. {surge-figure}
        brief: "{surge-to-spawn} on each Gate that matches the Omen. If none does, spawn 1 Gate."
      - title: Spawn Clues
        icon: magnifying-glass
        keywords: [new clues, clues appear, how many clues]
        text: As many as the {see:reference-card} says. {clues-figure}
        brief: "{clues-to-spawn}."
      - title: Place Rumor
        icon: newspaper
        keywords: [rumour, rumor card, blue Mythos card, side quest]
        text: Put a Rumor token on the named space, and follow the card.
        brief: On the named space.
      - title: Place Eldritch tokens
        icon: pentacle
        keywords: [eldritch token, countdown, timer, tokens on a card]
        text: Put the stated number on the Mythos card.
        brief: On the card.
      - title: Effect
        icon: scroll-unfurled
        keywords: [event, ongoing, Mythos text, discard the Mythos card, stays in play]
        text: Resolve an Event and discard it. An Ongoing card stays in play.
        brief: Resolve an Event; Ongoing stays.

  - title: Winning and losing
    id: game-end
    keywords: [game over, end of the game, how long]
    rules:
      - title: Win
        icon: trophy
        keywords: [victory, goal, objective, beat the game, how many mysteries]
        text: Solve **3 Mysteries**.
      - title: Lose
        icon: death-skull
        keywords: [game over, how we lose, time limit, everyone dies, Mythos deck runs out, no more Mythos cards,
          out of time, no cards left]
        text: >
          If a card says so, or every Investigator is eliminated, or the Mythos deck is out:
          with no card to draw the phase ends, and you lose unless you have then won.
      - title: Doom at 0
        id: doom
        icon: hourglass
        keywords: [Ancient One wakes up, awakening, doom runs out, doom hits zero, doom track, final mystery,
          boss fight, Cthulhu, Old One, player elimination]
        text: >
          The Ancient One awakens. Flip its sheet for the Final Mystery, normally needed on top of the 3
          (with Azathoth you lose at once). From now on a defeated Investigator's player is eliminated,
          with no replacement.

  - title: Tests
    keywords: [skill check, dice roll]
    rules:
      - title: Skills
        icon: person
        keywords: [stats, attributes, skill icons, skill symbols, willpower, book, eye, arm, handshake]
        text: "{lore} Lore, {influence} Influence, {observation} Observation, {strength} Strength and {will} Will."
      - title: Roll
        icon: rolling-dices
        keywords: [how many dice, make a test, dice pool, modifier, minus one, bonuses stack, two weapons, item bonus,
          extra dice, zero dice, skill check]
        text: >
          Dice equal to your skill, plus or minus the test's modifier (such as −1), and always at least 1.
          Of the bonuses from cards only the highest counts; Improvement tokens and "additional dice" add on top.
      - title: Success
        icon: dice-six-faces-five
        keywords: [pass a test, fail a test, what to roll, target number, hit, blessing, curse, fives and sixes,
          test result]
        text: >
          Each **5 or 6** (Blessed: 4, 5 or 6; Cursed: 6 only). Any success passes.
          The Test Result is the number of successes.
      - title: Reroll
        icon: magnifying-glass
        keywords: [roll again, spend a clue, use clues, what clues are for, change a die, bad roll, failed roll]
        text: Spend 1 {clue} Clue to reroll 1 die.
      - title: Three-part encounters
        icon: stack
        keywords: [complex encounter, read an encounter card, expedition card, Other World card, gate card,
          pass or fail]
        text: >
          On Expedition, Other World and Special Encounters, start at the top (white).
          On a pass go to the middle (yellow); on a fail, to the bottom (red).

  - title: Combat
    color: "#8f2320"
    keywords: [fight a monster, battle, attack, monster stats, numbers on a monster, back of a monster]
    text: Flip the Monster token.
    numbered: true
    rules:
      - title: Will test
        keywords: [horror check, lose sanity, sanity damage, fear, scared]
        text: Test {will} Will. Lose {sanity} Sanity equal to its {horror} Horror minus your successes, if that is above 0.
        brief: Lose {sanity} equal to {horror} Horror − successes.
      - title: Strength test
        keywords: [attack roll, monster hits me, take damage, lose health, get hurt]
        text: >
          Test {strength} Strength. Lose {health} Health equal to its {damage} Damage minus your successes,
          if that is above 0.
        brief: Lose {health} equal to {damage} Damage − successes.
      - title: Wound it
        id: monster-damage
        keywords: [kill a monster, defeat a monster, damage a monster, toughness, monster health, hit points,
          damage stays, dead monster, trophy, green number, monster survives, wounded monster, reward]
        text: >
          Either way, the Monster takes damage equal to your Strength successes. If its total reaches its Toughness
          (the green number on the right), it is defeated and returns to the Monster Cup; an Epic one goes to the box.
          Otherwise it stays: mark the damage with Health tokens.
        brief: 1 damage per Strength success. At its Toughness it is defeated.

  - title: Defeated Investigators
    id: defeat
    color: "#8f2320"
    keywords: [death, dying]
    rules:
      - title: Defeated
        icon: tombstone
        keywords: [die, killed, knocked out, go insane, out of health, out of sanity, zero health, zero sanity,
          new character, respawn, lose my items]
        text: |
          At 0{health} or 0{sanity}:

          1. Doom advances 1.
          2. Lay your marker on its side in the nearest City, with a Health token if you lost all Health,
             or a Sanity token if you lost all Sanity.
          3. Discard your Conditions. Keep your possessions aside with your sheet.
          4. Pass on the Lead Investigator token if you hold it. Take a new Investigator at the end of the Mythos Phase.
      - title: Finding them
        icon: footprint
        keywords: [dead investigator, body, corpse, loot, get items back, rescue, crippled, insane investigator,
          fallen friend]
        text: >
          Anyone in that City may encounter them: a Health token means Crippled (red),
          a Sanity token means Insane (blue).
      - title: Devoured
        icon: fangs
        keywords: [eaten, swallowed, instant death, permanent death]
        text: >
          Discard the Investigator and their possessions. Doom advances 1.
          Pass on the Lead token if you hold it, and take a new Investigator.

  - title: Other rules
    rules:
      - title: Spells and Conditions
        keywords: [back of a card, flip a card, double-sided cards, gain a spell, gain a condition, magic, debt,
          injury, madness, dark pact, peek]
        text: Draw them from the bottom of the deck. Use only the front until told to flip.
      - title: Spawn a Monster
        keywords: [new monster, draw a monster, place a monster, monster appears, spawn icon]
        text: Draw one at random from the Cup. Resolve any Spawn icon on it at once.
      - title: Spawn a Clue
        keywords: [place a clue, where clues go, clue location]
        text: Take a random face-down Clue token, and put it on the space shown on its other side.
      - title: Delayed
        keywords: [lose a turn, miss a turn, skip actions, stuck, lying down, stand up, stunned]
        text: >
          Lay your marker on its side. In the next Action Phase, take no actions and stand it up.
          If Delayed during your own actions, you lose only those you have left.
      - title: Improve a skill
        keywords: [level up, upgrade, raise a stat, get stronger, improvement token, maximum skill, +1 token]
        text: Take an Improvement token, up to +2 per skill.
      - title: Mysteries
        keywords: [solve a mystery, next mystery, active mystery, advance the mystery, quest, objective]
        text: When one is solved, the next goes face up on top. Most are checked at the end of the Mythos Phase.
      - title: Random space
        keywords: [random location, random city]
        text: Draw a Clue token and use its space.
      - title: Ambush
        keywords: [surprise attack, ambushed, jumped by a monster]
        text: Fight one combat with a random Monster. It goes back whatever happens.

aids:
  - id: summary
    title: Rules summary
    size: sheet
    sides: 2

  - id: turn-card
    title: Your turn
    size: jumbo
    brief: true
    front: [action-phase, encounter-phase]
    back: [mythos-phase, combat]
    copies: 1
    methods: [same-page, fold]
