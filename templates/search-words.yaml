# What the phone page's search knows of each language of words.yaml, for any game. These lists are model-written.
# A page carries only those of its own language. Case and accents don't matter.
#   endings      Words that differ only in these are forms of one word.
#   stop-words   The words of a question that say nothing of its subject.
#   synonyms     On each line, what players say for one thing, in one or two words, with any irregular forms.
en:
  endings: s es e ed ing y ies ied er ers ment ments ion ions ation ations al ly ful
  stop-words: >
    a about actually again all allowed also am an and any anybody anyone anything are aren as at be because been being but by can
    cannot cant could d did didn didnt do does doesn doesnt doing don done dont else even ever exactly explain for from get gets
    getting got had happen happened happening happens has have having he her here him his how i if im in into is isn isnt it
    its just ll m many may me mean meaning means might much must my need needed needs of ok okay on onto or our
    please re really rule rules s shall she should so some something still supposed t than that the their them then there these
    they thing things this those to us ve want was we were what whats when where whether which while who whom whose why will
    with work works would you your up out off over not no
  synonyms: |
    die, died, dying, dead, death, kill, slay, slain, defeat, destroy, eliminate, knocked out, perish, wiped out, casualty
    lose, lost, loss, game over, defeat, fail
    win, won, winner, victory, beat, goal, objective, aim
    end, finish, game over, ending, final
    last, length, duration, how long
    tie, a draw, tiebreak, tiebreaker, stalemate, same score
    score, point, vp, victory
    setup, prepare, preparation, start, begin, beginning, initial
    first, starting, lead, leader, initiative
    goes first, go first, who starts, who begins, first player, start player, starting player, turn order, whose turn, sequence, lead
    order, sequence, phase, step, structure, overview
    turn, round
    skip, pass, miss, forfeit
    next, after, afterwards, later, following
    move, movement, walk, go, goes, going, went, travel, run, fly, sail, ride, drive, march
    far, distance, range, speed, fast, reach, move
    adjacent, next to, neighbour, neighbor, neighbouring, neighboring, beside, touch, nearby, border, connected
    space, area, spot, square, hex, tile, zone, region, location, territory, place, room, sector, cell
    board, map
    path, route, road, track, line, connection
    enter, go into, move into, land, invade, through, past
    leave, exit, retreat, flee, escape, run away, run from, get away, withdraw, evade, disengage, fall back, avoid
    stop, halt, block, pin, stuck, prevent
    arrive, appear, spawn, show up, come, coming, came, come out, come in, reinforcement, summon, deploy, enter
    return, go back, come back, put back, bring back, respawn, revive, resurrect
    fight, fought, combat, battle, attack, war, melee, hit, strike, assault, conflict
    shoot, shot, fire, ranged, attack
    defend, defence, defense, armour, armor, shield, protect, block, cover
    damage, wound, hurt, injure, injury, harm, hit
    health, hp, life, lives, hit points, hitpoints, heart, stamina, toughness
    heal, recover, restore, regain, cure, rest, repair, sleep, regenerate
    sanity, insane, mad, madness, crazy, mental, mind
    enemy, opponent, foe, rival, adversary, hostile
    monster, creature, enemy, beast, baddie, bad guy, mob, minion
    boss, villain, big bad, final
    player, people, person, someone, somebody, everyone, everybody
    friend, teammate, ally, partner, another player, other player, companion
    character, hero, investigator, adventurer, guy, role
    unit, troop, army, counter, piece, soldier, force, figure, model, miniature, guy, men, infantry, warrior
    token, marker, counter, chit, cube, disc, pawn, meeple, piece
    ship, boat, vessel, fleet, spaceship, spacecraft, starship, navy
    solo, alone, single player, one player, solitaire, myself
    cooperative, coop, team, together
    money, coin, gold, cash, credit, dollar, currency, fund, income
    buy, bought, purchase, acquire, shop, store, market, hire, recruit
    cost, price, pay, paid, spend, spent, afford, expensive
    sell, sold, sale
    trade, swap, exchange, give, gave, given, share, hand over, transfer, lend, borrow
    bid, auction, offer
    steal, stole, stolen, rob, loot
    item, stuff, gear, equipment, possession, belonging, inventory, asset, weapon, loot
    weapon, gun, sword, knife, pistol, rifle, axe, bow
    eat, ate, eaten, devour, consume, swallow
    explode, blow up, bomb, mine, detonate
    sneak, slip, bypass, dodge, ignore, avoid
    stand, stood, lie, lying, lay
    resource, goods, material, supplies
    take, took, taken, gain, obtain, collect, pick up, receive, earn, grab, gather
    draw, drew, drawn, deal, pick
    discard, throw away, rid, remove, drop, trash, dump
    deck, pile, stack
    shuffle, mix, reshuffle
    empty, run out, ran out, runs out, exhausted, depleted, none left, zero, 0
    refill, replenish, restock, replace, refresh
    hold, held, carry, keep, kept, hand
    limit, maximum, max, most, cap, capacity, too many
    minimum, min, least, fewest
    flip, turn over, reveal, face up, back, other side
    hidden, secret, face down, facedown, hide
    look, peek, see, read, inspect, examine
    put, place, lay, position
    build, built, rebuild, construct, make, craft, create, produce
    upgrade, improve, level up, raise, increase, boost, grow, bigger, stronger
    reduce, decrease, lower, go down, goes down, drop, minus, penalty
    advance, go up, goes up, increase, progress, tick
    convert, change, turn into, transform, become, swap, switch
    choose, chose, chosen, choice, pick, select, decide
    dice, roll, d6, throw
    reroll, roll again, try again, retry, redo, second chance
    test, check, roll, challenge
    success, succeed, pass, hit
    fail, failure, miss
    bonus, modifier, plus, extra, additional, buff, advantage, boost
    double, twice, two times
    twice, same, repeat
    ability, power, special, effect
    skill, stat, attribute, characteristic
    strength, strong, power, value
    spell, magic, cast, ritual
    condition, status, ailment
    stun, delay, stuck, frozen, paralysed, paralyzed
    quest, mission, objective, task, mystery, goal
    solve, complete, finish, fulfil, fulfill, achieve
    event, encounter
    explore, search, find, found, discover, investigate
    gate, portal, rift
    close, shut, seal
    open, unlock, spawn
    wake, woke, awake, awaken, awoken, wakes up, rise
    city, town, settlement, village
    sea, ocean, water
    wall, fort, fortress, fortification, fortified, castle, bunker
    destroy, devastate, ruin, raze, wreck, demolish, break, broken
    capture, conquer, control, occupy, take over
    odds, ratio, chance, probability
    table, chart
    result, outcome
    total, sum, add up, calculate, work out, count
    compulsory, mandatory, forced, required, have to, obligatory
    stay, remain, persist, permanent, ongoing, keep
    immediately, at once, instant, right away
    every, everything, each
    new, another, replacement, fresh
    icon, symbol
    colour, color
    rumour, rumor
    artefact, artifact, relic
    2, two, both, pair
    3, three
    4, four
    5, five
    6, six
    7, seven
    8, eight
