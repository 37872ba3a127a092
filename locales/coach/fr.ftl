### French, model-translated from coach/en.ftl.

## Train
train-today = Les cinq minutes du jour
train-start = Démarrer
train-go-on = Continuer
train-done = C’est tout pour aujourd’hui. Bravo !
train-mistakes = Vos propres erreurs
train-count = { $n } sur { $all }
train-rating = Votre classement
train-unrated = Jouez jusqu’au bout une nouvelle partie contre l’ordinateur, sans avance, indice ni annulation, pour avoir un classement.
train-rating-guess = C’est une estimation. Elle s’affine au fil des parties.
train-like = Vous jouez à peu près comme { $name }.
train-play = Défier { $name }
train-trend = Votre classement après chaque partie, de { $from } à { $to }
train-puzzle-rating = Votre classement aux problèmes est de { $n }.
train-commonest = Votre erreur la plus fréquente
train-commonest-about = Elle apparaît { $n } fois dans vos derniers bilans.
train-no-mistakes = Faites le bilan d’une partie : vos erreurs reviendront ici le lendemain en problèmes.
train-course = Comment gagner
train-drill = Une de vos erreurs

## The course. A unit's text is read beside a board, where an arrow points at the move.
unit-use = Essayez maintenant dans une partie.
unit-play = Essayer
unit-turn = Quand votre dernière graine tombe dans votre grenier, vous rejouez, et cette graine ne vous coûte rien. Avant chaque coup, comptez : de quel trou votre dernière graine arriverait-elle juste là ?
unit-capture = Un trou vide de votre camp est un piège pour celui d’en face. Trouvez le trou le plus plein face à un de vos trous vides. Puis comptez à rebours : un de vos trous finit-il juste dans ce trou vide ?
unit-harvest = Un trou d’une ou deux graines est exposé : une de plus, et il se récolte. Trouvez les trous exposés du camp adverse. Puis comptez : un de vos trous finit-il juste là ?
unit-even = Un trou impair du camp adverse est exposé : une graine de plus le rend pair, et vous prenez tout. Trouvez les trous impairs les plus pleins. Puis comptez : un de vos trous finit-il juste là ?
unit-rescue = Avant de jouer, cherchez ce que l’adversaire prendrait si vous ne faisiez rien. Pour sauver ces graines, semez-les, changez le compte de leur trou, ou faussez celui du trou qui les vise.
unit-clearing = Le trou près du grenier ne fait rejouer que s’il a une seule graine. Tout autre coup qui atteint le grenier y dépose une graine. Jouez-le donc en premier : il pourra encore vous faire rejouer plus tard.
unit-turns = Chaque tour gratuit dépose des graines dans les trous suivants, et change leur compte. Jouez d’abord le trou le plus proche du grenier : il ne touche pas aux autres. Puis recomptez : il y a peut-être un nouveau tour gratuit.
unit-setup = Un tour gratuit vide un trou et en change d’autres, sans que l’adversaire puisse répondre. Regardez donc un pas plus loin : après le tour gratuit, y a-t-il une nouvelle capture ?
unit-lap = Un trou bien plein peut faire tout le tour et finir dans un de vos trous vides. En chemin, il dépose une graine dans chaque trou adverse : il y a donc toujours de quoi capturer. Comptez tout le tour pour vos trous pleins.
unit-combination = Souvent, le meilleur coup ne prend encore rien. Il prépare vos trous, ou ne laisse que de mauvaises réponses à l’adversaire. Pensez en trois temps : je joue ici, l’autre répond là, et que puis-je prendre alors ?
unit-hoarding = À la fin, les graines de votre camp sont à vous. Chaque graine donnée aide l’adversaire à continuer. S’il n’y a rien à capturer, cherchez un petit coup qui garde toutes les graines chez vous.
unit-ending = La partie finit quand un camp est vide, et les dernières graines décident souvent. Quand il en reste peu, comptez qui n’en aura plus en premier et qui aura le reste. Puis choisissez le coup qui finit la partie au bon moment pour vous.
unit-sweep = La récolte remonte depuis votre dernière graine, tant que les trous en ont deux ou trois. Des trous exposés côte à côte tombent donc ensemble. Visez le dernier, pas le premier.
unit-fork = L’adversaire peut souvent parer une menace. Visez deux trous à la fois : un seul coup ne sauvera peut-être pas les deux. Cherchez un coup qui donne juste le bon compte à deux de vos trous.
unit-building = Un trou de douze graines ou plus fait tout le tour. On l’appelle un krou. Son premier passage met une graine dans les trous vides, et le second peut les récolter. Nourrissez-le par de petits coups, et ne le semez pas trop tôt.
unit-kroo = Un gros trou dépose une graine dans chaque trou adverse, puis repasse. Les trous vides montent à deux, et ceux d’une graine à trois. Comptez où tombe sa dernière graine, sans oublier qu’on saute le trou de départ.
unit-overload = Un gros trou n’est dangereux qu’avec le compte exact. Si celui de l’adversaire vous vise, ajoutez-y une graine. Il va alors trop loin et rate sa cible.
unit-waiting = Un coup d’attente garde toutes ses graines dans votre camp. Qui a le plus de ces coups peut attendre que l’autre doive donner des graines ou n’en ait plus. Jouez des graines seules, commencez vers le bout de votre camp, et évitez qu’elles s’entassent.
unit-starving = Vers la fin, il faut savoir qui sera à court de coups : cela décide qui prend les graines du plateau. Comptez les coups de chaque camp. Réfléchissez avant de donner une graine : elle offre des coups à l’adversaire.
unit-tuzdyk = Un tuzdyk gagne toute graine qui y tombe jusqu’à la fin : il vaut donc bien plus que ses trois premières. Surveillez les trous adverses de deux graines : si votre dernière tombe dans l’un d’eux, il peut devenir le vôtre.
unit-denial = Un trou de deux graines de votre camp peut devenir le tuzdyk adverse. Si un trou adverse le vise, agissez vite : semez-le, ajoutez-y une graine, ou faussez le compte de l’adversaire.
