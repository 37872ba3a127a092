### French, model-translated from en.ftl.

## Everywhere
app-back = Retour à la partie
app-close = Fermer
app-cancel = Annuler
app-dismiss = Masquer
failure-network = Vérifiez votre connexion.
failure-timeout = Cela a pris trop de temps.
failure-missing = Il manque un fichier du jeu.
failure-blocked = Le navigateur ne le permet pas.
failure-broken = Quelque chose n’a pas marché.
decimal-mark = ,
count-seeds = { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
}

## Games and their options
game-bantumi = Mancala (Bantumi)
game-bantumi-about = Simple et rapide : semer, capturer, rejouer.
game-bantumi-place = Joué dans le monde entier
game-bantumi-names = C’est le Bantumi des anciens Nokia.
game-kalah = Kalah
game-kalah-about = Le jeu en boîte des magasins de jouets, et le mode « Capture » des téléphones.
game-kalah-place = Amérique du Nord et Europe
game-kalah-names = Aussi appelé Mancala ou Kalaha.
game-avalanche = Avalanche
game-avalanche-about = Semer encore et encore, jusqu’à un trou vide.
game-avalanche-place = Sur téléphone, entre amis
game-avalanche-names = On dit aussi semailles à relais.
game-awele = Awélé
game-awele-about = Récolter les deux et les trois. Le joueur affamé, sans graines, récolte le reste.
game-awele-place = Côte d’Ivoire et France
game-awele-names = Aussi appelé Awalé.
game-oware = Oware (Abapa)
game-oware-about = Le jeu de récolte aux règles de tournoi.
game-oware-place = Ghana et Caraïbes
game-oware-names = Aussi appelé Warri ou Awari.
game-mangala = Mangala
game-mangala-about = Capturer les trous pairs, et vider son camp le premier.
game-mangala-place = Turquie
game-mangala-names = Aussi appelé Türk mangalası.
game-togyzkumalak = Togyzkumalak
game-togyzkumalak-about = Neuf trous de neuf. Capturer les trous pairs, et en conquérir un pour de bon.
game-togyzkumalak-place = Kazakhstan et Kirghizistan
game-togyzkumalak-names = Aussi appelé Toguz korgool.
game-bestemshe = Bestemshe
game-bestemshe-about = Cinq trous de cinq. Capturer les trous pairs.
game-bestemshe-place = Kazakhstan
game-bestemshe-names = Les enfants l’apprennent avant le Togyzkumalak.
game-ouril = Ouril
game-ouril-about = Récolter les deux et les trois. Les graines seules attendent.
game-ouril-place = Cap-Vert et Portugal
game-ouril-names = Aussi appelé Ouri ou Uril.
# Not to be translated: the games that speakers of this language know best, which are listed first.
games-first = awele oware
family-store = Semer dans son grenier
family-harvest = Récolter les deux et les trois
family-even-pits = Prendre les trous pairs
option-changed = { $option } : { $value }
option-seeds = Graines par trou
option-free-turn = Tour gratuit
option-free-turn-on = Oui
option-free-turn-off = Non
option-capture = Capture
option-capture-always = Toujours
option-capture-facing = Si graines en face
option-capture-off = Non
option-capture-seed-stays = La graine reste
option-chain = Réaction en chaîne
option-chain-off = Non
option-chain-optional = Au choix
option-chain-forced = Obligatoire
option-empty-row = Camp vide
option-empty-row-ends = Finit la partie
option-empty-row-waits = Seulement à son tour
option-starvation = Un camp sans graines
option-starvation-reap = Prend le reste
option-starvation-feed = Doit être nourri
option-grand-slam = Grand chelem
option-grand-slam-captures = Récolte
option-grand-slam-no-capture = Ne récolte rien
option-majority = Plus de la moitié
option-majority-play-on = On continue
option-majority-ends = Fin de la partie
option-leftover = Dernières graines
option-leftover-nobody = À personne
option-leftover-own = À chacun son camp
option-leftover-finisher = Au camp vide

## Players
player-you = Vous
player-numbered = Joueur { $n }
player-computer = Ordinateur
player-computer-numbered = Ordinateur { $n }
player-friend = Votre ami
player-sun = Soleil
player-moon = Lune
player-wins = { $n ->
    [one] { $n } victoire
   *[other] { $n } victoires
}
level-numbered = Niveau { $n }
level-named = Niveau { $n } · { $name }
level-1 = Germe
level-2 = Pousse
level-3 = Arbrisseau
level-4 = Jardinier
level-5 = Fermier
level-6 = Moissonneur
level-7 = Ancien
level-8 = Baobab

## The board, for screen readers
board-name = Plateau de mancala. Entrée joue un trou, et B lit le plateau.
board-owner = { $you ->
    [true] à vous
   *[false] { $name }
}
board-pit = Trou { $pit }, { $owner } : { count-seeds }
board-store = Grenier, { $owner } : { count-seeds }
board-reserve = Réserve, { $owner } : { count-seeds }
board-end = Extrémité : { count-seeds }
board-sow-left = Semer le trou { $pit } vers la gauche
board-sow-right = Semer le trou { $pit } vers la droite
board-tuzdyk = { $you ->
    [true] Trou { $pit } de l’autre camp : votre tuzdyk
   *[false] Trou { $pit } : le tuzdyk de { $name }
}
spoken-tuzdyk = tuzdyk
spoken-sows = { $you ->
    [true] Vous semez { count-seeds } du trou { $pit }.
   *[false] { $name } sème { count-seeds } du trou { $pit }.
}
spoken-hint = Essayez le trou { $pit }.
spoken-chain = La dernière graine est dans le trou { $pit }.
spoken-marked = Le trou { $pit } est marqué.
spoken-score = Score : { $south }, { $north }.
spoken-row = { $name } : { $counts } ; { $store } au grenier.

