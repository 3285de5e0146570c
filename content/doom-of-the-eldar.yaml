# Doom of the Eldar. To change a rule without editing this file, see docs/house-rules.md.
# The keywords are model-written.
format: 1
game: Doom of the Eldar
publisher: Games Workshop
version: 1.0
notice: >
  Unofficial aid for owners' personal use. Doom of the Eldar (1993) belongs to Games Workshop.
  Rules after Universal Head's fan summary, v1, December 2009.
language: en
theme: sci-fi
players: 2

rules:
  - title: Setup
    keywords: [set up the board, start a game, number of players, deployment, sides]
    text: For two players, Eldar and Tyranid.
    rules:
      - title: Eldar
        id: eldar-setup
        icon: barbute
        color: "#14607a"
        keywords: [Eldar setup, starting positions, starting units, deploy, place units, where ships start]
        text: Place your counters as follows.
        table:
          columns: [Counters, Go to]
          rows:
            - [Reinforcements (green), Warp Gate]
            - [Yriel and followers (blue), Aside]
            - [Spacecraft, Space]
            - ["Ground forces, Wraithguard, Avatar", Craftworld]
            - [Farseer, Space or Craftworld]
            - [Fortified Area, One per Craftworld area]
            - [Assault marker, "Wave Assault Track, at 0"]
      - title: Tyranid
        id: tyranid-setup
        icon: alien-bug
        color: "#7a2466"
        keywords: [Tyranid setup, nid setup, starting Tyranids, counter pool, box lid]
        text: Set the two larger Protoid counters aside. Put all the rest in the game box, Hive Swarm side up.

  - title: Sequence of play
    id: sequence
    keywords: [turn order, who goes first, first player, who starts, phases, round, what comes next, before or after,
      my turn]
    numbered: true
    rules:
      - title: Tyranid Reinforcement
        id: reinforcement-phase
        color: "#7a2466"
        keywords: [how many Tyranids arrive, reinforcement roll, new nids, start of turn]
        text: Roll 2d6 for how many arrive. A double can end the Assault (see {see:assault-over}).
      - title: Tyranid Movement
        color: "#7a2466"
        keywords: [nids move, move after arriving, new arrivals]
        text: New arrivals move too.
      - title: Tyranid Combat
        color: "#7a2466"
        keywords: [nids attack, when Tyranids fight]
        text: Fight the battles that those moves caused.
      - title: Eldar Special Actions
        id: special-actions-phase
        color: "#14607a"
        keywords: [how many actions, Eldar reinforcements, extra troops]
        text: >
          Take 1 per intact Craftworld area, and convert Guardians.
          Yriel and his Raiders arrive once the Shrine of Asuryan is devastated.
      - title: Eldar Movement
        color: "#14607a"
        keywords: [face-down counters, flipped counters, when Eldar move]
        text: Only face-up counters move.
      - title: Eldar Combat
        color: "#14607a"
        keywords: [when Eldar fight, counterattack]
        text: Fight the battles that those moves caused.

  - title: Tyranid reinforcement
    id: reinforcement
    color: "#7a2466"
    keywords: [new nids, more bugs, spawn, waves]
    rules:
      - title: Arrive
        icon: rolling-dices
        keywords: [where Tyranids enter, new ships, spawn, place reinforcements, draw counters, Wave Assault Track,
          assault marker, Tyranids appear, new Tyranids]
        text: >
          Draw the counters at random from the box. Roll a d6 for each one's area of space, and place it
          Hive Swarm side up. The Eldar player counts them on the Wave Assault Track.
      - title: End of the Assault
        id: assault-over
        icon: hourglass
        keywords: [roll doubles, reinforcements stop, last wave, assault over, no more Tyranids, Wave Assault Track]
        text: >
          A double listed at the left of the marker's row ends it: neither those reinforcements nor any later ones
          arrive. Flip the Assault marker. Box 89 ends the Assault in any case.

  - title: Movement
    keywords: [how far, speed, range, distance, move units, move ships, how many spaces, have to move,
      movement points]
    text: Move any or all of your counters, one by one.
    table:
      columns: [Counter, Areas per turn]
      rows:
        - [Eldar Specials, Any number]
        - [Hive Mind, Any number]
        - [Eldar spacecraft, 3]
        - [All others, 1]
    rules:
      - title: Enemy areas
        icon: crossed-swords
        keywords: [move through enemies, move past, enemy ships, enemy units, contact, blocked, have to attack,
          must fight, start a battle, leave combat, disengage, pinned, zone of control, same area]
        text: A counter that enters one stops, and fights. One that starts there may leave.
      - title: Eldar
        id: eldar-limits
        icon: barbute
        color: "#14607a"
        keywords: [where ships can go, land a ship, troops in space, transport, Eldar movement limits]
        text: Spacecraft never enter the Craftworld, and ground forces never enter space. The Farseer goes anywhere.
      - title: Hive Swarms
        icon: alien-bug
        color: "#7a2466"
        keywords: [land on the Craftworld, boarding, invade, Tyranid ships, nid ships, hive ships, flip a counter,
          reveal, hidden counters, face down, back to space]
        text: >
          They go anywhere, but on entering the Craftworld they flip for good and can't return to space.
          Only the Spore Mine and the Hive Mind are revealed in space.

  - title: Stacking
    keywords: [units per area, same space, pile]
    rules:
      - title: Limit
        id: stacking-limit
        icon: stack
        keywords: [how many units in an area, maximum stack, overstacking, too many counters, area full,
          ships per area]
        text: >
          Each player may have **3 counters** in a Craftworld area; space has no limit.
          Check only as the Movement Phase ends.
      - title: Not counted
        icon: cancel
        keywords: [exempt from stacking, free stacking, heroes and stacking, characters, exceptions,
          count toward the limit]
        text: Avatar, Wraithguard, Farseer, Yriel, Hive Mind, and Fortified or Devastated counters.

  - title: Combat
    color: "#962b22"
    keywords: [fight, battle, attack]
    rules:
      - title: Deep Space
        icon: starfighter
        keywords: [space battle, ship combat, ships fight, shoot, who fires first, retreat, run away, dogfight,
          fleet battle]
        flow:
          - title: Eldar fire
            text: >
              Total your combat value, and roll a d6 on the table for {see:deep-space-table}:
              that many Tyranid counters are destroyed.
          - title: Tyranids fire
            text: The survivors do the same to the Eldar.
          - ask: Do the Eldar retreat?
            no: eldar-fire
          - title: The fight ends
            text: All their counters move 1 area, but not to the Craftworld or into Tyranids.
      - title: Craftworld
        icon: ringed-planet
        keywords: [ground combat, land battle, troops fight, odds, work out the ratio, round up or down,
          several attackers, add up attack, split an attack, attack and defence, numbers on counters,
          rounds of combat]
        text: |
          Fight one round per area.

          1. Take total Attack to total Defence as a ratio. For rounding, see the rulebook.
          2. The attacker rolls a d6 on the table for {see:craftworld-table}.
      - title: Casualties
        icon: death-skull
        keywords: [losses, dead units, killed, destroyed units, who chooses losses, remove counters, which unit dies,
          dead Tyranids come back, destroyed ships]
        text: >
          Where there is a choice the owner picks, but Tyranids in space are lost from the top of the stack.
          Tyranid losses return to the reinforcement pool. Eldar losses go to the Destroyed Counters boxes on the
          Wave Assault Track.
      - title: Re-rolls
        icon: cycle
        keywords: [roll again, bad roll, second chance, force a reroll, psychic, Farseer against Hive Mind]
        text: >
          A Farseer or Hive Mind in the battle gives its owner one re-roll, and the second result stands. If both are
          there, neither does. In Deep Space it applies every round: to your own roll, your opponent's, or both.

  - title: Fortified and devastated areas
    id: fortifications
    color: "#14607a"
    keywords: [forts, terrain]
    rules:
      - title: Fortified
        icon: shield
        keywords: [defence bonus, fort, walls, bunker, cover, double defence]
        text: Intact Fortifications double the Eldar Defence in their area.
      - title: Devastated
        icon: broken-wall
        keywords: [destroy a fort, destroy an area, capture an area, ruined, wrecked, repair, rebuild, take over]
        text: >
          Fortifications are lost only if they are alone with a Tyranid counter (not the Hive Mind) as a Combat Phase
          ends. Flip them to Devastated, for good.

  - title: Eldar special actions
    id: special-actions
    color: "#14607a"
    keywords: [area powers, area abilities, how many actions, Craftworld actions, shrine, dome, forge]
    text: Take 1 per Craftworld area that isn't devastated. For each area's action, see the diagram in the rulebook.
    rules:
      - title: Guardian → spacecraft
        id: guardian-to-spacecraft
        icon: rocket
        keywords: [build a ship, new ships, more ships, launch a ship, get ships back, convert Guardians, crew a ship]
        text: >
          Put the Guardian in the Destroyed Ground Forces box. Move a spacecraft from the Destroyed Space Craft box
          to an adjacent Deep Space area.
      - title: Spacecraft → Guardian
        id: spacecraft-to-guardian
        icon: swordman
        keywords: [land a ship, ship into troops, get troops back, more infantry, convert ships, disembark]
        text: >
          Put the spacecraft in the Destroyed Space Craft box. Move a Guardian from the Destroyed Ground Forces box
          to an adjacent Craftworld area.
      - title: Yriel's Raiders
        id: raiders
        icon: pirate-flag
        keywords: [pirates, Eldar reinforcements, when Yriel arrives, extra troops, extra ships, blue counters,
          Shrine destroyed]
        text: >
          In the next Special Actions phase after the Shrine of Asuryan is devastated, Yriel and 3 Raider ships may
          enter in a random Deep Space area. Raider ships convert to Raider ground forces in the same way.

  - title: Victory
    keywords: [win, lose, game over, end of the game, how long, how many turns, scoring, tie, draw, who wins, goal]
    text: >
      The game ends when the Assault is over and no Tyranid is on the map, or when a turn ends with every Craftworld
      area devastated. More Victory Points (VP) wins; for ties, see the rulebook.
    rules:
      - title: Eldar VP
        icon: barbute
        color: "#14607a"
        keywords: [Eldar win, Eldar score, Eldar victory points]
        text: The number at the right of the row that holds the Assault Over marker.
      - title: Tyranid VP
        icon: alien-bug
        color: "#7a2466"
        keywords: [Tyranids win, nids win, Tyranid score, Tyranid victory points]
        text: 1 per devastated area, 1 if the Wraithguard was destroyed, and 1 if the Avatar was.

  - title: Craftworld combat
    id: craftworld-table
    color: "#962b22"
    keywords: [combat results table, CRT, ground combat chart, odds table, result codes, letters, dice result]
    table:
      columns:
        - d6
        - Combat ratio, attacker to defender: ["1:3", "1:2", "1:1", "2:1", "3:1"]
      rows:
        - [1, AA, AA, AA, AD, BC]
        - [2, AA, AD, AD, BC, BC]
        - [3, AD, AD, BC, BC, DD]
        - [4, AD, BC, BC, DD, DD]
        - [5, BC, DD, DD, DD, DA]
        - [6, BC, DD, DA, DA, DA]
      legend:
        AA: "**Attacker Eliminated:** loses all counters"
        AD: "**Attacker Defeated:** loses one"
        BC: "**Bloody Conflict:** each side loses one"
        DD: "**Defender Defeated:** loses one"
        DA: "**Defender Eliminated:** loses all counters"
      colors: {AA: "#e8928b", AD: "#f6d2cd", BC: "#f5e6ad", DD: "#d3e9d0", DA: "#8cc793"}

  - title: Deep Space combat
    id: deep-space-table
    color: "#962b22"
    keywords: [space combat chart, ship combat table, how many hits, ships destroyed, firepower]
    text: The result is how many enemy counters are destroyed.
    table:
      columns:
        - d6
        - Attacker's total combat value: [0–4, 5–9, 10–14, 15–19, 20–29, 30–39, 40–49, 50–59, 60+]
      rows:
        - [1, 0, 0, 0, 0, 0, 1, 1, 1, 2]
        - [2, 0, 0, 0, 0, 1, 1, 1, 2, 2]
        - [3, 0, 0, 0, 1, 1, 1, 2, 2, 2]
        - [4, 0, 0, 1, 1, 1, 2, 2, 2, 3]
        - [5, 0, 1, 1, 1, 2, 2, 2, 3, 3]
        - [6, 1, 1, 1, 2, 2, 2, 3, 3, 3]
      colors: {0: "#eef1f7", 1: "#f5e6ad", 2: "#f3c08a", 3: "#e8928b"}
    layout: notes
    rules:
      - id: deep-space-note
        text: "Rows 1 to 4 are reconstructed: the fan summary has them a cell short. Check them against your game."

  - title: Special units
    color: "#7a2466"
    keywords: [heroes, characters, leaders, unit abilities]
    rules:
      - title: Hive Mind
        icon: brain-tentacle
        tags: [Tyranid]
        keywords: [brain, Tyranid leader, nid boss, kill the Hive Mind]
        text: >
          Revealed as it is placed. It moves any distance, is outside stacking, can't be eliminated,
          and gives its stack a re-roll.
      - title: Flesh-Stealer
        icon: fangs
        tags: [Tyranid]
        keywords: [eats units, devour, absorb, gets stronger, 0-0 counter]
        text: >
          When revealed it eats 1 Guardian or Aspect Warrior in its area, which goes under it. It also eats Guardians
          that are destroyed. Its combat value is the sum of what it ate, otherwise 0-0. It stacks as 1 counter.
      - title: Spore Mine
        icon: mine-explosion
        tags: [Tyranid]
        keywords: [bomb, explode, blow up, suicide attack]
        text: >
          May also be revealed in space, before combat, against spacecraft. It at once attacks 1 enemy (not Yriel, the
          Avatar or the Farseer): 2d6 above its Defence eliminates it, with no re-roll for the victim and no doubled
          Defence. Then discard the mine.
      - title: Protoid
        icon: transparent-slime
        tags: [Tyranid]
        keywords: [blob, slime, grows, gets bigger, 12-12, 24-24]
        text: >
          6-6 when revealed. At the start of each later Tyranid Reinforcement phase it takes the next size:
          12-12, 24-24, then 6-6 again.
      - title: Avatar
        icon: fire-silhouette
        color: "#14607a"
        tags: [Eldar Special]
        keywords: [Khaine, war god, Aspect Warrior bonus, Exarch, kill the Avatar]
        text: >
          Aspect Warriors and Exarchs with it double their Attack and Defence. It moves any distance and is outside
          stacking. Eliminated only if alone with Tyranids (not the Hive Mind) as a Combat Phase ends: 1 VP to the Tyranids.
      - title: Farseer
        icon: crystal-ball
        color: "#14607a"
        tags: [Eldar Special]
        keywords: [psyker, seer, wizard, psychic powers, kill the Farseer]
        text: >
          Gives the Eldar with it a re-roll. It moves any distance and is outside stacking.
          Eliminated only if alone with Tyranids (not the Hive Mind) as a Combat Phase ends.
      - title: Yriel
        icon: pirate-flag
        color: "#14607a"
        tags: [Eldar Special]
        keywords: [prince, pirate leader, admiral, Raider bonus, kill Yriel]
        text: >
          Raiders with him double their Attack and Defence. He moves any distance and is outside stacking.
          Eliminated only if alone with Tyranids (not the Hive Mind) as a Combat Phase ends.
      - title: Wraithguard
        icon: robot-golem
        color: "#14607a"
        tags: [Eldar Special]
        keywords: [ghost warriors, wraiths, robots, spirit warriors, move through Tyranids]
        text: >
          Moves any distance, as if Tyranids weren't there, and is outside stacking.
          If it is destroyed: 1 VP to the Tyranids.

aids:
  - id: summary
    title: Rules summary
    size: sheet
    sides: 2
    hide: [craftworld-table, deep-space-table, special-units]

  - id: reference
    title: Combat and special units
    size: sheet
    sides: 1
    show: [craftworld-table, deep-space-table, special-units]

  - id: special-units
    title: Special units
    size: poker
    each: special-units
