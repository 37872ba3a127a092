### Portuguese, model-translated from en.ftl.

## Everywhere
app-back = Voltar à partida
app-close = Fechar
app-cancel = Cancelar
app-dismiss = Dispensar
failure-network = Verifique a sua conexão.
failure-timeout = Demorou demais.
failure-missing = Falta um arquivo do jogo.
failure-blocked = O navegador não permite.
failure-broken = Algo deu errado.
decimal-mark = ,
percent = { $n }%
count-seeds = { $seeds ->
    [0] { $seeds } sementes
    [one] { $seeds } semente
   *[other] { $seeds } sementes
}

## Games and their options
game-bantumi = Mancala (Bantumi)
game-bantumi-about = Rápido e simples: semear, capturar, jogar de novo.
game-bantumi-place = Jogado no mundo todo
game-bantumi-names = É o Bantumi dos antigos Nokia.
game-kalah = Kalah
game-kalah-about = O jogo de caixa das lojas de brinquedos e o modo “Captura” dos celulares.
game-kalah-place = América do Norte e Europa
game-kalah-names = Também chamado Mancala ou Kalaha.
game-avalanche = Avalanche
game-avalanche-about = Semear sem parar, até uma cova vazia.
game-avalanche-place = No celular, entre amigos
game-avalanche-names = Também chamada semeadura contínua.
game-awele = Awélé
game-awele-about = Colher os dois e os três. O jogador faminto, sem sementes, colhe o resto.
game-awele-place = Costa do Marfim e França
game-awele-names = Também chamado Awalé.
game-oware = Oware (Abapa)
game-oware-about = O jogo de colheita com regras de torneio.
game-oware-place = Gana e Caribe
game-oware-names = Também chamado Warri ou Awari.
game-mangala = Mangala
game-mangala-about = Capturar covas pares e esvaziar a sua fileira primeiro.
game-mangala-place = Turquia
game-mangala-names = Também chamado Türk mangalası.
game-togyzkumalak = Togyzkumalak
game-togyzkumalak-about = Nove covas de nove. Capturar as pares e conquistar uma para sempre.
game-togyzkumalak-place = Cazaquistão e Quirguistão
game-togyzkumalak-names = Também chamado Toguz korgool.
game-bestemshe = Bestemshe
game-bestemshe-about = Cinco covas de cinco. Capturar as pares.
game-bestemshe-place = Cazaquistão
game-bestemshe-names = As crianças o aprendem antes do Togyzkumalak.
game-ouril = Ouril
game-ouril-about = Colher os dois e os três. As sementes sozinhas esperam.
game-ouril-place = Cabo Verde e Portugal
game-ouril-names = Também chamado Ouri ou Uril.
game-congkak = Congkak
game-congkak-about = Cadeias longas, e os dois começam ao mesmo tempo.
game-congkak-place = Malásia, Brunei e Singapura
game-congkak-names = Também se escreve Chongkak.
game-sungka = Sungka
game-sungka-about = Como o Congkak, mas você atira sem passar pelo celeiro.
game-sungka-place = Filipinas e Indonésia
game-sungka-names = Também chamado Congklak ou Dakon.
game-bao = Bao
game-bao-about = O jogo dos mestres, com reserva e casa.
game-bao-place = Tanzânia, Quênia e Malawi
game-bao-names = Também chamado Bao la Kiswahili.
game-kujifunza = Bao básico
game-kujifunza-about = Semear o que se captura e esvaziar a fileira da frente do adversário.
game-kujifunza-place = Tanzânia e Quênia
game-kujifunza-names = Também chamado Bao la Kujifunza.
game-oanquan = Ô ăn quan
game-oanquan-about = Semear para qualquer lado e capturar depois de um campo vazio.
game-oanquan-place = Vietnã
game-oanquan-names = Também chamado jogo do mandarim.
# Not to be translated: the games that speakers of this language know best, which are listed first.
games-first = bantumi ouril
family-store = Semeie no seu celeiro
family-harvest = Colha dois e três
family-even-pits = Capture as covas pares
family-long-chains = Cadeias longas
family-four-rows = Quatro fileiras
option-changed = { $option }: { $value }
option-seeds = Sementes por cova
option-free-turn = Jogada extra
option-free-turn-on = Sim
option-free-turn-off = Não
option-capture = Captura
option-capture-always = Sempre
option-capture-facing = Com sementes em frente
option-capture-off = Não
option-capture-seed-stays = A semente fica
option-chain = Reação em cadeia
option-chain-off = Não
option-chain-optional = À escolha
option-chain-forced = Obrigatória
option-empty-row = Fileira vazia
option-empty-row-ends = Termina a partida
option-empty-row-waits = Só na sua vez
option-starvation = Fileira sem sementes
option-starvation-reap = Leva o resto
option-starvation-feed = Deve ser alimentada
option-grand-slam = Colheita total
option-grand-slam-captures = Colhe
option-grand-slam-no-capture = Não colhe nada
option-majority = Mais da metade
option-majority-play-on = O jogo continua
option-majority-ends = Termina a partida
option-leftover = Últimas sementes
option-leftover-nobody = Para ninguém
option-leftover-own = Para o dono da fileira
option-leftover-finisher = Para a fileira vazia
option-direction = Sentido
option-direction-counter-clockwise = Anti-horário
option-direction-clockwise = Horário
option-opening = Abertura
option-opening-together = Os dois juntos
option-opening-alternate = Um por vez
option-mandarin = Um mandarim vale
option-young = Mandarim jovem
option-young-open = É capturável
option-young-safe = A salvo
option-gap = Capturar após
option-gap-any = Qualquer cova vazia
option-gap-field = Só campo vazio

## Players
player-you = Você
player-numbered = Jogador { $n }
player-computer = Computador
player-computer-numbered = Computador { $n }
player-friend = Seu amigo
player-opponent = Adversário
player-sun = Sol
player-moon = Lua
player-wins = { $n ->
    [0] { $n } vitórias
    [one] { $n } vitória
   *[other] { $n } vitórias
}
level-numbered = Nível { $n }
level-named = Nível { $n } · { $name }
level-1 = Rebento
level-2 = Broto
level-3 = Arbusto
level-4 = Jardineiro
level-5 = Lavrador
level-6 = Ceifeiro
level-7 = Ancião
level-8 = Baobá

## The board, for screen readers
board-name = Tabuleiro de mancala. A tecla B lê o tabuleiro.
board-owner = { $you ->
    [true] do seu lado
   *[false] { $name }
}
board-pit = Cova { $pit }, { $owner }: { count-seeds }
board-store = Celeiro, { $owner }: { count-seeds }
board-reserve = Reserva, { $owner }: { count-seeds }
board-debt = Celeiro, { $owner }: dívida de { count-seeds }
board-end = Ponta: { count-seeds }
board-sow-left = Semear a cova { $pit } para a esquerda
board-sow-right = Semear a cova { $pit } para a direita
board-enter-left = Capturar com a cova { $pit } e semear a partir da ponta esquerda
board-enter-right = Capturar com a cova { $pit } e semear a partir da ponta direita
board-house = Casa
board-blocked = Bloqueada
board-mandarin = Com um mandarim
board-tuzdyk = { $you ->
    [true] Cova { $pit } da outra fileira: o seu tuzdyk
   *[false] Cova { $pit }: o tuzdyk de { $name }
}
spoken-tuzdyk = tuzdyk
spoken-house = casa
spoken-blocked = bloqueada
spoken-mandarin = e um mandarim
spoken-left = Para a esquerda.
spoken-right = Para a direita.
spoken-from-left = A partir da ponta esquerda.
spoken-from-right = A partir da ponta direita.
spoken-adds-seed = { $you ->
    [true] Você põe uma semente na cova { $pit }.
   *[false] { $name } põe uma semente na cova { $pit }.
}
spoken-sows = { $you ->
    [true] Você semeia { count-seeds } da cova { $pit }.
   *[false] { $name } semeia { count-seeds } da cova { $pit }.
}
spoken-hint = Tente a cova { $pit }.
spoken-chain = A última semente está na cova { $pit }.
spoken-marked = A cova { $pit } está marcada.
spoken-score = Placar: { $south }, { $north }.
spoken-row = { $name }: { $counts }; { $store } no celeiro.
spoken-rows = { $name }, fileira da frente: { $counts }. Fileira de trás: { $back }.
spoken-reserve = { count-seeds } na reserva.
spoken-end = A ponta depois dessa fileira: { $text }.