## Play
turn-to-move = { $you ->
    [true] À vous.
   *[false] { $name } a la main.
}
turn-pick = Touchez un de vos trous.
turn-must-feed = { $you ->
    [true] À vous. Vous devez nourrir le camp vide.
   *[false] { $name } doit nourrir le camp vide.
}
caption-sows = { $you ->
    [true] Vous semez { count-seeds }.
   *[false] { $name } sème { count-seeds }.
}
caption-chain = { $n ->
    [one] Réaction en chaîne ! La dernière graine en rejoint d’autres, semées à leur tour.
   *[other] Réaction en chaîne, { $n } fois de suite !
}
caption-chain-waits = { $you ->
    [true] Ressemer { count-seeds }, ou s’arrêter ?
   *[false] { $name } peut ressemer { count-seeds } ou s’arrêter.
}
caption-stop-ends = S’arrêter termine la partie.
caption-stops = { $you ->
    [true] Vous arrêtez la chaîne.
   *[false] { $name } arrête la chaîne.
}
caption-skips-origin = Un tour complet : on saute le trou de départ.
caption-captures = { $you ->
    [true] Dernière graine dans un trou vide : vous capturez { count-seeds } !
   *[false] Dernière graine dans un trou vide : { $name } capture { count-seeds } !
}
caption-captures-alone = { $you ->
    [true] Dernière graine dans un trou vide : vous la capturez.
   *[false] Dernière graine dans un trou vide : { $name } la capture.
}
caption-harvests = { $you ->
    [true] Des deux et des trois : vous récoltez { count-seeds } !
   *[false] Des deux et des trois : { $name } récolte { count-seeds } !
}
caption-captures-even = { $you ->
    [true] Un trou pair : vous capturez { count-seeds } !
   *[false] Un trou pair : { $name } capture { count-seeds } !
}
caption-tuzdyk = { $you ->
    [true] Trois graines : ce trou devient votre tuzdyk !
   *[false] Trois graines : { $name } prend un tuzdyk !
}
caption-grand-slam-again = { $you ->
    [true] Grand chelem : vous rejouez !
   *[false] Grand chelem : { $name } rejoue !
}
caption-grand-slam = Grand chelem : le camp serait vidé, donc rien n’est récolté.
caption-free-turn = { $you ->
    [true] Dernière graine dans votre grenier : rejouez !
   *[false] Dernière graine au grenier : { $name } rejoue !
}
reward-again = Encore !
preview-sows = Ce coup sème { count-seeds }.
preview-banks = Ce coup ajoute { count-seeds } au grenier.
preview-captures = Ce coup gagne { count-seeds }.
preview-tuzdyk = Il prend un tuzdyk.
preview-gives = Le tuzdyk adverse reçoit { count-seeds }.
preview-chain = { $n ->
    [one] Une chaîne ressème une fois.
   *[other] Une chaîne ressème { $n } fois.
}
preview-chain-waits = Une chaîne peut suivre.
preview-free-turn = Il permet de rejouer.
preview-grand-slam = Un grand chelem ne récolte rien.
preview-ends = Il termine la partie.
preview-tap-again = Touchez encore pour le jouer.
preview-pick-direction = Dans quel sens ? Touchez une flèche.
refused-game-over = La partie est terminée.
refused-not-own = Ce trou est dans le camp adverse.
refused-empty = Ce trou est vide.
refused-must-feed = L’autre camp est vide : choisissez un trou dont les graines l’atteignent.
refused-single-seed = Une graine seule doit attendre : choisissez un trou plus rempli.
refused-tuzdyk = Ce trou est le tuzdyk adverse.
refused-chain-waits = Choisissez d’abord de ressemer ou de vous arrêter.
refused-no-chain = Aucune chaîne n’est en cours.
refused-computers-turn = Un instant : ce n’est pas encore à vous.
play-undo = Annuler
play-redo = Rétablir
play-again = Revoir
play-hint = Indice
play-sow-on = Ressemer
play-stop = Arrêter
hint-pit = Essayez le trou marqué.
hint-sow-on = Essayez de ressemer.
hint-stop = Essayez de vous arrêter.
offer-end = Finir et compter
offer-made = { $you ->
    [true] Vous proposez de finir et de compter.
   *[false] { $name } propose de finir et de compter.
}
offer-undo = { $you ->
    [true] Vous demandez à annuler votre coup.
   *[false] { $name } demande à annuler son coup.
}
offer-declined = { $name } préfère continuer.
offer-accept = Accepter
offer-play-on = Continuer
offer-majority = { $you ->
    [true] Vous avez plus de la moitié et gagnerez. Arrêter ou continuer ?
   *[false] { $name } a plus de la moitié et gagnera. Arrêter ou continuer ?
}
offer-stop = Arrêter
engine-failed = L’ordinateur ne peut pas jouer. { $cause }
engine-retry = Réessayer
engine-take-over = À deux
replay-first = Premier coup
replay-back = Coup précédent
replay-next = Coup suivant
replay-last = Dernier coup

## The end
result-name = Résultat
result-wins = { $you ->
    [true] Vous gagnez !
   *[false] { $name } gagne !
}
result-draw = Match nul !
result-series = Parties gagnées : { $wins }
result-draws = { $n ->
    [one] { $n } nulle
   *[other] { $n } nulles
}
result-rematch = Revanche
result-next-opponent = Défier { $name }
result-consolation = Bien joué. La prochaine sera peut-être pour vous.
reason-empty-row = Un camp est vide.
reason-starvation = { $you ->
    [true] Sans graines, vous prenez le reste.
   *[false] Sans graines, { $name } prend le reste.
}
reason-no-legal-move = Le camp vide ne peut pas être nourri.
reason-majority = Un grenier a plus de la moitié.
reason-stalemate = Impasse : la position s’est répétée.
reason-agreed = Fin d’un commun accord.
reason-resigned = { $you ->
    [true] Vous avez abandonné.
   *[false] { $name } a abandonné.
}
reason-timeout = { $you ->
    [true] Votre temps est écoulé.
   *[false] { $name } n’a plus de temps.
}
reason-cannot-win = { $you ->
    [true] Vous ne pouviez plus gagner.
   *[false] { $name } ne pouvait plus gagner.
}
reason-leftover-own = Chacun prend les graines de son camp.
reason-leftover-other = Chacun prend les graines du camp adverse.
reason-leftover-nobody = Les dernières graines ne comptent pour personne.

## What each character says after losing, and after winning
level-1-beaten = Ouah ! Je serai comme vous quand je serai grand ?
level-1-consoles = J’ai eu de la chance. On rejoue ?
level-2-beaten = J’en ai les feuilles qui tremblent. Bravo !
level-2-consoles = C’était amusant ! Vous m’aurez la prochaine fois.
level-3-beaten = Vous avez fait tomber tous mes fruits !
level-3-consoles = Belle partie. Nous avons un peu grandi.
level-4-beaten = Vous avez vraiment la main verte !
level-4-consoles = Les belles choses poussent lentement. Réessayez !
level-5-beaten = Je vous tire mon chapeau.
level-5-consoles = Chacun a ses mauvaises années. Semez encore !
level-6-beaten = C’était ma récolte ! Bien joué.
level-6-consoles = J’ai dû mériter chaque graine.
level-7-beaten = De toute ma vie, peu y sont arrivés.
level-7-consoles = J’ai perdu mille parties pour apprendre celle-ci.
level-8-beaten = Le plus vieil arbre s’incline devant vous.
level-8-consoles = J’ai été une graine, moi aussi. Revenez me voir.

## New game
new-title = Nouvelle partie
new-game = Jeu
new-opponent = Jouer contre
new-change = Changer
new-friend = Deux joueurs
new-by-link = Par lien
new-by-link-about = Jouez à distance : après chaque tour vous envoyez un lien, et l’autre vous en renvoie un.
new-players = Noms et qui commence
new-person = Une personne
new-near-seat = De ce côté
new-far-seat = De l’autre côté
new-others-name = Nom de l’autre joueur
new-starter = Qui commence
new-starts = Commence : { $name }
new-by-lot = Pile ou face
new-customise = Personnaliser
new-start = Départ
new-even = Égal
new-shuffled = Mélangé
new-play = Jouer
welcome-more-games = Autres jeux
app-loading = Chargement…
app-not-loaded = Cette partie du jeu n’a pas pu être chargée. { $cause }

