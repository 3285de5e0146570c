# What the program itself prints on an aid, by the game's language. English stands in for any other.
en: {summary: Rules summary, house: House rule, continued: continued, version: Version}
cs: {summary: Přehled pravidel, house: Domácí pravidlo, continued: pokračování, version: Verze}
de: {summary: Regelübersicht, house: Hausregel, continued: Fortsetzung, version: Version}
el: {summary: Σύνοψη κανόνων, house: Κανόνας παρέας, continued: συνέχεια, version: Έκδοση}
es: {summary: Resumen de reglas, house: Regla casera, continued: continuación, version: Versión}
fr: {summary: Résumé des règles, house: Règle maison, continued: suite, version: Version}
it: {summary: Riassunto delle regole, house: Regola della casa, continued: continua, version: Versione}
nl: {summary: Regeloverzicht, house: Huisregel, continued: vervolg, version: Versie}
pl: {summary: Skrót zasad, house: Zasada domowa, continued: ciąg dalszy, version: Wersja}
pt: {summary: Resumo das regras, house: Regra da casa, continued: continuação, version: Versão}
ru: {summary: Памятка, house: Домашнее правило, continued: продолжение, version: Версия}
sv: {summary: Regelöversikt, house: Husregel, continued: fortsättning, version: Version}
uk: {summary: Пам’ятка, house: Домашнє правило, continued: продовження, version: Версія}