## Play
turn-to-move = { $you ->
    [true] É a sua vez.
   *[false] É a vez de { $name }.
}
turn-pick = Toque numa das suas covas.
turn-must-feed = { $you ->
    [true] É a sua vez. Alimente a fileira vazia.
   *[false] { $name } tem de alimentar a fileira vazia.
}
turn-must-capture = { $you ->
    [true] Você pode capturar, e é obrigatório.
   *[false] { $name } pode capturar, e é obrigatório.
}
turn-chooses-first = { $you ->
    [true] Os dois semeiam juntos. Você escolhe primeiro.
   *[false] Os dois semeiam juntos. { $name } escolhe primeiro.
}
turn-look-away = { $name }, não olhe!
turn-head-start = { $you ->
    [true] Você tem { count-seeds } de vantagem.
   *[false] { $name } tem { count-seeds } de vantagem.
}
caption-sows = { $you ->
    [true] Você semeia { count-seeds }.
   *[false] { $name } semeia { count-seeds }.
}
caption-chain = { $n ->
    [0] Reação em cadeia, { $n } vezes seguidas!
    [one] Reação em cadeia! A última semente caiu sobre outras, que são semeadas também.
   *[other] Reação em cadeia, { $n } vezes seguidas!
}
caption-chain-waits = { $you ->
    [true] Semear mais { count-seeds } ou parar?
   *[false] { $name } pode semear mais { count-seeds } ou parar.
}
caption-stop-ends = Parar termina a partida.
caption-stops = { $you ->
    [true] Você para a cadeia.
   *[false] { $name } para a cadeia.
}
caption-skips-origin = Uma volta completa: a cova de partida é saltada.
caption-captures = { $you ->
    [true] Última semente em cova vazia: você captura { count-seeds }!
   *[false] Última semente em cova vazia: { $name } captura { count-seeds }!
}
caption-captures-alone = { $you ->
    [true] Última semente em cova vazia: você fica com ela.
   *[false] Última semente em cova vazia: { $name } fica com ela.
}
caption-harvests = { $you ->
    [true] Dois e três: você colhe { count-seeds }!
   *[false] Dois e três: { $name } colhe { count-seeds }!
}
caption-captures-even = { $you ->
    [true] Uma cova par: você captura { count-seeds }!
   *[false] Uma cova par: { $name } captura { count-seeds }!
}
caption-tuzdyk = { $you ->
    [true] Três sementes: essa cova agora é o seu tuzdyk!
   *[false] Três sementes: { $name } conquista um tuzdyk!
}
caption-grand-slam-again = { $you ->
    [true] Colheita total: você joga de novo!
   *[false] Colheita total: { $name } joga de novo!
}
caption-grand-slam = Colheita total: a fileira ficaria vazia, então nada é colhido.
caption-free-turn = { $you ->
    [true] Última semente no seu celeiro: jogue de novo!
   *[false] Última semente no celeiro: { $name } joga de novo!
}
caption-has-chosen = { $you ->
    [true] Você já escolheu.
   *[false] { $name } escolheu em segredo.
}
caption-both-sow = As duas mãos semeiam ao mesmo tempo!
caption-shot = { $you ->
    [true] Tiro de uma cova vazia: você captura { count-seeds }!
   *[false] Tiro de uma cova vazia: { $name } captura { count-seeds }!
}
caption-no-shot = Sem tiro: esta mão não passou pelo próprio celeiro.
caption-clash = As duas mãos terminam na mesma cova, e o dono dela continua.
caption-pass = { $you ->
    [true] A sua fileira está vazia, então você passa a vez.
   *[false] { $name } tem a fileira vazia e passa a vez.
}
caption-adds-seed = { $you ->
    [true] Você põe uma semente da sua reserva.
   *[false] { $name } põe uma semente da reserva.
}
caption-captures-facing = { $you ->
    [true] Você captura { count-seeds } para semear.
   *[false] { $name } captura { count-seeds } para semear.
}
caption-captures-in-all = { $you ->
    [true] Você captura { count-seeds } ao todo!
   *[false] { $name } captura { count-seeds } ao todo!
}
caption-house = { $you ->
    [true] Você perdeu a sua casa.
   *[false] { $name } perdeu a casa.
}
caption-house-waits = { $you ->
    [true] A sua casa! Parar e ficar com ela, ou semear as { count-seeds }?
   *[false] { $name } pode parar na casa ou semear as { count-seeds }.
}
caption-house-kept = { $you ->
    [true] Você para na sua casa.
   *[false] { $name } para na casa.
}
caption-house-stops = Uma jogada sem captura termina na casa.
caption-house-tax = Só duas sementes saem da casa.
caption-blocked = { $you ->
    [true] Takasia: você não pode semear a cova bloqueada.
   *[false] Takasia: { $name } não pode semear a cova bloqueada.
}
caption-blocked-stops = Numa cova bloqueada, a jogada termina.
caption-sows-next = O campo seguinte tem cidadãos, que são semeados também.
caption-captures-beyond = { $you ->
    [true] Uma cova vazia: você captura { $seeds } da seguinte!
   *[false] Uma cova vazia: { $name } captura { $seeds } da seguinte!
}
caption-mandarin = { $you ->
    [true] Você captura um mandarim e faz { $seeds } pontos!
   *[false] { $name } captura um mandarim e faz { $seeds } pontos!
}
caption-young-mandarin = Um mandarim jovem não pode ser capturado.
caption-refill = { $you ->
    [true] Os seus campos estão vazios: você paga um cidadão por campo.
   *[false] { $name } tem os campos vazios e paga um cidadão por campo.
}
caption-owes = { $you ->
    [true] Você teve de pedir emprestado e deve { $seeds }.
   *[false] { $name } teve de pedir emprestado e deve { $seeds }.
}
reward-again = De novo!
preview-sows = Esta jogada semeia { count-seeds }.
preview-banks = Esta jogada põe { count-seeds } no celeiro.
preview-captures = Esta jogada ganha { count-seeds }.
preview-takes = Esta jogada captura { count-seeds }.
preview-tuzdyk = Conquista um tuzdyk.
preview-house = Esvazia uma casa.
preview-blocked = Bloqueia uma cova por uma jogada.
preview-mandarin = Captura um mandarim.
preview-gives = O tuzdyk adversário recebe { count-seeds }.
preview-chain = { $n ->
    [0] Uma cadeia semeia mais { $n } vezes.
    [one] Uma cadeia semeia mais uma vez.
   *[other] Uma cadeia semeia mais { $n } vezes.
}
preview-chain-waits = Pode seguir-se uma cadeia.
preview-free-turn = Dá uma jogada extra.
preview-grand-slam = Uma colheita total não colhe nada.
preview-ends = Termina a partida.
preview-tap-again = Toque de novo para jogar.
preview-pick-direction = Para que lado? Toque numa seta.
preview-pick-end = Por qual ponta entram as sementes capturadas? Toque numa seta.
refused-game-over = A partida terminou.
refused-not-own = Essa cova é da fileira do outro jogador.
refused-empty = Essa cova está vazia.
refused-must-feed = A outra fileira está vazia: escolha uma cova cujas sementes cheguem lá.
refused-single-seed = Uma semente sozinha tem de esperar: escolha uma cova com mais.
refused-tuzdyk = Essa cova é o tuzdyk adversário.
refused-must-capture = Isso não captura nada. Quem pode capturar tem de capturar.
refused-nearer-end = Uma captura nas duas covas de uma ponta tem de entrar por essa ponta.
refused-front-row-first = A fileira de trás tem de esperar enquanto você puder jogar a da frente.
refused-keep-house = A casa tem de esperar enquanto você puder jogar outra cova.
refused-too-few-seeds = Uma jogada precisa de uma cova com duas sementes ou mais.
refused-inwards = Só resta essa cova na sua fileira da frente: semeie para dentro.
refused-blocked = Takasia: essa cova está bloqueada nesta jogada.
refused-endless = Essa jogada nunca acabaria, por isso não é permitida.
refused-other-board = Essa jogada não existe neste tabuleiro.
refused-chain-waits = Primeiro escolha entre continuar e parar.
refused-no-chain = Não há cadeia para continuar ou parar.
refused-computers-turn = Um momento: ainda não é a sua vez.
play-undo = Desfazer
play-redo = Refazer
play-again = Ver de novo
play-hint = Dica
play-sow-on = Continuar
play-stop = Parar
hint-pit = Tente a cova marcada.
hint-sow-on = Tente continuar.
hint-stop = Tente parar.
offer-end = Terminar e contar
offer-made = { $you ->
    [true] Você propõe terminar e contar.
   *[false] { $name } propõe terminar e contar.
}
offer-undo = { $you ->
    [true] Você pede para desfazer a jogada.
   *[false] { $name } pede para desfazer a jogada.
}
offer-declined = { $name } prefere continuar.
offer-accept = Aceitar
offer-play-on = Continuar
offer-majority = { $you ->
    [true] Você tem mais da metade e vai vencer. Parar ou continuar?
   *[false] { $name } tem mais da metade e vai vencer. Parar ou continuar?
}
offer-stop = Parar
engine-failed = O computador não consegue jogar. { $cause }
engine-retry = Repetir
engine-take-over = A dois
replay-first = Primeira jogada
replay-back = Jogada anterior
replay-play = Reproduzir as jogadas
replay-pause = Pausa
replay-next = Próxima jogada
replay-last = Última jogada

## The end
result-name = Resultado
result-wins = { $you ->
    [true] Você venceu!
   *[false] { $name } vence!
}
result-draw = Empate!
result-series = Partidas ganhas: { $wins }
result-draws = { $n ->
    [0] { $n } empates
    [one] { $n } empate
   *[other] { $n } empates
}
result-rematch = Revanche
result-next-opponent = Desafiar { $name }
result-consolation = Bem jogado. A próxima pode ser sua.
reason-empty-row = Uma fileira está vazia.
reason-starvation = { $you ->
    [true] Sem sementes, você leva o resto.
   *[false] Sem sementes, { $name } leva o resto.
}
reason-no-legal-move = Não é possível alimentar a fileira vazia.
reason-majority = Um celeiro tem mais da metade.
reason-stalemate = Impasse: a posição se repetiu.
reason-empty-board = O tabuleiro está vazio.
reason-empty-ends = As duas pontas estão vazias.
reason-cannot-pay = Não resta o bastante para encher os campos vazios.
reason-empty-front-row = { $you ->
    [true] Você ficou sem sementes na fileira da frente.
   *[false] { $name } ficou sem sementes na fileira da frente.
}
reason-cannot-move = { $you ->
    [true] Você ficou sem jogadas.
   *[false] { $name } ficou sem jogadas.
}
reason-agreed = Terminada por acordo.
reason-resigned = { $you ->
    [true] Você desistiu.
   *[false] { $name } desistiu.
}
reason-timeout = { $you ->
    [true] O seu tempo acabou.
   *[false] { $name } ficou sem tempo.
}
reason-cannot-win = { $you ->
    [true] Você já não podia vencer.
   *[false] { $name } já não podia vencer.
}
reason-leftover-own = Cada um fica com a sua fileira.
reason-leftover-other = Cada um leva a fileira do outro.
reason-leftover-nobody = As últimas sementes não contam para ninguém.

## What each character says after losing, and after winning
level-1-beaten = Uau! Quando eu crescer, quero ser como você!
level-1-consoles = Foi só sorte. Vamos jogar de novo?
level-2-beaten = Minhas folhas ainda tremem. Parabéns!
level-2-consoles = Foi divertido! Na próxima você me pega.
level-3-beaten = Você derrubou todas as minhas frutas!
level-3-consoles = Boa partida. Nós dois crescemos um pouco.
level-4-beaten = Que mão boa você tem para semear!
level-4-consoles = O que é bom demora a crescer. Tente de novo!
level-5-beaten = Tiro o chapéu para você.
level-5-consoles = Todo lavrador tem um ano fraco. Semeie de novo!
level-6-beaten = Essa colheita era minha! Bem jogado.
level-6-consoles = Você me fez suar por cada semente.
level-7-beaten = Em toda a minha vida, poucos conseguiram.
level-7-consoles = Perdi mil partidas para aprender esta.
level-8-beaten = A árvore mais velha se curva a você.
level-8-consoles = Eu também já fui semente. Volte sempre.

## New game
new-title = Nova partida
new-game = Jogo
new-opponent = Jogar contra
new-change = Mudar
new-friend = Dois jogadores
new-by-link = Por link
new-by-link-about = Jogue à distância: depois de cada vez você envia um link e recebe outro de volta.
new-players = Nomes e quem começa
new-person = Uma pessoa
new-near-seat = Este lado
new-far-seat = O outro lado
new-others-name = Nome do outro jogador
new-starter = Quem começa
new-starts = Começa: { $name }
new-by-lot = Cara ou coroa
new-customise = Personalizar
new-start = Início
new-even = Uniforme
new-shuffled = Misturado
new-play = Jogar
welcome-more-games = Mais jogos
app-loading = Carregando…
app-not-loaded = Não foi possível carregar esta parte do jogo. { $cause }
ours-title = Nossas regras
ours-invitation = Jogue Mancala como na sua família.
ours-place = Como jogamos em casa
ours-change = Mudar as regras
ours-about = Cada família joga Mancala de um jeito. Como é na sua?
ours-from-link = Alguém enviou para você um jeito de jogar Mancala. Você pode guardá-lo neste aparelho.
ours-name = Um nome para estas regras, se quiser
ours-seeds = Com quantas sementes começa cada cova?
ours-free-turn = A última semente no seu celeiro dá uma jogada extra?
ours-capture = A última semente numa cova vazia sua captura?
ours-chain = Você continua a semear quando a última semente cai sobre outras?
ours-empty-row = Qual é o efeito de uma fileira vazia?
ours-leftover = Para quem vão as últimas sementes?
ours-direction = Em que sentido você semeia?
ours-yes = Sim
ours-no = Não
ours-link = Link destas regras
ours-keep = Guardar regras
ours-forget = Apagar as regras
ours-forgotten = As regras foram apagadas. Para desfazer, toque em “{ ours-keep }”.
ours-replaces = Elas vão substituir “{ $name }”.

## Players of a device
players-title = Jogadores
players-about = Divide este aparelho com alguém? Cada jogador tem a sua figura, estrelas, lições e resultados. O primeiro fica com tudo o que já foi jogado.
players-unread = No momento não é possível ler os jogadores.
players-who = Quem vai jogar?
players-add = Adicionar
players-edit = Alterar
players-done = Pronto
players-remove = Remover
players-removed = Removido: { $name }
players-picture = Figura
players-colour = Cor
players-name = Nome, se quiser
players-hints = Dicas
players-undo = Desfazer jogadas
players-against = Contra
picture-fox = Raposa
picture-owl = Coruja
picture-frog = Sapo
picture-rabbit = Coelho
picture-lion = Leão
picture-elephant = Elefante
picture-cat = Gato
picture-bear = Urso
colour-green = Verde
colour-purple = Roxo
colour-red = Vermelho
colour-blue = Azul
colour-pink = Rosa
colour-teal = Turquesa
ladder-stars = { $n ->
    [0] { $n } estrelas
    [one] { $n } estrela
   *[other] { $n } estrelas
}
ladder-without-help = Mais uma se vencer sem dicas nem desfazer.
ladder-without-head-start = Mais uma se vencer sem vantagem.