## Players of a device
players-title = Joueurs
players-about = Vous partagez cet appareil ? Chaque joueur a son image, ses étoiles, ses leçons et ses résultats. Le premier garde tout ce qui a été joué jusqu’ici.
players-unread = Les joueurs sont illisibles pour le moment.
players-who = Qui joue ?
players-add = Ajouter
players-edit = Modifier
players-done = Terminé
players-remove = Retirer
players-removed = Retiré : { $name }
players-picture = Image
players-colour = Couleur
players-name = Nom, si vous voulez
players-hints = Indices
players-undo = Annuler des coups
players-against = Contre
picture-fox = Renard
picture-owl = Hibou
picture-frog = Grenouille
picture-rabbit = Lapin
picture-lion = Lion
picture-elephant = Éléphant
picture-cat = Chat
picture-bear = Ours
colour-green = Vert
colour-purple = Violet
colour-red = Rouge
colour-blue = Bleu
colour-pink = Rose
colour-teal = Turquoise
ladder-stars = { $n ->
    [one] { $n } étoile
   *[other] { $n } étoiles
}
ladder-without-help = Une de plus en gagnant sans indice ni annulation.
ladder-without-head-start = Une de plus en gagnant sans avance.

## Head starts, clocks and matches
head-start-title = Avance
head-start-who = Qui commence avec des graines au grenier
head-start-nobody = Personne
head-start-fewer = Une graine de moins
head-start-more = Une graine de plus
head-start-offer = { $you ->
    [true] Rejouer avec { count-seeds } d’avance
   *[false] Rejouer avec { count-seeds } d’avance pour { $name }
}
head-start-drop = Rejouer sans avance
clock-title = Pendule
clock-none = Aucune
clock-custom = Autre
clock-minutes = Minutes par joueur
clock-increment = Secondes ajoutées par tour
clock-in-minutes = { $n } min
clock-in-seconds = { $n } s
clock-left = Temps restant
clock-waits = Le premier coup lance la pendule.
clock-low = { $you ->
    [true] Votre temps est presque écoulé.
   *[false] { $name } n’a presque plus de temps.
}
clock-pause = Pause
clock-paused = Pause. La pendule est arrêtée.
match-title = Pendule et match
match-length = Parties
match-single = Une partie
match-best-of = En { $n } manches
match-game = Partie { $n } sur { $all }
match-fair-play = Sans aide
match-fair-play-about = Ni indice, ni aperçu, ni analyse avant la fin. Pour annuler un coup, il faut l’accord de l’autre personne.
match-no-analysis = Partie sans aide : vous pourrez l’étudier une fois finie.
match-hide-counts = Masquer les nombres des trous
match-counts-hidden = Sans nombres
match-link = Lien vers ces réglages
match-link-about = Scannez le code ou envoyez le lien pour régler d’autres appareils de même.
match-next = Partie suivante
match-again = Nouveau match
match-won = { $you ->
    [true] Vous gagnez le match !
   *[false] { $name } gagne le match !
}
match-drawn = Match nul !

## Menu, settings and sharing
menu-title = Menu
menu-learn = Apprendre
menu-flip = Tourner le plateau
menu-resign = { $you ->
    [true] Abandonner
   *[false] Abandonner ({ $name })
}
menu-update-waits = Une nouvelle version est prête. Votre partie est conservée.
menu-update = Mettre à jour
menu-offline-ready = Prêt à jouer hors ligne.
menu-back-up = Vos parties ne sont que sur cet appareil. Sauvegardez-les dans Réglages.
settings-title = Réglages
settings-speed = Vitesse
settings-theme = Thème
settings-seating = Place des deux joueurs
settings-confirm-taps = Toucher pour voir, retoucher pour jouer
settings-large-and-clear = Grand et net
settings-sound = Sons
settings-voice = Lire à voix haute
settings-set = Plateau et graines
settings-vibration = Vibration
settings-full-screen = Plein écran
settings-leave-full-screen = Quitter le plein écran
settings-language = Langue
settings-language-auto = Celle du navigateur
settings-backups = Sauvegardes
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Immédiate
theme-auto = Automatique
theme-light = Clair
theme-dark = Sombre
set-glass = Verre et hêtre
set-nickernuts = Graines et bois sculpté
set-pebbles = Galets et sable
set-kumalaks = Koumalaks sur noyer
set-cowries = Cauris dans une barque
set-chalk = Craie et galets
set-auto = Selon le jeu
seating-side-by-side = Côte à côte
seating-side-by-side-about = Tout reste à l’endroit et à sa place.
seating-hand-over = De main en main
seating-hand-over-about = Le plateau se tourne vers celui qui joue.
seating-face-to-face = Face à face
seating-face-to-face-about = Posez la tablette à plat : chaque moitié fait face à son joueur.
share-title = Partager
share-about-puzzle = Ce lien ouvre le problème.
share-about = Ce lien ouvre la partie telle qu’elle est.
share-to-friend = Pour jouer à distance, jouez votre coup et envoyez ce lien. L’autre joue en face, et vous en renvoie un.
share-not-hosted = Cette copie du jeu est un fichier, elle n’a donc pas de lien que d’autres pourraient ouvrir. Ils peuvent coller ce code dans Importer.
share-too-long = Cette partie est trop longue pour un lien, qui contient au plus { $n } coups. Une sauvegarde depuis Réglages la conserve.
share-code = Code de cette partie
share-link = Lien vers cette partie
share-qr = Code QR du lien
share-copy = Copier le lien
share-send = Envoyer…
share-copied = Copié.
share-not-copied = Le navigateur a refusé. Sélectionnez le texte et copiez-le.
link-own-name = Votre nom
link-friends-name = Nom de votre ami
link-send = Envoyer mon coup
link-invite = Envoyer l’invitation
link-send-to = Envoyez maintenant le lien à { $name }.
link-send-to-friend = Envoyez maintenant le lien à votre ami.
link-awaits = { $name } doit vous renvoyer un lien.
link-awaits-friend = Votre ami doit vous renvoyer un lien.

## Pictures and snippets
embed-title = Intégrer
embed-preview = Aperçu
embed-carrier = Sous forme de
embed-element = Script
embed-frame = Iframe
embed-snippet = HTML à coller dans votre page
embed-copy = Copier le HTML
embed-not-hosted = Cette copie du jeu est un fichier. Remplacez example.org/mancala par une adresse où le jeu est hébergé.
share-tab-link = Lien
share-labels = Afficher le nom des trous
share-marks = Mettre des trous en évidence
share-picture = Image
share-style = Style
share-colour = Couleur
share-line-art = Dessin au trait
share-save = Enregistrer en { $text }
share-not-saved = L’image n’a pas pu être enregistrée : { $cause }
share-alt = Texte alternatif, pour qui ne peut pas la voir
embed-kind = Intégrer comme
embed-kind-game = Partie
embed-kind-replay = Relecture
embed-kind-diagram = Diagramme
embed-kind-puzzle = Problème
embed-opens = S’ouvre
embed-at-start = Au début
embed-here = À cette position
embed-solution = Solution
embed-solution-about = Écrivez les coups et les réponses avec { $pits }. Sans solution, l’ordinateur juge un seul coup.
embed-open = { $game } : ouvrir le plateau
embed-try-frame = Si votre page n’affiche qu’un lien, le script n’a pas pu se charger. Choisissez alors Iframe.

