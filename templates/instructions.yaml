# The instructions for printing, in the languages of words.yaml. The translations are model-written.
# Each phrase stands under its English, exactly as the program has it. *Stars* give emphasis, and a {place} is filled in.
# No word may depend on the number in a place: there are no rules for plurals.
# Between quotes, \_ is a space that does not break.

margin:
  one-sided:
    cs: jednostranně
    de: einseitig
    el: μονής όψης
    es: a una cara
    fr: recto seul
    it: solo fronte
    nl: enkelzijdig
    pl: jednostronnie
    pt: só frente
    ru: с одной стороны
    sv: enkelsidigt
    uk: з одного боку
  two-sided, flip on long edge:
    cs: oboustranně, podél delší hrany
    de: beidseitig, über die lange Kante
    el: διπλής όψης, στη μεγάλη πλευρά
    es: doble cara, por el borde largo
    fr: recto verso, bord long
    it: fronte-retro, lato lungo
    nl: dubbelzijdig, over de lange zijde
    pl: dwustronnie, wzdłuż długiej krawędzi
    pt: frente e verso, margem longa
    ru: с двух сторон, по длинному краю
    sv: dubbelsidigt, vänd längs långsidan
    uk: з двох боків, по довгому краю
  two-sided, flip on short edge:
    cs: oboustranně, podél kratší hrany
    de: beidseitig, über die kurze Kante
    el: διπλής όψης, στη μικρή πλευρά
    es: doble cara, por el borde corto
    fr: recto verso, bord court
    it: fronte-retro, lato corto
    nl: dubbelzijdig, over de korte zijde
    pl: dwustronnie, wzdłuż krótkiej krawędzi
    pt: frente e verso, margem curta
    ru: с двух сторон, по короткому краю
    sv: dubbelsidigt, vänd längs kortsidan
    uk: з двох боків, по короткому краю
  one-sided, in two passes, turned on the long edge:
    cs: jednostranně, nadvakrát, obrátit podél delší hrany
    de: einseitig, in zwei Durchgängen, über die lange Kante
    el: μονής όψης, δύο περάσματα, στη μεγάλη πλευρά
    es: a una cara, en dos pasadas, por el borde largo
    fr: recto seul, en deux passages, bord long
    it: solo fronte, in due passaggi, lato lungo
    nl: enkelzijdig, in twee gangen, over de lange zijde
    pl: jednostronnie, dwa przebiegi, wzdłuż długiej krawędzi
    pt: só frente, em duas passagens, margem longa
    ru: с одной стороны, в два прохода, по длинному краю
    sv: enkelsidigt, i två omgångar, vänd längs långsidan
    uk: з одного боку, у два проходи, по довгому краю
  one-sided, in two passes, turned on the short edge:
    cs: jednostranně, nadvakrát, obrátit podél kratší hrany
    de: einseitig, in zwei Durchgängen, über die kurze Kante
    el: μονής όψης, δύο περάσματα, στη μικρή πλευρά
    es: a una cara, en dos pasadas, por el borde corto
    fr: recto seul, en deux passages, bord court
    it: solo fronte, in due passaggi, lato corto
    nl: enkelzijdig, in twee gangen, over de korte zijde
    pl: jednostronnie, dwa przebiegi, wzdłuż krótkiej krawędzi
    pt: só frente, em duas passagens, margem curta
    ru: с одной стороны, в два прохода, по короткому краю
    sv: enkelsidigt, i två omgångar, vänd längs kortsidan
    uk: з одного боку, у два проходи, по короткому краю
  offset {offset} mm:
    cs: posun {offset} mm
    de: Versatz {offset} mm
    el: μετατόπιση {offset} mm
    es: desplazamiento {offset} mm
    fr: décalage {offset} mm
    it: spostamento {offset} mm
    nl: verschuiving {offset} mm
    pl: przesunięcie {offset} mm
    pt: desvio {offset} mm
    ru: сдвиг {offset} мм
    sv: förskjutning {offset} mm
    uk: зсув {offset} мм
  cut from mark to mark:
    cs: řežte od značky ke značce
    de: von Marke zu Marke schneiden
    el: κόψτε από σημάδι σε σημάδι
    es: corta de marca a marca
    fr: coupez de repère en repère
    it: taglia da segno a segno
    nl: snijd van teken tot teken
    pl: tnij od znacznika do znacznika
    pt: corte de marca a marca
    ru: режьте от метки до метки
    sv: skär från märke till märke
    uk: ріжте від мітки до мітки
  cut from mark to mark, fold at the dashes:
    cs: řežte od značky ke značce, přeložte u čárek
    de: von Marke zu Marke schneiden, an der Strichelung falten
    el: κόψτε από σημάδι σε σημάδι, διπλώστε στις παύλες
    es: corta de marca a marca, dobla por los guiones
    fr: coupez de repère en repère, pliez aux pointillés
    it: taglia da segno a segno, piega sul tratteggio
    nl: snijd van teken tot teken, vouw op de streepjes
    pl: tnij od znacznika do znacznika, zegnij na kreskach
    pt: corte de marca a marca, dobre no tracejado
    ru: режьте от метки до метки, согните по пунктиру
    sv: skär från märke till märke, vik vid strecken
    uk: ріжте від мітки до мітки, зігніть по пунктиру