## Head starts, clocks and matches
head-start-title = Vantagem
head-start-who = Quem começa com sementes no celeiro
head-start-nobody = Ninguém
head-start-fewer = Uma semente a menos
head-start-more = Uma semente a mais
head-start-offer = { $you ->
    [true] De novo, com { count-seeds } de vantagem
   *[false] De novo, com { count-seeds } de vantagem para { $name }
}
head-start-drop = De novo, sem vantagem
clock-title = Relógio
clock-none = Nenhum
clock-custom = Outro
clock-minutes = Minutos por jogador
clock-increment = Segundos somados por vez
clock-in-minutes = { $n } min
clock-in-seconds = { $n } s
clock-left = Tempo restante
clock-waits = A primeira jogada liga o relógio.
clock-low = { $you ->
    [true] O seu tempo está acabando.
   *[false] { $name } está quase sem tempo.
}
clock-pause = Pausa
clock-paused = Em pausa. O relógio está parado.
match-title = Relógio e confronto
match-length = Partidas
match-single = Uma partida
match-best-of = Melhor de { $n }
match-game = Partida { $n } de { $all }
match-fair-play = Jogo limpo
match-fair-play-about = Sem dicas, prévias nem análise até o fim. Para desfazer uma jogada, a outra pessoa precisa concordar.
match-no-analysis = Jogo limpo: esta partida poderá ser estudada quando terminar.
match-hide-counts = Ocultar os números das covas
match-counts-hidden = Sem números
match-link = Link desta configuração
match-link-about = Leia o código ou envie o link para começar igual em outros aparelhos.
match-next = Próxima partida
match-again = Novo confronto
match-won = { $you ->
    [true] Você venceu o confronto!
   *[false] { $name } venceu o confronto!
}
match-drawn = Confronto empatado!

## Menu, settings and sharing
menu-title = Menu
menu-learn = Aprender
menu-train = Treinar
menu-flip = Girar o tabuleiro
menu-resign = { $you ->
    [true] Desistir
   *[false] Desistir ({ $name })
}
menu-update-waits = Há uma nova versão pronta. A sua partida fica guardada.
menu-update = Atualizar
menu-offline-ready = Pronto para jogar offline.
menu-back-up = Suas partidas ficam só neste aparelho. Faça uma cópia em Ajustes.
settings-title = Ajustes
settings-speed = Velocidade
settings-theme = Tema
settings-seating = Como se sentam os dois jogadores
settings-confirm-taps = Um toque para ver, outro para jogar
settings-large-and-clear = Grande e nítido
settings-sound = Sons
settings-voice = Ler em voz alta
settings-set = Tabuleiro e sementes
settings-vibration = Vibração
settings-full-screen = Tela cheia
settings-leave-full-screen = Sair da tela cheia
settings-language = Idioma
settings-language-auto = O do navegador
settings-backups = Cópias de segurança
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Imediata
theme-auto = Automático
theme-light = Claro
theme-dark = Escuro
set-glass = Vidro e faia
set-nickernuts = Sementes e madeira
set-pebbles = Seixos na areia
set-kumalaks = Kumalaks em nogueira
set-cowries = Búzios num barco
set-chalk = Giz e seixos
set-auto = Conforme o jogo
seating-side-by-side = Lado a lado
seating-side-by-side-about = Tudo fica direito e no seu lugar.
seating-hand-over = De mão em mão
seating-hand-over-about = O tabuleiro gira para quem joga.
seating-face-to-face = Frente a frente
seating-face-to-face-about = Deite o tablet na mesa: cada metade fica virada para o seu jogador.
share-title = Compartilhar
share-about-puzzle = Este link abre o problema.
share-about = Este link abre a partida como está.
share-to-friend = Para jogar à distância, faça a sua jogada e envie este link. A outra pessoa joga do outro lado e envia outro de volta.
share-not-hosted = Esta cópia do jogo é um arquivo, por isso não tem um link que outros possam abrir. Eles podem colar este código em Importar.
share-too-long = Esta partida é longa demais para um link, que leva no máximo { $n } jogadas. Uma cópia em Ajustes a conserva.
share-code = Código desta partida
share-link = Link desta partida
share-qr = Código QR do link
share-copy = Copiar o link
share-send = Enviar…
share-copied = Copiado.
share-not-copied = O navegador recusou. Selecione o texto e copie-o.
link-own-name = Seu nome
link-friends-name = Nome do seu amigo
link-send = Enviar a jogada
link-invite = Enviar o convite
link-send-to = Agora envie o link para { $name }.
link-send-to-friend = Agora envie o link para o seu amigo.
link-awaits = Esperando o link de { $name }.
link-awaits-friend = Esperando o link do seu amigo.

## Pictures and snippets
embed-title = Incorporar
embed-preview = Prévia
embed-carrier = Inserir como
embed-element = Script
embed-frame = Iframe
embed-snippet = HTML para colar na sua página
embed-copy = Copiar o HTML
embed-not-hosted = Esta cópia do jogo é um arquivo. Troque example.org/mancala por um endereço onde o jogo esteja hospedado.
share-tab-link = Link
share-labels = Mostrar os nomes das covas
share-marks = Destacar covas
share-picture = Imagem
share-style = Estilo
share-colour = A cores
share-line-art = Desenho de linhas
share-save = Guardar como { $text }
share-not-saved = Não foi possível guardar a imagem: { $cause }
share-alt = Texto alternativo, para quem não a pode ver
embed-kind = Incorporar como
embed-kind-game = Jogo
embed-kind-replay = Repetição
embed-kind-diagram = Diagrama
embed-kind-puzzle = Problema
embed-opens = Abre
embed-at-start = No início
embed-here = Nesta posição
embed-solution = Solução
embed-solution-about = Escreva as jogadas e as respostas com { $pits }. Se ficar vazio, o computador avalia uma jogada.
embed-open = { $game }: abrir o tabuleiro
embed-try-frame = Se a sua página só mostrar um link, o script não pôde carregar. Escolha Iframe.

## Paper
paper-print = Imprimir
paper-worksheet = Ficha
paper-name = Nome:
paper-task = A sua fila é a de baixo. Escreva a cova a jogar e como continuaria.
paper-task-two-rows = As suas filas são as duas de baixo. Escreva a cova a jogar e como continuaria.
paper-task-directions = Acrescente L (esquerda) ou R (direita) para o sentido.
paper-answer = Resposta:
paper-answers = Soluções
paper-answers-about = As jogadas a encontrar estão a negrito, com as respostas entre elas.
paper-seeds = Feijões, contas ou pedrinhas servem de sementes. Sentem-se um de cada lado e sigam as setas.

## An embedded board
embed-restart = Recomeçar
embed-sound-on = Ligar o som
embed-sound-off = Desligar o som
embed-bad-attribute = Um atributo deste tabuleiro está errado. { $cause }
embed-not-a-move = “{ $text }” não é uma jogada: use { $pits }, r ou s.
embed-illegal-move = Não é possível jogar { $text }. { $cause }
embed-replaying = Não se pode jogar ao rever uma partida.
embed-unreadable = Não foi possível ler a partida guardada, que foi posta de lado. { $cause }
embed-cannot-save = Este navegador não deixa o tabuleiro guardar a partida. O jogo continua.
embed-ply = «{ $text }» não é «end» nem um número de jogadas de 0 a { $n }.
embed-not-a-pit = «{ $text }» não é uma cova: use { $pits }.
embed-bad-solution = A solução deste problema não pode ser jogada. { $cause }
embed-no-try = O problema não aceita jogadas agora.
embed-restarted = «Desfazer» recupera o jogo anterior.
embed-marked = Marcadas na fila de { $name }: { $pits }.
board-marked = Marcada.
quiz-find = Encontre a melhor jogada.
quiz-missed = ✗ Essa não. Tente de novo.
quiz-go-on = ✓ Certo. Continue!
quiz-solved = ✓ Certo. Resolvido!
quiz-answer = A solução: { $text }
quiz-reveal = Ver a solução

## My games
games-title = Minhas partidas
games-none = Ainda não há partidas. Todas as que você jogar, importar ou montar ficam guardadas aqui.
games-search = Buscar jogador ou evento
games-searching = Buscando…
games-count = { $n ->
    [0] { $n } partidas
    [one] { $n } partida
   *[other] { $n } partidas
}
games-any-game = Jogo
games-any-result = Resultado
games-your-turn = Sua vez
games-unsent = Falta enviar
games-their-turn = Esperando resposta
games-superseded = Vale outra versão desta partida
games-ongoing = Por terminar
games-south-won = Vitória do Sul
games-north-won = Vitória do Norte
games-all = Todas as partidas
games-collection = Coleção
games-collection-of = { $n ->
    [one] Coleção de { $n } partida
   *[other] Coleção de { $n } partidas
}
games-incomplete = Incompleta
games-incomplete-about = Esta importação foi interrompida. Importe o arquivo de novo para adicionar o resto.
games-pasted = Colado
games-last-analysis = Minha última análise
games-number = Partida { $n }
games-set-up = { $game }: minha análise
games-annotated = Com notas
games-result = { $n ->
    [0] { $text } após { $n } jogadas
    [one] { $text } após { $n } jogada
   *[other] { $text } após { $n } jogadas
}
games-row = { $game }: { $one } contra { $two }
games-players = { $one } contra { $two }
games-unfinished = { $n ->
    [0] Por terminar, { $n } jogadas
    [one] Por terminar, { $n } jogada
   *[other] Por terminar, { $n } jogadas
}
games-unreadable = Uma partida que não abre, guardada como está
games-resume = Retomar
games-replay = Rever
games-other-actions = Mais
games-delete = Apagar
games-deleted = { $n ->
    [one] Partida apagada.
   *[other] { $n } partidas apagadas.
}
games-bin = Lixeira
games-bin-about = As partidas apagadas ficam aqui até você esvaziar a lixeira. Elas não entram nas cópias.
games-bring-back = Devolver
games-empty-bin = Esvaziar a lixeira
games-empty-bin-about = Todas as partidas da lixeira serão perdidas para sempre.
games-delete-for-good = Apagar para sempre
games-bin-emptied = A lixeira está vazia.
games-results-changed = Ela não conta mais nas vitórias e derrotas.
games-undelete = Recuperar
games-undeleted = { $n ->
    [one] A partida voltou.
   *[other] { $n } partidas voltaram.
}
games-more = Mostrar mais
games-results = Resultados contra o computador
games-level = Nível
games-won = Vitórias
games-drawn = Empates
games-lost = Derrotas
games-saving = Guardando…
games-imported = { $n ->
    [0] Estas partidas já estavam aqui.
    [one] { $n } partida importada.
   *[other] { $n } partidas importadas.
}
games-export-all = Exportar tudo
games-export-collection = Exportar a coleção
games-export-found = Exportar estas partidas
games-exported = { $n ->
    [0] { $n } partidas estão nos seus downloads.
    [one] { $n } partida está nos seus downloads.
   *[other] { $n } partidas estão nos seus downloads.
}
games-left-out = { $n ->
    [one] { $n } que não abre ficou de fora.
   *[other] { $n } que não abrem ficaram de fora.
}
games-in-files = São demais para um arquivo, por isso há { $n }.
games-not-exported = Não foi possível exportar nada. { $cause }
games-back-up = Fazer cópia
games-backed-up = A cópia de segurança está nos seus downloads.
games-may-be-evicted = Este navegador pode apagar as partidas: faça uma cópia. Para mudar para o aplicativo: faça a cópia, instale e restaure lá.
games-restore = Restaurar
games-restored = { $n ->
    [0] Restaurado: { $n } partidas adicionadas.
    [one] Restaurado: { $n } partida adicionada.
   *[other] Restaurado: { $n } partidas adicionadas.
}
games-restored-other = Restaurado.
games-restored-later = { $n ->
    [one] { $n } partida atualizada.
   *[other] { $n } partidas atualizadas.
}
games-restored-forked = { $n ->
    [one] { $n } partida tinha aqui outras jogadas ou notas: as duas versões ficam guardadas.
   *[other] { $n } partidas tinham aqui outras jogadas ou notas: as duas versões ficam guardadas.
}
games-restored-unreadable = { $n ->
    [one] { $n } partida não abre e fica guardada como está.
   *[other] { $n } partidas não abrem e ficam guardadas como estão.
}
games-restored-players = { $n ->
    [one] { $n } jogador adicionado.
   *[other] { $n } jogadores adicionados.
}
games-restored-lessons = { $n ->
    [one] { $n } lição concluída adicionada.
   *[other] { $n } lições concluídas adicionadas.
}
games-restored-puzzles = { $n ->
    [one] { $n } problema resolvido adicionado.
   *[other] { $n } problemas resolvidos adicionados.
}
games-restore-cut-short = Uma restauração foi interrompida. Restaure a cópia de novo para adicionar o resto.
games-restored-training = As pontuações e o treino foram adicionados.
games-restored-renamed = Foram aplicadas mudanças mais recentes de jogadores ou coleções.
games-restored-settings = Os ajustes da cópia foram aplicados.
games-restored-our-rules = Isso inclui uma alteração posterior em “Nossas regras”.
games-not-a-backup = Esse arquivo não pode ser restaurado, e nada mudou. { $cause }
games-failed = O armazenamento não está disponível: { $cause }