## Paper
paper-print = Imprimer
paper-worksheet = Fiche d’exercices
paper-name = Nom :
paper-task = Vous avez la rangée du bas. Écrivez le trou à jouer, puis la suite.
paper-answer = Réponse :
paper-answers = Solutions
paper-answers-about = Les coups à trouver sont en gras, et les réponses sont entre eux.
paper-seeds = Des haricots, des perles ou des cailloux feront l’affaire. Asseyez-vous de part et d’autre, et suivez les flèches.

## An embedded board
embed-restart = Recommencer
embed-sound-on = Activer le son
embed-sound-off = Couper le son
embed-bad-attribute = Un attribut de ce plateau est incorrect. { $cause }
embed-not-a-move = « { $text } » n’est pas un coup : utilisez { $pits }, r ou s.
embed-illegal-move = Impossible de jouer { $text }. { $cause }
embed-replaying = On ne peut pas jouer dans une partie que l’on revoit.
embed-unreadable = La partie enregistrée est illisible et a été mise de côté. { $cause }
embed-cannot-save = Ce navigateur ne laisse pas le plateau enregistrer sa partie. Le jeu continue.
embed-ply = « { $text } » n’est ni « end » ni un nombre de coups de 0 à { $n }.
embed-not-a-pit = « { $text } » n’est pas un trou : utilisez { $pits }.
embed-bad-solution = La solution de ce problème ne peut pas être jouée. { $cause }
embed-no-try = Le problème n’accepte pas de coup pour l’instant.
embed-restarted = « Annuler » ramène la partie précédente.
embed-marked = Marqués dans la rangée de { $name } : { $pits }.
board-marked = Marqué.
quiz-find = Trouvez le meilleur coup.
quiz-missed = ✗ Pas celui-là. Réessayez.
quiz-go-on = ✓ C’est juste. Continuez !
quiz-solved = ✓ C’est juste. Résolu !
quiz-answer = La solution : { $text }
quiz-reveal = Voir la solution

## My games
games-title = Mes parties
games-none = Pas encore de partie. Toutes celles que vous jouez, importez ou préparez sont gardées ici.
games-search = Joueur ou tournoi
games-searching = Recherche…
games-count = { $n ->
    [one] { $n } partie
   *[other] { $n } parties
}
games-any-game = Jeu
games-any-result = Résultat
games-your-turn = À vous
games-unsent = Pas encore envoyé
games-their-turn = En attente de réponse
games-superseded = Une autre version de cette partie compte
games-ongoing = En cours
games-south-won = Victoire de Sud
games-north-won = Victoire de Nord
games-all = Toutes les parties
games-collection = Collection
games-collection-of = { $n ->
    [one] Collection de { $n } partie
   *[other] Collection de { $n } parties
}
games-incomplete = Incomplète
games-incomplete-about = Cette importation a été interrompue. Importez de nouveau le fichier pour ajouter le reste.
games-pasted = Collé
games-last-analysis = Ma dernière analyse
games-number = Partie { $n }
games-set-up = { $game } : mon analyse
games-annotated = Annotée
games-result = { $n ->
    [one] { $text } après { $n } coup
   *[other] { $text } après { $n } coups
}
games-row = { $game } : { $one } contre { $two }
games-players = { $one } contre { $two }
games-unfinished = { $n ->
    [one] En cours, { $n } coup
   *[other] En cours, { $n } coups
}
games-unreadable = Une partie impossible à ouvrir, gardée telle quelle
games-resume = Reprendre
games-replay = Revoir
games-other-actions = Plus
games-delete = Supprimer
games-deleted = { $n ->
    [one] Partie supprimée.
   *[other] { $n } parties supprimées.
}
games-bin = Corbeille
games-bin-about = Les parties supprimées restent ici jusqu’à ce que vous vidiez la corbeille. Elles ne sont pas sauvegardées.
games-bring-back = Récupérer
games-empty-bin = Vider la corbeille
games-empty-bin-about = Toutes les parties de la corbeille seront perdues pour de bon.
games-delete-for-good = Supprimer pour de bon
games-bin-emptied = La corbeille est vide.
games-results-changed = Elle ne compte plus dans les victoires et les défaites.
games-undelete = Annuler la suppression
games-undeleted = { $n ->
    [one] La partie est de retour.
   *[other] { $n } parties sont de retour.
}
games-more = Afficher plus
games-results = Résultats contre l’ordinateur
games-level = Niveau
games-won = Gagnées
games-drawn = Nulles
games-lost = Perdues
games-saving = Enregistrement…
games-imported = { $n ->
    [0] Ces parties étaient déjà là.
    [one] { $n } partie importée.
   *[other] { $n } parties importées.
}
games-export-all = Tout exporter
games-export-collection = Exporter la collection
games-export-found = Exporter ces parties
games-exported = { $n ->
    [one] { $n } partie est dans vos téléchargements.
   *[other] { $n } parties sont dans vos téléchargements.
}
games-left-out = { $n ->
    [one] { $n } partie illisible a été omise.
   *[other] { $n } parties illisibles ont été omises.
}
games-in-files = Elles sont trop nombreuses pour un seul fichier, il y en a donc { $n }.
games-not-exported = Rien n’a pu être exporté. { $cause }
games-back-up = Sauvegarder
games-backed-up = La sauvegarde est dans vos téléchargements.
games-may-be-evicted = Ce navigateur peut effacer les parties : sauvegardez-les. Pour passer à l’application : sauvegardez, installez, puis restaurez-y.
games-restore = Restaurer
games-restored = { $n ->
    [one] Restauration faite : { $n } partie ajoutée.
   *[other] Restauration faite : { $n } parties ajoutées.
}
games-restored-other = Restauration faite.
games-restored-later = { $n ->
    [one] { $n } partie mise à jour.
   *[other] { $n } parties mises à jour.
}
games-restored-forked = { $n ->
    [one] { $n } partie avait ici d’autres coups ou notes : les deux versions sont gardées.
   *[other] { $n } parties avaient ici d’autres coups ou notes : les deux versions sont gardées.
}
games-restored-unreadable = { $n ->
    [one] { $n } partie illisible est gardée telle quelle.
   *[other] { $n } parties illisibles sont gardées telles quelles.
}
games-restored-players = { $n ->
    [one] { $n } joueur ajouté.
   *[other] { $n } joueurs ajoutés.
}
games-restored-lessons = { $n ->
    [one] { $n } leçon terminée ajoutée.
   *[other] { $n } leçons terminées ajoutées.
}
games-restored-puzzles = { $n ->
    [one] { $n } problème résolu ajouté.
   *[other] { $n } problèmes résolus ajoutés.
}
games-restore-cut-short = Une restauration a été interrompue. Restaurez de nouveau la sauvegarde pour ajouter le reste.
games-restored-renamed = Des changements plus récents de joueurs ou de collections ont été repris.
games-restored-settings = Les réglages de la sauvegarde sont appliqués.
games-not-a-backup = Ce fichier ne peut pas être restauré, et rien n’a changé. { $cause }
games-failed = Le stockage n’est pas disponible : { $cause }