cs:
  endings: a e i o u y ou em am ach ech ich ami emi mi um ove ovi ho mu ym ych t at it et ovat ani eni uje uji ujes s is es as me te ime ete il al
  stop-words: >
    a aby ale ani až bude by být co či do i já jak jaká jaké jaký je jeho jen jestli jsem jsme jsou k kam kde kdo kdy když kolik
    která které který má mám máme mě mi mohu moje můj musím může můžeme můžu my na nebo o od po pokud pro proč při s se si smím
    stane ta tak ten to u v ve z za ze znamená funguje že
  synonyms: |
    zemřít, umřít, umřu, smrt, mrtvý, zabít, poražen, zničit, vyřazen
    vyhrát, výhra, vítěz, vítězství, cíl
    prohrát, prohra, porážka
    konec, končí, skončit
    remíza, shoda, nerozhodně
    body, bodování, skóre
    příprava, začátek, začíná, start, první
    tah, kolo, fáze, pořadí
    pohyb, jít, táhnout, přesun, cestovat, daleko
    pole, políčko, oblast, území, místo
    boj, souboj, bitva, útok, útočit
    obrana, bránit, zbroj, štít
    zranění, poškození, rána
    životy, zdraví, léčit, uzdravit, odpočinek
    utéct, útěk, ústup
    nepřítel, soupeř, protivník, nestvůra, příšera
    jednotka, figurka, vojsko, žeton
    peníze, mince, zlato
    koupit, nákup, cena, platit, stojí
    obchod, výměna, vyměnit, dát, předat
    předmět, věci, vybavení
    dobrat, líznout, vzít, získat
    odhodit, zahodit, odložit
    kostka, kostek, hod, házet
    limit, maximum, nejvýše
    stavět, postavit, stavba