## Notices and refusals
notice-bad-link = Não é possível abrir este link. { $cause }
notice-unknown-part = A parte “{ $text }” do link é desconhecida e foi ignorada.
notice-old-link = Esse link é antigo. Aqui está a partida como está agora.
notice-link-contradicts = Este link tem jogadas diferentes das da sua partida. Você vê a partida do link, e Minhas partidas guarda as duas.
notice-link-fits-several = Este link pode ser de várias das suas partidas, por isso abre uma nova. As outras não mudam.
notice-link-moves-for-you = Este link tem uma jogada sua que não foi feita neste aparelho.
notice-code-copied = Código copiado. Envie-o ao seu amigo, para colar em Importar.
notice-link-copied = Link copiado. Cole-o numa mensagem para o seu amigo.
notice-no-page = Não há nenhuma página em “{ $text }”.
notice-no-game = Essa partida não está neste aparelho.
notice-hidden-move = Uma cova foi escolhida em segredo. A partida poderá ser estudada quando os dois tiverem escolhido.
notice-cannot-save = Não é possível guardar esta partida ({ $cause }). Você pode continuar e guardá-la com Compartilhar.
notice-cannot-read = No momento não é possível ler suas partidas e ajustes ({ $cause }). Nada foi apagado.
notice-written-back = O navegador perdeu dados guardados. O que esta aba ainda tinha é guardado de novo. Uma cópia recupera o resto.
notice-game-aside = A sua última partida não abre e fica como está em Minhas partidas. { $cause }
notice-settings-aside = Não foi possível ler os seus ajustes, que foram postos de lado. { $cause }
notice-player-unreadable = Não foi possível ler um jogador, que fica como está guardado. { $cause }
notice-no-language = Não foi possível carregar esse idioma. { $cause }

## What is wrong with a link or a stored game
error-preset = Não existe o jogo “{ $text }”: escolha entre { $choices }.
error-other = { $text }
error-option = “{ $text }” não é uma opção de { $game }.
error-value = A opção { $option } não pode ser “{ $text }”: escolha entre { $choices }.
error-contradiction = A opção “{ $text }” tem dois valores diferentes.
error-position-parts = Uma posição tem { $n } covas, 2 celeiros e o lado que joga, unidos por “-”.
error-position-reserves = Uma posição tem { $n } covas, 2 reservas e o lado que joga, unidos por “-”.
error-position-count = Na posição, “{ $text }” não é um número de sementes.
error-position-side = Numa posição, o lado que joga é S, N ou X, e não “{ $text }”.
error-position-seeds = Uma posição tem no máximo { $n } sementes.
error-position-chain = Na posição, nenhuma cadeia pode estar à espera em “{ $text }”.
error-position-tuzdyk = Na posição, a cova { $pit } não pode ser um tuzdyk.
error-position-house = Na posição, a cova { $pit } não pode ser uma casa.
error-position-blocked = Na posição, a cova { $pit } não pode estar bloqueada.
error-position-mandarin = Na posição, { $pit } não pode ter um mandarim.
error-position-note = Na posição, “{ $text }” não pode vir depois do lado que joga.
error-position-result = Uma partida de Bao terminada acaba em X-S, X-N ou X-D, conforme o vencedor ou o empate.
error-position-debt = Um jogador pode dever no máximo { $n }.
error-position-unlent = Um jogador não pode dever mais do que o outro ganhou.
error-position-no-reserve = Este jogo não tem sementes na reserva.
error-position-one-hand = Duas mãos ao mesmo tempo exigem a opção opening=together.
error-position-too-much-worth = Uma posição vale no máximo 105, incluindo os mandarins.
error-position-no-chains = A posição tem uma cadeia à espera, o que exige a opção chain=optional.
error-not-a-move = A jogada { $n }, “{ $text }”, não é { $pits }, r nem s.
error-illegal-move = A jogada { $n }, { $text }, é ilegal. { $cause }
error-too-many-moves = Um link tem no máximo { $n } jogadas.
error-seal = A parte “sealed” está danificada: “{ $text }” não corresponde a nenhuma jogada.
error-end = O final “{ $text }” não é agreed, south-resigned, north-resigned, south-timeout nem north-timeout.
error-end-after-end = Há um final indicado, mas as jogadas já terminaram a partida.
error-seat = O lugar { $side } é “human” ou um nível de 1 a 8, e não “{ $text }”.
error-view = A vista é south ou north, não “{ $text }”.
error-long-id = A parte “game” tem no máximo { $n } caracteres.
error-clock = Um relógio dá de 1 a { $most } segundos a cada um e até { $n } por vez, como 300+3, e não “{ $text }”.
error-newer = Os dados vêm de uma versão mais recente do jogo.
error-too-large = O tamanho passa de { $n } MB.
error-damaged = Os dados estão danificados: { $text }