## Notices and refusals
notice-bad-link = Ce lien ne peut pas être ouvert. { $cause }
notice-unknown-part = L’élément « { $text } » du lien est inconnu et a été ignoré.
notice-old-link = Ce lien est ancien. Voici la partie telle qu’elle est maintenant.
notice-link-contradicts = Ce lien contient d’autres coups que votre partie. Vous voyez la partie du lien, et Mes parties garde les deux.
notice-link-fits-several = Ce lien pourrait être celui de plusieurs de vos parties, il en ouvre donc une nouvelle. Les autres sont intactes.
notice-link-moves-for-you = Ce lien contient un de vos coups qui n’a pas été joué sur cet appareil.
notice-code-copied = Code copié. Envoyez-le à votre ami, qui le collera dans Importer.
notice-link-copied = Lien copié. Collez-le dans un message à votre ami.
notice-no-page = Il n’y a pas de page à l’adresse « { $text } ».
notice-no-game = Cette partie n’est pas sur cet appareil.
notice-cannot-save = Cette partie ne peut pas être enregistrée ({ $cause }). Vous pouvez continuer, et la garder avec Partager.
notice-cannot-read = Vos parties et vos réglages sont illisibles pour le moment ({ $cause }). Rien n’a été effacé.
notice-written-back = Le navigateur a perdu des données. Ce que cet onglet avait encore est de nouveau enregistré. Une sauvegarde rend le reste.
notice-game-aside = Votre dernière partie ne peut pas être ouverte ; elle reste telle quelle dans Mes parties. { $cause }
notice-settings-aside = Vos réglages sont illisibles et ont été mis de côté. { $cause }
notice-player-unreadable = Un joueur est illisible et reste tel qu’il est enregistré. { $cause }
notice-no-language = Cette langue n’a pas pu être chargée. { $cause }

## What is wrong with a link or a stored game
error-preset = Il n’y a pas de jeu « { $text } » : choisissez parmi { $choices }.
error-other = { $text }
error-option = « { $text } » n’est pas une option de { $game }.
error-value = L’option { $option } ne peut pas valoir « { $text } » : choisissez parmi { $choices }.
error-contradiction = L’option « { $text } » a deux valeurs différentes.
error-position-parts = Une position, c’est { $n } trous, 2 greniers et le camp qui joue, reliés par « - ».
error-position-count = Dans la position, « { $text } » n’est pas un nombre de graines.
error-position-side = Dans une position, le camp qui joue est S, N ou X, et non « { $text } ».
error-position-seeds = Une position contient au plus { $n } graines.
error-position-chain = Dans la position, aucune chaîne ne peut attendre en « { $text } ».
error-position-tuzdyk = Dans la position, le trou { $pit } ne peut pas être un tuzdyk.
error-position-no-chains = La position a une chaîne en attente, ce qui demande l’option chain=optional.
error-not-a-move = Le coup { $n }, « { $text } », n’est pas parmi { $pits }, r et s.
error-illegal-move = Le coup { $n }, { $text }, est interdit. { $cause }
error-too-many-moves = Un lien contient au plus { $n } coups.
error-end = La fin « { $text } » n’est ni agreed, ni south-resigned, ni north-resigned, ni south-timeout, ni north-timeout.
error-end-after-end = Une fin est indiquée, mais les coups ont déjà terminé la partie.
error-seat = La place { $side } vaut « human » ou un niveau de 1 à 8, et non « { $text } ».
error-view = La vue est south ou north, pas « { $text } ».
error-long-id = L’élément « game » a au plus { $n } caractères.
error-clock = Une pendule donne de 1 à { $most } secondes à chacun et jusqu’à { $n } par tour, comme 300+3, et non « { $text } ».
error-newer = Ces données viennent d’une version plus récente du jeu.
error-too-large = La taille dépasse { $n } Mo.
error-damaged = Les données sont abîmées : { $text }

