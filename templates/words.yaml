# What the program itself prints on an aid, by the game's language. English stands in for any other.
en: {summary: Rules summary, house: House rule, continued: continued, version: Version, example: Example,
     sections: Sections, search: Search, brief: Brief, nothing: Nothing found}
cs: {summary: Přehled pravidel, house: Domácí pravidlo, continued: pokračování, version: Verze, example: Příklad,
     sections: Oddíly, search: Hledat, brief: Stručně, nothing: Nic nenalezeno}
de: {summary: Regelübersicht, house: Hausregel, continued: Fortsetzung, version: Version, example: Beispiel,
     sections: Inhalt, search: Suchen, brief: Kurz, nothing: Nichts gefunden}
el: {summary: Σύνοψη κανόνων, house: Κανόνας παρέας, continued: συνέχεια, version: Έκδοση, example: Παράδειγμα,
     sections: Ενότητες, search: Αναζήτηση, brief: Σύντομα, nothing: Δεν βρέθηκε τίποτα}
es: {summary: Resumen de reglas, house: Regla casera, continued: continuación, version: Versión, example: Ejemplo,
     sections: Índice, search: Buscar, brief: Breve, nothing: Sin resultados}
fr: {summary: Résumé des règles, house: Règle maison, continued: suite, version: Version, example: Exemple,
     sections: Sommaire, search: Chercher, brief: Bref, nothing: Aucun résultat}
it: {summary: Riassunto delle regole, house: Regola della casa, continued: continua, version: Versione, example: Esempio,
     sections: Indice, search: Cerca, brief: Breve, nothing: Nessun risultato}
nl: {summary: Regeloverzicht, house: Huisregel, continued: vervolg, version: Versie, example: Voorbeeld,
     sections: Inhoud, search: Zoeken, brief: Kort, nothing: Niets gevonden}
pl: {summary: Skrót zasad, house: Zasada domowa, continued: ciąg dalszy, version: Wersja, example: Przykład,
     sections: Działy, search: Szukaj, brief: Krótko, nothing: Nic nie znaleziono}
pt: {summary: Resumo das regras, house: Regra da casa, continued: continuação, version: Versão, example: Exemplo,
     sections: Índice, search: Procurar, brief: Breve, nothing: Nada encontrado}
ru: {summary: Памятка, house: Домашнее правило, continued: продолжение, version: Версия, example: Пример,
     sections: Разделы, search: Поиск, brief: Кратко, nothing: Ничего не найдено}
sv: {summary: Regelöversikt, house: Husregel, continued: fortsättning, version: Version, example: Exempel,
     sections: Innehåll, search: Sök, brief: Kort, nothing: Inga träffar}
uk: {summary: Пам’ятка, house: Домашнє правило, continued: продовження, version: Версія, example: Приклад,
     sections: Розділи, search: Пошук, brief: Коротко, nothing: Нічого не знайдено}