## The rules page
rules-title = Regras
rules-own = Regras da casa
rules-seeds-each = { count-seeds } por cova
rules-goal = Cada jogador tem uma fileira de seis covas e o celeiro à sua direita. No fim, vence o celeiro mais cheio.
rules-goal-kazan = Cada jogador tem uma fileira de { $n } covas, os otaus, numeradas a partir da sua esquerda. O seu celeiro, o kazan, fica ao lado, no meio do tabuleiro. No fim, vence o kazan mais cheio.
rules-goal-mirrored = Cada jogador tem uma fileira de { $n } covas e o celeiro à sua esquerda. No fim, vence o celeiro mais cheio.
rules-goal-bao = Cada jogador tem duas fileiras de oito covas: a da frente, no meio do tabuleiro, e a de trás. Não há celeiros. Você vence se esvaziar a fileira da frente do adversário ou se o deixar sem jogadas.
rules-goal-oanquan = Cada jogador tem cinco covas, os campos, e as sementes se chamam cidadãos. As duas pontas do tabuleiro não são de ninguém, e cada uma começa com uma pedra grande, o mandarim. Vence quem tiver mais no fim.
rules-start = Cada cova começa com { count-seeds }.
rules-start-bao = Cada jogador começa com 6 sementes na cova quadrada, a casa, e 2 em cada uma das duas covas à direita dela. As outras 22 esperam na reserva.
rules-start-uneven = Esta partida começa de uma posição própria, com { count-seeds } ao todo.
rules-shuffle = Um começo igual favorece quem inicia, por isso misture antes: espalhe as sementes de uma fileira de modo desigual e dê à outra os mesmos números, contados a partir da esquerda de cada jogador.
rules-sowing = Semear
rules-direction-counter-clockwise = Escolha uma cova da sua fileira. As sementes caem uma a uma, no sentido anti-horário, nas covas das duas fileiras e no seu celeiro, nunca no outro.
rules-direction-clockwise = Escolha uma cova da sua fileira. As sementes caem uma a uma, no sentido horário, nas covas das duas fileiras e no seu celeiro, nunca no outro.
rules-free-turn-on = Se a última semente cair no seu celeiro, você joga de novo.
rules-free-turn-off = Não há jogada extra: a última semente no seu celeiro termina a sua vez.
rules-capture-always = Se a última semente cair numa cova vazia da sua fileira, vai para o seu celeiro com todas as sementes em frente, mesmo que não haja nenhuma.
rules-capture-facing = Se a última semente cair numa cova vazia da sua fileira e a cova em frente tiver sementes, todas vão com ela para o seu celeiro.
rules-capture-off = Nada é capturado: a última semente numa cova vazia termina a sua vez.
rules-capture-seed-stays = Se a última semente cair numa cova vazia da sua fileira, as sementes em frente vão para o seu celeiro. A sua fica onde está.
rules-chain-off = Não há cadeias: a última semente que cai sobre outras termina a sua vez.
rules-chain-optional = Se a última semente cair sobre outras, em qualquer fileira, você escolhe: pegar todas e continuar a semear, ou parar. A última semente de uma cadeia conta como qualquer última semente. Uma jogada não acaba enquanto a sua cadeia espera. Se uma fileira estiver vazia nesse momento, continuar pode enchê-la de novo, e parar pode terminar a partida.
rules-chain-forced = Se a última semente cair sobre outras, em qualquer fileira, você pega todas e continua a semear, até terminar numa cova vazia ou no seu celeiro.
rules-end = O fim
rules-empty-row-ends = A partida termina quando uma jogada deixa uma fileira vazia.
rules-empty-row-waits = A partida termina quando quem vai jogar não tem sementes. Até lá, uma fileira vazia pode voltar a receber sementes.
rules-store-leftover-own = Cada um junta ao celeiro as sementes da sua fileira.
rules-store-leftover-finisher = O dono da fileira vazia leva todas as sementes que restam.
rules-store-leftover-nobody = As sementes que restam no tabuleiro não contam para ninguém.
rules-sow-harvest = Escolha uma cova da sua fileira. As sementes caem uma a uma, no sentido anti-horário, nas covas das duas fileiras. Nada é semeado nos celeiros, e a vez alterna sempre.
rules-lap = Uma volta completa
rules-skip-origin = Doze sementes ou mais dão a volta toda. A cova de onde saíram é sempre saltada.
rules-harvest = Colheita
rules-twos-and-threes = Se a última semente deixar uma cova da outra fileira com 2 ou 3, você a colhe. Depois colhe a anterior se tiver 2 ou 3, e assim por diante, nessa fileira.
rules-grand-slam-captures = Uma colheita pode esvaziar a fileira inteira.
rules-grand-slam-no-capture = Uma jogada que colheria todas as sementes dessa fileira é permitida, mas não colhe nada.
rules-starvation-reap = Ninguém é obrigado a alimentar o outro. Mas quem tiver a fileira vazia na sua vez fica com todas as sementes que restam, e a partida termina.
rules-starvation-feed = Se a outra fileira estiver vazia, você tem de pôr lá uma semente. Quando não há jogada válida, a partida termina e cada um fica com a sua fileira.
rules-majority-play-on = Mais da metade das sementes garante a vitória. Você pode parar aí ou continuar.
rules-majority-ends = A partida termina quando um celeiro tem mais da metade das sementes.
rules-stalemate = Se uma posição se repetir com sementes nas duas fileiras, a partida termina em impasse. Quando poucas sementes só dão voltas, também podem combinar terminar e contar.
rules-leftover-nobody = Depois desses finais, as sementes que ficam no tabuleiro não contam para ninguém.
rules-leftover-own = Depois desses finais, cada um fica com as sementes da sua fileira.
rules-sow-mangala = Escolha uma cova (kuyu) da sua fileira. Uma semente fica nela, e as outras caem uma a uma, no sentido anti-horário, nas covas das duas fileiras e no seu celeiro (hazine). Uma semente sozinha apenas avança.
rules-even-title = Covas pares
rules-even = Se a sua última semente deixar par uma cova da outra fileira, você captura todas as sementes dela.
rules-end-mangala = A partida termina quando uma fileira fica vazia. O dono dela leva todas as sementes restantes, mesmo que uma captura adversária a tenha esvaziado.
rules-sow-kazan = Escolha uma cova da sua fileira. Uma semente fica nela, e as outras caem uma a uma, no sentido anti-horário, nas covas das duas fileiras. Uma semente sozinha apenas avança. Nada é semeado nos kazans, e a vez alterna sempre.
rules-tuzdyk-title = O tuzdyk
rules-tuzdyk = Se a sua última semente deixar com 3 uma cova da outra fileira, você leva essas sementes, e a cova passa a ser o seu tuzdyk até o fim da partida.
rules-tuzdyk-limits = Você só pode ter um. Não pode ser a cova 9 nem ter o número do tuzdyk adversário. Nesse caso, as três sementes ficam.
rules-toll-title = Semear num tuzdyk
rules-toll = Toda semente que cai num tuzdyk vai para o kazan do dono, seja quem for que semeie.
rules-end-kazan = Ninguém tem de alimentar o outro. A partida termina quando quem deve jogar não tem sementes.
rules-notation-title = Anotar as jogadas
rules-notation = Uma jogada é o número da primeira cova e o da última. Depois de uma captura vem o novo total do kazan, como em 65(10). Um X marca um tuzdyk.
rules-sow-ouril = Escolha uma cova da sua fileira. As sementes caem uma a uma, no sentido anti-horário, nas covas das duas fileiras. Nada é semeado nos celeiros.
rules-single-waits = Você não pode jogar uma semente sozinha enquanto puder jogar uma cova com mais. Alimentar vem primeiro: se só sementes sozinhas podem alimentar a outra fileira, você pode jogá-las.
rules-slam-again = Se você colher todas as sementes da outra fileira, joga de novo e tem de alimentá-la.
rules-shot-title = Atirar
rules-shot = Se a última semente cair numa cova vazia da sua fileira e a cova em frente tiver sementes, você atira: todas vão com ela para o seu celeiro. Ao terminar em qualquer cova vazia, a sua mão “morre”, e a sua vez acaba.
rules-shot-after-store = Você só pode atirar se tiver passado pelo seu celeiro desde a última vez que escolheu uma cova.
rules-opening-together = Os dois começam ao mesmo tempo. Cada um escolhe uma cova em segredo, e as duas mãos semeiam no mesmo ritmo. Se uma mão termina no próprio celeiro, a outra espera que ela escolha de novo. Quando uma mão morre, a outra termina a jogada. Depois joga a que morreu primeiro, e daí em diante os jogadores se alternam. Se as duas morrem juntas, joga o primeiro jogador.
rules-opening-alternate = Os jogadores se alternam desde o começo.
rules-end-congkak = Quem tem a fileira vazia passa a vez. A partida termina quando todas as covas estão vazias.
rules-sources-title = Onde as fontes divergem
rules-sources-congkak = Os torneios da Malásia só permitem atirar depois de passar pelo celeiro, como no Congkak daqui. O Sungka não exige isso. Muitas famílias continuam em rodadas, com covas “queimadas”, mas os torneios recomeçam do zero, e este jogo também. Nenhuma fonte resolve o choque de duas mãos. Aqui, se as duas terminam na mesma cova, o dono dela continua a semear e a outra mão morre. Se atiram uma na outra, cada uma ganha uma semente.
rules-words-congkak = Em malaio, a cova é kampung; o celeiro, rumah; e a semente, buah. Atirar é tembak, e morrer é mati.
rules-words-sungka = Em filipino, a cova é bahay, e o celeiro é ulo. Em javanês, são sawah e lumbung.
rules-sow-bao = Escolha uma cova sua com duas sementes ou mais, e um sentido. As sementes caem uma a uma, dando a volta nas suas duas fileiras.
rules-relay-bao = Se a última semente cair sobre outras e não capturar nada, você pega todas e continua a semear. A última semente numa cova vazia termina a sua vez.
rules-capture-bao = Se o primeiro punhado terminar sobre outras sementes na sua fileira da frente e a cova oposta tiver sementes, você captura as da cova oposta. Elas são semeadas na sua fileira da frente, a partir de uma ponta. Os punhados seguintes dessa jogada também podem capturar. Um punhado de mais de 15 sementes nunca começa uma captura.
rules-nearer-end = Uma captura nas duas covas de uma ponta entra por essa ponta. As outras entram de modo que a sua mão siga no mesmo sentido.
rules-must-capture = Se houver jogadas que comecem com uma captura, você tem de fazer uma delas.
rules-takasa-title = Uma jogada sem captura
rules-takasa = Uma jogada que não começa com uma captura é uma takasa, e também não captura depois. Ela tem de começar na fileira da frente, se for possível. Se todas as sementes da sua fileira da frente estiverem na cova de uma ponta, elas têm de ir para dentro.
rules-first-stage-title = A primeira fase
rules-first-stage = Enquanto tiver reserva, você começa cada jogada pondo uma semente dela numa cova da frente que não esteja vazia. Se a cova oposta tiver sementes, você as captura. Nas quatro covas do meio, você escolhe a ponta por onde elas entram.
rules-first-stage-takasa = Se nenhuma cova puder capturar, você semeia, para qualquer lado, a cova em que pôs a semente. Depois de perder a casa, só pode escolher uma semente sozinha se nenhuma cova da frente tiver mais.
rules-house-title = A casa
rules-house = A casa é sua até ser esvaziada pela primeira vez, por você ou por uma captura. Na primeira fase, ela tem dois poderes enquanto tiver seis sementes ou mais. Uma takasa que termina nela não continua. Uma jogada de captura que termina nela, sem nada para capturar, deixa você escolher: parar, ou semear a casa e perdê-la.
rules-house-tax = Uma casa assim só pode começar uma takasa se o resto da sua fileira da frente estiver vazio. Nesse caso, só duas sementes saem dela.
rules-takasia-title = Takasia
rules-takasia = Com as duas reservas vazias, uma takasa pode bloquear uma cova. O adversário tem de ficar sem capturas, e todas as capturas que você ameaça têm de levar primeiro a mesma cova. Por uma jogada, o adversário não pode semear essa cova, e a última semente que cair nela fica ali. Nunca se bloqueia uma casa com seis ou mais, nem a única cova da frente com sementes, nem a única com duas ou mais.
rules-end-bao = Você vence assim que a fileira da frente do adversário fica vazia, ou quando ele não tem jogadas.
rules-notation-bao = Uma jogada é a fileira, a cova e um sentido, como em A7L. A é a fileira da frente e B a de trás, em minúsculas para o segundo jogador. As covas e os sentidos (L, esquerda; R, direita) são vistos do lado de quem joga. Numa captura a partir da reserva, a letra indica a ponta por onde as sementes entram. * marca uma takasa, e ** a jogada de quem tem uma cova bloqueada. > semeia a casa, e s indica parar nela.
rules-sources-bao = Estas são as regras de campeonato de Zanzibar, como Alex de Voogt e Jeroen Donkers as registraram. Outras fontes divergem em três pontos: a casa com menos de seis sementes, a parada na casa com a reserva já vazia e a obrigação de capturar depois de fazer uma takasia.
rules-sources-kujifunza = É o Bao sem reserva, sem casa e sem takasia. O resto segue as regras de campeonato de Zanzibar.
rules-decisions-bao = Nenhuma fonte diz o que fazer se o jogo nunca acabar. Aqui, uma posição que se repete dá empate, e uma jogada de mais de 1.000 punhados não é permitida.
rules-words-bao = Em suaíli, a semente é kete; a cova, shimo; a cova da ponta, kichwa; e a casa, nyumba. Capturar é kula. A primeira fase é namua, e a segunda é mtaji.
rules-sow-oanquan = Escolha um campo seu e um sentido. Os cidadãos caem um a um ao redor do tabuleiro, também nas pontas. Depois olhe a cova seguinte. Se for um campo com cidadãos, de qualquer lado, você pega todos e continua a semear. Se for uma ponta com alguma coisa dentro, a sua vez termina.
rules-capture-oanquan = Se a cova seguinte estiver vazia, você captura tudo o que há na que vem depois. Enquanto vierem outra vazia e outra cheia, continua a capturar. Duas covas vazias seguidas não dão nada. Depois a sua vez termina.
rules-gap-any = Uma ponta vazia conta como cova vazia.
rules-gap-field = Só um campo vazio permite capturar. Uma ponta vazia termina a sua vez.
rules-mandarin-title = Os mandarins
rules-mandarin-10 = Um mandarim é capturado com os cidadãos que estão com ele, e vale dez.
rules-mandarin-5 = Um mandarim é capturado com os cidadãos que estão com ele, e vale cinco.
rules-young-open = Ele pode ser capturado mesmo com poucos cidadãos ao lado, ou nenhum.
rules-young-safe = Com menos de cinco ao lado, ele é jovem e não pode ser capturado.
rules-refill-title = Campos vazios
rules-refill = Se na sua vez todos os seus campos estiverem vazios, você tira cinco cidadãos do que já ganhou e põe um em cada campo. O que faltar, você pede emprestado. A dívida aparece como placar abaixo de zero, e é paga com as suas próximas capturas.
rules-end-oanquan = A partida termina quando as duas pontas estão vazias, ou quando os dois jogadores juntos não têm o bastante para encher os campos vazios. Cada um fica então com os cidadãos dos seus campos. O que resta nas pontas não conta para ninguém.
rules-sources-oanquan = O valor do mandarim, a regra dos mandarins jovens e a captura depois de uma ponta vazia mudam de família para família. Você pode escolher tudo isso em Personalizar, dentro de Nova partida. Nenhuma fonte diz o que fazer se o jogo nunca acabar. Aqui, a partida termina se uma posição se repetir ou se uma dívida for passar de 100.
rules-words-oanquan = Em vietnamita, o cidadão é dân; o mandarim, quan; e o campo, ô. Semear é rải, capturar é ăn, e pedir emprestado é vay.
rules-controls = Toque, mouse e teclado
rules-pointer = Toque ou clique numa cova para jogá-la. Aponte ou segure para ver o que ela faria. Toque no tabuleiro para saltar uma animação.
rules-directions = Quando uma cova pode ir para os dois lados, toque nela e depois numa seta, ou deslize o dedo a partir dela. Com o mouse, clique na metade da cova que fica para esse lado.
rules-keys = Tab e as setas passam de cova em cova, e Enter joga uma. Os números jogam as suas covas em ordem, R continua, S para, U desfaz, Y refaz, L mostra de novo a última jogada e B lê o tabuleiro no leitor de tela. Se uma cova admite os dois sentidos, as setas escolhem em seguida.

## Study: what its screens share
study-back = Voltar
study-done = Concluído
study-south = Sul
study-north = Norte
study-missed = Essa não.

