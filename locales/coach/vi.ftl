### Vietnamese, model-translated from en.ftl.

## Train
train-today = Năm phút hôm nay
train-start = Bắt đầu
train-go-on = Tiếp
train-done = Hôm nay thế là xong. Giỏi lắm!
train-mistakes = Các nước sai của bạn
train-count = { $n }/{ $all }
train-rating = Điểm trình độ
train-unrated = Để có điểm trình độ, hãy chơi hết một ván mới với máy, không chấp quân, không xem gợi ý hay lùi nước.
train-rating-guess = Đây mới là ước tính. Càng chơi càng chính xác.
train-like = Bạn chơi gần ngang sức với { $name }.
train-play = Đấu với { $name }
train-trend = Điểm trình độ của bạn sau mỗi ván, từ { $from } đến { $to }
train-puzzle-rating = Điểm giải đố của bạn là { $n }.
train-commonest = Lỗi bạn hay mắc nhất
train-commonest-about = Lỗi này xuất hiện { $n } lần trong các nhận xét gần đây.
train-no-mistakes = Hãy xem nhận xét một ván, các nước sai của bạn sẽ thành câu đố ở đây vào hôm sau.
train-course = Cách thắng
train-drill = Một nước sai của bạn

## The course. A unit's text is read beside a board, where an arrow points at the move.
unit-use = Giờ hãy dùng thử trong một ván.
unit-play = Dùng thử
unit-turn = Quân cuối vào kho thì bạn được đi tiếp, lại được không quân đó. Trước mỗi nước, hãy đếm: rải ô nào thì quân cuối rơi đúng vào kho?
unit-capture = Ô trống bên bạn là cái bẫy cho ô đối diện. Hãy tìm ô nhiều quân nhất đối diện một ô trống của bạn. Rồi đếm ngược: bạn có ô nào rải đến đúng ô trống đó không?
unit-harvest = Ô có một hoặc hai quân là ô hở: thêm một quân là thu hoạch được. Hãy tìm các ô hở ở hàng đối thủ. Rồi đếm: bạn có ô nào rải đến đúng đó không?
unit-even = Ô lẻ ở hàng đối thủ là ô hở: thêm một quân là thành chẵn, và bạn ăn hết. Hãy tìm các ô lẻ nhiều quân nhất. Rồi đếm: bạn có ô nào rải đến đúng đó không?
unit-rescue = Trước khi đi, hãy tự hỏi: nếu mình không làm gì thì đối thủ lấy được gì? Để cứu số quân đó, hãy rải chúng đi, đổi số quân trong ô ấy, hoặc làm lệch số quân của ô đang nhắm vào chúng.
unit-clearing = Ô sát kho chỉ cho thêm lượt khi có đúng một quân. Mọi nước khác rải đến kho đều thả một quân vào ô đó. Vậy hãy đi ô đó trước, để lát nữa nó lại có thể cho bạn thêm lượt.
unit-turns = Mỗi nước thêm lượt đều thả quân vào các ô sau nó, làm số quân ở đó thay đổi. Hãy đi ô gần kho nhất trước, vì các ô kia vẫn giữ nguyên. Rồi đếm lại: có thể vừa có nước thêm lượt mới.
unit-setup = Nước thêm lượt làm trống một ô và thay đổi các ô khác, mà đối thủ không kịp đáp. Vậy hãy nhìn xa thêm một bước: sau nước đó, có nước ăn nào mới xuất hiện không?
unit-lap = Ô nhiều quân có thể rải vòng quanh bàn và dừng ở một ô trống của bạn. Trên đường đi, mỗi ô của đối thủ nhận một quân, nên luôn có quân để ăn. Với các ô nhiều quân, hãy đếm hết cả vòng.
unit-combination = Nước hay nhất thường chưa ăn gì. Nó chuẩn bị số quân cho bạn, hoặc khiến đối thủ chỉ còn nước đáp dở. Hãy tính ba bước: mình đi đây, họ đáp kia, rồi mình lấy được gì?
unit-hoarding = Hết ván, quân còn ở hàng bạn là của bạn. Mỗi quân đưa sang bên kia giúp đối thủ có nước đi tiếp. Khi không ăn được gì, hãy tìm một nước ngắn giữ hết quân ở bên mình.
unit-ending = Ván kết thúc khi có một hàng trống, và những quân cuối thường quyết định thắng thua. Khi còn ít quân, hãy đếm xem ai hết trước và ai được chỗ còn lại. Rồi chọn nước kết thúc ván đúng lúc có lợi cho bạn.
unit-sweep = Bạn thu hoạch lùi dần từ quân cuối, miễn là các ô có hai hoặc ba quân. Vì vậy các ô hở nằm liền nhau sẽ bị lấy cùng lúc. Hãy nhắm ô cuối, đừng nhắm ô đầu.
unit-fork = Dọa một chỗ thì đối thủ thường đỡ được. Nhắm hai ô một lúc thì một nước chưa chắc cứu được cả hai. Hãy tìm nước làm hai ô của bạn có vừa đúng số quân cần.
unit-building = Ô từ mười hai quân trở lên rải được trọn một vòng. Người chơi gọi nó là kroo. Vòng đầu biến ô trống thành ô một quân, và vòng hai có thể thu hoạch chúng. Hãy nuôi ô đó bằng các nước ngắn, và đừng rải quá sớm.
unit-kroo = Ô lớn thả một quân vào mỗi ô của đối thủ, rồi vòng lại lần nữa. Ô trống thành hai quân, ô một quân thành ba. Hãy đếm xem quân cuối rơi vào đâu, và nhớ bỏ qua ô xuất phát.
unit-overload = Ô lớn chỉ nguy hiểm khi có vừa đúng số quân. Nếu ô lớn của đối thủ đang nhắm vào bạn, hãy thả thêm một quân vào đó. Nó sẽ rải quá đà và trượt.
unit-waiting = Nước chờ giữ hết quân ở hàng mình. Ai có nhiều nước chờ hơn thì đợi được, đến khi bên kia phải đưa quân sang hoặc hết quân. Hãy đi các ô một quân, bắt đầu từ gần cuối hàng, và đừng để quân dồn đống.
unit-starving = Gần cuối ván, việc ai hết nước đi sẽ quyết định ai được số quân trên bàn. Hãy đếm số nước của mỗi bên. Nghĩ kỹ trước khi đưa quân sang bên kia: đối thủ sẽ có thêm nước đi.
unit-tuzdyk = Tuzdyk thu mọi quân rơi vào đó cho đến hết ván, nên đáng giá hơn ba quân đầu rất nhiều. Hãy để ý các ô hai quân của đối thủ: nếu quân cuối của bạn rơi vào đó, ô ấy có thể thành của bạn.
unit-denial = Một ô hai quân ở hàng bạn có thể thành tuzdyk của đối thủ. Khi có ô của họ nhắm vào đó, hãy lo ngay: rải ô đó đi, thêm một quân vào, hoặc làm lệch số quân của họ.
