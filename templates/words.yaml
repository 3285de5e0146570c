# What the program itself prints on an aid, by the game's language. English stands in for any other.
# A number, or a step's name, goes in place of {}.
en: {summary: Rules summary, house: House rule, continued: continued, version: Version, example: Example,
     sections: Sections, search: Search, brief: Brief, nothing: Nothing found,
     unused: not used, players: "{} players", player: 1 player, side: "side {}", front: front, back: back,
     "yes": "Yes", "no": "No", end: End, go-to: "Go to {}", next-step: next step,
     changes: Changes, changed: Changed, added: Added, removed: Removed, was: Was, now: Now}
cs: {summary: Přehled pravidel, house: Domácí pravidlo, continued: pokračování, version: Verze, example: Příklad,
     sections: Oddíly, search: Hledat, brief: Stručně, nothing: Nic nenalezeno,
     unused: nepoužívá se, players: "Počet hráčů: {}", player: 1 hráč, side: "strana {}", front: líc, back: rub,
     "yes": Ano, "no": Ne, end: Konec, go-to: "Přejdi na: {}", next-step: další krok,
     changes: Změny, changed: Změněno, added: Přidáno, removed: Odebráno, was: Dříve, now: Nyní}
de: {summary: Regelübersicht, house: Hausregel, continued: Fortsetzung, version: Version, example: Beispiel,
     sections: Inhalt, search: Suchen, brief: Kurz, nothing: Nichts gefunden,
     unused: entfällt, players: "{} Spieler", player: 1 Spieler, side: "Seite {}", front: Vorderseite, back: Rückseite,
     "yes": Ja, "no": Nein, end: Ende, go-to: "Weiter bei {}", next-step: nächster Schritt,
     changes: Änderungen, changed: Geändert, added: Neu, removed: Entfernt, was: Vorher, now: Jetzt}
el: {summary: Σύνοψη κανόνων, house: Κανόνας παρέας, continued: συνέχεια, version: Έκδοση, example: Παράδειγμα,
     sections: Ενότητες, search: Αναζήτηση, brief: Σύντομα, nothing: Δεν βρέθηκε τίποτα,
     unused: δεν ισχύει, players: "{} παίκτες", player: 1 παίκτης, side: "σελίδα {}", front: μπροστά, back: πίσω,
     "yes": Ναι, "no": Όχι, end: Τέλος, go-to: "Μετάβαση: {}", next-step: επόμενο βήμα,
     changes: Αλλαγές, changed: Άλλαξε, added: Προστέθηκε, removed: Αφαιρέθηκε, was: Πριν, now: Τώρα}
es: {summary: Resumen de reglas, house: Regla casera, continued: continuación, version: Versión, example: Ejemplo,
     sections: Índice, search: Buscar, brief: Breve, nothing: Sin resultados,
     unused: no se usa, players: "{} jugadores", player: 1 jugador, side: "cara {}", front: anverso, back: reverso,
     "yes": Sí, "no": "No", end: Fin, go-to: "Ir a {}", next-step: paso siguiente,
     changes: Cambios, changed: Cambiado, added: Añadido, removed: Eliminado, was: Antes, now: Ahora}
fr: {summary: Résumé des règles, house: Règle maison, continued: suite, version: Version, example: Exemple,
     sections: Sommaire, search: Chercher, brief: Bref, nothing: Aucun résultat,
     unused: non utilisée, players: "{} joueurs", player: 1 joueur, side: "page {}", front: recto, back: verso,
     "yes": Oui, "no": Non, end: Fin, go-to: "Aller à {}", next-step: étape suivante,
     changes: Modifications, changed: Modifié, added: Ajouté, removed: Retiré, was: Avant, now: Maintenant}
it: {summary: Riassunto delle regole, house: Regola della casa, continued: continua, version: Versione, example: Esempio,
     sections: Indice, search: Cerca, brief: Breve, nothing: Nessun risultato,
     unused: non si usa, players: "{} giocatori", player: 1 giocatore, side: "pagina {}", front: fronte, back: retro,
     "yes": Sì, "no": "No", end: Fine, go-to: "Vai a {}", next-step: passo successivo,
     changes: Modifiche, changed: Modificato, added: Aggiunto, removed: Rimosso, was: Prima, now: Ora}
nl: {summary: Regeloverzicht, house: Huisregel, continued: vervolg, version: Versie, example: Voorbeeld,
     sections: Inhoud, search: Zoeken, brief: Kort, nothing: Niets gevonden,
     unused: vervalt, players: "{} spelers", player: 1 speler, side: "pagina {}", front: voorkant, back: achterkant,
     "yes": Ja, "no": Nee, end: Einde, go-to: "Ga naar {}", next-step: volgende stap,
     changes: Wijzigingen, changed: Gewijzigd, added: Toegevoegd, removed: Verwijderd, was: Was, now: Nu}
pl: {summary: Skrót zasad, house: Zasada domowa, continued: ciąg dalszy, version: Wersja, example: Przykład,
     sections: Działy, search: Szukaj, brief: Krótko, nothing: Nic nie znaleziono,
     unused: nie obowiązuje, players: "Liczba graczy: {}", player: 1 gracz, side: "strona {}", front: przód, back: tył,
     "yes": Tak, "no": Nie, end: Koniec, go-to: "Przejdź do: {}", next-step: następny krok,
     changes: Zmiany, changed: Zmieniono, added: Dodano, removed: Usunięto, was: Było, now: Jest}
pt: {summary: Resumo das regras, house: Regra da casa, continued: continuação, version: Versão, example: Exemplo,
     sections: Índice, search: Procurar, brief: Breve, nothing: Nada encontrado,
     unused: não se usa, players: "{} jogadores", player: 1 jogador, side: "página {}", front: frente, back: verso,
     "yes": Sim, "no": Não, end: Fim, go-to: "Ir para {}", next-step: passo seguinte,
     changes: Alterações, changed: Alterado, added: Adicionado, removed: Removido, was: Antes, now: Agora}
ru: {summary: Памятка, house: Домашнее правило, continued: продолжение, version: Версия, example: Пример,
     sections: Разделы, search: Поиск, brief: Кратко, nothing: Ничего не найдено,
     unused: не используется, players: "Игроков: {}", player: 1 игрок, side: "стр. {}", front: лицевая сторона, back: оборот,
     "yes": Да, "no": Нет, end: Конец, go-to: "Перейти: {}", next-step: следующий шаг,
     changes: Изменения, changed: Изменено, added: Добавлено, removed: Удалено, was: Было, now: Стало}
sv: {summary: Regelöversikt, house: Husregel, continued: fortsättning, version: Version, example: Exempel,
     sections: Innehåll, search: Sök, brief: Kort, nothing: Inga träffar,
     unused: används inte, players: "{} spelare", player: 1 spelare, side: "sida {}", front: framsidan, back: baksidan,
     "yes": Ja, "no": Nej, end: Slut, go-to: "Gå till {}", next-step: nästa steg,
     changes: Ändringar, changed: Ändrat, added: Tillagt, removed: Borttaget, was: Förut, now: Nu}
uk: {summary: Пам’ятка, house: Домашнє правило, continued: продовження, version: Версія, example: Приклад,
     sections: Розділи, search: Пошук, brief: Коротко, nothing: Нічого не знайдено,
     unused: не використовується, players: "Гравців: {}", player: 1 гравець, side: "стор. {}", front: лицьовий бік, back: зворот,
     "yes": Так, "no": Ні, end: Кінець, go-to: "Перейти: {}", next-step: наступний крок,
     changes: Зміни, changed: Змінено, added: Додано, removed: Вилучено, was: Було, now: Стало}
