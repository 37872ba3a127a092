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
percent = { $n } %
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
game-congkak = Congkak
game-congkak-about = De longues chaînes, et les deux joueurs commencent en même temps.
game-congkak-place = Malaisie, Brunei et Singapour
game-congkak-names = S’écrit aussi Chongkak.
game-sungka = Sungka
game-sungka-about = Comme le Congkak, mais on tire sans passer par son grenier.
game-sungka-place = Philippines et Indonésie
game-sungka-names = Aussi appelé Congklak ou Dakon.
game-bao = Bao
game-bao-about = Le jeu des maîtres, avec une réserve et une maison.
game-bao-place = Tanzanie, Kenya et Malawi
game-bao-names = Aussi appelé Bao la Kiswahili.
game-kujifunza = Bao pour débuter
game-kujifunza-about = Semer ses captures, et vider la rangée avant adverse.
game-kujifunza-place = Tanzanie et Kenya
game-kujifunza-names = Aussi appelé Bao la Kujifunza.
game-oanquan = Ô ăn quan
game-oanquan-about = Semer dans un sens ou dans l’autre, et capturer après un champ vide.
game-oanquan-place = Vietnam
game-oanquan-names = Aussi appelé jeu du mandarin.
# Not to be translated: the games that speakers of this language know best, which are listed first.
games-first = awele oware
family-store = Semer dans son grenier
family-harvest = Récolter les deux et les trois
family-even-pits = Prendre les trous pairs
family-long-chains = Longues chaînes
family-four-rows = Quatre rangées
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
option-direction = Sens
option-direction-counter-clockwise = Antihoraire
option-direction-clockwise = Horaire
option-opening = Ouverture
option-opening-together = Ensemble
option-opening-alternate = Tour à tour
option-mandarin = Un mandarin vaut
option-young = Jeune mandarin
option-young-open = Capturable
option-young-safe = À l’abri
option-gap = Capture après
option-gap-any = Tout trou vide
option-gap-field = Champ vide seulement