## Hints. A “why” follows “Try the marked pit.” or “The best move was C.”, and “it” is that move. A “look” must not give the move away.
hint-again = Toque em Dica de novo para ver a jogada.
hint-wins-surely = Com o melhor jogo, você vence.
hint-wins = Com o melhor jogo, vence por { count-seeds }.
hint-draws = Com o melhor jogo, dá empate.
hint-best = É a melhor jogada a longo prazo.
look-win = Daqui você pode vencer a partida.
look-capture = Procure uma captura.
look-harvest = Procure uma cova com 1 ou 2 para colher.
look-even = Procure uma cova ímpar que você possa deixar par.
look-sweep = Você pode levar várias covas de uma vez.
look-lap = Uma cova pode dar a volta e capturar.
look-kroo = É hora de semear a sua cova grande.
look-mandarin = Você pode capturar um mandarim.
look-setup = Uma jogada extra pode levar a uma captura.
look-turn = Procure uma jogada extra.
look-turns = Na ordem certa, você ganha várias jogadas extras.
look-clearing = Comece as jogadas extras perto do seu celeiro.
look-chain = Procure uma cadeia longa.
look-tuzdyk = Você pode buscar um tuzdyk.
look-combination = Uma jogada calma agora ganha sementes depois.
look-ending = Pense em quem leva as últimas sementes.
look-starving = Pense em quem vai ficar sem jogadas.
look-rescue = Há sementes em perigo. Salve-as.
look-overload = Há sementes em perigo. Atrapalhe a cova que mira nelas.
look-denial = O adversário está prestes a conquistar um tuzdyk.
look-safety = A maioria das jogadas expõe sementes. Ache uma mais segura.
look-threat = Você pode ameaçar algumas sementes.
look-fork = Você pode criar duas ameaças de uma vez.
look-building = Aumente a sua cova grande.
look-hoarding = Guarde as sementes do seu lado.
look-waiting = Poupe jogadas que não passam sementes ao adversário.
look-squeeze = Tire as jogadas de espera do adversário.
look-race = Quem esvazia a fileira primeiro leva o resto. Corra.
look-house = Não perca a sua casa.
look-front = Mantenha cheia a sua fileira da frente.
why-forced = É a sua única jogada.
why-win = Isso vence a partida.
why-win-later = Isso leva à vitória em poucas jogadas.
why-capture = Isso captura { count-seeds }.
why-harvest = Isso colhe { count-seeds }.
why-even = Isso deixa uma cova par e captura { count-seeds }.
why-sweep = Isso leva { count-seeds } de várias covas de uma vez.
why-lap = Isso dá a volta no tabuleiro e captura { count-seeds }.
why-kroo = A cova grande dá a volta toda e colhe { count-seeds }.
why-mandarin = Isso captura um mandarim e faz { $seeds } pontos ao todo.
why-setup = Você joga de novo e pode então capturar { count-seeds }.
why-turn = Isso dá uma jogada extra.
why-turns = Isso começa uma série de jogadas extras que rende { count-seeds }.
why-clearing = Isso esvazia primeiro a cova junto ao celeiro. Depois, as jogadas extras rendem { count-seeds }.
why-chain = Nesta vez, você pode ganhar { count-seeds }.
why-long-turn = Isso começa uma vez longa, em que você ganha pelo menos { count-seeds }.
why-tuzdyk = Assim você pode conquistar um tuzdyk.
why-combination = Depois das melhores respostas, você pode ganhar { count-seeds } numa só vez.
why-ending = Isso leva ao fim, e a contagem dá { count-seeds } a você.
why-starving = Logo alguém fica sem jogadas, e você leva { count-seeds } do tabuleiro.
why-rescue = O adversário ia levar { count-seeds }, e agora não pode.
why-overload = Isso aumenta a cova que ia levar { count-seeds }, e agora ela erra o alvo.
why-denial = Isso impede o adversário de conquistar um tuzdyk agora.
why-safety = { $seeds ->
    [0] Isso não deixa nada para o adversário levar.
   *[other] Depois disso, o adversário só pode levar { count-seeds } de imediato.
}
why-threat = Isso ameaça levar { count-seeds } na próxima vez.
why-fork = Isso cria duas ameaças. Seja qual for a resposta, você pode levar pelo menos { count-seeds }.
why-building = Isso aumenta a sua cova grande para { count-seeds }.
why-hoarding = Isso não passa nenhuma semente ao adversário.
why-waiting = { $seeds ->
    [one] Você fica com { $seeds } jogada de espera, que não passa sementes ao adversário.
   *[other] Você fica com { $seeds } jogadas de espera, que não passam sementes ao adversário.
}
why-squeeze = { $seeds ->
    [0] O adversário fica sem jogada de espera que guarde todas as sementes dele.
    [one] O adversário fica só com { $seeds } jogada de espera.
   *[other] O adversário fica só com { $seeds } jogadas de espera.
}
why-race = { $seeds ->
    [one] Se nada atrapalhar, você pode então esvaziar a sua fileira em { $seeds } jogada e levar o resto.
   *[other] Se nada atrapalhar, você pode então esvaziar a sua fileira em { $seeds } jogadas e levar o resto.
}
why-house = Isso mantém a sua casa, com { count-seeds }.
why-front = Isso mantém { count-seeds } na sua fileira da frente.

## What is wrong with a move. “It” is the move that was played.
allowed-win = Isso deixa o adversário terminar a partida e vencer.
allowed-capture = Isso deixa o adversário capturar { count-seeds }.
allowed-harvest = Isso deixa o adversário colher { count-seeds }.
allowed-even = Isso deixa o adversário tornar par uma cova e capturar { count-seeds }.
allowed-sweep = Isso deixa o adversário levar { count-seeds } de várias covas de uma vez.
allowed-lap = Isso deixa o adversário dar a volta no tabuleiro e capturar { count-seeds }.
allowed-kroo = Isso deixa a cova grande do adversário dar a volta toda e colher { count-seeds }.
allowed-mandarin = Isso deixa o adversário capturar um mandarim e fazer { $seeds } pontos ao todo.
allowed-setup = Isso deixa o adversário jogar de novo e então capturar { count-seeds }.
allowed-turn = Isso dá uma jogada extra ao adversário.
allowed-turns = Isso dá ao adversário uma série de jogadas extras que rende { count-seeds }.
allowed-clearing = Isso dá ao adversário uma série de jogadas extras que rende { count-seeds }.
allowed-chain = Isso deixa o adversário ganhar { count-seeds } numa só vez.
allowed-long-turn = Isso deixa o adversário ganhar pelo menos { count-seeds } numa só vez.
allowed-tuzdyk = Isso deixa o adversário conquistar um tuzdyk.
allowed-combination = Pouco depois, o adversário pode ganhar { count-seeds } numa só vez.
allowed-ending = Isso leva ao fim, e a contagem dá { count-seeds } ao adversário.
allowed-starving = Logo alguém fica sem jogadas, e o adversário leva { count-seeds } do tabuleiro.
spent-hoarding = Isso passa { count-seeds } ao adversário.
spent-building = Isso gasta a sua cova grande de { count-seeds } e não colhe nada.
spent-house = Isso abre mão da sua casa.

## The names of ideas: the themes of puzzles, and the units of the course
idea-forced = Jogada única
idea-win = Vencer a partida
idea-capture = Capturas
idea-harvest = Covas com 1 ou 2
idea-even = Par e ímpar
idea-sweep = Várias covas de uma vez
idea-lap = Captura após uma volta
idea-kroo = A hora da cova grande
idea-mandarin = Mandarins
idea-setup = Jogada extra e captura
idea-turn = Jogadas extras
idea-turns = A ordem das jogadas extras
idea-clearing = A cova junto ao celeiro
idea-chain = Cadeias longas
idea-tuzdyk = Conquistar um tuzdyk
idea-combination = Pensar adiante
idea-ending = Terminar na hora certa
idea-starving = Ficar sem jogadas
idea-rescue = Salvar as sementes
idea-overload = Sobrecarregar uma cova
idea-denial = Impedir um tuzdyk
idea-safety = Jogadas seguras
idea-threat = Ameaças
idea-fork = Duas ameaças de uma vez
idea-building = Formar uma cova grande
idea-hoarding = Guardar as sementes
idea-waiting = Jogadas de espera
idea-squeeze = Tirar jogadas de espera
idea-race = A corrida para esvaziar
idea-house = A casa
idea-front = A fileira da frente

