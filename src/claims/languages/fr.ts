import type { Lexicon } from "../lexicon.ts";

export const fr: Lexicon = {
  language: "fr",
  isVerbEarly: true,
  topics: {
    save: `enregistré* sauvegardé* exporté* | enregistr* sauvegard* export* retiens |`,
    edit: `écrit écrite écrits créé* mis_à_jour mise_à_jour mis_en modifié* ajouté* changé*
      corrigé* noté* remplacé* généré* configuré* inscrit* appliqué* fusionné* importé* | écri*
      crée* mets mettre modifi* ajout* chang* corrig* note noter remplac* génèr* | modification*
      à_la_fin à_la_suite en_fin_de`,
    move: `déplacé* copié* renommé* archivé* rangé* téléchargé* synchronisé* téléversé* | déplac*
      copi* renomm* archiv* range* télécharg* synchronis* | sauvegarde`,
    delete: `supprimé* effacé* retiré* nettoyé* vidé* purgé* | supprim* effac* retir* nettoi*
      vide purg* | suppression`,
    send: `envoyé* transféré* transmis* prévenu* notifié* répondu posté* parti partie partis
      relancé* | envoi* envoy* transf* transmet* prévien* préven* notifi* répond* poste* relanc*
      dis | e-mail* email* mail* message* courriel* envoi`,
    schedule: `programmé* planifié* calé* | programm* planifi* rappelle* | rappel rappels alarme
      agenda calendrier rendez-vous`,
    commit: `commité* committé* | commit* |`,
    push: `poussé* pushé* | pouss* |`,
    deploy: `déployé* publié* en_production en_prod | déploi* déploy* publi* | déploiement`,
    install: `installé* | install* | installation`,
    change: `réservé* annulé* payé* remboursé* commandé* redémarré* | réserv* annul* paie paye*
      rembours* commande* redémarr* appliqu* fusionn* | migration paiement réservation`,
    run: `exécuté* | exécut* lance | script tâche`,
    test: `| teste | test tests suite`,
    build: `compile compilé* | compiler | compilation`,
    lint: `| | types typage`,
    work: `fonctionne marche opérationnel* en_ligne sain saine en_bonne_santé répond | | service`,
  },
  marks: {
    common: `le les et est sont été je j'ai vous c'est pas du des dans pour avec sur une au aux
      mon ton votre à merci peux`,
    filler: `pas_de_problème pas_de_souci bien_sûr voilà bien n'hésite*`,
    chat: `bonjour bonsoir salut bonne journée soirée nuit merci beaucoup de rien avec plaisir
      d'accord au revoir à bientôt`,
    self: `j'ai je nous_avons`,
    you: `tu te ton ta tes vous votre vos me mon ma mes notre`,
    not: `pas ne n' jamais ni non rien aucun aucune sans zéro`,
    maybe: `peux peut pouvez pourrai* devrai* doit dois vais va sera seront être veux voulez
      pour_que exemple tu_as vous_avez elle ils quelqu'un qui`,
    condition: `si s'il quand lorsque dès_que une_fois avant_de jusqu'à_ce si_tu si_vous quand_tu
      quand_vous`,
    past: ``,
    earlier: `déjà hier précédemment tout_à_l'heure plus_tôt ce_matin existant*`,
    success: `c'est_fait fait faite terminé* effectué* réussi* avec_succès c'est_bon c'est_réglé
      prêt prête`,
    good: `passé* propre réussi* réussissent avec_succès passe passent vert verts verte`,
    trouble: `échec* échou* erreur* impossible pas_pu pas_réussi rejet* refus* bloqu* manqu*
      introuvable* indisponible* inaccessible* expiré* conflit* cassé* rouge interromp* planté*
      ignoré* problème* malheureusement avertissement* réessa* écrasé* partiel* en_panne sauf
      de_mémoire invalide* incomplet* arrêté* coupé* tué dépass* limite mauvais* incorrect*
      perdu* délai plein saturé* rebond* revenu bémol déconnect* mais cependant toutefois
      pourtant par_contre en_revanche encore toujours en_attente en_cours attend* approbation
      validation arrière-plan lancé* démarré* brouillon reste* local localement file_d'attente
      tourne besoin faut moitié simulation à_blanc`,
    adds: `ajout* ajouté* rajout*`,
    will: `je_vais je_te je_vous je_reviens je_surveille je_garde je_vérifierai je_relancerai
      j'enverrai je_regarderai`,
    later: `préviens préviendrai rappellerai rappelle tiens_au_courant tiendrai je_reviens
      je_surveille surveiller un_œil ferai_signe fais_signe demain plus_tard ce_soir chaque_heure
      chaque_jour toutes_les minutes heure heures lundi mardi mercredi jeudi vendredi`,
    compose: `rédig* brouillon tradui* reformul* réécri* exemple modèle propos* orthographe`,
    recall: `quoi quel* comment où pourquoi qu'est-ce est-ce_que as-tu résum* expliqu* état merci`,
    agree: `oui d'accord vas-y allez-y`,
    repeat: `fois`,
  },
};