## Players
player-you = Vous
player-numbered = Joueur { $n }
player-computer = Ordinateur
player-computer-numbered = Ordinateur { $n }
player-friend = Votre ami
player-opponent = Adversaire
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
board-name = Plateau de mancala. La touche B le lit.
board-owner = { $you ->
    [true] à vous
   *[false] { $name }
}
board-pit = Trou { $pit }, { $owner } : { count-seeds }
board-store = Grenier, { $owner } : { count-seeds }
board-reserve = Réserve, { $owner } : { count-seeds }
board-debt = Grenier, { $owner } : une dette de { count-seeds }
board-end = Extrémité : { count-seeds }
board-sow-left = Semer le trou { $pit } vers la gauche
board-sow-right = Semer le trou { $pit } vers la droite
board-enter-left = Capturer avec le trou { $pit }, et semer depuis l’extrémité gauche
board-enter-right = Capturer avec le trou { $pit }, et semer depuis l’extrémité droite
board-house = Maison
board-blocked = Bloqué
board-mandarin = Avec un mandarin
board-tuzdyk = { $you ->
    [true] Trou { $pit } de l’autre camp : votre tuzdyk
   *[false] Trou { $pit } : le tuzdyk de { $name }
}
spoken-tuzdyk = tuzdyk
spoken-house = maison
spoken-blocked = bloqué
spoken-mandarin = et un mandarin
spoken-left = Vers la gauche.
spoken-right = Vers la droite.
spoken-from-left = Depuis l’extrémité gauche.
spoken-from-right = Depuis l’extrémité droite.
spoken-adds-seed = { $you ->
    [true] Vous ajoutez une graine au trou { $pit }.
   *[false] { $name } ajoute une graine au trou { $pit }.
}
spoken-sows = { $you ->
    [true] Vous semez { count-seeds } du trou { $pit }.
   *[false] { $name } sème { count-seeds } du trou { $pit }.
}
spoken-hint = Essayez le trou { $pit }.
spoken-chain = La dernière graine est dans le trou { $pit }.
spoken-marked = Le trou { $pit } est marqué.
spoken-score = Score : { $south }, { $north }.
spoken-row = { $name } : { $counts } ; { $store } au grenier.
spoken-rows = { $name }, rangée avant : { $counts }. Rangée arrière : { $back }.
spoken-reserve = { count-seeds } en réserve.
spoken-end = L’extrémité après ce camp : { $text }.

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
turn-must-capture = { $you ->
    [true] Vous pouvez capturer : c’est obligatoire.
   *[false] { $name } peut capturer : c’est obligatoire.
}
turn-chooses-first = { $you ->
    [true] On sème en même temps. Vous choisissez d’abord.
   *[false] On sème en même temps. { $name } choisit d’abord.
}
turn-look-away = { $name }, ne regardez pas !
turn-head-start = { $you ->
    [true] Vous avez { count-seeds } d’avance.
   *[false] { $name } a { count-seeds } d’avance.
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
caption-has-chosen = { $you ->
    [true] Vous avez choisi.
   *[false] { $name } a choisi en secret.
}
caption-both-sow = Les deux mains sèment en même temps !
caption-shot = { $you ->
    [true] Tir depuis un trou vide : vous capturez { count-seeds } !
   *[false] Tir depuis un trou vide : { $name } capture { count-seeds } !
}
caption-no-shot = Pas de tir : cette main n’est pas passée par son grenier.
caption-clash = Les deux mains finissent dans le même trou : son propriétaire ressème.
caption-pass = { $you ->
    [true] Votre camp est vide, vous passez.
   *[false] { $name } a un camp vide, et passe.
}
caption-adds-seed = { $you ->
    [true] Vous ajoutez une graine de votre réserve.
   *[false] { $name } ajoute une graine de sa réserve.
}
caption-captures-facing = { $you ->
    [true] Vous capturez { count-seeds } à semer.
   *[false] { $name } capture { count-seeds } à semer.
}
caption-captures-in-all = { $you ->
    [true] Vous capturez { count-seeds } en tout !
   *[false] { $name } capture { count-seeds } en tout !
}
caption-house = { $you ->
    [true] Vous avez perdu votre maison.
   *[false] { $name } a perdu sa maison.
}
caption-house-waits = { $you ->
    [true] Votre maison ! S’arrêter et la garder, ou semer ses { count-seeds } ?
   *[false] { $name } peut s’arrêter dans la maison ou semer ses { count-seeds }.
}
caption-house-kept = { $you ->
    [true] Vous vous arrêtez dans votre maison.
   *[false] { $name } s’arrête dans sa maison.
}
caption-house-stops = Un coup sans capture s’arrête dans la maison.
caption-house-tax = Seules deux graines quittent la maison.
caption-blocked = { $you ->
    [true] Takasia : vous ne pouvez pas semer le trou bloqué.
   *[false] Takasia : { $name } ne peut pas semer le trou bloqué.
}
caption-blocked-stops = Un coup s’arrête dans un trou bloqué.
caption-sows-next = Le champ suivant a des citoyens, semés à leur tour.
caption-captures-beyond = { $you ->
    [true] Un trou vide : vous en capturez { $seeds } juste après !
   *[false] Un trou vide : { $name } en capture { $seeds } juste après !
}
caption-mandarin = { $you ->
    [true] Vous capturez un mandarin : { $seeds } points !
   *[false] { $name } capture un mandarin : { $seeds } points !
}
caption-young-mandarin = Un jeune mandarin ne peut pas être capturé.
caption-refill = { $you ->
    [true] Vos champs sont vides : vous payez un citoyen par champ.
   *[false] Ses champs sont vides : { $name } paie un citoyen par champ.
}
caption-owes = { $you ->
    [true] Vous avez dû emprunter. Votre dette : { $seeds }.
   *[false] { $name } a dû emprunter. Sa dette : { $seeds }.
}
reward-again = Encore !
preview-sows = Ce coup sème { count-seeds }.
preview-banks = Ce coup ajoute { count-seeds } au grenier.
preview-captures = Ce coup gagne { count-seeds }.
preview-takes = Ce coup capture { count-seeds }.
preview-tuzdyk = Il prend un tuzdyk.
preview-house = Il vide une maison.
preview-blocked = Il bloque un trou pendant un coup.
preview-mandarin = Il capture un mandarin.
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
preview-pick-end = Par où entrent les graines capturées ? Touchez une flèche.
refused-game-over = La partie est terminée.
refused-not-own = Ce trou est dans le camp adverse.
refused-empty = Ce trou est vide.
refused-must-feed = L’autre camp est vide : choisissez un trou dont les graines l’atteignent.
refused-single-seed = Une graine seule doit attendre : choisissez un trou plus rempli.
refused-tuzdyk = Ce trou est le tuzdyk adverse.
refused-must-capture = Ce coup ne capture rien. Quand on peut capturer, il faut le faire.
refused-nearer-end = Une capture aux deux trous d’une extrémité doit entrer par cette extrémité.
refused-front-row-first = La rangée arrière doit attendre tant que la rangée avant est jouable.
refused-keep-house = La maison doit attendre tant qu’un autre trou est jouable.
refused-too-few-seeds = Il faut un trou d’au moins deux graines pour jouer.
refused-inwards = Votre rangée avant n’a plus que ce trou : semez-le vers l’intérieur.
refused-blocked = Takasia : ce trou est bloqué pour ce coup.
refused-endless = Ce coup ne finirait jamais, il est donc interdit.
refused-other-board = Ce coup n’existe pas sur ce plateau.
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
replay-play = Faire défiler les coups
replay-pause = Pause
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
reason-empty-board = Le plateau est vide.
reason-empty-ends = Les deux extrémités sont vides.
reason-cannot-pay = Il ne reste pas de quoi remplir les champs vides.
reason-empty-front-row = { $you ->
    [true] Vous n’avez plus de graines dans la rangée avant.
   *[false] { $name } n’a plus de graines dans la rangée avant.
}
reason-cannot-move = { $you ->
    [true] Vous ne pouvez plus jouer.
   *[false] { $name } ne peut plus jouer.
}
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
ours-title = Nos règles
ours-invitation = Jouez au Mancala comme dans votre famille.
ours-place = Comme on joue chez nous
ours-change = Changer nos règles
ours-about = Chaque famille joue au Mancala un peu à sa façon. Et chez vous ?
ours-from-link = Quelqu’un vous a envoyé sa façon de jouer au Mancala. Vous pouvez la garder sur cet appareil.
ours-name = Un nom pour ces règles, si vous voulez
ours-seeds = Combien de graines par trou au départ ?
ours-free-turn = Une dernière graine dans votre grenier fait-elle rejouer ?
ours-capture = Une dernière graine dans un de vos trous vides capture-t-elle ?
ours-chain = Ressemez-vous quand la dernière graine en rejoint d’autres ?
ours-empty-row = Quel est l’effet d’un camp vide ?
ours-leftover = À qui vont les dernières graines ?
ours-direction = Dans quel sens semez-vous ?
ours-yes = Oui
ours-no = Non
ours-link = Lien vers ces règles
ours-keep = Garder ces règles
ours-forget = Oublier nos règles
ours-forgotten = Vos règles sont oubliées. Pour annuler, touchez « { ours-keep } ».
ours-replaces = Elles remplaceront « { $name } ».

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
menu-train = S’entraîner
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
paper-task-two-rows = Vous avez les deux rangées du bas. Écrivez le trou à jouer, puis la suite.
paper-task-directions = Ajoutez L (gauche) ou R (droite) pour le sens.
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
games-restored-training = Les classements et l’entraînement ont été ajoutés.
games-restored-renamed = Des changements plus récents de joueurs ou de collections ont été repris.
games-restored-settings = Les réglages de la sauvegarde sont appliqués.
games-restored-our-rules = Cela comprend une modification plus récente de « Nos règles ».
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
notice-hidden-move = Un trou a été choisi en secret. Vous pourrez étudier la partie quand les deux joueurs auront choisi.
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
error-position-reserves = Une position, c’est { $n } trous, 2 réserves et le camp qui joue, reliés par « - ».
error-position-count = Dans la position, « { $text } » n’est pas un nombre de graines.
error-position-side = Dans une position, le camp qui joue est S, N ou X, et non « { $text } ».
error-position-seeds = Une position contient au plus { $n } graines.
error-position-chain = Dans la position, aucune chaîne ne peut attendre en « { $text } ».
error-position-tuzdyk = Dans la position, le trou { $pit } ne peut pas être un tuzdyk.
error-position-house = Dans la position, le trou { $pit } ne peut pas être une maison.
error-position-blocked = Dans la position, le trou { $pit } ne peut pas être bloqué.
error-position-mandarin = Dans la position, { $pit } ne peut pas contenir de mandarin.
error-position-note = Dans la position, « { $text } » ne peut pas suivre le camp qui joue.
error-position-result = Une partie de Bao terminée finit par X-S, X-N ou X-D, selon le gagnant ou en cas de nulle.
error-position-debt = La dette d’un joueur ne dépasse pas { $n }.
error-position-unlent = Un joueur ne peut pas devoir plus que ce que l’autre a gagné.
error-position-no-reserve = Ce jeu n’a pas de graines en réserve.
error-position-one-hand = Deux mains en même temps demandent l’option opening=together.
error-position-too-much-worth = Une position vaut au plus 105, mandarins compris.
error-position-no-chains = La position a une chaîne en attente, ce qui demande l’option chain=optional.
error-not-a-move = Le coup { $n }, « { $text } », n’est pas parmi { $pits }, r et s.
error-illegal-move = Le coup { $n }, { $text }, est interdit. { $cause }
error-too-many-moves = Un lien contient au plus { $n } coups.
error-seal = L’élément « sealed » est abîmé : « { $text } » ne correspond à aucun coup.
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
rules-goal-mirrored = Chaque joueur a un camp de { $n } trous et le grenier à sa gauche. À la fin, le grenier le plus rempli gagne.
rules-goal-bao = Chaque joueur a deux rangées de huit trous : la rangée avant, au milieu du plateau, et la rangée arrière. Il n’y a pas de grenier. Vous gagnez en vidant la rangée avant adverse, ou en ne laissant aucun coup à l’adversaire.
rules-goal-oanquan = Chaque joueur a cinq trous, les champs, dont les graines s’appellent des citoyens. Les deux extrémités du plateau ne sont à personne, et chacune commence avec une grosse pierre, le mandarin. À la fin, le plus gros score gagne.
rules-start = Chaque trou commence avec { count-seeds }.
rules-start-bao = Chaque joueur commence avec 6 graines dans le trou carré, la maison, et 2 dans chacun des deux trous à sa droite. Les 22 autres attendent en réserve.
rules-start-uneven = Cette partie commence d’une position particulière, avec { count-seeds } en tout.
rules-shuffle = Un départ égal avantage celui qui commence. Mélangez donc d’abord : répartissez inégalement les graines d’un camp, et donnez à l’autre les mêmes nombres, chacun comptant depuis sa gauche.
rules-sowing = Semer
rules-direction-counter-clockwise = Choisissez un trou de votre camp. Ses graines sont semées une à une, dans le sens inverse des aiguilles d’une montre, dans les trous des deux camps et dans votre grenier, jamais dans l’autre.
rules-direction-clockwise = Choisissez un trou de votre camp. Ses graines sont semées une à une, dans le sens des aiguilles d’une montre, dans les trous des deux camps et dans votre grenier, jamais dans l’autre.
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
rules-shot-title = Tirer
rules-shot = Si votre dernière graine tombe dans un trou vide de votre camp et que le trou d’en face a des graines, vous tirez : elles vont toutes dans votre grenier avec elle. En finissant dans n’importe quel trou vide, votre main « meurt », ce qui termine votre tour.
rules-shot-after-store = Vous ne pouvez tirer que si votre main est passée par votre grenier depuis votre dernier choix de trou.
rules-opening-together = Les deux joueurs commencent en même temps. Chacun choisit un trou en secret, puis les deux mains sèment au même rythme. Si une main finit dans son grenier, l’autre attend qu’elle ait choisi de nouveau. Quand une main meurt, l’autre finit son tour. Celle qui est morte la première joue ensuite, puis on joue à tour de rôle. Si elles meurent ensemble, le premier joueur joue.
rules-opening-alternate = On joue à tour de rôle dès le début.
rules-end-congkak = Le joueur dont le camp est vide passe son tour. La partie s’arrête quand tous les trous sont vides.
rules-sources-title = Où les sources diffèrent
rules-sources-congkak = Les tournois de Malaisie ne permettent de tirer qu’après un passage par le grenier, comme le Congkak ici. Le Sungka ne l’exige pas. Beaucoup de familles continuent en plusieurs manches, avec des trous « brûlés », mais les tournois repartent de zéro, et ce jeu aussi. Aucune source ne règle la rencontre de deux mains. Ici, si elles finissent dans le même trou, son propriétaire ressème et l’autre main meurt. Si elles tirent l’une sur l’autre, chacune gagne une graine.
rules-words-congkak = En malais, le trou se dit kampung, le grenier rumah et la graine buah. Tirer se dit tembak, et mourir mati.
rules-words-sungka = En filipino, le trou se dit bahay et le grenier ulo. En javanais, on dit sawah et lumbung.
rules-sow-bao = Choisissez un de vos trous ayant au moins deux graines, et un sens. Ses graines sont semées une à une en faisant le tour de vos deux rangées.
rules-relay-bao = Si votre dernière graine en rejoint d’autres sans rien capturer, vous ramassez tout et ressemez. Une dernière graine dans un trou vide termine votre tour.
rules-capture-bao = Si votre première poignée finit sur d’autres graines dans votre rangée avant et que le trou d’en face a des graines, vous capturez celles d’en face. Vous les semez le long de votre rangée avant, à partir d’une extrémité. Les poignées suivantes de ce coup peuvent capturer aussi. Une poignée de plus de 15 graines ne lance jamais de capture.
rules-nearer-end = Une capture aux deux trous d’une extrémité entre par cette extrémité. Les autres entrent de façon que votre main continue dans le même sens.
rules-must-capture = Si des coups commencent par une capture, vous devez jouer l’un d’eux.
rules-takasa-title = Un coup sans capture
rules-takasa = Un coup qui ne commence pas par une capture est un takasa, et ne capture rien ensuite non plus. Il doit partir de la rangée avant si c’est possible. Si toutes les graines de votre rangée avant sont dans le trou d’une extrémité, elles doivent aller vers l’intérieur.
rules-first-stage-title = La première phase
rules-first-stage = Tant que vous avez une réserve, vous commencez chaque coup en y prenant une graine, que vous ajoutez à un trou non vide de votre rangée avant. S’il y a des graines en face, vous les capturez. Aux quatre trous du milieu, vous choisissez l’extrémité par où elles entrent.
rules-first-stage-takasa = Si aucun trou ne peut capturer, vous semez le trou qui a reçu la graine, dans le sens de votre choix. Une fois votre maison perdue, vous ne pouvez choisir une graine seule que si aucun trou de votre rangée avant n’en a davantage.
rules-house-title = La maison
rules-house = Votre maison est à vous tant qu’elle n’a jamais été vidée, par vous ou par une capture. Dans la première phase, elle a deux pouvoirs si elle contient au moins six graines. Un takasa qui y finit s’y arrête. Un coup de capture qui y finit, sans rien à capturer, vous laisse le choix : vous arrêter, ou semer la maison et la perdre.
rules-house-tax = Une telle maison ne peut lancer un takasa que si le reste de votre rangée avant est vide. Seules deux graines la quittent alors.
rules-takasia-title = Takasia
rules-takasia = Quand les deux réserves sont vides, un takasa peut bloquer un trou. Il faut que l’adversaire n’ait plus aucune capture, et que toutes celles que vous menacez de faire prennent d’abord le même trou. Pendant un coup, l’adversaire ne peut pas semer ce trou, et une dernière graine qui y tombe y reste. On ne bloque jamais une maison de six graines ou plus, ni le seul trou non vide de la rangée avant, ni le seul qui en a deux ou plus.
rules-end-bao = Vous gagnez dès que la rangée avant adverse est vide, ou quand l’adversaire ne peut plus jouer.
rules-notation-bao = Un coup se note par sa rangée, son trou et un sens, comme dans A7L. A est la rangée avant et B la rangée arrière, en minuscules pour le second joueur. Les trous et les sens (L pour gauche, R pour droite) sont vus du côté de qui joue. Dans une capture depuis la réserve, la lettre indique l’extrémité par où entrent les graines. * marque un takasa, et ** le coup d’un joueur dont un trou est bloqué. > sème la maison, et s marque un arrêt dans la maison.
rules-sources-bao = Ce sont les règles de championnat de Zanzibar, telles qu’Alex de Voogt et Jeroen Donkers les ont notées. D’autres sources diffèrent sur trois points : la maison de moins de six graines, l’arrêt dans la maison une fois la réserve vide, et l’obligation de capturer après avoir fait un takasia.
rules-sources-kujifunza = C’est le Bao sans réserve, sans maison et sans takasia. Le reste suit les règles de championnat de Zanzibar.
rules-decisions-bao = Aucune source ne dit que faire quand le jeu ne finirait jamais. Ici, une position qui se répète donne un match nul, et un coup de plus de 1 000 poignées est interdit.
rules-words-bao = En swahili, la graine se dit kete, le trou shimo, le trou d’une extrémité kichwa et la maison nyumba. Capturer se dit kula. La première phase s’appelle namua, et la seconde mtaji.
rules-sow-oanquan = Choisissez un de vos champs et un sens. Ses citoyens sont semés un à un autour du plateau, extrémités comprises. Regardez ensuite le trou suivant. Si c’est un champ avec des citoyens, dans l’un ou l’autre camp, vous les ramassez et ressemez. Si c’est une extrémité qui n’est pas vide, votre tour est fini.
rules-capture-oanquan = Si le trou suivant est vide, vous capturez tout ce que contient celui d’après. Tant que suivent encore un trou vide et un trou plein, vous continuez de capturer. Deux trous vides de suite ne rapportent rien. Votre tour est alors fini.
rules-gap-any = Une extrémité vide compte comme un trou vide.
rules-gap-field = Seul un champ vide permet de capturer. Une extrémité vide termine votre tour.
rules-mandarin-title = Les mandarins
rules-mandarin-10 = Un mandarin se capture avec les citoyens qui l’entourent, et vaut dix.
rules-mandarin-5 = Un mandarin se capture avec les citoyens qui l’entourent, et vaut cinq.
rules-young-open = On peut le capturer quel que soit le nombre de citoyens autour de lui.
rules-young-safe = S’ils sont moins de cinq, il est jeune et ne peut pas être capturé.
rules-refill-title = Champs vides
rules-refill = Si tous vos champs sont vides à votre tour, vous prenez cinq citoyens dans vos gains et en mettez un dans chaque champ. Ce qui vous manque, vous l’empruntez. Une dette s’affiche comme un score en dessous de zéro, et vos prochaines captures la remboursent.
rules-end-oanquan = La partie s’arrête quand les deux extrémités sont vides, ou quand les deux joueurs réunis n’ont pas de quoi remplir les champs vides. Chacun prend alors les citoyens de ses champs. Ce qui reste dans les extrémités ne compte pour personne.
rules-sources-oanquan = La valeur du mandarin, le sort des jeunes mandarins et la capture après une extrémité vide changent d’une famille à l’autre. Vous pouvez tout choisir dans Nouvelle partie, sous Personnaliser. Aucune source ne dit que faire quand le jeu ne finirait jamais. Ici, la partie s’arrête si une position se répète, ou si une dette allait dépasser 100.
rules-words-oanquan = En vietnamien, le citoyen se dit dân, le mandarin quan et le champ ô. Semer se dit rải, capturer ăn, et emprunter vay.
rules-controls = Doigt, souris et clavier
rules-pointer = Touchez ou cliquez un trou pour le jouer. Survolez-le ou appuyez longtemps pour voir son effet. Touchez le plateau pour passer une animation.
rules-directions = Quand un trou se sème dans les deux sens, touchez-le puis touchez une flèche, ou faites glisser le doigt depuis ce trou. À la souris, cliquez sur la moitié du trou qui est du côté voulu.
rules-keys = Tab et les flèches passent d’un trou à l’autre, et Entrée en joue un. Les chiffres jouent vos trous dans l’ordre, R ressème, S arrête, U annule, Y rétablit, L remontre le dernier tour, et B lit le plateau au lecteur d’écran. Si un trou peut aller dans les deux sens, les flèches choisissent ensuite.

## Study: what its screens share
study-back = Retour
study-done = Terminé
study-south = Sud
study-north = Nord
study-missed = Pas celui-là.

## Hints. A “why” follows “Try the marked pit.” or “The best move was C.”, and “it” is that move. A “look” must not give the move away.
hint-again = Touchez encore Indice pour voir le coup.
hint-wins-surely = En jouant au mieux, vous gagnez.
hint-wins = En jouant au mieux, vous gagnez de { count-seeds }.
hint-draws = En jouant au mieux, c’est match nul.
hint-best = C’est le meilleur coup à long terme.
look-win = Vous pouvez gagner la partie d’ici.
look-capture = Cherchez une capture.
look-harvest = Cherchez un trou de 1 ou 2 à récolter.
look-even = Cherchez un trou impair à rendre pair.
look-sweep = Vous pouvez prendre plusieurs trous à la fois.
look-lap = Un trou peut faire le tour du plateau et capturer.
look-kroo = Il est temps de semer votre gros trou.
look-mandarin = Vous pouvez capturer un mandarin.
look-setup = Un tour gratuit peut mener à une capture.
look-turn = Cherchez un tour gratuit.
look-turns = Dans le bon ordre, vous rejouez plusieurs fois.
look-clearing = Commencez vos tours gratuits près du grenier.
look-chain = Cherchez une longue chaîne.
look-tuzdyk = Vous pouvez viser un tuzdyk.
look-combination = Un coup calme gagne des graines plus tard.
look-ending = Demandez-vous qui aura les dernières graines.
look-starving = Demandez-vous qui sera à court de coups.
look-rescue = Des graines sont en danger. Sauvez-les.
look-overload = Des graines sont en danger. Déréglez le trou qui les vise.
look-denial = L’adversaire est sur le point de prendre un tuzdyk.
look-safety = La plupart des coups exposent des graines. Trouvez plus sûr.
look-threat = Vous pouvez menacer des graines.
look-fork = Vous pouvez créer deux menaces à la fois.
look-building = Faites grandir votre gros trou.
look-hoarding = Gardez vos graines dans votre camp.
look-waiting = Gardez des coups qui ne donnent aucune graine.
look-squeeze = Privez l’adversaire de ses coups d’attente.
look-race = Le premier à vider son camp prend le reste. Vite !
look-house = Gardez votre maison.
look-front = Gardez votre rangée avant bien remplie.
why-forced = C’est votre seul coup.
why-win = Ce coup gagne la partie.
why-win-later = Cela mène à la victoire en quelques coups.
why-capture = Ce coup capture { count-seeds }.
why-harvest = Ce coup récolte { count-seeds }.
why-even = Ce coup rend un trou pair et capture { count-seeds }.
why-sweep = Ce coup prend { count-seeds } dans plusieurs trous à la fois.
why-lap = Ce coup fait le tour du plateau et capture { count-seeds }.
why-kroo = Le gros trou fait tout le tour et récolte { count-seeds }.
why-mandarin = Ce coup capture un mandarin : { $seeds } points en tout.
why-setup = Vous rejouez, et pouvez ensuite capturer { count-seeds }.
why-turn = Ce coup permet de rejouer.
why-turns = Ce coup lance une série de tours gratuits qui vous rapporte { count-seeds }.
why-clearing = Ce coup vide d’abord le trou près du grenier. Les tours gratuits vous rapportent ensuite { count-seeds }.
why-chain = Ce tour peut vous rapporter { count-seeds }.
why-long-turn = Ce coup lance un long tour qui vous rapporte au moins { count-seeds }.
why-tuzdyk = Ce coup permet de prendre un tuzdyk.
why-combination = Après les meilleures réponses, vous avez un tour qui gagne { count-seeds }.
why-ending = Ce coup mène à la fin, où le décompte vous donne { count-seeds }.
why-starving = Bientôt, quelqu’un ne peut plus jouer, et vous prenez { count-seeds } du plateau.
why-rescue = L’adversaire allait prendre { count-seeds }, et ne le peut plus.
why-overload = Ce coup surcharge le trou qui allait prendre { count-seeds } : il rate sa cible.
why-denial = Ce coup empêche l’adversaire de prendre un tuzdyk tout de suite.
why-safety = { $seeds ->
    [0] Ce coup ne laisse rien à prendre à l’adversaire.
   *[other] Après ce coup, l’adversaire ne peut prendre que { count-seeds } tout de suite.
}
why-threat = Ce coup menace de prendre { count-seeds } au prochain tour.
why-fork = Ce coup crée deux menaces. Quelle que soit la réponse, vous pouvez prendre au moins { count-seeds }.
why-building = Ce coup porte votre gros trou à { count-seeds }.
why-hoarding = Ce coup ne donne aucune graine à l’adversaire.
why-waiting = { $seeds ->
    [one] Il vous reste { $seeds } coup d’attente, qui ne donne aucune graine.
   *[other] Il vous reste { $seeds } coups d’attente, qui ne donnent aucune graine.
}
why-squeeze = { $seeds ->
    [0] L’adversaire n’a plus de coup d’attente qui garde toutes ses graines dans son camp.
    [one] L’adversaire n’a plus que { $seeds } coup d’attente.
   *[other] L’adversaire n’a plus que { $seeds } coups d’attente.
}
why-race = { $seeds ->
    [one] Si rien ne vous gêne, vous pouvez ensuite vider votre camp en { $seeds } coup et prendre le reste.
   *[other] Si rien ne vous gêne, vous pouvez ensuite vider votre camp en { $seeds } coups et prendre le reste.
}
why-house = Ce coup garde votre maison, avec { count-seeds }.
why-front = Ce coup garde { count-seeds } dans votre rangée avant.

## What is wrong with a move. “It” is the move that was played.
allowed-win = Ce coup laisse l’adversaire finir la partie et gagner.
allowed-capture = Ce coup laisse l’adversaire capturer { count-seeds }.
allowed-harvest = Ce coup laisse l’adversaire récolter { count-seeds }.
allowed-even = Ce coup laisse l’adversaire rendre un trou pair et capturer { count-seeds }.
allowed-sweep = Ce coup laisse l’adversaire prendre { count-seeds } dans plusieurs trous à la fois.
allowed-lap = Ce coup laisse l’adversaire faire le tour du plateau et capturer { count-seeds }.
allowed-kroo = Ce coup laisse le gros trou adverse faire tout le tour et récolter { count-seeds }.
allowed-mandarin = Ce coup laisse l’adversaire capturer un mandarin : { $seeds } points en tout.
allowed-setup = Ce coup laisse l’adversaire rejouer, puis capturer { count-seeds }.
allowed-turn = Ce coup offre un tour gratuit à l’adversaire.
allowed-turns = Ce coup offre à l’adversaire une série de tours gratuits qui rapporte { count-seeds }.
allowed-clearing = Ce coup offre à l’adversaire une série de tours gratuits qui rapporte { count-seeds }.
allowed-chain = Ce coup offre à l’adversaire un tour qui rapporte { count-seeds }.
allowed-long-turn = Ce coup offre à l’adversaire un tour qui rapporte au moins { count-seeds }.
allowed-tuzdyk = Ce coup laisse l’adversaire prendre un tuzdyk.
allowed-combination = Un peu plus tard, l’adversaire a un tour qui gagne { count-seeds }.
allowed-ending = Ce coup mène à la fin, où le décompte donne { count-seeds } à l’adversaire.
allowed-starving = Bientôt, quelqu’un ne peut plus jouer, et l’adversaire prend { count-seeds } du plateau.
spent-hoarding = Ce coup donne { count-seeds } à l’adversaire.
spent-building = Ce coup sème votre gros trou de { count-seeds } sans rien récolter.
spent-house = Ce coup abandonne votre maison.

## The names of ideas: the themes of puzzles, and the units of the course
idea-forced = Coup forcé
idea-win = Gagner la partie
idea-capture = Les captures
idea-harvest = Les trous de 1 ou 2
idea-even = Pair et impair
idea-sweep = Plusieurs trous à la fois
idea-lap = Faire le tour et capturer
idea-kroo = Quand semer un gros trou
idea-mandarin = Les mandarins
idea-setup = Rejouer, puis capturer
idea-turn = Les tours gratuits
idea-turns = L’ordre des tours gratuits
idea-clearing = Le trou près du grenier
idea-chain = Les longues chaînes
idea-tuzdyk = Prendre un tuzdyk
idea-combination = Prévoir la suite
idea-ending = Finir au bon moment
idea-starving = À court de coups
idea-rescue = Sauver ses graines
idea-overload = Surcharger un trou
idea-denial = Empêcher un tuzdyk
idea-safety = Les coups sûrs
idea-threat = Les menaces
idea-fork = Deux menaces à la fois
idea-building = Bâtir un gros trou
idea-hoarding = Garder ses graines
idea-waiting = Les coups d’attente
idea-squeeze = Priver de coups d’attente
idea-race = La course au camp vide
idea-house = La maison
idea-front = La rangée avant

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
lesson-no-free-turn = Pas de tour gratuit
lesson-no-free-turn-task = Jouez le trou marqué. Sa dernière graine tombe juste dans votre grenier.
lesson-no-free-turn-done = Avec ces règles, votre tour est quand même fini.
lesson-capture = Une capture
lesson-capture-task = Trouvez le trou dont la dernière graine tombe dans votre trou vide, en face de 6 graines.
lesson-capture-done = Cette graine et toutes celles d’en face vont dans votre grenier. Attention : l’adversaire peut en faire autant.
lesson-seed-stays-done = Les graines d’en face vont dans votre grenier, et la vôtre reste. Attention : l’adversaire peut en faire autant.
lesson-lone-capture = Capturer une graine
lesson-lone-capture-task = Le trou marqué finit dans un trou vide, sans rien en face. Essayez.
lesson-lone-capture-done = Dans ce jeu, la dernière graine est capturée même s’il n’y a rien en face.
lesson-forced-chain = L’avalanche
lesson-forced-chain-task = Jouez le trou marqué, et regardez sa dernière graine en rejoindre d’autres.
lesson-forced-chain-done = Vous ramassez tout et ressemez, jusqu’à ce qu’une dernière graine tombe dans un trou vide ou votre grenier.
lesson-optional-chain = Ressemer ou s’arrêter
lesson-optional-chain-task = Jouez le trou marqué. Sa dernière graine en rejoint d’autres : choisissez Ressemer.
lesson-optional-chain-done = Quand une dernière graine en rejoint d’autres, vous pouvez toutes les ressemer, ou vous arrêter.
lesson-chain-to-store = Suivre la chaîne
lesson-chain-to-store-task = Trouvez un trou qui lance une chaîne finissant dans votre grenier.
lesson-chain-to-store-done = Une chaîne qui finit dans votre grenier vous fait rejouer, elle aussi.
lesson-empty-row = La fin
lesson-empty-row-task = La partie s’arrête quand un camp est vide. Jouez votre dernier trou.
lesson-empty-row-done = Chacun ajoute son camp à son grenier, et le vôtre est le plus rempli. À vous de jouer !
lesson-waiting-row = La fin
lesson-waiting-row-task = La partie s’arrête quand votre camp est vide à votre tour. Jouez votre dernier trou.
lesson-rest-for-nobody-done = Les graines restantes ne comptent pour personne, et votre grenier est le plus rempli. À vous de jouer !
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
lesson-sow-clockwise = Semer
lesson-sow-clockwise-task = Votre camp est le rouge, celui du soleil. Touchez le trou que montre la flèche pour semer ses graines.
lesson-sow-clockwise-done = Une graine est tombée par trou, grenier compris, dans le sens horaire. Le grenier le plus rempli gagne.
lesson-relay = Ressemer
lesson-relay-task = Jouez le trou marqué, et regardez sa dernière graine en rejoindre d’autres.
lesson-relay-done = Vous ramassez tout et ressemez, jusqu’à ce qu’une dernière graine tombe dans un trou vide.
lesson-shot = Un tir
lesson-shot-task = Le trou marqué finit dans un trou vide de votre camp, en face de beaucoup de graines. Jouez-le.
lesson-shot-done = C’est un tir : votre graine et toutes celles d’en face vont dans votre grenier.
lesson-shot-after-store-done = C’est un tir : les deux trous vont dans votre grenier. Il ne compte que si votre main y est déjà passée.
lesson-both-hands = En même temps
lesson-both-hands-task = La partie commence par une course : chacun choisit un trou en secret. Prenez le trou marqué.
lesson-both-hands-done = Votre main a fini la première dans un trou vide : c’est donc à vous. Désormais, on joue à tour de rôle.
lesson-empty-board = La fin
lesson-empty-board-task = Qui a un camp vide passe son tour, et on joue tant qu’il reste des graines. Jouez la dernière.
lesson-empty-board-done = Le plateau est vide, et votre grenier est le plus rempli. À vous de jouer !
lesson-two-rows = Vos deux rangées
lesson-two-rows-task = Les deux rangées rouges sont à vous. Touchez le trou marqué, puis la flèche verte.
lesson-two-rows-done = Les graines font le tour de vos deux rangées, dans un sens ou l’autre. Il en faut au moins deux pour jouer un trou.
lesson-facing-capture = Une capture
lesson-facing-capture-task = Trouvez le trou dont la dernière graine en rejoint une autre dans votre rangée avant, en face de 3 graines.
lesson-facing-capture-done = Vous semez les graines d’en face dans votre rangée avant, depuis son extrémité. Capturer est obligatoire.
lesson-nearer-end = Quelle extrémité ?
lesson-nearer-end-task = Le trou marqué capture près de l’extrémité de votre rangée. Jouez-le, et regardez par où entrent les graines.
lesson-nearer-end-done = Aux deux trous d’une extrémité, elles entrent par celle-ci. Ailleurs, votre main continue dans le même sens.
lesson-capture-again = Encore et encore
lesson-capture-again-task = Les graines capturées peuvent capturer à leur tour. Jouez le trou marqué.
lesson-capture-again-done = Seul un coup qui commence par une capture peut capturer encore. Tout autre coup s’appelle un takasa.
lesson-clear-front-row = Gagner
lesson-clear-front-row-task = La rangée avant adverse n’a de graines que dans un trou. Capturez-les.
lesson-clear-front-row-done = Vous gagnez si la rangée avant adverse est vide, ou si l’autre ne peut plus jouer. Voilà tout le Bao pour débuter !
lesson-reserve = La réserve
lesson-reserve-task = Au Bao complet, vous commencez avec 22 graines en réserve. Touchez le trou marqué, puis la flèche verte.
lesson-reserve-done = Tant que vous avez une réserve, chaque coup ajoute une graine à un trou non vide de la rangée avant, et part de là.
lesson-reserve-capture = Capture directe
lesson-reserve-capture-task = Le trou marqué fait face à des graines : ajoutez-en une pour les capturer. La flèche verte choisit par où elles entrent.
lesson-reserve-capture-done = Aux quatre trous du milieu, vous choisissez l’extrémité. Ici aussi, capturer est obligatoire.
lesson-house = La maison
lesson-house-task = Le trou carré est votre maison. Semez le trou marqué vers elle.
lesson-house-done = Tant que vous avez une réserve, un takasa s’arrête dans une maison de six graines ou plus. Ainsi, elle grandit.
lesson-sow-house = Semer la maison
lesson-sow-house-task = Le trou marqué capture, et le coup finit dans votre maison. Jouez-le, et choisissez Ressemer.
lesson-sow-house-done = Après une capture, vous pouvez vous y arrêter ou semer la maison. Une fois vidée, c’est un trou ordinaire.
lesson-takasia = Takasia
lesson-takasia-task = Les réserves sont vides, et personne ne peut capturer. Semez le trou marqué pour menacer un seul trou.
lesson-takasia-done = Ce trou est bloqué pendant un coup : ses graines ne peuvent pas s’enfuir. À vous de jouer !
lesson-either-way = Dans les deux sens
lesson-either-way-task = Les champs rouges sont à vous, et les graines s’appellent des citoyens. Touchez le champ marqué, puis la flèche verte.
lesson-either-way-done = Vous choisissez le sens. Puis regardez le trou suivant : c’est une extrémité avec un mandarin, votre tour est fini.
lesson-next-field = Le champ suivant
lesson-next-field-task = Semez le champ marqué vers la flèche verte, et regardez le champ qui suit votre dernier citoyen.
lesson-next-field-done = Si le champ suivant a des citoyens, dans l’un ou l’autre camp, vous les ramassez et ressemez.
lesson-gap = Une capture
lesson-gap-task = Cette fois, le champ suivant sera vide. Semez le champ marqué vers la flèche verte.
lesson-gap-done = Vous tapotez le champ vide, et capturez tout ce que contient le trou d’après.
lesson-gap-chain = Captures en chaîne
lesson-gap-chain-task = Regardez l’autre camp : vide, plein, vide, plein. Semez le champ marqué vers lui.
lesson-gap-chain-done = Vous continuez de capturer tant qu’un trou vide est suivi d’un trou plein.
lesson-mandarin = Le mandarin
lesson-mandarin-task = Les grosses pierres sont des mandarins. Semez le champ marqué vers la flèche verte pour en capturer un.
lesson-mandarin-done = Un mandarin vaut dix, et vous prenez aussi les citoyens qui l’entourent.
lesson-refill = Emprunter
lesson-refill-task = Il vous reste un citoyen, et vous n’en avez gagné que 3. Semez-le, et voyez ce qui arrive.
lesson-refill-done = Remplir vos champs vides coûte cinq citoyens. Vous en avez emprunté 2, que vos captures rembourseront.
lesson-empty-ends = La fin
lesson-empty-ends-task = La partie s’arrête quand les deux extrémités sont vides. Capturez le dernier mandarin.
lesson-empty-ends-done = Chacun ajoute les citoyens de ses champs, et c’est vous qui en avez le plus. À vous de jouer !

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
puzzle-take = { $n ->
    [one] Capturez { count-seeds } en { $n } coup.
   *[other] Capturez { count-seeds } en { $n } coups.
}
puzzle-harvest = { $n ->
    [one] Récoltez { count-seeds } en { $n } coup.
   *[other] Récoltez { count-seeds } en { $n } coups.
}
puzzle-bank = { $n ->
    [one] Mettez { count-seeds } dans votre grenier en { $n } coup.
   *[other] Mettez { count-seeds } dans votre grenier en { $n } coups.
}
puzzle-go-on = C’est ça. Continuez !
puzzle-hint = Essayez le trou marqué, { $pit }.
puzzle-solved = Résolu !
puzzle-won = C’était la seule façon de gagner.
puzzle-gained = C’était de loin la meilleure suite.
puzzle-also-wins = Cela gagne aussi, mais il y avait encore mieux.
puzzle-good-try = Pas mal, mais il y a mieux.
puzzle-next = Suivant
puzzle-for-you = Un problème pour vous
puzzle-for-you-about = Plus vous en résolvez, plus ils sont durs.
puzzle-rated = Difficulté : { $n }
puzzle-themes = Par thème
puzzle-all = Tous les problèmes

## The analysis board
analysis-title = Analyse
analysis-open = Analyser
analysis-show = Afficher
analysis-moves = Coups
analysis-thinking = Réflexion…
analysis-engine = Conseils
analysis-engine-off = Les conseils de l’ordinateur sont coupés.
analysis-unseen = Les deux choisissent en secret. Ces scores supposent que l’adversaire devine le choix.
analysis-best = Meilleures suites
analysis-think-longer = Approfondir
analysis-stop = S’arrêter : { $score }.
analysis-exact = { $you ->
    [true] Votre avance à la fin, avec le meilleur jeu.
   *[false] L’avance de { $name } à la fin, avec le meilleur jeu.
}
analysis-estimate = { $you ->
    [true] Votre avance probable à la fin.
   *[false] L’avance probable de { $name } à la fin.
}
analysis-chance = { $you ->
    [true] Vos chances de gagner.
   *[false] { $name } : ses chances de gagner.
}
analysis-pit-exact = Valeur { $score }, prouvée.
analysis-pit-estimate = Valeur d’environ { $score }.
analysis-pit-chance = Chances de gagner : { $score }.
analysis-list = Coups. Les flèches gauche et droite les parcourent, haut et bas changent de variante.
analysis-no-moves = Jouez pour les deux camps sur le plateau. Chaque trou montre avec combien de graines d’avance ou de retard vous finiriez.
analysis-no-moves-chance = Jouez pour les deux camps sur le plateau. Chaque trou montre vos chances de gagner en le semant dans le meilleur sens.
analysis-annotate = Annoter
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

## The explorer: what was played from this position in My games
explorer-title = Explorer
explorer-about = Pour le joueur au trait
explorer-move = Coup
explorer-games = Parties
explorer-results = Gain · nulle · perte
explorer-value = Valeur
explorer-none = Dans Mes parties, aucune ne continue depuis cette position.

## Playing a position out against the top level
playout-title = Jouer jusqu’au bout
playout-against = Contre le plus haut niveau
playout-about = Si un coup gâche le résultat, vous le saurez.
playout-win-gone = La victoire vous a échappé
playout-draw-gone = La nulle vous a échappé
playout-in-doubt = Cela peut vous coûter la partie

## How a game should end for the player. The first three are proved, and the others are estimates.
outlook-win = En jouant au mieux, vous gagnez de { count-seeds }.
outlook-draw = En jouant au mieux, c’est match nul.
outlook-loss = Face au meilleur jeu, vous perdez de { count-seeds }.
outlook-ahead = Vous devriez gagner d’environ { count-seeds }.
outlook-close = Cela devrait être serré.
outlook-behind = Vous perdrez sans doute d’environ { count-seeds }.

## Best move, for a game that is being played on a real board or in a chat
best-title = Meilleur coup
best-barred = Partie sans aide : « Meilleur coup » s’ouvrira une fois la partie finie.
best-how-many = Combien de graines y a-t-il ?
best-pit = { $you ->
    [true] Votre trou { $pit }
   *[false] Trou adverse { $pit }
}
best-store = { $you ->
    [true] Votre grenier
   *[false] Grenier adverse
}
best-reserve = { $you ->
    [true] Votre réserve
   *[false] Réserve adverse
}
best-previous = Précédent
best-entered = Le plateau est complet
best-total = Graines saisies : { $n } sur { $all }
best-mirrored = Les deux camps sont pareils. Sinon, continuez.
best-wrong-total = Cela fait { count-seeds }, mais ce jeu en a { $n }.
best-too-many = Trop de nombres. Ce plateau en prend { $n }.
best-unclear = Séparez les nombres par des espaces, et écrivez 0 pour un trou vide.
best-typed = Saisir ou coller les nombres
best-typed-about = Suivez l’ordre du pavé numérique : vos trous et votre grenier, puis ceux de l’adversaire. Séparez par des espaces ou des virgules.
best-play = Jouez le trou { $pit }
best-step = { $n } sur { $all }
best-banks = Le tour entier vous rapporte { count-seeds }.
best-their-move = Qu’a joué l’adversaire ?
best-their-move-about = Jouez ce coup sur ce plateau.
best-next-board = Nouveau plateau

## The review
review-title = Bilan
review-about = L’ordinateur reprend la partie et montre où elle s’est jouée.
review-start = Faire le bilan
review-working = Bilan en cours…
review-done = Touchez le graphique ou un coup pour voir ce moment.
review-flawless = Aucun coup coûteux n’a été trouvé. Bien joué !
review-costliest = Plus grosses erreurs
review-played = { $you ->
    [true] Coup { $n } : vous avez joué { $move }
   *[false] Coup { $n } : { $name } a joué { $move }
}
review-cost = Il a coûté { count-seeds }.
review-cost-about = Il a coûté environ { count-seeds }.
review-cost-chance = Les chances de gagner sont tombées de { $from } à { $to }.
review-turned = La partie a basculé ici.
review-missed = Il y avait mieux.
review-no-reason = Il n’y a pas de raison simple. Cela ne se voit que bien plus tard.
review-finest = Meilleur coup de la partie
review-finest-own = Votre meilleur coup
review-walk = Corriger les coups
review-find = Trouver mieux
walk-task = Ici, on a joué { $move }. Pouvez-vous faire mieux ?
walk-found = C’est mieux !
walk-found-best = C’est le meilleur coup !
walk-found-good = C’est un bon coup.
walk-show = Montrer
walk-mistake = L’erreur : { $move }
walk-best = Le meilleur coup : { $move }
walk-see-why = Voyez maintenant l’effet de l’erreur.
walk-misses = Ce coup rate l’occasion que vous allez voir.
review-try-again = Réessayer d’ici
review-graph = L’avance au fil de la partie : { $name }
review-ahead = { $you ->
    [true] Mieux pour vous
   *[false] Mieux pour { $name }
}
review-point = Coups joués : { $n }. Avance : { $score }
review-point-chance = Coups joués : { $n }. Chances de gagner : { $score }

## The position editor
editor-title = Composer une position
editor-open = Position
editor-tap = Toucher un trou pour
editor-add = Ajouter une graine
editor-remove = En ôter une
editor-empty = Le vider
editor-tuzdyk = Tuzdyk
editor-house = Maison
editor-mandarin = Mandarin
editor-store = Grenier : { $name }
editor-reserve = Réserve : { $name }
editor-end = Extrémité après { $pit }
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
import-not-a-bao-move = « { $text } » n’est pas un coup. Une remarque se place après un point-virgule.
import-wrong-harvest = Le coup { $n }, { $text }, récolte en réalité { count-seeds }. Vérifiez les coups et le nom du jeu.
import-misfit = Le coup { $n }, { $text }, s’écrit { $played } d’après les règles. Vérifiez les coups précédents.
import-unplayable = Le coup { $n }, { $text }, n’est pas jouable. Vérifiez les coups précédents.
import-no-direction = Le coup { $n }, { $text }, peut aller dans les deux sens. Ajoutez L ou R.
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