## Lessons
lesson-title = Aprender a jogar
lesson-offer = Aprender
lesson-about = Escolha um jogo e aprenda jogando, uma ideia de cada vez. Cada um leva cerca de dois minutos.
lesson-step = Passo { $n } de { $all }
lesson-skipped = Muito bem! Você pulou o passo { $n }. Jogue-o para terminar a lição.
lesson-go-to = Passo { $n }
lesson-again = De novo
lesson-skip = Pular
lesson-next = Próximo
lesson-sow-to-store = Semear
lesson-sow-to-store-task = O seu lado é o vermelho, com o sol. Toque na cova que a seta aponta para semear.
lesson-sow-to-store-done = Caiu uma semente em cada cova e no seu celeiro. Vence o celeiro mais cheio.
lesson-free-turn = Uma jogada extra
lesson-free-turn-task = Ache a cova cuja última semente cai bem no seu celeiro.
lesson-free-turn-done = A última semente no seu celeiro deixa você jogar de novo. Procure sempre por isso!
lesson-no-free-turn = Sem jogada extra
lesson-no-free-turn-task = Jogue a cova marcada. A última semente cai bem no seu celeiro.
lesson-no-free-turn-done = Com estas regras, a sua vez termina mesmo assim.
lesson-capture = Uma captura
lesson-capture-task = Ache a cova cuja última semente cai na sua cova vazia, em frente a 6 sementes.
lesson-capture-done = Essa semente e todas as que estão em frente vão para o seu celeiro. Cuidado: o adversário pode fazer o mesmo.
lesson-seed-stays-done = As sementes em frente vão para o seu celeiro, e a sua fica. Cuidado: o adversário pode fazer o mesmo.
lesson-lone-capture = Capturar uma semente
lesson-lone-capture-task = A cova marcada termina numa cova vazia, sem nada em frente. Experimente.
lesson-lone-capture-done = Neste jogo, a última semente é capturada mesmo sem nada em frente.
lesson-forced-chain = A avalanche
lesson-forced-chain-task = Jogue a cova marcada e veja a última semente cair sobre outras.
lesson-forced-chain-done = Você pega todas e continua a semear, até a última semente cair numa cova vazia ou no seu celeiro.
lesson-optional-chain = Continuar ou parar
lesson-optional-chain-task = Jogue a cova marcada. A última semente cai sobre outras, então escolha Continuar.
lesson-optional-chain-done = Sempre que a última semente cai sobre outras, você pode semear todas ou parar.
lesson-chain-to-store = Seguir a cadeia
lesson-chain-to-store-task = Ache uma cova que comece uma cadeia que termina no seu celeiro.
lesson-chain-to-store-done = Uma cadeia que termina no seu celeiro também dá uma jogada extra.
lesson-empty-row = O fim
lesson-empty-row-task = A partida termina quando uma fileira fica vazia. Jogue a sua última cova.
lesson-empty-row-done = Cada um junta a sua fileira ao celeiro, e o seu está mais cheio. Já pode jogar!
lesson-waiting-row = O fim
lesson-waiting-row-task = A partida termina quando chega a sua vez e a sua fileira está vazia. Jogue a sua última cova.
lesson-rest-for-nobody-done = As sementes que restam não contam para ninguém, e o seu celeiro está mais cheio. Já pode jogar!
lesson-sow-round = Semear
lesson-sow-round-task = O seu lado é o vermelho, com o sol. Toque na cova que a seta aponta para semear.
lesson-sow-round-done = Caiu uma semente em cada cova e nenhuma no celeiro. Os celeiros guardam a colheita, e vence o mais cheio.
lesson-harvest = A colheita
lesson-harvest-task = Ache a cova cuja última semente deixa uma cova da outra fileira com 2 ou 3.
lesson-harvest-done = Essas sementes são a sua colheita. Proteja as suas covas com 1 ou 2!
lesson-chained-harvest = Uma colheita maior
lesson-chained-harvest-task = As covas logo antes da última também contam, enquanto tiverem 2 ou 3. Colha três covas de uma vez.
lesson-chained-harvest-done = A colheita segue para trás até uma cova com sementes de menos ou de mais.
lesson-skip-origin = Uma volta completa
lesson-skip-origin-task = Doze sementes ou mais dão a volta toda. Jogue a cova marcada e fique de olho nela.
lesson-skip-origin-done = A cova de partida é saltada, por isso fica vazia.
lesson-starvation = A fome
lesson-starvation-task = Você está atrás. Dê a sua última semente e veja o que acontece.
lesson-starvation-done = A sua vez chegou com a fileira vazia, então você colhe tudo o que resta. Nunca deixe o adversário com fome!
lesson-feed = Alimentar
lesson-feed-task = A outra fileira está vazia, e você tem de alimentá-la. Ache a cova cujas sementes chegam lá.
lesson-feed-done = Se nenhuma cova puder alimentá-la, a partida termina e você fica com as sementes da sua fileira.
lesson-grand-slam = A colheita total
lesson-grand-slam-task = A cova marcada colheria todas as sementes da outra fileira. Experimente.
lesson-grand-slam-done = A jogada vale, mas não colhe nada: o adversário precisa ter com que jogar.
lesson-stalemate = O impasse
lesson-stalemate-task = Estas duas sementes andaram uma atrás da outra pelo tabuleiro. Semeie mais uma vez.
lesson-stalemate-done = A mesma posição voltou: a partida termina e os celeiros decidem. Já pode jogar!
lesson-single-waits = As sementes sozinhas esperam
lesson-single-waits-task = Uma semente sozinha não se move enquanto uma cova tiver mais. Encontre a cova que você pode jogar.
lesson-single-waits-done = As sementes sozinhas só se movem quando não há outra jogada.
lesson-slam-again = A colheita total
lesson-slam-again-task = A cova marcada colhe todas as sementes da outra fileira. Jogue-a e depois alimente essa fileira.
lesson-slam-again-done = Depois de uma colheita total você joga de novo, para o adversário ter com que jogar.
lesson-leave-one = Semear
lesson-leave-one-task = O seu lado é o vermelho, com o sol. Toque na cova que a seta aponta para semear.
lesson-leave-one-done = Uma semente ficou. As outras caíram uma em cada cova e no seu celeiro. Vence o celeiro mais cheio.
lesson-even = Covas pares
lesson-even-task = Encontre a cova cuja última semente deixa par uma cova da outra fileira.
lesson-even-done = Você leva a cova inteira. Proteja as suas covas ímpares!
lesson-empty-takes-all = O fim
lesson-empty-takes-all-task = Você está atrás. Jogue a sua última semente e veja o que acontece.
lesson-empty-takes-all-done = Quem esvazia a sua fileira leva tudo o que sobra. Já pode jogar!
lesson-sow-kazan = Semear
lesson-sow-kazan-task = O seu lado é o vermelho, com o sol. Toque na cova que a seta aponta para semear.
lesson-sow-kazan-done = Uma semente ficou, e as outras caíram uma em cada cova. Os kazans compridos guardam as capturas.
lesson-single-moves = Uma semente sozinha
lesson-single-moves-task = A cova marcada tem só uma semente. Jogue-a.
lesson-single-moves-done = Uma semente sozinha não fica. Ela avança, e também pode capturar.
lesson-tuzdyk = O tuzdyk
lesson-tuzdyk-task = Encontre a cova cuja última semente deixa uma cova da outra fileira com exatamente 3.
lesson-tuzdyk-done = Essa cova agora é o seu tuzdyk. Você só pode ter um, e nunca a cova 9.
lesson-toll = O seu tuzdyk rende
lesson-toll-task = Jogue a cova marcada e observe a semente que cai no seu tuzdyk.
lesson-toll-done = Toda semente que cai ali vai para o seu kazan, seja quem for que semeie.
lesson-majority = O fim
lesson-majority-task = Mais da metade das sementes vence a partida. Encontre a captura que leva você até lá.
lesson-majority-done = Depois cada um junta a sua fileira ao seu kazan. Já pode jogar!
lesson-sow-clockwise = Semear
lesson-sow-clockwise-task = O seu lado é o vermelho, com o sol. Toque na cova que a seta aponta para semear.
lesson-sow-clockwise-done = Caiu uma semente em cada cova e no seu celeiro, no sentido horário. Vence o celeiro mais cheio.
lesson-relay = Continuar a semear
lesson-relay-task = Jogue a cova marcada e veja a última semente cair sobre outras.
lesson-relay-done = Você pega todas e continua a semear, até a última semente cair numa cova vazia.
lesson-shot = Um tiro
lesson-shot-task = A cova marcada termina numa cova vazia da sua fileira, em frente a muitas sementes. Jogue-a.
lesson-shot-done = Isso é um tiro: a sua semente e todas as que estão em frente vão para o seu celeiro.
lesson-shot-after-store-done = Isso é um tiro: as duas covas vão para o seu celeiro. Só vale se a sua mão já tiver passado por ele.
lesson-both-hands = Os dois juntos
lesson-both-hands-task = A partida começa com uma corrida: os dois escolhem uma cova em segredo. Escolha a marcada.
lesson-both-hands-done = A sua mão foi a primeira a terminar numa cova vazia, então é a sua vez. Daqui em diante, vocês se alternam.
lesson-empty-board = O fim
lesson-empty-board-task = Quem tem a fileira vazia passa a vez, e o jogo segue até acabarem as sementes. Jogue a última.
lesson-empty-board-done = O tabuleiro está vazio, e o seu celeiro está mais cheio. Já pode jogar!
lesson-two-rows = As suas duas fileiras
lesson-two-rows-task = As duas fileiras vermelhas são suas. Toque na cova marcada e depois na seta verde.
lesson-two-rows-done = As sementes giram pelas suas duas fileiras, para qualquer lado. Só se joga uma cova com duas ou mais.
lesson-facing-capture = Uma captura
lesson-facing-capture-task = Ache a cova cuja última semente cai sobre outra na sua fileira da frente, diante de 3 sementes.
lesson-facing-capture-done = Você pega as sementes opostas e as semeia na sua fileira da frente, desde a ponta. Capturar é obrigatório.
lesson-nearer-end = Qual ponta?
lesson-nearer-end-task = A cova marcada captura perto da ponta da sua fileira. Jogue-a e veja por onde as sementes entram.
lesson-nearer-end-done = Nas duas covas de uma ponta, elas entram por essa ponta. Nas outras, a sua mão segue no mesmo sentido.
lesson-capture-again = De novo e de novo
lesson-capture-again-task = As sementes capturadas também podem capturar. Jogue a cova marcada.
lesson-capture-again-done = Só uma jogada que começa capturando pode capturar de novo. As outras se chamam takasa.
lesson-clear-front-row = Vencer
lesson-clear-front-row-task = A fileira da frente do adversário só tem sementes numa cova. Capture-as.
lesson-clear-front-row-done = Você vence se o adversário ficar com a fileira da frente vazia ou sem jogadas. Você já sabe o Bao básico!
lesson-reserve = A reserva
lesson-reserve-task = No Bao completo, você começa com 22 sementes na reserva. Toque na cova marcada e depois na seta verde.
lesson-reserve-done = Enquanto você tiver reserva, cada jogada põe uma semente numa cova da frente não vazia e começa ali.
lesson-reserve-capture = Captura direta
lesson-reserve-capture-task = Há sementes diante da cova marcada: ao pôr uma nela, você as captura. A seta verde escolhe por onde entram.
lesson-reserve-capture-done = Nas quatro covas do meio, você escolhe a ponta. Aqui também, capturar é obrigatório.
lesson-house = A casa
lesson-house-task = A cova quadrada é a sua casa. Semeie a cova marcada na direção dela.
lesson-house-done = Enquanto você tiver reserva, uma takasa não passa de uma casa com seis ou mais. Assim a casa vai crescendo.
lesson-sow-house = Semear a casa
lesson-sow-house-task = A cova marcada captura, e a jogada termina na sua casa. Jogue-a e escolha Continuar.
lesson-sow-house-done = Após uma captura, você pode parar ali ou semear a casa. Depois de esvaziada, ela é uma cova comum.
lesson-takasia = Takasia
lesson-takasia-task = As reservas estão vazias, e ninguém pode capturar. Semeie a cova marcada para ameaçar uma só cova.
lesson-takasia-done = Essa cova fica bloqueada por uma jogada, e as sementes dela não podem fugir. Já pode jogar!
lesson-either-way = Para qualquer lado
lesson-either-way-task = Os campos vermelhos são seus, e as sementes se chamam cidadãos. Toque no campo marcado e depois na seta verde.
lesson-either-way-done = Você escolhe o lado. Depois olhe a cova seguinte: é uma ponta com mandarim, então a sua vez termina.
lesson-next-field = O campo seguinte
lesson-next-field-task = Semeie o campo marcado na direção da seta verde e observe o campo depois do seu último cidadão.
lesson-next-field-done = Se o campo seguinte tiver cidadãos, seja de quem for, você pega todos e continua a semear.
lesson-gap = Uma captura
lesson-gap-task = Desta vez, o campo seguinte estará vazio. Semeie o campo marcado na direção da seta verde.
lesson-gap-done = Você dá um tapinha no campo vazio e captura tudo o que há na cova seguinte.
lesson-gap-chain = Capturas em cadeia
lesson-gap-chain-task = Veja a outra fileira: vazio, cheio, vazio, cheio. Semeie o campo marcado na direção dela.
lesson-gap-chain-done = Você continua a capturar enquanto vier uma cova vazia e depois uma cheia.
lesson-mandarin = O mandarim
lesson-mandarin-task = As pedras grandes são mandarins. Semeie o campo marcado na direção da seta verde para capturar um.
lesson-mandarin-done = Um mandarim vale dez, e os cidadãos que estão com ele vêm junto.
lesson-refill = Pedir emprestado
lesson-refill-task = Resta um cidadão, e você só ganhou 3. Semeie-o e veja o que acontece.
lesson-refill-done = Com os campos vazios, você paga cinco para enchê-los. Pediu 2 emprestados, e vai pagar com as próximas capturas.
lesson-empty-ends = O fim
lesson-empty-ends-task = A partida termina quando as duas pontas estão vazias. Capture o último mandarim.
lesson-empty-ends-done = Cada um soma os cidadãos dos seus campos, e você tem mais. Já pode jogar!