de:
  endings: e en n er es em s st t te ten et est ern ung ungen
  stop-words: >
    aber als am an auch auf aus bedeutet bei beim bin bis da dann darf das dass dem den denn der des die dies diese dieser du
    dürfen ein eine einem einen einer eines es funktioniert für geht gibt habe haben hat ich ihr im in ist kann können man mein
    meine meinem meinen mich mir mit muss müssen nach nicht noch ob oder passiert sich sie sind so soll um und uns viel viele vom
    von wann warum was welche welcher welches wenn wer werden wie wieviel wir wird wo wohin zu zum zur
  synonyms: |
    sterben, stirbt, gestorben, Tod, tot, töten, getötet, besiegt, vernichtet, zerstört, ausscheiden, ausgeschieden
    gewinnen, gewonnen, Sieg, Sieger, Ziel
    verlieren, verloren, Niederlage
    Ende, Spielende, Schluss, vorbei
    Gleichstand, unentschieden, Patt
    Punkte, Siegpunkte, Wertung
    Aufbau, Vorbereitung, Spielaufbau, Start
    anfangen, fängt, beginnen, Startspieler, zuerst, erster
    Zug, Runde, Phase, Reihenfolge, Ablauf
    bewegen, laufen, gehen, ziehen, reisen, weit, Reichweite
    Feld, Gebiet, Region, Ort
    benachbart, angrenzend, neben
    Kampf, Schlacht, Angriff, angreifen, Gefecht
    verteidigen, Abwehr, Rüstung, Schild
    Schaden, Wunde, verletzt, Treffer
    Leben, Lebenspunkte, Gesundheit, heilen, ausruhen, rasten, erholen
    fliehen, Flucht, Rückzug, weglaufen
    Gegner, Feind, Monster, Kreatur
    Einheit, Figur, Truppe, Armee
    Marker, Plättchen, Chip, Spielstein
    Geld, Münze, Gold, Taler
    kaufen, erwerben, kosten, Preis, zahlen, bezahlen
    Handel, tauschen, geben, abgeben
    Gegenstand, Sachen, Ausrüstung, Besitz
    nehmen, nimmt, erhalten, bekommen, nachziehen
    abwerfen, ablegen, wegwerfen
    Würfel, Wurf, werfen, wirf, Probe
    Limit, höchstens, maximal, Obergrenze
    bauen, errichten
el:
  endings: α ας ες ων ος ου ο οι ους ε η ης ι ια ιου ιων ω εις ει ουμε ετε ουν ματα ματος μα ση σης σεις
  stop-words: >
    αν από αυτό για γιατί γίνεται δεν εγώ είμαι είναι ένα ένας έχει έχω η ή θα και κάνω μας με μια μου μπορεί μπορούμε μπορώ να ο
    οι όταν ποια ποιο ποιος πόσα πόσες πόσο πόσους πότε που πρέπει πώς σε σημαίνει στα στη στην στο στον συμβαίνει τα τη την της τι
    το τον του των
  synonyms: |
    πεθαίνω, πεθάνω, θάνατος, νεκρός, σκοτώνω, ήττα, καταστροφή
    κερδίζω, νικάω, νίκη, νικητής, στόχος
    χάνω, ήττα
    τέλος, τελειώνει, λήξη
    ισοπαλία, ισοβαθμία
    πόντοι, βαθμοί, βαθμολογία, σκορ
    στήσιμο, προετοιμασία, αρχή, ξεκινά, πρώτος
    γύρος, σειρά, φάση
    κίνηση, κινούμαι, μετακίνηση, πηγαίνω, ταξίδι, μακριά
    θέση, περιοχή, τετράγωνο, χώρος
    μάχη, πόλεμος, επίθεση, πολεμάω
    άμυνα, πανοπλία, ασπίδα
    ζημιά, τραύμα, πληγή
    ζωή, υγεία, θεραπεία, ξεκούραση
    φεύγω, υποχώρηση, διαφυγή
    εχθρός, αντίπαλος, τέρας
    μονάδα, πιόνι, στρατός, δείκτης
    χρήματα, λεφτά, νόμισμα, χρυσός
    αγορά, αγοράζω, κόστος, τιμή, πληρώνω
    ανταλλαγή, εμπόριο, δίνω, δώσω
    αντικείμενο, πράγματα, εξοπλισμός
    τραβάω, παίρνω, πάρω
    πετάω, ξεσκαρτάρω, απορρίπτω
    ζάρι, ρίχνω, ρίξε, ζαριά
    όριο, μέγιστο
    χτίζω, κατασκευή