## The rules page
rules-title = Règles
rules-own = Règles maison
rules-seeds-each = { count-seeds } par trou
rules-goal = Chaque joueur a un camp de six trous et le grenier à sa droite. À la fin, le grenier le plus rempli gagne.
rules-goal-kazan = Chaque joueur a un camp de { $n } trous, les otaus, numérotés depuis sa gauche. Son grenier, le kazan, est juste à côté, au milieu du plateau. À la fin, le kazan le plus rempli gagne.
rules-start = Chaque trou commence avec { count-seeds }.
rules-start-uneven = Cette partie commence d’une position particulière, avec { count-seeds } en tout.
rules-shuffle = Un départ égal avantage celui qui commence. Mélangez donc d’abord : répartissez inégalement les graines d’un camp, et donnez à l’autre les mêmes nombres, chacun comptant depuis sa gauche.
rules-sowing = Semer
rules-direction-counter-clockwise = Choisissez un trou de votre camp. Ses graines sont semées une à une, dans le sens inverse des aiguilles d’une montre, dans les trous des deux camps et dans votre grenier, jamais dans l’autre.
rules-free-turn-on = Si votre dernière graine tombe dans votre grenier, vous rejouez.
rules-free-turn-off = Il n’y a pas de tour gratuit : une dernière graine dans votre grenier termine votre tour.
rules-capture-always = Si votre dernière graine tombe dans un trou vide de votre camp, elle va au grenier avec toutes les graines d’en face, même s’il n’y en a aucune.
rules-capture-facing = Si votre dernière graine tombe dans un trou vide de votre camp et que le trou d’en face a des graines, elles vont toutes au grenier avec elle.
rules-capture-off = Rien n’est capturé : une dernière graine dans un trou vide termine votre tour.
rules-capture-seed-stays = Si votre dernière graine tombe dans un trou vide de votre camp, les graines d’en face vont dans votre grenier. La vôtre reste en place.
rules-chain-off = Il n’y a pas de chaîne : une dernière graine qui en rejoint d’autres termine votre tour.
rules-chain-optional = Si votre dernière graine en rejoint d’autres, dans l’un ou l’autre camp, vous choisissez : tout ramasser et ressemer, ou vous arrêter. La dernière graine d’une chaîne compte comme toute dernière graine. Un coup n’est pas fini tant que sa chaîne attend. Si un camp est alors vide, ressemer peut le regarnir, et s’arrêter peut terminer la partie.
rules-chain-forced = Si votre dernière graine en rejoint d’autres, dans l’un ou l’autre camp, vous ramassez tout et ressemez, jusqu’à finir dans un trou vide ou dans votre grenier.
rules-end = La fin
rules-empty-row-ends = La partie s’arrête quand un coup laisse un camp vide.
rules-empty-row-waits = La partie s’arrête quand le camp qui doit jouer n’a plus de graines. D’ici là, un camp vide peut se remplir de nouveau.
rules-store-leftover-own = Chacun ajoute alors à son grenier les graines de son camp.
rules-store-leftover-finisher = Le joueur dont le camp est vide prend toutes les graines qui restent.
rules-store-leftover-nobody = Les graines qui restent sur le plateau ne comptent pour personne.
rules-sow-harvest = Choisissez un trou de votre camp. Ses graines sont semées une à une, dans le sens inverse des aiguilles d’une montre, dans les trous des deux camps. On ne sème pas dans les greniers, et on joue toujours à tour de rôle.
rules-lap = Un tour complet
rules-skip-origin = Douze graines ou plus font tout le tour. Le trou d’où elles viennent est sauté à chaque passage.
rules-harvest = Récolte
rules-twos-and-threes = Si votre dernière graine porte un trou adverse à 2 ou 3, vous le récoltez. Puis vous récoltez le précédent s’il en contient 2 ou 3, et ainsi de suite, dans ce camp.
rules-grand-slam-captures = Une récolte peut vider tout le camp.
rules-grand-slam-no-capture = Un coup qui récolterait toutes les graines de ce camp est permis, mais ne récolte rien.
rules-starvation-reap = Personne n’est obligé de nourrir l’autre. Mais celui dont le camp est vide à son tour prend toutes les graines restantes, et la partie s’arrête.
rules-starvation-feed = Si l’autre camp est vide, vous devez y mettre une graine. Quand aucun coup n’est permis, la partie s’arrête et chacun prend son camp.
rules-majority-play-on = Plus de la moitié des graines assure la victoire. Vous pouvez vous arrêter là, ou continuer.
rules-majority-ends = La partie s’arrête quand un grenier a plus de la moitié des graines.
rules-stalemate = Si une position se répète alors que les deux camps ont des graines, c’est l’impasse et la partie s’arrête. Quand quelques graines ne font que tourner, vous pouvez aussi convenir de finir et de compter.
rules-leftover-nobody = Après ces fins, les graines restées sur le plateau ne comptent pour personne.
rules-leftover-own = Après ces fins, chacun prend les graines de son camp.
rules-sow-mangala = Choisissez un trou (kuyu) de votre camp. Une graine y reste, et les autres sont semées une à une, dans le sens inverse des aiguilles d’une montre, dans les trous des deux camps et dans votre grenier (hazine). Une graine seule avance simplement.
rules-even-title = Trous pairs
rules-even = Si votre dernière graine rend pair un trou de l’autre camp, vous capturez toutes ses graines.
rules-end-mangala = La partie s’arrête quand un camp est vide. Son propriétaire prend toutes les graines restantes, même si c’est une capture adverse qui l’a vidé.
rules-sow-kazan = Choisissez un trou de votre camp. Une graine y reste, et les autres sont semées une à une, dans le sens inverse des aiguilles d’une montre, dans les trous des deux camps. Une graine seule avance simplement. On ne sème pas dans les kazans, et on joue toujours à tour de rôle.
rules-tuzdyk-title = Le tuzdyk
rules-tuzdyk = Si votre dernière graine porte à 3 un trou de l’autre camp, vous prenez ces graines, et le trou devient votre tuzdyk jusqu’à la fin de la partie.
rules-tuzdyk-limits = Vous ne pouvez en avoir qu’un. Ce ne peut être ni le trou 9, ni celui qui porte le numéro du tuzdyk adverse. Les trois graines restent alors en place.
rules-toll-title = Semer dans un tuzdyk
rules-toll = Toute graine qui tombe dans un tuzdyk va au kazan de son propriétaire, peu importe qui sème.
rules-end-kazan = Personne n’est tenu de nourrir l’autre. La partie s’arrête quand le joueur au trait n’a plus de graines.
rules-notation-title = Noter les coups
rules-notation = Un coup se note par les numéros de son premier et de son dernier trou. Après une capture vient le nouveau total du kazan, comme dans 65(10). Un X marque un tuzdyk.
rules-sow-ouril = Choisissez un trou de votre camp. Ses graines sont semées une à une, dans le sens inverse des aiguilles d’une montre, dans les trous des deux camps. On ne sème pas dans les greniers.
rules-single-waits = Vous ne pouvez pas jouer une graine seule tant qu’un trou plus rempli est jouable. Nourrir passe avant : si seules des graines isolées peuvent nourrir l’autre camp, vous pouvez les jouer.
rules-slam-again = Si vous récoltez toutes les graines de l’autre camp, vous rejouez, et devez donc le nourrir.
rules-controls = Doigt, souris et clavier
rules-pointer = Touchez ou cliquez un trou pour le jouer. Survolez-le ou appuyez longtemps pour voir son effet. Touchez le plateau pour passer une animation.
rules-keys = Tab et les flèches passent d’un trou à l’autre, et Entrée en joue un. Les chiffres jouent vos trous dans l’ordre, R ressème, S arrête, U annule, Y rétablit, L remontre le dernier tour, et B lit le plateau au lecteur d’écran.

## Study: what its screens share
study-back = Retour
study-done = Terminé
study-south = Sud
study-north = Nord
study-missed = Pas celui-là.

## Why a hint is good. Each follows “Try the marked pit.”
hint-only-move = C’est votre seul coup.
hint-wins-now = Ce coup gagne la partie.
hint-captures = Ce coup capture { count-seeds }.
hint-harvests = Ce coup récolte { count-seeds }.
hint-free-turn = Ce coup permet de rejouer.
hint-free-turn-to-capture = Vous rejouez, et pouvez ensuite capturer { count-seeds }.
hint-banks = Ce tour peut mettre { count-seeds } dans votre grenier.
hint-saves = Ce coup évite la capture de { count-seeds }.
hint-saves-from-harvest = Ce coup empêche une récolte de { count-seeds }.
hint-prepares = Après la meilleure réponse, vous pouvez prendre { count-seeds }.
hint-reaps = Si tout va comme prévu, c’est la famine et vous récoltez { count-seeds }.
hint-wins = En jouant au mieux, vous gagnez de { count-seeds }.
hint-draws = En jouant au mieux, c’est match nul.
hint-best = C’est le meilleur coup à long terme.