## Puzzles
puzzle-title = Problemas
puzzle-loading = Carregando os problemas…
puzzle-not-loaded = Não foi possível carregar os problemas. { $cause }
puzzle-progress = Resolvidos: { $n } de { $all }
puzzle-streak = { $n ->
    [one] { $n } dia seguido
   *[other] { $n } dias seguidos
}
puzzle-of-the-day = Problema do dia
puzzle-easy = Fácil
puzzle-medium = Médio
puzzle-hard = Difícil
puzzle-numbered = Problema { $n }
puzzle-your-move = É a sua vez
puzzle-win = Só uma cova vence esta partida. Ache-a.
puzzle-gain = Uma cova é muito melhor que as outras. Ache-a.
puzzle-take = { $n ->
    [one] Capture { count-seeds } em { $n } jogada.
   *[other] Capture { count-seeds } em { $n } jogadas.
}
puzzle-harvest = { $n ->
    [one] Colha { count-seeds } em { $n } jogada.
   *[other] Colha { count-seeds } em { $n } jogadas.
}
puzzle-bank = { $n ->
    [one] Ponha { count-seeds } no seu celeiro em { $n } jogada.
   *[other] Ponha { count-seeds } no seu celeiro em { $n } jogadas.
}
puzzle-go-on = Isso mesmo. Continue!
puzzle-hint = Tente a cova marcada, { $pit }.
puzzle-solved = Resolvido!
puzzle-won = Era a única maneira de vencer.
puzzle-gained = Era de longe a melhor sequência.
puzzle-also-wins = Assim também se ganha, mas havia uma jogada ainda melhor.
puzzle-good-try = Nada mal, mas há uma jogada melhor.
puzzle-next = Próximo
puzzle-for-you = Um problema para você
puzzle-for-you-about = Quanto mais você resolve, mais difíceis ficam.
puzzle-rated = Dificuldade: { $n }
puzzle-themes = Por tema
puzzle-all = Todos os problemas

## The analysis board
analysis-title = Análise
analysis-open = Analisar
analysis-show = Mostrar
analysis-moves = Jogadas
analysis-thinking = Pensando…
analysis-engine = Dicas
analysis-engine-off = As dicas do computador estão desligadas.
analysis-unseen = Os dois escolhem em segredo. Estes valores supõem que o adversário adivinha a escolha.
analysis-best = Melhores linhas
analysis-think-longer = Pensar mais
analysis-stop = Parar: { $score }.
analysis-exact = { $you ->
    [true] A sua vantagem no fim, com o melhor jogo.
   *[false] A vantagem de { $name } no fim, com o melhor jogo.
}
analysis-estimate = { $you ->
    [true] A sua vantagem provável no fim.
   *[false] A vantagem provável de { $name } no fim.
}
analysis-chance = { $you ->
    [true] A sua chance de vencer.
   *[false] A chance de { $name } vencer.
}
analysis-pit-exact = Valor { $score }, provado.
analysis-pit-estimate = Valor de cerca de { $score }.
analysis-pit-chance = Chance de vencer: { $score }.
analysis-list = Jogadas. As setas esquerda e direita percorrem-nas; para cima e para baixo mudam de variante.
analysis-no-moves = Jogue pelos dois lados no tabuleiro. Cada cova mostra com quantas sementes a mais ou a menos você terminaria.
analysis-no-moves-chance = Jogue pelos dois lados no tabuleiro. Cada cova mostra a sua chance de vencer se for semeada no melhor sentido.
analysis-annotate = Anotar
analysis-comment = Comentário
analysis-play = Jogar daqui
analysis-promote = Tornar linha principal
analysis-remove = { $n ->
    [one] Apagar a jogada
   *[other] Apagar { $n } jogadas
}
analysis-removed = { $n ->
    [one] { $n } jogada foi apagada.
   *[other] { $n } jogadas foram apagadas.
}
analysis-left-played = Esta já não é a partida como foi jogada. Minhas partidas também a guarda.
analysis-restore-played = Trazer de volta
analysis-mistake = Um erro que custou { count-seeds }
analysis-refused = Isso não pode ir para o tabuleiro de análise. { $cause }
analysis-failed = O computador não consegue analisar. { $cause }
mark-title = Marcar a jogada
mark-brilliant = Brilhante
mark-good = Boa
mark-interesting = Interessante
mark-dubious = Duvidosa
mark-mistake = Erro
mark-blunder = Erro grave
tags-title = Dados
tags-event = Evento
tags-site = Local
tags-date = Data
tags-round = Rodada
tags-annotator = Comentarista

## The explorer: what was played from this position in My games
explorer-title = Explorar
explorer-about = Para quem faz a jogada
explorer-move = Jogada
explorer-games = Partidas
explorer-results = Vence · empata · perde
explorer-value = Valor
explorer-none = Em Minhas partidas, nenhuma continua desta posição.

## Playing a position out against the top level
playout-title = Jogar até o fim
playout-against = Contra o nível mais alto
playout-about = Você saberá se uma jogada puser o resultado a perder.
playout-win-gone = A vitória escapou
playout-draw-gone = O empate escapou
playout-in-doubt = Isso pode custar a partida

## How a game should end for the player. The first three are proved, and the others are estimates.
outlook-win = Com o melhor jogo, você vence por { count-seeds }.
outlook-draw = Com o melhor jogo, dá empate.
outlook-loss = Contra o melhor jogo, você perde por { count-seeds }.
outlook-ahead = Você deve vencer por cerca de { count-seeds }.
outlook-close = Deve ser equilibrado.
outlook-behind = Você deve perder por cerca de { count-seeds }.

## Best move, for a game that is being played on a real board or in a chat
best-title = Melhor jogada
best-barred = Jogo limpo: “Melhor jogada” abre quando a partida terminar.
best-how-many = Quantas sementes tem?
best-pit = { $you ->
    [true] A sua cova { $pit }
   *[false] Cova { $pit } do adversário
}
best-store = { $you ->
    [true] O seu celeiro
   *[false] Celeiro do adversário
}
best-reserve = { $you ->
    [true] A sua reserva
   *[false] Reserva do adversário
}
best-previous = Anterior
best-entered = O tabuleiro está completo
best-total = Sementes: { $n } de { $all }
best-mirrored = As duas fileiras são iguais. Se não, continue.
best-wrong-total = Isso dá { count-seeds }, mas este jogo tem { $n }.
best-too-many = Números demais. Este tabuleiro leva { $n }.
best-unclear = Separe os números com espaços e escreva 0 para uma cova vazia.
best-typed = Digitar ou colar os números
best-typed-about = Siga a ordem do teclado: as suas covas e o seu celeiro, depois os do adversário. Separe com espaços ou vírgulas.
best-play = Jogue a cova { $pit }
best-step = { $n } de { $all }
best-banks = A sequência toda rende { count-seeds }.
best-their-move = O que o adversário jogou?
best-their-move-about = Faça essa jogada neste tabuleiro.
best-next-board = Novo tabuleiro

## The review
review-title = Revisão
review-about = O computador percorre a partida e mostra onde ela foi ganha e perdida.
review-start = Revisar a partida
review-working = Revisando a partida…
review-done = Toque no gráfico ou numa jogada para ver esse momento.
review-flawless = Nenhuma jogada saiu cara. Bem jogado!
review-costliest = Maiores erros
review-played = { $you ->
    [true] Jogada { $n }: você jogou { $move }
   *[false] Jogada { $n }: { $name } jogou { $move }
}
review-cost = Custou { count-seeds }.
review-cost-about = Custou cerca de { count-seeds }.
review-cost-chance = A chance de vencer caiu de { $from } para { $to }.
review-turned = A partida virou aqui.
review-missed = Havia algo melhor.
review-no-reason = Não há um motivo simples. Ele só aparece bem depois.
review-finest = Melhor jogada da partida
review-finest-own = A sua melhor jogada
review-walk = Melhorar jogadas
review-find = Melhorar a jogada
walk-task = Aqui a jogada foi { $move }. Consegue fazer melhor?
walk-found = Essa é melhor!
walk-found-best = Essa é a melhor jogada!
walk-found-good = É uma boa jogada.
walk-show = Mostrar
walk-mistake = O erro: { $move }
walk-best = A melhor jogada: { $move }
walk-see-why = Agora veja o que o erro causou.
walk-misses = Isso perde a chance que você verá a seguir.
review-try-again = Tentar de novo daqui
review-graph = A vantagem ao longo da partida: { $name }
review-ahead = { $you ->
    [true] Melhor para você
   *[false] Melhor para { $name }
}
review-point = Jogadas feitas: { $n }. Vantagem: { $score }
review-point-chance = Jogadas feitas: { $n }. Chance de vencer: { $score }

## The position editor
editor-title = Montar uma posição
editor-open = Posição
editor-tap = Toque numa cova para
editor-add = Pôr uma semente
editor-remove = Tirar uma
editor-empty = Esvaziá-la
editor-tuzdyk = Tuzdyk
editor-house = Casa
editor-mandarin = Mandarim
editor-store = Celeiro: { $name }
editor-reserve = Reserva: { $name }
editor-end = Ponta após { $pit }
editor-mover = Quem joga
editor-position = Posição em texto
editor-clear = Limpar o tabuleiro
editor-reset = Início habitual
editor-total = { count-seeds } ao todo, de no máximo { $n }.
editor-over = Nesta posição, a partida terminaria de imediato.

## Import and export
export-title = Exportar
export-text = Registro da partida
export-save = Guardar como arquivo
export-copy = Copiar
export-more = Minhas partidas exporta uma coleção inteira, ou tudo.
import-title = Importar
import-about = Cole partidas, jogadas, uma posição ou o link de um amigo, ou solte um arquivo aqui. São aceitas partidas em Oware Game Notation, de Togyzkumalak e do PlayStrategy.
import-text = Partida, jogadas ou posição
import-assume = Se o jogo não for indicado, é
import-open = Abrir
import-file = Escolher um arquivo
import-working = Importando…
import-unreadable = Não é possível ler o arquivo: { $cause }
import-at-line = Linha { $n }: { $cause }
import-too-large = Um arquivo tem no máximo { $n } MB.
import-too-many-games = Um arquivo tem no máximo { $n } partidas.
import-too-many-tags = Uma partida tem no máximo { $n } etiquetas.
import-too-many-moves = Uma partida tem no máximo { $n } jogadas, incluindo variantes.
import-no-game = Não há aí partida, lista de jogadas nem posição.
import-bad-tag = Não é possível ler a etiqueta em “{ $text }”. Escreva-a como [Name "valor"].
import-contradiction = A etiqueta { $text } tem dois valores diferentes.
import-which-game = “{ $text }” é o nome de vários jogos. Qual é este?
import-numbers = Não está claro o que estes números significam. As covas se escrevem { $pits }, e uma posição { $text }.
import-not-a-move = “{ $text }” não é uma jogada. Os comentários vão entre chaves.
import-not-a-bao-move = “{ $text }” não é uma jogada. Um comentário vem depois de um ponto e vírgula.
import-wrong-harvest = A jogada { $n }, { $text }, colhe na verdade { count-seeds }. Confira as jogadas e o nome do jogo.
import-misfit = A jogada { $n }, { $text }, é { $played } pelas regras. Confira as anteriores.
import-unplayable = A jogada { $n }, { $text }, não pode ser jogada. Confira as anteriores.
import-no-direction = A jogada { $n }, { $text }, pode ir para os dois lados. Acrescente L ou R.
import-out-of-order = A jogada { $n } está fora de ordem: faltam ou repetem-se jogadas antes dela.
import-unpaired = O sinal “{ $text }” não tem par.
import-early-variation = Uma variante tem de vir depois da jogada que substitui.
import-one-or-several = Estas linhas podem ser uma partida ou várias. Junte-as ou termine cada partida com *.
import-not-text = Isso não é texto simples em uma codificação legível. Salve como texto UTF-8 e tente de novo.
import-not-a-backup = Isso é JSON, mas não é uma cópia de segurança deste jogo.
import-backup-cut-off = A cópia de segurança está cortada antes do fim. Copie ou baixe de novo.
import-backup-damaged = A cópia de segurança está danificada. Use uma que não tenha sido alterada.
import-null-move = “--” passa a vez, o que as regras não permitem. Remova essa sequência ou coloque-a entre chaves.
import-markup = “{ $text }” é código de uma página da web. Copie a partida como a página a mostra, ou remova o código.
import-diagram = Há um diagrama do tabuleiro entre as jogadas. Remova-o ou coloque-o entre chaves.