es:
  endings: s es a o e as os ar er ir an en amos emos imos ado ada ados adas ido ida idos idas ando iendo ción ciones miento imiento amiento se arse erse
  stop-words: >
    a al algo como con cual cuales cuando cuanta cuantas cuanto cuantos de debo del donde el ella en es esta este esto funciona ha hace
    hacer hago hay la las le lo los me mi mis no nos o ocurre para pasa podemos por puede pueden puedo que quien se si significa son su
    sus tengo tiene un una unos y yo
  synonyms: |
    morir, muero, muerte, muerto, matar, derrotado, eliminado, destruir
    ganar, victoria, vencer, ganador, objetivo
    perder, pierdo, derrota
    fin, final, terminar, acabar
    empate, desempate
    puntos, puntuación
    preparación, montar, inicio, colocación
    empezar, empieza, comenzar, comienza, primero, inicial
    turno, ronda, fase, orden, secuencia
    mover, muevo, movimiento, andar, viajar, desplazar, lejos, distancia
    casilla, espacio, zona, área, región
    adyacente, vecino, contiguo
    combate, luchar, pelear, batalla, atacar, ataque
    defensa, defender, armadura, escudo
    daño, herida, golpe
    vida, salud, curar, recuperar, descansar
    huir, escapar, retirada
    enemigo, rival, oponente, monstruo, criatura
    unidad, tropa, ejército, ficha, figura, marcador
    dinero, moneda, oro
    comprar, adquirir, coste, cuesta, precio, pagar
    intercambiar, cambiar, comerciar, dar
    objeto, cosas, equipo, pertenencias
    robar, coger, tomar, obtener, conseguir
    descartar, desechar
    dado, tirada, tirar, lanzar, prueba
    límite, máximo
    construir, edificar
fr:
  endings: s x e es er ez ent ons ee ees ir is it re ant ement ements ation ations al aux
  stop-words: >
    à ai au aux avec c ça ce ces combien comment d dans de des dire dois doit du elle en est et faire fait faut fonctionne il j je l la
    le les lorsque m ma marche me mes mon n ne nous on ou par pas passe peut peux pour pourquoi puis qu quand que quel quelle quelles quels
    qui quoi s sa se ses si signifie son sont suis sur t un une veut y
  synonyms: |
    mourir, meurs, meurt, mort, tuer, vaincu, éliminé, détruit
    gagner, victoire, vainqueur, gagnant, but
    perdre, perdu, perd, défaite
    fin, finir, terminer
    égalité, ex aequo, départager
    points, score, décompte
    installation, préparation, en place, début
    commencer, premier, débuter
    tour, manche, phase, ordre, déroulement
    déplacer, bouger, mouvement, aller, avancer, voyager, loin, distance
    case, zone, région, lieu, territoire
    adjacent, voisin, côté
    combat, combattre, battre, bataille, attaquer
    défense, défendre, armure, bouclier
    dégât, blessure, dommage
    vie, santé, soigner, guérir, récupérer, repos
    fuir, fuite, retraite, échapper
    ennemi, adversaire, monstre, créature
    unité, troupe, armée, pion, figurine, jeton
    argent, pièce, or, monnaie
    acheter, achat, acquérir, coût, prix, payer
    échanger, commerce, donner, troc
    objet, affaires, équipement, possession
    piocher, tirer, prendre, obtenir
    défausser, jeter
    dé, dés, lancer, jet, test
    limite, maximum
    construire, bâtir, construction