## Lessons
lesson-title = Apprendre à jouer
lesson-offer = Apprendre
lesson-about = Choisissez un jeu et apprenez-le en jouant, une idée à la fois. Chacun prend environ deux minutes.
lesson-step = Étape { $n } sur { $all }
lesson-skipped = Bravo ! Vous avez passé l’étape { $n }. Jouez-la pour finir la leçon.
lesson-go-to = Étape { $n }
lesson-again = Refaire
lesson-skip = Passer
lesson-next = Suivant
lesson-sow-to-store = Semer
lesson-sow-to-store-task = Votre camp est le rouge, celui du soleil. Touchez le trou que montre la flèche pour semer ses graines.
lesson-sow-to-store-done = Une graine est tombée dans chaque trou, et dans votre grenier. Le grenier le plus rempli gagne.
lesson-free-turn = Un tour gratuit
lesson-free-turn-task = Trouvez le trou dont la dernière graine tombe juste dans votre grenier.
lesson-free-turn-done = Une dernière graine dans votre grenier vous fait rejouer. Pensez-y toujours !
lesson-capture = Une capture
lesson-capture-task = Trouvez le trou dont la dernière graine tombe dans votre trou vide, en face de 6 graines.
lesson-capture-done = Cette graine et toutes celles d’en face vont dans votre grenier. Attention : l’adversaire peut en faire autant.
lesson-lone-capture = Capturer une graine
lesson-lone-capture-task = Le trou marqué finit dans un trou vide, sans rien en face. Essayez.
lesson-lone-capture-done = Dans ce jeu, la dernière graine est capturée même s’il n’y a rien en face.
lesson-forced-chain = L’avalanche
lesson-forced-chain-task = Jouez le trou marqué, et regardez sa dernière graine en rejoindre d’autres.
lesson-forced-chain-done = Vous ramassez tout et ressemez, jusqu’à ce qu’une dernière graine tombe dans un trou vide.
lesson-chain-to-store = Suivre la chaîne
lesson-chain-to-store-task = Trouvez un trou qui lance une chaîne finissant dans votre grenier.
lesson-chain-to-store-done = Une chaîne qui finit dans votre grenier vous fait rejouer, elle aussi.
lesson-empty-row = La fin
lesson-empty-row-task = La partie s’arrête quand un camp est vide. Jouez votre dernier trou.
lesson-empty-row-done = Chacun ajoute son camp à son grenier, et le vôtre est le plus rempli. À vous de jouer !
lesson-sow-round = Semer
lesson-sow-round-task = Votre camp est le rouge, celui du soleil. Touchez le trou que montre la flèche pour semer ses graines.
lesson-sow-round-done = Une graine est tombée dans chaque trou, aucune dans un grenier. Les greniers gardent la récolte, et le plus rempli gagne.
lesson-harvest = La récolte
lesson-harvest-task = Trouvez le trou dont la dernière graine porte un trou adverse à 2 ou 3.
lesson-harvest-done = Ces graines sont votre récolte. Protégez vos trous de 1 ou 2 !
lesson-chained-harvest = Une plus belle récolte
lesson-chained-harvest-task = Les trous juste avant le dernier comptent aussi, tant qu’ils ont 2 ou 3 graines. Récoltez trois trous d’un coup.
lesson-chained-harvest-done = La récolte remonte jusqu’à un trou qui a trop ou trop peu de graines.
lesson-skip-origin = Un tour complet
lesson-skip-origin-task = Douze graines ou plus font tout le tour. Jouez le trou marqué, et gardez-le à l’œil.
lesson-skip-origin-done = Le trou de départ est sauté, il reste donc vide.
lesson-starvation = La famine
lesson-starvation-task = Vous avez du retard. Donnez votre toute dernière graine, et voyez ce qui arrive.
lesson-starvation-done = Votre camp était vide à votre tour : vous récoltez tout ce qui reste. N’affamez jamais l’adversaire !
lesson-feed = Nourrir
lesson-feed-task = L’autre camp est vide, vous devez donc le nourrir. Trouvez le trou dont les graines l’atteignent.
lesson-feed-done = Si aucun trou ne peut le nourrir, la partie s’arrête et vous gardez les graines de votre camp.
lesson-grand-slam = Le grand chelem
lesson-grand-slam-task = Le trou marqué récolterait toutes les graines de l’autre camp. Essayez.
lesson-grand-slam-done = Le coup est joué, mais ne récolte rien : il faut laisser de quoi jouer à l’adversaire.
lesson-stalemate = L’impasse
lesson-stalemate-task = Ces deux graines se sont poursuivies tout autour du plateau. Semez encore une fois.
lesson-stalemate-done = La même position est revenue : la partie s’arrête, et les greniers décident. À vous de jouer !
lesson-single-waits = Les graines seules attendent
lesson-single-waits-task = Une graine seule ne bouge pas tant qu’un trou en a plus. Trouvez le trou que vous pouvez jouer.
lesson-single-waits-done = Les graines seules ne bougent que si rien d’autre ne le peut.
lesson-slam-again = Le grand chelem
lesson-slam-again-task = Le trou marqué récolte toutes les graines de l’autre camp. Jouez-le, puis nourrissez ce camp.
lesson-slam-again-done = Après un grand chelem vous rejouez, pour donner de quoi jouer à l’adversaire.
lesson-leave-one = Semer
lesson-leave-one-task = Votre camp est le rouge, celui du soleil. Touchez le trou que montre la flèche pour semer ses graines.
lesson-leave-one-done = Une graine est restée. Les autres sont tombées une par trou, grenier compris. Le grenier le plus rempli gagne.
lesson-even = Trous pairs
lesson-even-task = Trouvez le trou dont la dernière graine rend pair un trou de l’autre camp.
lesson-even-done = Vous prenez tout ce trou. Protégez vos trous impairs !
lesson-empty-takes-all = La fin
lesson-empty-takes-all-task = Vous êtes en retard. Jouez votre dernière graine, et voyez ce qui arrive.
lesson-empty-takes-all-done = Qui vide son camp prend tout ce qui reste. À vous de jouer !
lesson-sow-kazan = Semer
lesson-sow-kazan-task = Votre camp est le rouge, celui du soleil. Touchez le trou que montre la flèche pour semer ses graines.
lesson-sow-kazan-done = Une graine est restée, et les autres sont tombées une par trou. Les longs kazans gardent vos captures.
lesson-single-moves = Une graine seule
lesson-single-moves-task = Le trou marqué n’a qu’une graine. Jouez-le.
lesson-single-moves-done = Une graine seule ne reste pas. Elle avance, et peut aussi capturer.
lesson-tuzdyk = Le tuzdyk
lesson-tuzdyk-task = Trouvez le trou dont la dernière graine porte un trou de l’autre camp à 3 tout juste.
lesson-tuzdyk-done = Ce trou est désormais votre tuzdyk. Vous ne pouvez en avoir qu’un, et jamais le trou 9.
lesson-toll = Votre tuzdyk rapporte
lesson-toll-task = Jouez le trou marqué, et suivez la graine qui tombe dans votre tuzdyk.
lesson-toll-done = Toute graine qui y tombe va dans votre kazan, peu importe qui sème.
lesson-majority = La fin
lesson-majority-task = Plus de la moitié des graines gagne la partie. Trouvez la capture qui vous y mène.
lesson-majority-done = Chacun ajoute alors son camp à son kazan. À vous de jouer !

## Puzzles
puzzle-title = Problèmes
puzzle-loading = Chargement des problèmes…
puzzle-not-loaded = Les problèmes n’ont pas pu être chargés. { $cause }
puzzle-progress = Résolus : { $n } sur { $all }
puzzle-streak = { $n ->
    [one] { $n } jour de suite
   *[other] { $n } jours de suite
}
puzzle-of-the-day = Problème du jour
puzzle-easy = Facile
puzzle-medium = Moyen
puzzle-hard = Difficile
puzzle-numbered = Problème { $n }
puzzle-your-move = À vous
puzzle-win = Un seul trou gagne cette partie. Trouvez-le.
puzzle-gain = Un trou vaut bien mieux que les autres. Trouvez-le.
puzzle-go-on = C’est ça. Continuez !
puzzle-hint = Essayez le trou marqué, { $pit }.
puzzle-solved = Résolu !
puzzle-won = C’était la seule façon de gagner.
puzzle-gained = C’était de loin la meilleure suite.
puzzle-also-wins = Cela gagne aussi, mais il y avait encore mieux.
puzzle-good-try = Pas mal, mais il y a mieux.
puzzle-next = Suivant

