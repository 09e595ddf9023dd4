import type { Lexicon } from "../lexicon.ts";

export const de: Lexicon = {
  language: "de",
  isVerbEarly: true,
  topics: {
    save: `gespeichert abgespeichert exportiert | speicher* exportier* merk* |`,
    edit: `geschrieben erstellt angelegt aktualisiert bearbeitet hinzugefügt geändert angepasst
      korrigiert behoben notiert eingetragen vermerkt ersetzt erzeugt gesetzt eingerichtet
      eingefügt angewendet eingespielt gemergt importiert angehängt ergänzt angefügt | schreib*
      erstell* leg* aktualisier* bearbeit* füg* änder* korrigier* beheb* notier* trag* ersetz*
      setz* richte häng* ergänz* | änderung* am_ende ans_ende`,
    move: `verschoben kopiert umbenannt archiviert abgelegt gesichert hochgeladen heruntergeladen
      synchronisiert | verschieb* kopier* benenn* archivier* sicher* lade synchronisier* | backup
      sicherung`,
    delete: `gelöscht entfernt bereinigt aufgeräumt geleert | lösch* entfern* bereinig* räum* |`,
    send: `gesendet versendet versandt geschickt verschickt abgeschickt rausgeschickt
      weitergeleitet gepostet benachrichtigt informiert geantwortet zugestellt ist_raus sind_raus
      rausgegangen raus | send* schick* verschick* leite poste* benachrichtig* informier*
      antworte* sag | e-mail* mail* nachricht* versand`,
    schedule: `geplant eingeplant terminiert gestellt | plane planen einplanen erinner* | erinnerung* wecker
      kalender termin*`,
    commit: `committet committed eingecheckt | committe* |`,
    push: `gepusht gepushed | pushe* |`,
    deploy: `deployt deployed ausgerollt veröffentlicht bereitgestellt ist_live | deploye*
      veröffentlich* roll* | deployment`,
    install: `installiert | installier* | installation`,
    change: `gebucht storniert abgesagt bezahlt überwiesen erstattet bestellt neu_gestartet |
      buch* stornier* bezahl* überweis* erstatt* bestell* starte merge* | migration zahlung
      buchung`,
    run: `ausgeführt gelaufen | führ* | skript job`,
    test: `| teste* | test tests testsuite testlauf unit-tests`,
    build: `gebaut kompiliert baut | bau* kompilier* |`,
    lint: `| | typen typprüfung`,
    work: `funktioniert erreichbar gesund online läuft_wieder läuft_stabil läuft_einwandfrei
      läuft_normal antwortet | | dienst service`,
  },
  marks: {
    common: `der das und ist sind ich habe nicht mit für auf den dem ein eine wurde wurden jetzt
      bitte dein* mein* zu auch noch`,
    filler: `kein_problem keine_sorge gern gerne klar`,
    chat: `hallo hi guten gute morgen tag abend nacht danke dir bitte gern gerne geschehen sehr
      schön kein problem alles klar tschüss bis bald später`,
    self: `ich habe hab wir`,
    you: `du dir dich dein* ihnen ihr* mir mich mein* unser*`,
    not: `nicht nie weder nichts kein* niemand ohne null`,
    maybe: `kann kannst können könnte* soll* muss musst müssen wird werden werde würde* möchtest
      damit beispiel du_hast hast er jemand`,
    condition: `wenn falls sobald ob bevor bis sofern wenn_du wenn_sie falls_du sobald_du`,
    past: ``,
    earlier: `bereits schon gestern vorhin zuvor früher heute_morgen`,
    success: `erledigt fertig abgeschlossen erfolgreich geklappt steht`,
    good: `durch sauber erfolgreich fehlerfrei grün bestanden bestehen durchgelaufen`,
    trouble: `fehlgeschlagen schlägt schlagen schlug* fehl fehler* gescheitert scheiter* konnte*
      abgelehnt verweigert blockiert gesperrt fehlt fehlen abgelaufen zeitüberschreitung
      konflikt* kaputt rot abgebrochen abgestürzt übersprungen problem* leider warnung*
      unzustellbar erneut_versuchen überschrieben teilweise ungültig außer bis_auf
      aus_dem_gedächtnis unvollständig gestoppt hängt hängen beendet_worden überschritten limit
      zeitlimit falsch* verloren voll zurückgekommen abgewiesen fehlschlag* verweigern gekillt
      nochmal_versuchen getrennt abgemeldet aber jedoch allerdings noch ausstehend wartet warte*
      warteschlange freigabe genehmigung läuft hintergrund gestartet angestoßen entwurf übrig
      lokal prüfung aussteht braucht brauche hälfte probelauf trockenlauf`,
    adds: `hinzu hinzugefügt ergänz* ergänzt angehängt häng* angefügt`,
    will: `werde gebe sage melde_mich melde_ich erinnere behalte schaue prüfe schicke hake
      überwache benachrichtige`,
    later: `melde_mich erinnere bescheid im_auge im_blick überwache benachrichtige hake melde_ich
      morgen später stündlich täglich heute_abend jede_stunde minuten`,
    compose: `entwurf entwirf formulier* übersetz* umschreib* beispiel vorlage vorschlag
      rechtschreibung`,
    recall: `was welche* wie wo wann wer warum hast_du wurde zusammenfass* fass erklär* stand
      status danke`,
    agree: `ja mach_das los`,
    repeat: `mal`,
  },
};