it:
  endings: a e i o he hi are ere ire ano ono iamo ato ata ati ate ito ita iti uto ando endo zione zioni amento imento si arsi ersi
  stop-words: >
    a ad al alla c che chi ci come con cosa da dal dei del della deve devo di dove e fa faccio fare funziona gli ha ho i il in io l la le lo
    ma mi mia mie miei mio nel nella non o per perché possiamo posso può qual quale quali quando quanta quante quanti quanto se si
    significa sono su succede sul un una uno
  synonyms: |
    morire, muoio, muore, morte, uccidere, ucciso, sconfitto, eliminato, distrutto
    vincere, vittoria, vincitore, scopo
    perdere, perso, sconfitta
    fine, finisce, terminare
    pareggio, parità, spareggio
    punti, punteggio
    preparazione, allestimento, setup
    iniziare, cominciare, primo
    turno, round, fase, ordine, sequenza
    muovere, movimento, spostare, andare, viaggiare, lontano, distanza
    casella, spazio, area, zona, regione
    adiacente, vicino, accanto
    combattere, battaglia, scontro, attaccare, lotta
    difesa, difendere, armatura, scudo
    danno, ferita, colpo
    vita, salute, curare, guarire, recuperare, riposare
    fuggire, fuga, scappare, ritirata
    nemico, avversario, mostro, creatura
    unità, truppa, esercito, pedina, segnalino
    soldi, denaro, moneta, oro
    comprare, acquistare, costo, prezzo, pagare
    scambiare, commercio, dare, cedere
    oggetto, roba, equipaggiamento
    pescare, prendere, ottenere
    scartare, buttare
    dado, tirare, lanciare, prova
    limite, massimo
    costruire, edificare
nl:
  endings: e en n s t te ten de den er ers ing ingen je jes
  stop-words: >
    aan als ben betekent bij dan dat de die dit doe doen een en er gebeurt heb hebben heeft het hoe hoeveel ik in is je kan kun kunnen mag
    me met mijn moet moeten mogen naar niet of om ons op te van voor waar waarom wanneer wat we welk welke werkt wie wij wordt zijn
  synonyms: |
    sterven, sterf, dood, doodgaan, doden, verslagen, uitgeschakeld, vernietigd
    winnen, gewonnen, winnaar, overwinning, doel
    verliezen, verlies, verloren, nederlaag
    einde, eindigt, afgelopen
    gelijkspel, gelijke stand
    punten, score, puntentelling
    voorbereiding, opzetten, klaarzetten, opstelling
    beginnen, starten, startspeler, eerst
    beurt, ronde, fase, volgorde
    bewegen, beweeg, verplaatsen, lopen, loop, reizen, ver, afstand
    vak, veld, gebied, locatie
    aangrenzend, naast
    gevecht, vechten, strijd, aanval
    verdedigen, pantser, schild
    schade, wond, verwonding
    leven, gezondheid, genezen, herstellen, rusten
    vluchten, terugtrekken, ontsnappen
    vijand, tegenstander, monster
    eenheid, eenheden, troepen, leger, pion, fiche
    geld, munt, goud
    kopen, koop, kosten, prijs, betalen, betaal
    ruilen, handel, geven, geef
    voorwerp, spullen, uitrusting, bezit
    trekken, pakken, nemen, neem, krijgen
    afleggen, weggooien
    dobbelsteen, dobbelstenen, gooien, worp, werpen
    limiet, maximaal, maximum
    bouwen, aanleggen