## The analysis board
analysis-title = Analyse
analysis-open = Analyser
analysis-show = Afficher
analysis-moves = Coups
analysis-thinking = Réflexion…
analysis-engine = Conseils
analysis-engine-off = Les conseils de l’ordinateur sont coupés.
analysis-best = Suite :
analysis-stop = S’arrêter : { $score }.
analysis-exact = { $you ->
    [true] Votre avance à la fin, avec le meilleur jeu.
   *[false] L’avance de { $name } à la fin, avec le meilleur jeu.
}
analysis-estimate = { $you ->
    [true] Votre avance probable à la fin.
   *[false] L’avance probable de { $name } à la fin.
}
analysis-pit-exact = Valeur { $score }, prouvée.
analysis-pit-estimate = Valeur d’environ { $score }.
analysis-list = Coups. Les flèches gauche et droite les parcourent, haut et bas changent de variante.
analysis-no-moves = Jouez pour les deux camps sur le plateau. Chaque trou montre avec combien de graines d’avance ou de retard vous finiriez.
analysis-comment = Commentaire
analysis-play = Jouer d’ici
analysis-promote = En ligne principale
analysis-remove = { $n ->
    [one] Supprimer le coup
   *[other] Supprimer { $n } coups
}
analysis-removed = { $n ->
    [one] { $n } coup a été supprimé.
   *[other] { $n } coups ont été supprimés.
}
analysis-left-played = Ce n’est plus la partie telle qu’elle a été jouée. Mes parties la garde aussi.
analysis-restore-played = La remettre
analysis-mistake = Une erreur qui a coûté { count-seeds }
analysis-refused = Cela ne peut pas aller sur le plateau d’analyse. { $cause }
analysis-failed = L’ordinateur ne peut pas analyser. { $cause }
mark-title = Annoter le coup
mark-brilliant = Brillant
mark-good = Bon
mark-interesting = Intéressant
mark-dubious = Douteux
mark-mistake = Erreur
mark-blunder = Gaffe
tags-title = Infos
tags-event = Tournoi
tags-site = Lieu
tags-date = Date
tags-round = Ronde
tags-annotator = Commentateur

## The review
review-title = Bilan
review-about = L’ordinateur reprend la partie et montre où elle s’est jouée.
review-start = Faire le bilan
review-working = Bilan en cours…
review-done = Touchez le graphique ou un coup pour voir ce moment.
review-flawless = Aucun coup coûteux n’a été trouvé. Bien joué !
review-costliest = Coups les plus coûteux
review-played = { $you ->
    [true] Coup { $n } : vous avez joué { $move }
   *[false] Coup { $n } : { $name } a joué { $move }
}
review-cost = Il a coûté { count-seeds }. Le meilleur coup était { $move }.
review-cost-about = Il a coûté environ { count-seeds }. Le meilleur coup était { $move }.
review-try-again = Réessayer d’ici
review-graph = Écart final attendu au fil de la partie : { $name }
review-ahead = { $you ->
    [true] Mieux pour vous
   *[false] Mieux pour { $name }
}
review-point = Coups joués : { $n }. Avance : { $score }

## The position editor
editor-title = Composer une position
editor-open = Position
editor-tap = Toucher un trou pour
editor-add = Ajouter une graine
editor-remove = En ôter une
editor-empty = Le vider
editor-tuzdyk = Tuzdyk
editor-store = Grenier : { $name }
editor-mover = Au trait
editor-position = Position en texte
editor-clear = Vider le plateau
editor-reset = Départ habituel
editor-total = { count-seeds } en tout, sur { $n } au plus.
editor-over = Dans cette position, la partie serait aussitôt terminée.

## Import and export
export-title = Exporter
export-text = Notation de la partie
export-save = Enregistrer un fichier
export-copy = Copier
export-more = Mes parties exporte toute une collection, ou tout.
import-title = Importer
import-about = Collez des parties, des coups, une position ou le lien d’un ami, ou déposez un fichier ici. Les parties en Oware Game Notation, de Togyzkumalak et de PlayStrategy sont reconnues.
import-text = Partie, coups ou position
import-assume = Si le jeu n’est pas indiqué, c’est
import-open = Ouvrir
import-file = Choisir un fichier
import-working = Importation…
import-unreadable = Le fichier est illisible : { $cause }
import-at-line = Ligne { $n } : { $cause }
import-too-large = Un fichier fait au plus { $n } Mo.
import-too-many-games = Un fichier contient au plus { $n } parties.
import-too-many-tags = Une partie a au plus { $n } balises.
import-too-many-moves = Une partie contient au plus { $n } coups, variantes comprises.
import-no-game = Il n’y a là ni partie, ni liste de coups, ni position.
import-bad-tag = La balise de « { $text } » est illisible. Écrivez-la ainsi : [Name "valeur"].
import-contradiction = La balise { $text } a deux valeurs différentes.
import-which-game = « { $text } » est le nom de plusieurs jeux. Duquel s’agit-il ?
import-numbers = Le sens de ces nombres n’est pas clair. Les trous s’écrivent { $pits }, et une position { $text }.
import-not-a-move = « { $text } » n’est pas un coup. Les commentaires vont entre accolades.
import-wrong-harvest = Le coup { $n }, { $text }, récolte en réalité { count-seeds }. Vérifiez les coups et le nom du jeu.
import-misfit = Le coup { $n }, { $text }, s’écrit { $played } d’après les règles. Vérifiez les coups précédents.
import-unplayable = Le coup { $n }, { $text }, n’est pas jouable. Vérifiez les coups précédents.
import-out-of-order = Le coup { $n } n’est pas à sa place : des coups manquent ou sont répétés avant lui.
import-unpaired = Le signe « { $text } » n’a pas son pendant.
import-early-variation = Une variante doit suivre le coup qu’elle remplace.
import-one-or-several = Ces lignes pourraient être une partie ou plusieurs. Réunissez-les, ou terminez chaque partie par *.
import-not-text = Ce n’est pas du texte brut dans un encodage lisible. Enregistrez-le en texte UTF-8, puis réessayez.
import-not-a-backup = C’est du JSON, mais pas une sauvegarde de ce jeu.
import-backup-cut-off = La sauvegarde est coupée avant sa fin. Copiez-la ou téléchargez-la de nouveau.
import-backup-damaged = La sauvegarde est endommagée. Utilisez une copie qui n’a pas été modifiée.
import-null-move = « -- » passe un tour, ce que les règles ne permettent pas. Retirez cette suite de coups ou mettez-la entre accolades.
import-markup = « { $text } » est du code de page web. Copiez la partie telle que la page l’affiche, ou retirez ce code.
import-diagram = Un diagramme du plateau se trouve parmi les coups. Retirez-le ou mettez-le entre accolades.
