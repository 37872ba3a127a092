### Portuguese, model-translated from coach/en.ftl.

## Train
train-today = Os cinco minutos de hoje
train-start = Começar
train-go-on = Continuar
train-done = Por hoje é só. Muito bem!
train-mistakes = Os seus erros
train-count = { $n } de { $all }
train-rating = A sua pontuação
train-unrated = Jogue até o fim uma nova partida contra o computador, sem vantagem, dicas nem desfazer, para ter uma pontuação.
train-rating-guess = É uma estimativa. Ela se ajusta conforme você joga.
train-like = Você joga mais ou menos como { $name }.
train-play = Desafiar { $name }
train-trend = A sua pontuação após cada partida, de { $from } a { $to }
train-puzzle-rating = A sua pontuação nos problemas é { $n }.
train-commonest = O seu erro mais comum
train-commonest-about = { $n ->
    [one] Apareceu { $n } vez nas suas últimas revisões.
   *[other] Apareceu { $n } vezes nas suas últimas revisões.
}
train-no-mistakes = Revise uma partida, e os seus erros voltam aqui no dia seguinte como problemas.
train-course = Como vencer
train-drill = Um dos seus erros

## The course. A unit's text is read beside a board, where an arrow points at the move.
unit-use = Agora use isso numa partida.
unit-play = Usar
unit-turn = Quando a última semente cai no seu celeiro, você joga de novo, e essa semente sai de graça. Antes de cada jogada, conte: de qual cova a última semente cairia bem ali?
unit-capture = Uma cova vazia do seu lado é uma armadilha para a cova em frente. Ache a cova mais cheia em frente a uma vazia sua. Depois conte para trás: alguma cova sua termina bem nessa vazia?
unit-harvest = Uma cova com uma ou duas sementes está exposta: com mais uma, vira colheita. Ache as covas expostas na fileira do adversário. Depois conte: alguma cova sua termina bem ali?
unit-even = Uma cova ímpar do adversário está exposta: com mais uma semente fica par, e você leva tudo. Ache as covas ímpares mais cheias. Depois conte: alguma cova sua termina bem ali?
unit-rescue = Antes de jogar, veja o que o adversário levaria se você não fizesse nada. Para salvar essas sementes, semeie-as, mude a conta da cova delas ou estrague a conta da cova que mira nelas.
unit-clearing = A cova junto ao seu celeiro só dá jogada extra quando tem uma semente. Qualquer outra jogada que chega ao celeiro deixa uma semente nela. Então jogue-a primeiro, e ela poderá dar outra jogada extra depois.
unit-turns = Cada jogada extra deixa sementes nas covas seguintes e muda as contas delas. Jogue primeiro a cova mais perto do celeiro, pois ela não mexe nas outras. Depois conte de novo: pode ter surgido outra jogada extra.
unit-setup = Uma jogada extra esvazia uma cova e muda outras, sem que o adversário possa responder. Então olhe um passo adiante: depois da jogada extra, há uma captura que não havia antes?
unit-lap = Uma cova cheia pode dar a volta toda e terminar numa cova vazia sua. No caminho, deixa uma semente em cada cova do adversário, então sempre há o que capturar. Conte a volta toda das suas covas cheias.
unit-combination = Muitas vezes a melhor jogada ainda não leva nada. Ela prepara as suas covas, ou só deixa respostas ruins ao adversário. Pense em três passos: eu jogo aqui, ele responde ali, e então o que posso levar?
unit-hoarding = No fim, as sementes que restam na sua fileira são suas. Cada semente que você passa ajuda o adversário a continuar. Se não houver o que capturar, procure uma jogada curta que guarde todas do seu lado.
unit-ending = A partida termina quando uma fileira fica vazia, e muitas vezes as últimas sementes decidem. Quando restam poucas, conte quem fica sem elas primeiro e quem leva o resto. Depois escolha a jogada que termina a partida na hora boa para você.
unit-sweep = A colheita segue para trás desde a última semente, enquanto as covas tiverem duas ou três. Por isso, covas expostas lado a lado caem juntas. Mire na última, não na primeira.
unit-fork = Em geral, o adversário consegue parar uma ameaça. Mire em duas covas de uma vez, e uma jogada talvez não salve as duas. Procure uma jogada que deixe duas covas suas com a conta certa.
unit-building = Uma cova com doze ou mais dá a volta toda no tabuleiro. Ela se chama kroo. A primeira volta põe uma semente nas covas vazias, e a segunda pode colhê-las. Alimente-a com jogadas curtas, e não a semeie cedo demais.
unit-kroo = Uma cova grande deixa uma semente em cada cova do adversário, e depois passa de novo. As vazias ficam com duas, e as de uma ficam com três. Conte onde cai a última semente, e lembre que a cova de partida é saltada.
unit-overload = Uma cova grande só é perigosa com a conta exata. Se a do adversário mira em você, ponha mais uma semente nela. Assim ela vai longe demais e erra o alvo.
unit-waiting = Uma jogada de espera mantém todas as sementes na sua fileira. Quem tem mais jogadas assim pode esperar até o outro ter de dar sementes ou ficar sem elas. Mova sementes sozinhas, comece perto do fim da fileira e não deixe que se amontoem.
unit-starving = Perto do fim, importa quem fica sem jogadas, pois isso decide quem leva as sementes do tabuleiro. Conte as jogadas de cada lado. Pense bem antes de passar uma semente: ela dá mais jogadas ao adversário.
unit-tuzdyk = Um tuzdyk ganha toda semente que cai nele até o fim da partida, então vale muito mais que as três primeiras. Olhe as covas do adversário com duas: se a sua última semente cair numa delas, essa cova pode virar sua.
unit-denial = Uma cova sua com duas sementes pode virar o tuzdyk do adversário. Se uma cova dele mira nela, aja logo: semeie essa cova, ponha mais uma semente nela ou estrague a conta dele.