pl:
  endings: a e i o u y em om ow ach ami owi ie ego emu ej ym ych ac ic yc ec owac anie enie ania enia am asz amy esz emy uje ujesz uj aj ony any
  stop-words: >
    a aby ale co czy dla dlaczego do działa dzieje gdy gdzie i ile ja jak jaka jaki jakie jest jestem jeśli kiedy kto która które który lub ma
    mam mi mnie mogę moja moje może możemy można mój muszę na nie o od oznacza po przez robi są się stanie ten to trzeba w z za ze znaczy
  synonyms: |
    umrzeć, umrę, umiera, zginąć, zginę, śmierć, martwy, zabić, pokonany, zniszczony, wyeliminowany
    wygrać, wygrywa, wygrana, zwycięstwo, zwycięzca, cel
    przegrać, przegrywa, przegrana, porażka
    koniec, końca, kończy, zakończenie
    remis, dogrywka
    punkty, punktacja, wynik
    przygotowanie, rozstawienie, początek
    zaczyna, rozpoczyna, pierwszy
    tura, runda, faza, kolejność
    ruch, ruszać, poruszać, iść, przesunąć, podróż, daleko, zasięg
    pole, obszar, region, miejsce
    sąsiedni, obok, przyległy
    walka, walczyć, bitwa, atak
    obrona, bronić, pancerz, tarcza
    obrażenia, rana
    życie, zdrowie, leczyć, odpoczynek
    uciec, ucieczka, odwrót
    wróg, przeciwnik, potwór
    jednostka, wojsko, armia, pionek, żeton
    pieniądze, moneta, złoto, kasa
    kupić, zakup, koszt, cena, płacić
    handel, wymiana, wymienić, dać, oddać, przekazać
    przedmiot, rzeczy, ekwipunek
    dobrać, dobierz, wziąć, weź, zdobyć
    odrzucić, wyrzucić
    kość, kostka, rzut, rzucić, test
    limit, maksymalnie, maksimum
    budować, zbudować
pt:
  endings: s es a o e as os ar er ir am em amos emos ado ada ados adas ido ida idos idas ando endo ção ções ão ões amento imento
  stop-words: >
    a acontece ao as com como da das de devo do dos e ela ele em esta este eu faço faz fazer funciona há isso me meu meus minha minhas na
    não nas no nos o onde os ou para pode podemos por posso preciso quais qual quando quantas quanto quantos que quem são se seu
    significa sua tem tenho um uma
  synonyms: |
    morrer, morte, morto, matar, derrotado, eliminado, destruir
    ganhar, vencer, vitória, vencedor, objetivo
    perder, perco, derrota
    fim, final, terminar, acabar
    empate, desempate
    pontos, pontuação
    preparação, montar, início
    começar, primeiro, inicial
    turno, vez, rodada, ronda, fase, ordem
    mover, movimento, andar, viajar, deslocar, longe, distância
    casa, espaço, área, zona, região
    adjacente, vizinho, lado
    combate, lutar, batalha, atacar, ataque
    defesa, defender, armadura, escudo
    dano, ferimento, ferida
    vida, saúde, curar, recuperar, descansar
    fugir, escapar, recuar, retirada
    inimigo, adversário, oponente, monstro, criatura
    unidade, tropa, exército, peça, ficha, marcador
    dinheiro, moeda, ouro
    comprar, adquirir, custo, preço, pagar
    trocar, negociar, comércio, dar
    item, itens, objeto, coisas, equipamento
    pegar, tirar, obter, receber
    descartar, jogar fora
    dado, rolar, rolagem, lançar, teste
    limite, máximo
    construir, construção