cover:
  How to print this kit:
    cs: Jak tuto sadu vytisknout
    de: Druckanleitung
    el: Οδηγίες εκτύπωσης
    es: Cómo imprimir este kit
    fr: Comment imprimer ce kit
    it: Come stampare questo kit
    nl: Zo print je deze set
    pl: Jak wydrukować ten zestaw
    pt: Como imprimir este kit
    ru: Как напечатать набор
    sv: Så skriver du ut satsen
    uk: Як надрукувати набір
  In this kit:
    cs: Obsah sady
    de: In diesem Set
    el: Περιεχόμενα
    es: En este kit
    fr: Dans ce kit
    it: In questo kit
    nl: In deze set
    pl: W zestawie
    pt: Neste kit
    ru: В наборе
    sv: I den här satsen
    uk: У наборі
  "Made for your table: *{players}*.":
    cs: Na míru vašemu stolu. *{players}*.
    de: "Für eure Runde: *{players}*."
    el: "Για την παρέα σας: *{players}*."
    es: "Hecho para tu mesa: *{players}*."
    fr: "Fait pour votre table\_: *{players}*."
    it: "Fatto per il tuo tavolo: *{players}*."
    nl: "Gemaakt voor jouw tafel: *{players}*."
    pl: Na wasz stół. *{players}*.
    pt: "Feito para a sua mesa: *{players}*."
    ru: Для вашей компании. *{players}*.
    sv: "Gjord för ert bord: *{players}*."
    uk: Для вашої компанії. *{players}*.
  Decks of one size share sheets. Sort the cards after cutting.:
    cs: Balíčky stejné velikosti sdílejí archy. Po vyříznutí karty roztřiďte.
    de: Gleich große Decks teilen sich Bögen. Sortiere die Karten nach dem Schneiden.
    el: Οι τράπουλες ίδιου μεγέθους μοιράζονται φύλλα. Χωρίστε τις κάρτες μετά την κοπή.
    es: Los mazos del mismo tamaño comparten hojas. Separa las cartas después de cortar.
    fr: Les paquets de même format partagent des feuilles. Triez les cartes après la découpe.
    it: I mazzi dello stesso formato condividono i fogli. Dividi le carte dopo il taglio.
    nl: Stapels van hetzelfde formaat delen vellen. Sorteer de kaarten na het snijden.
    pl: Talie tego samego rozmiaru dzielą arkusze. Po wycięciu posortuj karty.
    pt: Os baralhos do mesmo tamanho partilham folhas. Separe as cartas depois de cortar.
    ru: Колоды одного размера печатаются на общих листах. Разберите карты после резки.
    sv: Lekar av samma storlek delar ark. Sortera korten när de är utskurna.
    uk: Колоди одного розміру друкуються на спільних аркушах. Розберіть карти після різання.
  Pages:
    cs: Strany
    de: Seiten
    el: Σελίδες
    es: Páginas
    fr: Pages
    it: Pagine
    nl: Pagina’s
    pl: Strony
    pt: Páginas
    ru: Страницы
    sv: Sidor
    uk: Сторінки
  Aid:
    cs: Pomůcka
    de: Spielhilfe
    el: Βοήθημα
    es: Ayuda
    fr: Aide
    it: Ausilio
    nl: Spelhulp
    pl: Pomoc
    pt: Ajuda
    ru: Памятка
    sv: Spelhjälp
    uk: Пам’ятка
  Makes:
    cs: Výsledek
    de: Ergibt
    el: Αποτέλεσμα
    es: Resultado
    fr: Résultat
    it: Risultato
    nl: Resultaat
    pl: Wynik
    pt: Resultado
    ru: Получится
    sv: Blir
    uk: Вийде
  "{count} of {size}":
    cs: "{count}\_ks, {size}"
    de: "{count}\_Stück, {size}"
    el: "{count}\_τεμ., {size}"
    es: "{count} de {size}"
    fr: "{count}\_ex. de {size}"
    it: "{count} da {size}"
    nl: "{count} van {size}"
    pl: "{count}\_szt., {size}"
    pt: "{count} de {size}"
    ru: "{count}\_шт., {size}"
    sv: "{count}\_st, {size}"
    uk: "{count}\_шт., {size}"
  "{width}\_×\_{height}\_mm":
    cs: "{width}\_×\_{height}\_mm"
    de: "{width}\_×\_{height}\_mm"
    el: "{width}\_×\_{height}\_mm"
    es: "{width}\_×\_{height}\_mm"
    fr: "{width}\_×\_{height}\_mm"
    it: "{width}\_×\_{height}\_mm"
    nl: "{width}\_×\_{height}\_mm"
    pl: "{width}\_×\_{height}\_mm"
    pt: "{width}\_×\_{height}\_mm"
    ru: "{width}\_×\_{height}\_мм"
    sv: "{width}\_×\_{height}\_mm"
    uk: "{width}\_×\_{height}\_мм"
  "{whole}.{tenths}":
    cs: "{whole},{tenths}"
    de: "{whole},{tenths}"
    el: "{whole},{tenths}"
    es: "{whole},{tenths}"
    fr: "{whole},{tenths}"
    it: "{whole},{tenths}"
    nl: "{whole},{tenths}"
    pl: "{whole},{tenths}"
    pt: "{whole},{tenths}"
    ru: "{whole},{tenths}"
    sv: "{whole},{tenths}"
    uk: "{whole},{tenths}"
  "{year}-{month}-{day}":
    cs: "{day}.\_{month}.\_{year}"
    de: "{day}.{month}.{year}"
    el: "{day}/{month}/{year}"
    es: "{day}/{month}/{year}"
    fr: "{day}/{month}/{year}"
    it: "{day}/{month}/{year}"
    nl: "{day}-{month}-{year}"
    pl: "{day}.{month}.{year}"
    pt: "{day}/{month}/{year}"
    ru: "{day}.{month}.{year}"
    sv: "{year}-{month}-{day}"
    uk: "{day}.{month}.{year}"
  "{lead}:":
    cs: "{lead}:"
    de: "{lead}:"
    el: "{lead}:"
    es: "{lead}:"
    fr: "{lead}\_:"
    it: "{lead}:"
    nl: "{lead}:"
    pl: "{lead}:"
    pt: "{lead}:"
    ru: "{lead}:"
    sv: "{lead}:"
    uk: "{lead}:"
  cut:
    cs: vyříznout
    de: schneiden
    el: κοπή
    es: cortar
    fr: couper
    it: tagliare
    nl: snijden
    pl: wyciąć
    pt: cortar
    ru: вырезать
    sv: skär
    uk: вирізати
  score, cut, fold:
    cs: narýhovat, vyříznout, složit
    de: rillen, schneiden, falten
    el: χάραξη, κοπή, δίπλωμα
    es: marcar, cortar, doblar
    fr: rainer, couper, plier
    it: cordonare, tagliare, piegare
    nl: rillen, snijden, vouwen
    pl: zbigować, wyciąć, złożyć
    pt: vincar, cortar, dobrar
    ru: продавить, вырезать, сложить
    sv: biga, skär, vik
    uk: продавити, вирізати, скласти
  cut round, fold, glue:
    cs: vyříznout, přeložit, slepit
    de: ausschneiden, falten, kleben
    el: κοπή, δίπλωμα, κόλλημα
    es: recortar, doblar, pegar
    fr: découper, plier, coller
    it: ritagliare, piegare, incollare
    nl: uitsnijden, vouwen, lijmen
    pl: wyciąć, złożyć, skleić
    pt: recortar, dobrar, colar
    ru: вырезать, сложить, склеить
    sv: skär ut, vik, limma
    uk: вирізати, скласти, склеїти
  fold:
    cs: přeložit
    de: falten
    el: δίπλωμα
    es: doblar
    fr: plier
    it: piegare
    nl: vouwen
    pl: złożyć
    pt: dobrar
    ru: сложить
    sv: vik
    uk: скласти
  fold, staple:
    cs: přeložit, sešít
    de: falten, heften
    el: δίπλωμα, συρραφή
    es: doblar, grapar
    fr: plier, agrafer
    it: piegare, spillare
    nl: vouwen, nieten
    pl: złożyć, zszyć
    pt: dobrar, agrafar
    ru: сложить, скрепить
    sv: vik, häfta
    uk: скласти, скріпити
  Print:
    cs: Tisk
    de: Drucken
    el: Εκτύπωση
    es: Imprimir
    fr: Imprimer
    it: Stampare
    nl: Printen
    pl: Drukowanie
    pt: Imprimir
    ru: Печать
    sv: Skriv ut
    uk: Друк
  Print from *page {page}* to the end, as one job. Keep any blank pages in.:
    cs: Tiskněte od *strany {page}* do konce jako jednu úlohu. Prázdné strany nevynechávejte.
    de: Ab *Seite {page}* bis zum Ende in einem Auftrag drucken. Leere Seiten nicht auslassen.
    el: Τυπώστε από τη *σελίδα {page}* ως το τέλος, σε μία εργασία. Μην παραλείψετε τις κενές σελίδες.
    es: Imprime desde la *página {page}* hasta el final, de una vez. No quites las páginas en blanco.
    fr: Imprimez de la *page {page}* à la fin, en une seule fois. Gardez les pages blanches.
    it: Stampa da *pagina {page}* alla fine, in una volta sola. Non saltare le pagine bianche.
    nl: Print vanaf *pagina {page}* tot het einde, in één opdracht. Sla lege pagina’s niet over.
    pl: Drukuj od *strony {page}* do końca, jako jedno zadanie. Nie pomijaj pustych stron.
    pt: Imprima da *página {page}* até ao fim, de uma só vez. Mantenha as páginas em branco.
    ru: Печатайте со *страницы {page}* до конца, одним заданием. Не пропускайте пустые страницы.
    sv: Skriv ut från *sidan {page}* till slutet, som ett jobb. Behåll tomma sidor.
    uk: Друкуйте зі *сторінки {page}* до кінця, одним завданням. Не пропускайте порожніх сторінок.
  Paper:
    cs: Papír
    de: Papier
    el: Χαρτί
    es: Papel
    fr: Papier
    it: Carta
    nl: Papier
    pl: Papier
    pt: Papel
    ru: Бумага
    sv: Papper
    uk: Папір
  "*{paper}*, portrait. Use card stock of 200 to 250 g/m² if your printer takes it, or plain paper for what you fold or laminate.":
    cs: "*{paper}*, na výšku. Použijte karton 200 až 250\_g/m², pokud ho tiskárna zvládne, nebo běžný papír na to, co budete skládat či laminovat."
    de: "*{paper}*, Hochformat. Karton mit 200 bis 250\_g/m², wenn der Drucker ihn annimmt, oder Normalpapier für alles, was gefaltet oder laminiert wird."
    el: "*{paper}*, κατακόρυφα. Βάλτε χαρτόνι 200 έως 250\_g/m², αν το δέχεται ο εκτυπωτής, ή απλό χαρτί για ό,τι θα διπλώσετε ή θα πλαστικοποιήσετε."
    es: "*{paper}*, vertical. Usa cartulina de 200 a 250\_g/m² si tu impresora la admite, o papel normal para lo que vayas a doblar o plastificar."
    fr: "*{paper}*, portrait. Prenez du papier cartonné de 200 à 250\_g/m² si l’imprimante l’accepte, ou du papier ordinaire pour ce qui sera plié ou plastifié."
    it: "*{paper}*, verticale. Usa cartoncino da 200 a 250\_g/m², se la stampante lo accetta, o carta comune per ciò che pieghi o plastifichi."
    nl: "*{paper}*, staand. Gebruik karton van 200 tot 250\_g/m² als je printer dat aankan, of gewoon papier voor wat je vouwt of lamineert."
    pl: "*{paper}*, pionowo. Użyj kartonu od 200 do 250\_g/m², jeśli drukarka go przyjmie, albo zwykłego papieru do tego, co składasz lub laminujesz."
    pt: "*{paper}*, vertical. Use cartolina de 200 a 250\_g/m², se a impressora a aceitar, ou papel comum para o que for dobrar ou plastificar."
    ru: "*{paper}*, книжная ориентация. Возьмите картон 200–250\_г/м², если принтер его принимает, или обычную бумагу для того, что будете складывать или ламинировать."
    sv: "*{paper}*, stående. Använd kartong på 200 till 250\_g/m² om skrivaren klarar det, eller vanligt papper till det du viker eller laminerar."
    uk: "*{paper}*, книжкова орієнтація. Візьміть картон 200–250\_г/м², якщо принтер його приймає, або звичайний папір для того, що складатимете чи ламінуватимете."
  Scale:
    cs: Měřítko
    de: Größe
    el: Κλίμακα
    es: Escala
    fr: Échelle
    it: Scala
    nl: Schaal
    pl: Skala
    pt: Escala
    ru: Масштаб
    sv: Skala
    uk: Масштаб
  "*100\_%* or “Actual size”, never “Fit to page”. The ruler in the margin shows whether it held.":
    cs: "*100\_%* neboli „Skutečná velikost“, nikdy „Přizpůsobit stránce“. Ověříte to pravítkem na okraji."
    de: "*100\_%* oder „Tatsächliche Größe“, nie „An Seite anpassen“. Das Lineal am Rand zeigt, ob es stimmt."
    el: "*100\_%* ή «Πραγματικό μέγεθος», ποτέ «Προσαρμογή στη σελίδα». Ελέγξτε το με τον χάρακα στο περιθώριο."
    es: "*100\_%* o «Tamaño real», nunca «Ajustar a la página». Compruébalo con la regla del margen."
    fr: "*100\_%* ou «\_Taille réelle\_», jamais «\_Ajuster à la page\_». La règle dans la marge permet de le vérifier."
    it: "*100\_%* o «Dimensioni effettive», mai «Adatta alla pagina». Verificalo con il righello a margine."
    nl: "*100\_%* of ‘Ware grootte’, nooit ‘Passend maken’. De liniaal in de marge laat zien of het klopt."
    pl: "*100\_%* lub „Rozmiar rzeczywisty”, nigdy „Dopasuj do strony”. Sprawdzisz to linijką na marginesie."
    pt: "*100\_%* ou «Tamanho real», nunca «Ajustar à página». Confirme com a régua na margem."
    ru: "*100\_%* или «Фактический размер», но не «По размеру страницы». Проверьте по линейке на полях."
    sv: "*100\_%* eller ”Verklig storlek”, aldrig ”Anpassa till sidan”. Linjalen i marginalen visar om det stämmer."
    uk: "*100\_%* або «Фактичний розмір», але не «За розміром сторінки». Перевірте за лінійкою на полях."
  Sides:
    cs: Strany listu
    de: Duplex
    el: Όψεις
    es: Caras
    fr: Faces
    it: Lati
    nl: Zijden
    pl: Dupleks
    pt: Lados
    ru: Стороны
    sv: Duplex
    uk: Боки
  "*Two-sided, flip on long edge.*":
    cs: "*Oboustranně, převracet podél delší hrany.*"
    de: "*Beidseitig, über die lange Kante wenden.*"
    el: "*Διπλής όψης, αναστροφή στη μεγάλη πλευρά.*"
    es: "*A doble cara, girar por el borde largo.*"
    fr: "*Recto verso, retourner sur le bord long.*"
    it: "*Fronte-retro, capovolgi sul lato lungo.*"
    nl: "*Dubbelzijdig, omslaan over de lange zijde.*"
    pl: "*Dwustronnie, obrót wzdłuż długiej krawędzi.*"
    pt: "*Frente e verso, virar pela margem longa.*"
    ru: "*Двусторонняя печать, переворот по длинному краю.*"
    sv: "*Dubbelsidigt, vänd längs långsidan.*"
    uk: "*Двобічний друк, перегортання по довгому краю.*"
  "*Two-sided, flip on short edge.*":
    cs: "*Oboustranně, převracet podél kratší hrany.*"
    de: "*Beidseitig, über die kurze Kante wenden.*"
    el: "*Διπλής όψης, αναστροφή στη μικρή πλευρά.*"
    es: "*A doble cara, girar por el borde corto.*"
    fr: "*Recto verso, retourner sur le bord court.*"
    it: "*Fronte-retro, capovolgi sul lato corto.*"
    nl: "*Dubbelzijdig, omslaan over de korte zijde.*"
    pl: "*Dwustronnie, obrót wzdłuż krótkiej krawędzi.*"
    pt: "*Frente e verso, virar pela margem curta.*"
    ru: "*Двусторонняя печать, переворот по короткому краю.*"
    sv: "*Dubbelsidigt, vänd längs kortsidan.*"
    uk: "*Двобічний друк, перегортання по короткому краю.*"
  Offset:
    cs: Posun
    de: Versatz
    el: Μετατόπιση
    es: Desplazamiento
    fr: Décalage
    it: Spostamento
    nl: Verschuiving
    pl: Przesunięcie
    pt: Desvio
    ru: Сдвиг
    sv: Förskjutning
    uk: Зсув
  Backs are moved by *{offset} mm* (right, down) for your printer.:
    cs: "Ruby jsou pro vaši tiskárnu posunuty o *{offset}\_mm* (doprava, dolů)."
    de: "Die Rückseiten sind für diesen Drucker um *{offset}\_mm* verschoben (nach rechts, nach unten)."
    el: "Οι πίσω όψεις έχουν μετατοπιστεί κατά *{offset}\_mm* (δεξιά, κάτω) για τον εκτυπωτή σας."
    es: "Los reversos se desplazan *{offset}\_mm* (derecha, abajo) para tu impresora."
    fr: "Les versos sont décalés de *{offset}\_mm* (à droite, en bas) pour votre imprimante."
    it: "Il retro è spostato di *{offset}\_mm* (a destra, in basso) per la tua stampante."
    nl: "De achterkanten zijn voor jouw printer *{offset}\_mm* verschoven (naar rechts, omlaag)."
    pl: "Tyły są przesunięte o *{offset}\_mm* (w prawo, w dół) dla twojej drukarki."
    pt: "Os versos estão deslocados *{offset}\_mm* (para a direita, para baixo) para a sua impressora."
    ru: "Обороты сдвинуты на *{offset}\_мм* (вправо, вниз) под ваш принтер."
    sv: "Baksidorna är flyttade *{offset}\_mm* (åt höger, nedåt) för din skrivare."
    uk: "Звороти зсунуто на *{offset}\_мм* (праворуч, униз) під ваш принтер."
  First time?:
    cs: Poprvé?
    de: Zum ersten Mal?
    el: Πρώτη φορά;
    es: ¿Primera vez?
    fr: "Première fois\_?"
    it: Prima volta?
    nl: Eerste keer?
    pl: Pierwszy raz?
    pt: Primeira vez?
    ru: В первый раз?
    sv: Första gången?
    uk: Уперше?
  Print one sheet on plain paper and hold it to the light.:
    cs: Vytiskněte jeden list na běžný papír a podívejte se na něj proti světlu.
    de: Ein Blatt auf Normalpapier drucken und gegen das Licht halten.
    el: Τυπώστε ένα φύλλο σε απλό χαρτί και κρατήστε το στο φως.
    es: Imprime una hoja en papel normal y mírala al trasluz.
    fr: Imprimez une feuille sur papier ordinaire et regardez-la par transparence.
    it: Stampa un foglio su carta comune e guardalo in controluce.
    nl: Print één vel op gewoon papier en houd het tegen het licht.
    pl: Wydrukuj jeden arkusz na zwykłym papierze i obejrzyj go pod światło.
    pt: Imprima uma folha em papel comum e veja-a contra a luz.
    ru: Напечатайте один лист на обычной бумаге и посмотрите его на просвет.
    sv: Skriv ut ett ark på vanligt papper och håll det mot ljuset.
    uk: Надрукуйте один аркуш на звичайному папері й подивіться на просвіт.
  If its marks miss each other, run *{command}*.:
    cs: Pokud se značky nekryjí, spusťte *{command}*.
    de: Decken sich die Marken nicht, *{command}* ausführen.
    el: Αν τα σημάδια δεν συμπίπτουν, εκτελέστε *{command}*.
    es: Si las marcas no coinciden, ejecuta *{command}*.
    fr: Si les repères ne coïncident pas, lancez *{command}*.
    it: Se i segni non coincidono, esegui *{command}*.
    nl: Vallen de tekens niet samen, voer dan *{command}* uit.
    pl: Jeśli znaczniki się nie pokrywają, uruchom *{command}*.
    pt: Se as marcas não coincidirem, execute *{command}*.
    ru: Если метки не совпадают, запустите *{command}*.
    sv: Om märkena inte sammanfaller, kör *{command}*.
    uk: Якщо мітки не збігаються, запустіть *{command}*.
  If its marks miss each other, download each aid by the method *{method}*, which prints one side.:
    cs: Pokud se značky nekryjí, stáhněte každou pomůcku metodou *{method}*, která tiskne jednostranně.
    de: Decken sich die Marken nicht, jede Spielhilfe mit der Methode *{method}* herunterladen, die einseitig druckt.
    el: Αν τα σημάδια δεν συμπίπτουν, κατεβάστε κάθε βοήθημα με τη μέθοδο *{method}*, που τυπώνει μία όψη.
    es: Si las marcas no coinciden, descarga cada ayuda con el método *{method}*, que imprime a una cara.
    fr: Si les repères ne coïncident pas, téléchargez chaque aide avec la méthode *{method}*, qui n’imprime qu’une face.
    it: Se i segni non coincidono, scarica ogni ausilio con il metodo *{method}*, che stampa un solo lato.
    nl: Vallen de tekens niet samen, download dan elke spelhulp met de methode *{method}*, die enkelzijdig print.
    pl: Jeśli znaczniki się nie pokrywają, pobierz każdą pomoc metodą *{method}*, która drukuje jednostronnie.
    pt: Se as marcas não coincidirem, transfira cada ajuda com o método *{method}*, que imprime um só lado.
    ru: "Если метки не совпадают, скачайте каждую памятку способом *{method}*: он печатает с одной стороны."
    sv: Om märkena inte sammanfaller, ladda ner varje spelhjälp med metoden *{method}*, som skriver ut enkelsidigt.
    uk: "Якщо мітки не збігаються, завантажте кожну пам’ятку способом *{method}*: він друкує з одного боку."
  Cut:
    cs: Řezání
    de: Schneiden
    el: Κοπή
    es: Cortar
    fr: Couper
    it: Tagliare
    nl: Snijden
    pl: Cięcie
    pt: Cortar
    ru: Резка
    sv: Skär
    uk: Різання
  First score between facing *dashed* marks with a blunt point. Don’t cut there.:
    cs: Nejprve tupým hrotem narýhujte mezi protilehlými *čárkovanými* značkami. Tam neřežte.
    de: Zuerst mit einer stumpfen Spitze zwischen gegenüberliegenden *gestrichelten* Marken rillen. Dort nicht schneiden.
    el: Πρώτα χαράξτε με αμβλεία μύτη ανάμεσα στα αντικριστά *διακεκομμένα* σημάδια. Μην κόψετε εκεί.
    es: Primero marca el pliegue con una punta roma entre las marcas *discontinuas* opuestas. No cortes ahí.
    fr: Rainez d’abord avec une pointe émoussée entre les repères *pointillés* opposés. Ne coupez pas là.
    it: Prima traccia la piega con una punta smussata tra i segni *tratteggiati* opposti. Non tagliare lì.
    nl: Ril eerst met een stompe punt tussen tegenoverliggende *gestreepte* tekens. Snijd daar niet.
    pl: Najpierw zbiguj tępym końcem między przeciwległymi *przerywanymi* znacznikami. Tam nie tnij.
    pt: Primeiro vinque com uma ponta romba entre as marcas *tracejadas* opostas. Não corte aí.
    ru: Сначала продавите тупым предметом линии между противоположными *пунктирными* метками. Там не режьте.
    sv: Biga först med en trubbig spets mellan motstående *streckade* märken. Skär inte där.
    uk: Спершу продавіть тупим предметом лінії між протилежними *пунктирними* мітками. Там не ріжте.
  Lay a steel ruler between two facing trim marks on the front.:
    cs: Na líci přiložte ocelové pravítko ke dvěma protilehlým ořezovým značkám.
    de: Auf der Vorderseite ein Stahllineal an zwei gegenüberliegende Schnittmarken legen.
    el: Στην μπροστινή όψη, βάλτε έναν μεταλλικό χάρακα ανάμεσα σε δύο αντικριστά σημάδια κοπής.
    es: En el anverso, pon una regla metálica entre dos marcas de corte opuestas.
    fr: Au recto, posez une règle en acier entre deux repères de coupe opposés.
    it: Sul fronte, appoggia un righello d’acciaio tra due segni di taglio opposti.
    nl: Leg op de voorkant een stalen liniaal langs twee tegenoverliggende snijtekens.
    pl: Z przodu przyłóż stalową linijkę do dwóch przeciwległych znaczników cięcia.
    pt: Na frente, ponha uma régua de aço entre duas marcas de corte opostas.
    ru: На лицевой стороне приложите стальную линейку к двум противоположным меткам реза.
    sv: Lägg en stållinjal mellan två motstående skärmärken på framsidan.
    uk: На лицьовому боці прикладіть сталеву лінійку до двох протилежних міток різу.
  Cut *from mark to mark*, not out to the paper’s edge, so that the other marks stay.:
    cs: Řežte *od značky ke značce*, ne až k okraji papíru, aby ostatní značky zůstaly.
    de: "*Von Marke zu Marke* schneiden, nicht bis zum Papierrand, damit die übrigen Marken bleiben."
    el: Κόψτε *από σημάδι σε σημάδι*, όχι ως την άκρη του χαρτιού, για να μείνουν τα άλλα σημάδια.
    es: Corta *de marca a marca*, sin llegar al borde del papel, para conservar las demás marcas.
    fr: Coupez *de repère en repère*, sans aller jusqu’au bord, pour garder les autres repères.
    it: Taglia *da segno a segno*, non fino al bordo del foglio, così restano gli altri segni.
    nl: Snijd *van teken tot teken*, niet tot de rand van het papier, zodat de andere tekens blijven.
    pl: Tnij *od znacznika do znacznika*, nie do brzegu kartki, aby zachować pozostałe znaczniki.
    pt: Corte *de marca a marca*, sem chegar à borda do papel, para manter as outras marcas.
    ru: Режьте *от метки до метки*, а не до края листа, чтобы сохранить остальные метки.
    sv: Skär *från märke till märke*, inte ut till papperets kant, så att de andra märkena blir kvar.
    uk: Ріжте *від мітки до мітки*, а не до краю аркуша, щоб зберегти решту міток.
  "Where a page shows a front beside its back, cut out both: each is a finished card.":
    cs: "Kde je na stránce líc vedle rubu, vyřízněte oba: každý je hotová karta."
    de: "Stehen Vorder- und Rückseite nebeneinander, beide ausschneiden: Jede ist eine fertige Karte."
    el: "Όπου η μπροστινή όψη είναι δίπλα στην πίσω, κόψτε και τις δύο: καθεμία είναι έτοιμη κάρτα."
    es: "Si una página muestra un anverso junto a su reverso, recorta ambos: cada uno es una carta terminada."
    fr: "Si une page montre un recto à côté de son verso, découpez les deux\_: chacun est une carte finie."
    it: "Se una pagina mostra un fronte accanto al suo retro, ritagliali entrambi: ognuno è una carta finita."
    nl: "Staat een voorkant naast zijn achterkant, snijd ze dan allebei uit: elk is een complete kaart."
    pl: "Jeśli na stronie przód jest obok tyłu, wytnij oba: każdy to gotowa karta."
    pt: "Se uma página mostrar uma frente ao lado do verso, recorte ambos: cada um é uma carta pronta."
    ru: "Если на странице лицевая сторона стоит рядом с оборотом, вырежьте и то и другое: это две готовые карты."
    sv: "Där en framsida står bredvid sin baksida, skär ut båda: var och en är ett färdigt kort."
    uk: "Якщо на сторінці лицьовий бік стоїть поруч зі зворотом, виріжте обидва: це дві готові карти."
  "Fold: {aids}":
    cs: "Skládání: {aids}"
    de: "Falten: {aids}"
    el: "Δίπλωμα: {aids}"
    es: "Doblar: {aids}"
    fr: "Plier\_: {aids}"
    it: "Piegare: {aids}"
    nl: "Vouwen: {aids}"
    pl: "Składanie: {aids}"
    pt: "Dobrar: {aids}"
    ru: "Складывание: {aids}"
    sv: "Vik: {aids}"
    uk: "Складання: {aids}"
  Lay the piece with sides *2 and 3* up.:
    cs: Položte díl stranami *2 a 3* nahoru.
    de: Das Teil mit den Seiten *2 und 3* nach oben legen.
    el: Βάλτε το κομμάτι με τις σελίδες *2 και 3* προς τα πάνω.
    es: Pon la pieza con las caras *2 y 3* hacia arriba.
    fr: Posez la pièce, pages *2 et 3* vers le haut.
    it: Appoggia il pezzo con le pagine *2 e 3* in alto.
    nl: Leg het onderdeel met pagina *2 en 3* naar boven.
    pl: Połóż element stronami *2 i 3* do góry.
    pt: Ponha a peça com as páginas *2 e 3* para cima.
    ru: Положите заготовку страницами *2 и 3* вверх.
    sv: Lägg delen med sidorna *2 och 3* uppåt.
    uk: Покладіть заготовку сторінками *2 і 3* догори.
  "Fold 2 onto 3, so that *side\_1* is on top.":
    cs: "Přeložte 2 na 3, aby *strana\_1* byla nahoře."
    de: "2 auf 3 falten, sodass *Seite\_1* oben liegt."
    el: "Διπλώστε τη 2 πάνω στην 3, ώστε η *σελίδα\_1* να είναι από πάνω."
    es: "Dobla la 2 sobre la 3, para que la *cara\_1* quede encima."
    fr: "Rabattez la 2 sur la 3, pour que la *page\_1* soit dessus."
    it: "Piega la 2 sulla 3, in modo che *pagina\_1* resti sopra."
    nl: "Vouw 2 op 3, zodat *pagina\_1* boven ligt."
    pl: "Złóż 2 na 3, aby *strona\_1* była na wierzchu."
    pt: "Dobre a 2 sobre a 3, para que a *página\_1* fique por cima."
    ru: "Наложите 2 на 3, чтобы *страница\_1* оказалась сверху."
    sv: "Vik 2 mot 3, så att *sida\_1* ligger överst."
    uk: "Накладіть 2 на 3, щоб *сторінка\_1* опинилася зверху."
  Lay the piece with sides *2 to {last}* up, and fold 2 onto 3.:
    cs: Položte díl stranami *2 až {last}* nahoru a přeložte 2 na 3.
    de: Das Teil mit den Seiten *2 bis {last}* nach oben legen und 2 auf 3 falten.
    el: Βάλτε το κομμάτι με τις σελίδες *2 έως {last}* προς τα πάνω και διπλώστε τη 2 πάνω στην 3.
    es: Pon la pieza con las caras *2 a {last}* hacia arriba y dobla la 2 sobre la 3.
    fr: Posez la pièce, pages *2 à {last}* vers le haut, et rabattez la 2 sur la 3.
    it: Appoggia il pezzo con le pagine *da 2 a {last}* in alto e piega la 2 sulla 3.
    nl: Leg het onderdeel met pagina *2 tot en met {last}* naar boven en vouw 2 op 3.
    pl: Połóż element stronami *od 2 do {last}* do góry i złóż 2 na 3.
    pt: Ponha a peça com as páginas *2 a {last}* para cima e dobre a 2 sobre a 3.
    ru: Положите заготовку страницами *2–{last}* вверх и наложите 2 на 3.
    sv: Lägg delen med sidorna *2 till {last}* uppåt och vik 2 mot 3.
    uk: Покладіть заготовку сторінками *2–{last}* догори й накладіть 2 на 3.
  "Fold the next crease the other way, and so on, in a *zigzag* with *side\_1* on top.":
    cs: "Další ohyb přeložte opačně a tak dál, do *harmoniky* se *stranou\_1* nahoře."
    de: "Den nächsten Falz andersherum falten und so weiter, im *Zickzack* mit *Seite\_1* oben."
    el: "Διπλώστε την επόμενη τσάκιση ανάποδα και συνεχίστε σε *ζιγκ ζαγκ*, με τη *σελίδα\_1* από πάνω."
    es: "Dobla el siguiente pliegue al revés, y así sucesivamente, en *zigzag* con la *cara\_1* encima."
    fr: "Faites le pli suivant dans l’autre sens, et ainsi de suite, en *accordéon* avec la *page\_1* dessus."
    it: "Fai la piega successiva nel verso opposto, e così via, a *fisarmonica* con *pagina\_1* sopra."
    nl: "Vouw de volgende vouw de andere kant op, enzovoort, in een *zigzag* met *pagina\_1* boven."
    pl: "Następne zgięcie złóż w drugą stronę i tak dalej, w *harmonijkę* ze *stroną\_1* na wierzchu."
    pt: "Dobre o vinco seguinte ao contrário, e assim por diante, em *ziguezague* com a *página\_1* por cima."
    ru: "Следующий сгиб сделайте в другую сторону и так далее, *гармошкой*, со *страницей\_1* сверху."
    sv: "Vik nästa veck åt andra hållet, och så vidare, i *sicksack* med *sida\_1* överst."
    uk: "Наступний згин зробіть в інший бік і так далі, *гармошкою*, зі *сторінкою\_1* зверху."
  To read it, open it out; after side {last}, turn it over.:
    cs: Při čtení díl rozložte; po straně {last} ho obraťte.
    de: Zum Lesen auffalten; nach Seite {last} wenden.
    el: Για να το διαβάσετε, ανοίξτε το· μετά τη σελίδα {last}, γυρίστε το.
    es: Para leerla, despliégala; tras la cara {last}, dale la vuelta.
    fr: "Pour la lire, dépliez-la\_; après la page {last}, retournez-la."
    it: Per leggerlo, aprilo; dopo pagina {last}, giralo.
    nl: Vouw het open om te lezen; draai het om na pagina {last}.
    pl: Do czytania rozłóż; po stronie {last} odwróć.
    pt: Para ler, abra-a; depois da página {last}, vire-a.
    ru: Для чтения разверните; после страницы {last} переверните.
    sv: Vik ut den för att läsa; vänd på den efter sida {last}.
    uk: Для читання розгорніть; після сторінки {last} переверніть.
  To read it, open it out; after side {last}, turn it over from the foot.:
    cs: Při čtení díl rozložte; po straně {last} ho obraťte zdola nahoru.
    de: Zum Lesen auffalten; nach Seite {last} von unten nach oben wenden.
    el: Για να το διαβάσετε, ανοίξτε το· μετά τη σελίδα {last}, γυρίστε το από κάτω προς τα πάνω.
    es: Para leerla, despliégala; tras la cara {last}, dale la vuelta de abajo arriba.
    fr: "Pour la lire, dépliez-la\_; après la page {last}, retournez-la de bas en haut."
    it: Per leggerlo, aprilo; dopo pagina {last}, giralo dal basso verso l’alto.
    nl: Vouw het open om te lezen; draai het na pagina {last} van onder naar boven om.
    pl: Do czytania rozłóż; po stronie {last} odwróć od dołu do góry.
    pt: Para ler, abra-a; depois da página {last}, vire-a de baixo para cima.
    ru: Для чтения разверните; после страницы {last} переверните снизу вверх.
    sv: Vik ut den för att läsa; vänd den nedifrån och upp efter sida {last}.
    uk: Для читання розгорніть; після сторінки {last} переверніть знизу вгору.
  Fold and glue:
    cs: Přeložení a slepení
    de: Falten und kleben
    el: Δίπλωμα και κόλλημα
    es: Doblar y pegar
    fr: Plier et coller
    it: Piegare e incollare
    nl: Vouwen en lijmen
    pl: Składanie i klejenie
    pt: Dobrar e colar
    ru: Сгиб и склейка
    sv: Vik och limma
    uk: Згин і склеювання
  If you can print only one side, use {files}.:
    cs: Můžete-li tisknout jen jednostranně, použijte {files}.
    de: Wer nur einseitig drucken kann, nimmt {files}.
    el: "Αν τυπώνετε μόνο μία όψη, χρησιμοποιήστε: {files}."
    es: Si solo puedes imprimir a una cara, usa {files}.
    fr: Si vous ne pouvez imprimer qu’une face, utilisez {files}.
    it: Se puoi stampare un solo lato, usa {files}.
    nl: Kun je alleen enkelzijdig printen, gebruik dan {files}.
    pl: Jeśli drukujesz tylko jednostronnie, użyj {files}.
    pt: Se só puder imprimir um lado, use {files}.
    ru: Если доступна только односторонняя печать, возьмите {files}.
    sv: Om du bara kan skriva ut enkelsidigt, använd {files}.
    uk: Якщо доступний лише однобічний друк, візьміть {files}.
  Score between the *dashed* marks with a blunt point. Don’t cut there.:
    cs: Tupým hrotem narýhujte mezi *čárkovanými* značkami. Tam neřežte.
    de: Mit einer stumpfen Spitze zwischen den *gestrichelten* Marken rillen. Dort nicht schneiden.
    el: Χαράξτε με αμβλεία μύτη ανάμεσα στα *διακεκομμένα* σημάδια. Μην κόψετε εκεί.
    es: Marca el pliegue con una punta roma entre las marcas *discontinuas*. No cortes ahí.
    fr: Rainez avec une pointe émoussée entre les repères *pointillés*. Ne coupez pas là.
    it: Traccia la piega con una punta smussata tra i segni *tratteggiati*. Non tagliare lì.
    nl: Ril met een stompe punt tussen de *gestreepte* tekens. Snijd daar niet.
    pl: Zbiguj tępym końcem między *przerywanymi* znacznikami. Tam nie tnij.
    pt: Vinque com uma ponta romba entre as marcas *tracejadas*. Não corte aí.
    ru: Продавите тупым предметом линию между *пунктирными* метками. Там не режьте.
    sv: Biga med en trubbig spets mellan de *streckade* märkena. Skär inte där.
    uk: Продавіть тупим предметом лінію між *пунктирними* мітками. Там не ріжте.
  Cut round front and back together, and fold with the print outside.:
    cs: Vyřízněte líc a rub vcelku a přeložte je potiskem ven.
    de: Vorder- und Rückseite am Stück ausschneiden und mit dem Druck nach außen falten.
    el: Κόψτε τις δύο όψεις ως ένα κομμάτι και διπλώστε με την εκτύπωση προς τα έξω.
    es: Recorta anverso y reverso juntos, y dobla con lo impreso hacia fuera.
    fr: Découpez recto et verso d’un seul tenant, et pliez, impression à l’extérieur.
    it: Ritaglia fronte e retro insieme e piega con la stampa all’esterno.
    nl: Snijd voor- en achterkant als één geheel uit en vouw met de bedrukking naar buiten.
    pl: Wytnij przód i tył w jednym kawałku i złóż nadrukiem na zewnątrz.
    pt: Recorte a frente e o verso juntos e dobre com a impressão para fora.
    ru: Вырежьте лицевую сторону и оборот одним куском и сложите рисунком наружу.
    sv: Skär ut fram- och baksida i ett stycke och vik med trycket utåt.
    uk: Виріжте лицьовий бік і зворот одним шматком і складіть малюнком назовні.
  Glue the inside, and let it dry under a book.:
    cs: Vnitřek slepte a nechte zaschnout pod knihou.
    de: Innen verkleben und unter einem Buch trocknen lassen.
    el: Κολλήστε το εσωτερικό και αφήστε το να στεγνώσει κάτω από ένα βιβλίο.
    es: Pega el interior y déjalo secar bajo un libro.
    fr: Collez l’intérieur et laissez sécher sous un livre.
    it: Incolla l’interno e lascia asciugare sotto un libro.
    nl: Lijm de binnenkant en laat het drogen onder een boek.
    pl: Sklej od środka i zostaw do wyschnięcia pod książką.
    pt: Cole o interior e deixe secar debaixo de um livro.
    ru: Склейте изнутри и дайте высохнуть под книгой.
    sv: Limma insidan och låt torka under en bok.
    uk: Склейте зсередини й дайте висохнути під книжкою.
  Fold and staple:
    cs: Přeložení a sešití
    de: Falten und heften
    el: Δίπλωμα και συρραφή
    es: Doblar y grapar
    fr: Plier et agrafer
    it: Piegare e spillare
    nl: Vouwen en nieten
    pl: Składanie i zszywanie
    pt: Dobrar e agrafar
    ru: Сгиб и скрепление
    sv: Vik och häfta
    uk: Згин і скріплення
  Keep the sheets in order, and fold the stack with page 1 outside.:
    cs: Zachovejte pořadí listů a přeložte je stranou 1 ven.
    de: Die Blätter in ihrer Reihenfolge lassen und den Stapel mit Seite 1 nach außen falten.
    el: Κρατήστε τα φύλλα στη σειρά και διπλώστε τη στοίβα με τη σελίδα 1 προς τα έξω.
    es: Mantén las hojas en orden y dóblalas juntas con la página 1 por fuera.
    fr: Gardez les feuilles dans l’ordre et pliez la pile, page 1 à l’extérieur.
    it: Tieni i fogli in ordine e piegali insieme con pagina 1 all’esterno.
    nl: Houd de vellen op volgorde en vouw de stapel met pagina 1 aan de buitenkant.
    pl: Zachowaj kolejność arkuszy i złóż plik stroną 1 na zewnątrz.
    pt: Mantenha as folhas por ordem e dobre-as juntas com a página 1 por fora.
    ru: Не меняя порядка листов, согните стопку страницей 1 наружу.
    sv: Håll arken i ordning och vik bunten med sida 1 utåt.
    uk: Не змінюючи порядку аркушів, зігніть стос сторінкою 1 назовні.
  Staple twice through the fold.:
    cs: Ve hřbetu dvakrát sešijte.
    de: Zweimal durch den Falz heften.
    el: Συρράψτε δύο φορές πάνω στην τσάκιση.
    es: Pon dos grapas en el pliegue.
    fr: Agrafez deux fois dans le pli.
    it: Metti due punti metallici sulla piega.
    nl: Niet twee keer door de vouw.
    pl: Zszyj dwukrotnie na zgięciu.
    pt: Agrafe duas vezes na dobra.
    ru: Скрепите по сгибу двумя скобами.
    sv: Häfta två gånger genom vecket.
    uk: Скріпіть по згину двома скобами.
  Laminate:
    cs: Laminování
    de: Laminieren
    el: Πλαστικοποίηση
    es: Plastificar
    fr: Plastifier
    it: Plastificare
    nl: Lamineren
    pl: Laminowanie
    pt: Plastificar
    ru: Ламинирование
    sv: Laminera
    uk: Ламінування
  "Laminate the finished pieces, at least 6\_mm apart in the pouch.":
    cs: "Hotové díly zalaminujte, ve fólii alespoň 6\_mm od sebe."
    de: "Die fertigen Teile laminieren, mit mindestens 6\_mm Abstand in der Folie."
    el: "Πλαστικοποιήστε τα έτοιμα κομμάτια, με απόσταση τουλάχιστον 6\_mm μέσα στη ζελατίνα."
    es: "Plastifica las piezas terminadas, separadas al menos 6\_mm en la funda."
    fr: "Plastifiez les pièces finies, espacées d’au moins 6\_mm dans la pochette."
    it: "Plastifica i pezzi finiti, ad almeno 6\_mm l’uno dall’altro nella busta."
    nl: "Lamineer de onderdelen, minstens 6\_mm uit elkaar in de hoes."
    pl: "Zalaminuj gotowe elementy, co najmniej 6\_mm od siebie w folii."
    pt: "Plastifique as peças prontas, afastadas pelo menos 6\_mm na bolsa."
    ru: "Заламинируйте готовые элементы, оставив между ними в плёнке не меньше 6\_мм."
    sv: "Laminera de färdiga delarna, med minst 6\_mm mellanrum i fickan."
    uk: "Заламінуйте готові елементи, лишивши між ними в плівці щонайменше 6\_мм."
  "Trim, leaving a sealed rim of 2 to 3\_mm, and round the corners.":
    cs: "Ořízněte je se zataveným okrajem 2 až 3\_mm a zaoblete rohy."
    de: "Mit 2 bis 3\_mm versiegeltem Rand ausschneiden und die Ecken abrunden."
    el: "Κόψτε αφήνοντας σφραγισμένο περιθώριο 2 έως 3\_mm και στρογγυλέψτε τις γωνίες."
    es: "Recorta dejando un borde sellado de 2 a 3\_mm y redondea las esquinas."
    fr: "Découpez en laissant un bord scellé de 2 à 3\_mm, et arrondissez les coins."
    it: "Rifila lasciando un bordo sigillato di 2 o 3\_mm e arrotonda gli angoli."
    nl: "Snijd ze uit met een gesealde rand van 2 tot 3\_mm en rond de hoeken af."
    pl: "Przytnij, zostawiając zgrzany brzeg od 2 do 3\_mm, i zaokrąglij rogi."
    pt: "Apare, deixando uma borda selada de 2 a 3\_mm, e arredonde os cantos."
    ru: "Обрежьте, оставив запаянный край 2–3\_мм, и скруглите углы."
    sv: "Skär till med en förseglad kant på 2 till 3\_mm och runda hörnen."
    uk: "Обріжте, лишивши запаяний край 2–3\_мм, і заокругліть кути."
  Stamps:
    cs: Kódy
    de: Kennungen
    el: Κωδικοί
    es: Códigos
    fr: Codes
    it: Codici
    nl: Codes
    pl: Kody
    pt: Códigos
    ru: Коды
    sv: Koder
    uk: Коди
  "Check your box against these: each piece has its stamp in its small print.":
    cs: "Zkontrolujte podle nich krabici: každý díl má svůj kód v drobném textu."
    de: "Zum Abgleich mit der Schachtel: Jedes Teil trägt seine Kennung im Kleingedruckten."
    el: "Ελέγξτε με αυτούς το κουτί σας: κάθε κομμάτι έχει τον κωδικό του στα ψιλά γράμματα."
    es: "Revisa tu caja con ellos: cada pieza lleva su código en la letra pequeña."
    fr: "Pour vérifier votre boîte\_: chaque pièce porte son code en petits caractères."
    it: "Per controllare la scatola: ogni pezzo riporta il suo codice in piccolo."
    nl: "Controleer hiermee je doos: elk onderdeel heeft zijn code in de kleine lettertjes."
    pl: "Sprawdź według nich pudełko: każdy element ma swój kod drobnym drukiem."
    pt: "Confira a sua caixa: cada peça tem o seu código em letra pequena."
    ru: "Сверьте с ними коробку: на каждом элементе мелким шрифтом напечатан его код."
    sv: "Stäm av lådan mot dem: varje del har sin kod i det finstilta."
    uk: "Звірте з ними коробку: на кожному елементі дрібним шрифтом надруковано його код."
  "sheet\_{number}":
    cs: "list\_{number}"
    de: "Blatt\_{number}"
    el: "φύλλο\_{number}"
    es: "hoja\_{number}"
    fr: "feuille\_{number}"
    it: "foglio\_{number}"
    nl: "vel\_{number}"
    pl: "arkusz\_{number}"
    pt: "folha\_{number}"
    ru: "лист\_{number}"
    sv: "ark\_{number}"
    uk: "аркуш\_{number}"
  Reprint:
    cs: Dotisk
    de: Nachdruck
    el: Επανεκτύπωση
    es: Reimpresión
    fr: Réimpression
    it: Ristampa
    nl: Herdruk
    pl: Dodruk
    pt: Reimpressão
    ru: Допечатка
    sv: Omtryck
    uk: Додрук
  What this replaces:
    cs: Co se nahrazuje
    de: Was ersetzt wird
    el: Τι αντικαθιστά
    es: Qué sustituye
    fr: Ce qui est remplacé
    it: Cosa sostituisce
    nl: Wat dit vervangt
    pl: Co jest zastępowane
    pt: O que substitui
    ru: Что заменяется
    sv: Vad som ersätts
    uk: Що замінюється
  This kit has only what is new or has changed since you printed on *{date}*.:
    cs: Tato sada obsahuje jen to, co od tisku z *{date}* přibylo nebo se změnilo.
    de: Dieses Set enthält nur, was seit dem Druck vom *{date}* neu oder anders ist.
    el: Εδώ υπάρχει μόνο ό,τι προστέθηκε ή άλλαξε από την εκτύπωση της *{date}*.
    es: Este kit solo trae lo nuevo o lo que ha cambiado desde la impresión del *{date}*.
    fr: Ce kit ne contient que ce qui est nouveau ou a changé depuis l’impression du *{date}*.
    it: Questo kit contiene solo ciò che è nuovo o cambiato dalla stampa in data *{date}*.
    nl: Deze set bevat alleen wat nieuw of gewijzigd is sinds de afdruk van *{date}*.
    pl: Ten zestaw zawiera tylko to, co doszło lub zmieniło się od wydruku z *{date}*.
    pt: Este kit só traz o que é novo ou mudou desde a impressão de *{date}*.
    ru: В этом наборе только то, что добавилось или изменилось после печати *{date}*.
    sv: Satsen innehåller bara det som är nytt eller ändrat sedan utskriften *{date}*.
    uk: У цьому наборі лише те, що додалося або змінилося після друку *{date}*.
  Nothing is to be thrown away.:
    cs: Nic nevyhazujte.
    de: Nichts muss weggeworfen werden.
    el: Δεν χρειάζεται να πετάξετε τίποτα.
    es: No hay que tirar nada.
    fr: Il n’y a rien à jeter.
    it: Non c’è niente da buttare.
    nl: Er hoeft niets weg.
    pl: Niczego nie wyrzucaj.
    pt: Não há nada para deitar fora.
    ru: Ничего выбрасывать не нужно.
    sv: Inget ska slängas.
    uk: Нічого викидати не потрібно.
  "*Throw away* the pieces with these stamps, and keep all others.":
    cs: Díly s těmito kódy *vyhoďte*, všechny ostatní si nechte.
    de: Die Teile mit diesen Kennungen *wegwerfen*, alle anderen behalten.
    el: "*Πετάξτε* τα κομμάτια με αυτούς τους κωδικούς και κρατήστε όλα τα άλλα."
    es: "*Tira* las piezas con estos códigos y conserva todas las demás."
    fr: "*Jetez* les pièces qui portent ces codes, et gardez toutes les autres."
    it: "*Butta* i pezzi con questi codici e tieni tutti gli altri."
    nl: Gooi de onderdelen met deze codes *weg* en bewaar alle andere.
    pl: "*Wyrzuć* elementy z tymi kodami, a wszystkie inne zachowaj."
    pt: "*Deite fora* as peças com estes códigos e guarde todas as outras."
    ru: "*Выбросьте* элементы с этими кодами, а все остальные сохраните."
    sv: "*Släng* delarna med de här koderna och behåll alla andra."
    uk: "*Викиньте* елементи з цими кодами, а всі інші збережіть."
  Piece:
    cs: Díl
    de: Teil
    el: Κομμάτι
    es: Pieza
    fr: Pièce
    it: Pezzo
    nl: Onderdeel
    pl: Element
    pt: Peça
    ru: Элемент
    sv: Del
    uk: Елемент
  Throw away:
    cs: Vyhodit
    de: Wegwerfen
    el: Πετάξτε
    es: Tirar
    fr: À jeter
    it: Da buttare
    nl: Weggooien
    pl: Wyrzuć
    pt: Deitar fora
    ru: Выбросить
    sv: Släng
    uk: Викинути
  Replaced by:
    cs: Náhrada
    de: Ersatz
    el: Νέο
    es: Sustituta
    fr: Remplacée par
    it: Sostituto
    nl: Vervanger
    pl: Zamiennik
    pt: Substituta
    ru: Замена
    sv: Ersätts av
    uk: Заміна
  nothing:
    cs: žádná
    de: keiner
    el: κανένα
    es: ninguna
    fr: rien
    it: nessuno
    nl: geen
    pl: brak
    pt: nenhuma
    ru: нет
    sv: inget
    uk: немає
  Credits:
    cs: Tiráž
    de: Nachweise
    el: Συντελεστές
    es: Créditos
    fr: Crédits
    it: Crediti
    nl: Colofon
    pl: Autorzy
    pt: Créditos
    ru: Авторы
    sv: Källor
    uk: Автори
  "{game} is published by {publisher}.":
    cs: Hru {game} vydává {publisher}.
    de: "{game} erscheint bei {publisher}."
    el: "Το παιχνίδι {game} εκδίδεται από: {publisher}."
    es: "{game} es un juego publicado por {publisher}."
    fr: "{game} est un jeu édité par {publisher}."
    it: "{game} è un gioco pubblicato da {publisher}."
    nl: "{game} wordt uitgegeven door {publisher}."
    pl: "Wydawca gry {game}: {publisher}."
    pt: "{game} é um jogo publicado por {publisher}."
    ru: "Издатель игры {game}: {publisher}."
    sv: "{game} ges ut av {publisher}."
    uk: "Видавець гри {game}: {publisher}."
  Made with player-aids.:
    cs: Vytvořeno v player-aids.
    de: Erstellt mit player-aids.
    el: Φτιάχτηκε με το player-aids.
    es: Hecho con player-aids.
    fr: Réalisé avec player-aids.
    it: Creato con player-aids.
    nl: Gemaakt met player-aids.
    pl: Wykonano w player-aids.
    pt: Feito com player-aids.
    ru: Сделано в player-aids.
    sv: Gjord med player-aids.
    uk: Зроблено в player-aids.