ru:
  endings: а я о е ы и у ю ь й ом ем ой ей ов ев ам ям ах ях ами ями ый ий ая ое ые ого ому ых ым ую ть ать ить еть ять ает аю ет ит ут ют ат ят ешь ишь аем им ите ся ться аться иться ается ие ия ение ения ание
  stop-words: >
    а будет бы в во где делать для до должен если есть же за зачем значит и из или к как какая какие какой когда кто куда ли меня мне
    могу мои мой может можем можно моя мы на надо не нужно о от по почему при происходит работает с сколько со такое то у что чтобы это я
  synonyms: |
    умереть, умру, умер, смерть, погибнуть, погиб, убить, убит, повержен, уничтожен, выбыть
    победа, победить, выиграть, победитель, цель
    проиграть, поражение, проигрыш
    конец, конца, окончание, заканчивается
    ничья, равенство
    очки, очков, подсчёт, счёт
    подготовка, расстановка, начало
    начинает, первый
    ход, раунд, фаза, порядок, очередь
    движение, двигаться, перемещение, переместить, идти, ходить, далеко
    клетка, поле, область, зона, локация
    соседний, рядом, смежный
    бой, боя, битва, сражение, атака, атаковать, драться
    защита, оборона, броня, щит
    урон, рана, ранение, повреждение
    здоровье, жизнь, лечить, восстановить, отдых
    бежать, убежать, отступить, побег
    враг, противник, соперник, монстр
    отряд, войско, армия, фишка, жетон, юнит
    деньги, денег, монета, золото
    купить, покупка, цена, стоимость, стоит, платить
    обмен, торговля, отдать, передать, дать
    предмет, вещи, снаряжение
    взять, брать, тянуть, получить
    сбросить, сброс, выкинуть
    кубик, кость, бросок, бросить, проверка
    предел, лимит, максимум
    строить, построить, постройка
sv:
  endings: a e n t s r en et ar er or na an arna erna orna ade at de te as ning ningen
  stop-words: >
    att av behöver betyder de den det du då eller en ett fungerar får för från gör har hur händer i inte jag kan man med mig min mina mitt
    många mycket måste när och om på ska som till vad var varför vart vem vi vilka vilken vilket är
  synonyms: |
    dö, dör, död, döda, besegrad, utslagen, förstörd
    vinna, vinst, seger, vinnare, mål
    förlora, förlust, nederlag
    slut, avslutas
    oavgjort, lika
    poäng, poängräkning
    förberedelser, uppställning, ställa upp
    börja, starta, först, startspelare
    tur, runda, omgång, fas, ordning, drag
    flytta, förflyttning, gå, går, röra, resa, långt
    ruta, område, plats, fält
    angränsande, intill, bredvid
    strid, slåss, anfall, attack
    försvar, rustning, sköld
    skada, sår, träff
    liv, hälsa, läka, hela, vila
    fly, retirera, reträtt
    fiende, motståndare, monster
    enhet, trupp, armé, pjäs, bricka, markör
    pengar, mynt, guld
    köpa, kostnad, kosta, pris, betala
    byta, handel, ge, ger
    föremål, saker, utrustning
    dra, ta, tar, plocka
    slänga, saka, kasta bort
    tärning, slå, slag, kasta
    gräns, högst, max
    bygga, uppföra
uk:
  endings: а я о е и і у ю ь й ом ем ою ею ів ей ам ям ах ях ами ями ий ого ому их им ти ати ити іти увати ає аю є ить ють уть еш иш емо имо іть ся тися атися итися ення ання
  stop-words: >
    а або але буде в від відбувається де для до з за і із й коли куди мене мені ми мій мої може можемо можна можу моя на не означає по
    повинен потрібно працює при робити скільки та таке то треба у хто це чи чому що щоб я як яка який які якщо
  synonyms: |
    померти, помру, вмерти, смерть, загинути, вбити, переможений, знищений, вибути
    перемога, перемогти, виграти, переможець, мета
    програти, поразка, програш
    кінець, кінця, завершення, закінчується
    нічия, рівність
    очки, очок, бали, підрахунок, рахунок
    підготовка, приготування, початок
    починає, перший
    хід, ходу, раунд, фаза, порядок, черга
    рух, рухатися, переміщення, перемістити, іти, ходити, далеко
    клітинка, поле, область, зона, локація
    сусідній, поруч, суміжний
    бій, бою, битва, атака, атакувати, битися
    захист, оборона, броня, щит
    шкода, рана, поранення, ушкодження
    здоров’я, життя, лікувати, відновити, відпочинок
    тікати, втекти, втеча, відступ
    ворог, противник, суперник, монстр
    загін, військо, армія, фішка, жетон
    гроші, монета, золото
    купити, купівля, ціна, вартість, коштує, платити
    обмін, торгівля, віддати, передати, дати
    предмет, речі, спорядження
    взяти, брати, тягнути, отримати
    скинути, скид, викинути
    кубик, кидок, кинути, перевірка
    ліміт, межа, максимум
    будувати, збудувати, побудувати
