### Vietnamese, model-translated from en.ftl.

## Everywhere (embedded too)
app-back = Về ván chơi
app-close = Đóng
app-cancel = Hủy
app-dismiss = Ẩn
failure-network = Hãy kiểm tra kết nối mạng.
failure-timeout = Đã chờ quá lâu.
failure-missing = Trò chơi bị thiếu một tệp.
failure-blocked = Trình duyệt không cho phép.
failure-broken = Đã có lỗi xảy ra.
decimal-mark = ,
percent = { $n }%
count-seeds = { $seeds } quân

## Games and their options
game-bantumi = Mancala (Bantumi)
game-bantumi-about = Nhanh và dễ: rải, ăn, đi tiếp.
game-bantumi-place = Khắp thế giới
game-bantumi-names = Trên máy Nokia ngày xưa, trò này tên là Bantumi.
game-kalah = Kalah
game-kalah-about = Bộ cờ ở tiệm đồ chơi, và chế độ “Capture” trên điện thoại.
game-kalah-place = Bắc Mỹ và châu Âu
game-kalah-names = Còn gọi là Mancala hay Kalaha.
game-avalanche = Tuyết lở
game-avalanche-about = Rải mãi, đến khi gặp ô trống.
game-avalanche-place = Trên điện thoại, với bạn bè
game-avalanche-names = Còn gọi là Avalanche.
game-awele = Awélé
game-awele-about = Thu hoạch ô 2 và 3 quân. Ai hết quân thì được lấy chỗ còn lại.
game-awele-place = Bờ Biển Ngà và Pháp
game-awele-names = Còn gọi là Awalé.
game-oware = Oware (Abapa)
game-oware-about = Trò thu hoạch theo luật thi đấu.
game-oware-place = Ghana và vùng Caribe
game-oware-names = Còn gọi là Warri hay Awari.
game-mangala = Mangala
game-mangala-about = Ăn ô chẵn, và đua xem ai hết quân trước.
game-mangala-place = Thổ Nhĩ Kỳ
game-mangala-names = Còn gọi là Türk mangalası.
game-togyzkumalak = Togyzkumalak
game-togyzkumalak-about = Chín ô, mỗi ô chín quân. Ăn ô chẵn và chiếm hẳn một ô.
game-togyzkumalak-place = Kazakhstan và Kyrgyzstan
game-togyzkumalak-names = Còn gọi là Toguz korgool.
game-bestemshe = Bestemshe
game-bestemshe-about = Năm ô, mỗi ô năm quân. Ăn ô chẵn.
game-bestemshe-place = Kazakhstan
game-bestemshe-names = Trẻ em học trò này trước Togyzkumalak.
game-ouril = Ouril
game-ouril-about = Thu hoạch ô 2 và 3 quân. Ô một quân phải chờ.
game-ouril-place = Cabo Verde và Bồ Đào Nha
game-ouril-names = Còn gọi là Ouri hay Uril.
game-congkak = Congkak
game-congkak-about = Chuỗi rải dài, hai bên mở màn cùng lúc.
game-congkak-place = Malaysia, Brunei và Singapore
game-congkak-names = Còn viết là Chongkak.
game-sungka = Sungka
game-sungka-about = Giống Congkak, nhưng chưa qua kho vẫn được bắn.
game-sungka-place = Philippines và Indonesia
game-sungka-names = Còn gọi là Congklak hay Dakon.
game-bao = Bao
game-bao-about = Trò của các cao thủ, có quân dự trữ và ô nhà.
game-bao-place = Tanzania, Kenya và Malawi
game-bao-names = Còn gọi là Bao la Kiswahili.
game-kujifunza = Bao nhập môn
game-kujifunza-about = Rải quân vừa ăn, và dọn sạch hàng trước của đối thủ.
game-kujifunza-place = Tanzania và Kenya
game-kujifunza-names = Còn gọi là Bao la Kujifunza.
game-oanquan = Ô ăn quan
game-oanquan-about = Rải chiều nào cũng được, cách một ô trống thì ăn.
game-oanquan-place = Việt Nam
game-oanquan-names = Còn gọi là ô quan hay ăn quan.
# Not to be translated: the games that speakers of this language know best, which are listed first.
games-first = oanquan bantumi
family-store = Rải vào kho
family-harvest = Thu hoạch ô 2 và 3 quân
family-even-pits = Ăn ô chẵn
family-long-chains = Chuỗi dài
family-four-rows = Bốn hàng
option-changed = { $option }: { $value }
option-seeds = Số quân mỗi ô
option-free-turn = Thêm lượt
option-free-turn-on = Bật
option-free-turn-off = Tắt
option-capture = Ăn quân
option-capture-always = Luôn ăn
option-capture-facing = Khi có quân đối diện
option-capture-off = Tắt
option-capture-seed-stays = Quân ở lại
option-chain = Chuỗi rải
option-chain-off = Tắt
option-chain-optional = Tùy bạn
option-chain-forced = Bắt buộc
option-empty-row = Hàng trống
option-empty-row-ends = Hết ván
option-empty-row-waits = Đến lượt mới hết ván
option-starvation = Bên hết quân
option-starvation-reap = Lấy chỗ còn lại
option-starvation-feed = Được tiếp tế
option-grand-slam = Vét sạch
option-grand-slam-captures = Thu hoạch
option-grand-slam-no-capture = Không thu hoạch
option-majority = Quá nửa
option-majority-play-on = Chơi tiếp
option-majority-ends = Hết ván
option-leftover = Quân còn lại
option-leftover-nobody = Không tính
option-leftover-own = Về chủ hàng
option-leftover-finisher = Về bên hết quân
option-direction = Chiều rải
option-direction-counter-clockwise = Ngược kim đồng hồ
option-direction-clockwise = Theo kim đồng hồ
option-opening = Mở màn
option-opening-together = Cùng lúc
option-opening-alternate = Lần lượt
option-mandarin = Số dân đổi một quan
option-young = Quan non
option-young-open = Được ăn
option-young-safe = Cấm ăn
option-gap = Ăn cách ô trống
option-gap-any = Ô dân hoặc ô quan
option-gap-field = Chỉ ô dân

## Players (embedded too)
player-you = Bạn
player-numbered = Người chơi { $n }
player-computer = Máy
player-computer-numbered = Máy { $n }
player-friend = Bạn chơi
player-opponent = Đối thủ
player-sun = Mặt Trời
player-moon = Mặt Trăng
player-wins = Thắng { $n }
level-numbered = Cấp { $n }
level-named = Cấp { $n } · { $name }
level-1 = Hạt Mầm
level-2 = Chồi Non
level-3 = Cây Con
level-4 = Thợ Vườn
level-5 = Nông Dân
level-6 = Thợ Gặt
level-7 = Già Làng
level-8 = Bao Báp

## The board, for screen readers (embedded too)
board-name = Bàn cờ Mancala. Phím B để đọc bàn cờ.
board-owner = { $you ->
    [true] của bạn
   *[false] của { $name }
}
board-pit = Ô { $pit }, { $owner }: { count-seeds }
board-store = Kho, { $owner }: { count-seeds }
board-reserve = Dự trữ, { $owner }: { count-seeds }
board-debt = Kho, { $owner }: nợ { count-seeds }
board-end = Ô quan: { count-seeds }
board-sow-left = Rải ô { $pit } sang trái
board-sow-right = Rải ô { $pit } sang phải
board-enter-left = Ăn bằng ô { $pit }, rồi rải từ đầu bên trái
board-enter-right = Ăn bằng ô { $pit }, rồi rải từ đầu bên phải
board-house = Ô nhà
board-blocked = Bị khóa
board-mandarin = Có quan
board-tuzdyk = { $you ->
    [true] Ô { $pit } ở hàng đối thủ: tuzdyk của bạn
   *[false] Ô { $pit }: tuzdyk của { $name }
}
spoken-tuzdyk = tuzdyk
spoken-house = ô nhà
spoken-blocked = bị khóa
spoken-mandarin = và một quan
spoken-left = Sang trái.
spoken-right = Sang phải.
spoken-from-left = Từ đầu bên trái.
spoken-from-right = Từ đầu bên phải.
spoken-adds-seed = { $you ->
    [true] Bạn thêm một quân vào ô { $pit }.
   *[false] { $name } thêm một quân vào ô { $pit }.
}
spoken-sows = { $you ->
    [true] Bạn rải { count-seeds } từ ô { $pit }.
   *[false] { $name } rải { count-seeds } từ ô { $pit }.
}
spoken-hint = Hãy thử ô { $pit }.
spoken-chain = Quân cuối nằm ở ô { $pit }.
spoken-marked = Ô { $pit } được đánh dấu.
spoken-score = Điểm: { $south }, { $north }.
spoken-row = { $name }: { $counts }; trong kho có { $store }.
spoken-rows = { $name }, hàng trước: { $counts }. Hàng sau: { $back }.
spoken-reserve = Còn { count-seeds } dự trữ.
spoken-end = Ô quan ở cuối hàng đó: { $text }.

## Play (embedded too)
turn-to-move = { $you ->
    [true] Đến lượt bạn.
   *[false] Đến lượt { $name }.
}
turn-pick = Chạm vào một ô của bạn.
turn-must-feed = { $you ->
    [true] Đến lượt bạn. Bạn phải tiếp tế cho hàng trống.
   *[false] { $name } phải tiếp tế cho hàng trống.
}
turn-must-capture = { $you ->
    [true] Bạn có nước ăn nên phải ăn.
   *[false] { $name } có nước ăn nên phải ăn.
}
turn-chooses-first = { $you ->
    [true] Hai bên rải cùng lúc. Bạn chọn trước.
   *[false] Hai bên rải cùng lúc. { $name } chọn trước.
}
turn-look-away = { $name } ơi, đừng nhìn nhé!
turn-head-start = { $you ->
    [true] Bạn được chấp { count-seeds }.
   *[false] { $name } được chấp { count-seeds }.
}
caption-sows = { $you ->
    [true] Bạn rải { count-seeds }.
   *[false] { $name } rải { count-seeds }.
}
caption-chain = { $n ->
    [1] Chuỗi rải! Quân cuối rơi vào ô có quân, nên bốc lên rải tiếp.
   *[other] Chuỗi rải, { $n } lần liền!
}
caption-chain-waits = { $you ->
    [true] Rải tiếp { count-seeds } hay dừng?
   *[false] { $name } có thể rải tiếp { count-seeds } hoặc dừng.
}
caption-stop-ends = Dừng là hết ván.
caption-stops = { $you ->
    [true] Bạn dừng chuỗi rải.
   *[false] { $name } dừng chuỗi rải.
}
caption-skips-origin = Trọn một vòng: bỏ qua ô xuất phát.
caption-captures = { $you ->
    [true] Quân cuối vào ô trống: bạn ăn { count-seeds }!
   *[false] Quân cuối vào ô trống: { $name } ăn { count-seeds }!
}
caption-captures-alone = { $you ->
    [true] Quân cuối vào ô trống: bạn ăn quân đó.
   *[false] Quân cuối vào ô trống: { $name } ăn quân đó.
}
caption-harvests = { $you ->
    [true] Ô 2 và 3 quân: bạn thu hoạch { count-seeds }!
   *[false] Ô 2 và 3 quân: { $name } thu hoạch { count-seeds }!
}
caption-captures-even = { $you ->
    [true] Ô chẵn: bạn ăn { count-seeds }!
   *[false] Ô chẵn: { $name } ăn { count-seeds }!
}
caption-tuzdyk = { $you ->
    [true] Ba quân: ô đó thành tuzdyk của bạn!
   *[false] Ba quân: { $name } chiếm được tuzdyk!
}
caption-grand-slam-again = { $you ->
    [true] Vét sạch: bạn được đi tiếp!
   *[false] Vét sạch: { $name } được đi tiếp!
}
caption-grand-slam = Vét sạch: hàng đó sẽ hết quân, nên không được thu hoạch.
caption-free-turn = { $you ->
    [true] Quân cuối vào kho: bạn được thêm lượt!
   *[false] Quân cuối vào kho: { $name } được thêm lượt!
}
caption-has-chosen = { $you ->
    [true] Bạn đã chọn xong.
   *[false] { $name } đã bí mật chọn xong.
}
caption-both-sow = Hai bên cùng rải!
caption-shot = { $you ->
    [true] Bắn từ ô trống: bạn ăn { count-seeds }!
   *[false] Bắn từ ô trống: { $name } ăn { count-seeds }!
}
caption-no-shot = Không được bắn: tay này chưa qua kho của mình.
caption-clash = Hai tay dừng ở cùng một ô, nên chủ ô được rải tiếp.
caption-pass = { $you ->
    [true] Bạn hết quân trên hàng nên bỏ lượt.
   *[false] { $name } hết quân trên hàng nên bỏ lượt.
}
caption-adds-seed = { $you ->
    [true] Bạn thêm một quân dự trữ.
   *[false] { $name } thêm một quân dự trữ.
}
caption-captures-facing = { $you ->
    [true] Bạn ăn { count-seeds } để rải.
   *[false] { $name } ăn { count-seeds } để rải.
}
caption-captures-in-all = { $you ->
    [true] Bạn ăn tất cả { count-seeds }!
   *[false] { $name } ăn tất cả { count-seeds }!
}
caption-house = { $you ->
    [true] Bạn đã mất ô nhà.
   *[false] { $name } đã mất ô nhà.
}
caption-house-waits = { $you ->
    [true] Ô nhà của bạn! Dừng để giữ nhà, hay rải { count-seeds } trong đó?
   *[false] { $name } có thể dừng ở ô nhà, hoặc rải { count-seeds } trong đó.
}
caption-house-kept = { $you ->
    [true] Bạn dừng ở ô nhà.
   *[false] { $name } dừng ở ô nhà.
}
caption-house-stops = Nước không ăn quân thì dừng ở ô nhà.
caption-house-tax = Chỉ hai quân rời ô nhà.
caption-blocked = { $you ->
    [true] Takasia: bạn không được rải ô bị khóa.
   *[false] Takasia: { $name } không được rải ô bị khóa.
}
caption-blocked-stops = Nước đi dừng ở ô bị khóa.
caption-sows-next = Ô kế tiếp có dân, nên bốc lên rải tiếp.
caption-captures-beyond = { $you ->
    [true] Gặp ô trống: bạn ăn { $seeds } dân ở ô liền sau!
   *[false] Gặp ô trống: { $name } ăn { $seeds } dân ở ô liền sau!
}
caption-mandarin = { $you ->
    [true] Bạn ăn quan, được { $seeds } điểm!
   *[false] { $name } ăn quan, được { $seeds } điểm!
}
caption-young-mandarin = Không được ăn quan non.
caption-refill = { $you ->
    [true] Bạn hết dân, nên lấy dân đã ăn rải lại mỗi ô một dân.
   *[false] { $name } hết dân, nên lấy dân đã ăn rải lại mỗi ô một dân.
}
caption-owes = { $you ->
    [true] Bạn phải vay, đang nợ { $seeds } dân.
   *[false] { $name } phải vay, đang nợ { $seeds } dân.
}
reward-again = Đi tiếp!
preview-sows = Nước này rải { count-seeds }.
preview-banks = Nước này thêm { count-seeds } vào kho.
preview-captures = Nước này được { count-seeds }.
preview-takes = Nước này ăn { count-seeds }.
preview-tuzdyk = Chiếm được tuzdyk.
preview-house = Một ô nhà sẽ mất.
preview-blocked = Khóa một ô trong một nước.
preview-mandarin = Ăn được quan.
preview-gives = Tuzdyk của đối thủ được { count-seeds }.
preview-chain = Chuỗi rải tiếp { $n } lần.
preview-chain-waits = Sau đó có thể rải tiếp.
preview-free-turn = Được thêm lượt.
preview-grand-slam = Vét sạch thì không được thu hoạch.
preview-ends = Ván sẽ kết thúc.
preview-tap-again = Chạm lần nữa để đi.
preview-pick-direction = Rải chiều nào? Chạm một mũi tên.
preview-pick-end = Rải quân ăn được từ đầu nào? Chạm một mũi tên.
refused-game-over = Ván đã kết thúc.
refused-not-own = Ô đó ở hàng của đối thủ.
refused-empty = Ô đó trống.
refused-must-feed = Hàng đối thủ trống: hãy chọn ô rải được sang đó.
refused-single-seed = Ô một quân phải chờ: hãy chọn ô nhiều quân hơn.
refused-tuzdyk = Ô đó là tuzdyk của đối thủ.
refused-must-capture = Nước đó không ăn được gì. Có nước ăn thì phải ăn.
refused-nearer-end = Ăn ở hai ô ngoài cùng thì phải rải từ đầu gần hơn.
refused-front-row-first = Hàng trước còn đi được thì hàng sau phải chờ.
refused-keep-house = Còn ô khác đi được thì ô nhà phải chờ.
refused-too-few-seeds = Ô phải có từ hai quân trở lên mới đi được.
refused-inwards = Hàng trước chỉ còn ô đó có quân, nên phải rải vào phía trong.
refused-blocked = Takasia: ô đó bị khóa trong nước này.
refused-endless = Nước đó rải mãi không dừng, nên không được đi.
refused-other-board = Bàn cờ này không có nước đó.
refused-chain-waits = Hãy chọn rải tiếp hay dừng trước đã.
refused-no-chain = Không có chuỗi nào để rải tiếp hay dừng.
refused-computers-turn = Chờ chút nhé: chưa đến lượt bạn.
play-undo = Lùi
play-redo = Tiến
play-again = Xem lại
play-hint = Gợi ý
play-sow-on = Rải tiếp
play-stop = Dừng
hint-pit = Hãy thử ô được đánh dấu.
hint-sow-on = Hãy thử rải tiếp.
hint-stop = Hãy thử dừng lại.
offer-end = Dừng và đếm
offer-made = { $you ->
    [true] Bạn đề nghị dừng ván và đếm quân.
   *[false] { $name } đề nghị dừng ván và đếm quân.
}
offer-undo = { $you ->
    [true] Bạn xin lùi nước vừa đi.
   *[false] { $name } xin lùi nước vừa đi.
}
offer-declined = { $name } muốn chơi tiếp.
offer-accept = Đồng ý
offer-play-on = Chơi tiếp
offer-majority = { $you ->
    [true] Bạn đã có quá nửa số quân, chắc chắn thắng. Dừng hay chơi tiếp?
   *[false] { $name } đã có quá nửa số quân, chắc chắn thắng. Dừng hay chơi tiếp?
}
offer-stop = Dừng
engine-failed = Máy không chơi được. { $cause }
engine-retry = Thử lại
engine-take-over = Hai người
replay-first = Nước đầu
replay-back = Nước trước
replay-play = Phát các nước
replay-pause = Tạm dừng
replay-next = Nước sau
replay-last = Nước cuối

## The end (embedded too)
result-name = Kết quả
result-wins = { $you ->
    [true] Bạn thắng!
   *[false] { $name } thắng!
}
result-draw = Hòa!
result-series = Số ván thắng: { $wins }
result-draws = Hòa { $n }
result-rematch = Đấu lại
result-next-opponent = Đấu với { $name }
result-consolation = Bạn chơi hay lắm. Biết đâu ván sau sẽ thắng.
reason-empty-row = Một hàng đã hết quân.
reason-starvation = { $you ->
    [true] Bạn hết quân nên được lấy chỗ còn lại.
   *[false] { $name } hết quân nên được lấy chỗ còn lại.
}
reason-no-legal-move = Không thể tiếp tế cho hàng trống.
reason-majority = Một kho đã có quá nửa số quân.
reason-stalemate = Bế tắc: thế cờ lặp lại.
reason-empty-board = Bàn cờ đã hết quân.
reason-empty-ends = Hết quan, tàn dân: hai ô quan đều trống.
reason-cannot-pay = Không còn đủ dân để rải lại các ô trống.
reason-empty-front-row = { $you ->
    [true] Bạn hết quân ở hàng trước.
   *[false] { $name } hết quân ở hàng trước.
}
reason-cannot-move = { $you ->
    [true] Bạn hết nước đi.
   *[false] { $name } hết nước đi.
}
reason-agreed = Hai bên đồng ý dừng ván.
reason-resigned = { $you ->
    [true] Bạn đã xin thua.
   *[false] { $name } đã xin thua.
}
reason-timeout = { $you ->
    [true] Bạn đã hết giờ.
   *[false] { $name } đã hết giờ.
}
reason-cannot-win = { $you ->
    [true] Bạn không còn khả năng thắng.
   *[false] { $name } không còn khả năng thắng.
}
reason-leftover-own = Mỗi bên thu quân ở hàng mình.
reason-leftover-other = Mỗi bên thu quân ở hàng đối thủ.
reason-leftover-nobody = Quân còn lại không tính cho ai.

## What each character says after losing, and after winning
level-1-beaten = Oa! Lớn lên mình có giỏi như bạn không nhỉ?
level-1-consoles = Mình gặp may thôi. Chơi ván nữa nhé?
level-2-beaten = Lá của mình vẫn còn run đây này. Giỏi quá!
level-2-consoles = Vui ghê! Lần sau bạn sẽ thắng mình thôi.
level-3-beaten = Bạn rung rụng hết quả của mình rồi!
level-3-consoles = Ván hay đấy. Cả hai ta đều lớn thêm một chút.
level-4-beaten = Bạn mát tay thật đấy!
level-4-consoles = Cây tốt phải chờ mới lớn. Thử lại nhé!
level-5-beaten = Tôi xin ngả nón thán phục.
level-5-consoles = Nhà nông nào chẳng có năm mất mùa. Gieo lại nào!
level-6-beaten = Vụ mùa của tôi đấy chứ! Bạn chơi hay lắm.
level-6-consoles = Quân nào tôi cũng phải đổ mồ hôi mới có.
level-7-beaten = Ta sống ngần này tuổi, ít thấy ai làm được thế.
level-7-consoles = Ta thua cả nghìn ván mới học được nước ấy.
level-8-beaten = Cây già nhất xin nghiêng mình trước bạn.
level-8-consoles = Ta cũng từng là hạt mầm. Nghỉ chút rồi quay lại nhé.

## New game
new-title = Ván mới
new-game = Trò chơi
new-opponent = Đối thủ
new-change = Đổi
new-friend = Hai người
new-by-link = Qua liên kết
new-by-link-about = Chơi với người ở xa: sau mỗi lượt bạn gửi một liên kết, rồi người ấy gửi lại.
new-players = Tên và ai đi trước
new-person = Người
new-near-seat = Bên này
new-far-seat = Bên kia
new-others-name = Tên người chơi kia
new-starter = Ai đi trước
new-starts = Đi trước: { $name }
new-by-lot = Tung xu
new-customise = Tùy chỉnh
new-start = Xếp quân
new-even = Đều
new-shuffled = Xáo trộn
new-play = Chơi
welcome-more-games = Trò khác
app-loading = Đang tải…
app-not-loaded = Không tải được phần này của trò chơi. { $cause }
ours-title = Luật nhà mình
ours-invitation = Chơi Mancala theo cách của nhà bạn.
ours-place = Như ở nhà vẫn chơi
ours-change = Sửa luật nhà mình
ours-about = Mỗi nhà chơi Mancala một khác. Nhà bạn chơi thế nào?
ours-from-link = Có người gửi cho bạn cách chơi Mancala của họ. Bạn có thể lưu lại trên thiết bị này.
ours-name = Đặt tên cho luật này, nếu thích
ours-seeds = Lúc đầu mỗi ô có mấy quân?
ours-free-turn = Quân cuối vào kho của bạn thì có được thêm lượt không?
ours-capture = Quân cuối vào ô trống của bạn thì có được ăn không?
ours-chain = Quân cuối vào ô có quân thì có rải tiếp không?
ours-empty-row = Khi một hàng trống thì sao?
ours-leftover = Quân còn lại tính thế nào?
ours-direction = Bạn rải theo chiều nào?
ours-yes = Có
ours-no = Không
ours-link = Liên kết đến luật này
ours-keep = Lưu luật này
ours-forget = Xóa luật nhà mình
ours-forgotten = Đã xóa luật. Để lấy lại, hãy chạm “{ ours-keep }”.
ours-replaces = Luật này sẽ thay cho “{ $name }”.

## Players of a device
players-title = Người chơi
players-about = Dùng chung thiết bị? Mỗi người sẽ có hình, sao, bài học và kết quả riêng. Người đầu tiên giữ mọi thứ đã chơi đến giờ.
players-unread = Hiện không đọc được danh sách người chơi.
players-who = Ai đang chơi?
players-add = Thêm
players-edit = Sửa
players-done = Xong
players-remove = Xóa
players-removed = Đã xóa: { $name }
players-picture = Hình
players-colour = Màu
players-name = Tên, nếu thích
players-hints = Gợi ý
players-undo = Lùi nước
players-against = Đối thủ
picture-fox = Cáo
picture-owl = Cú
picture-frog = Ếch
picture-rabbit = Thỏ
picture-lion = Sư tử
picture-elephant = Voi
picture-cat = Mèo
picture-bear = Gấu
colour-green = Xanh lá
colour-purple = Tím
colour-red = Đỏ
colour-blue = Xanh lam
colour-pink = Hồng
colour-teal = Xanh ngọc
ladder-stars = { $n } sao
ladder-without-help = Thêm một sao nếu thắng mà không xem gợi ý hay lùi nước.
ladder-without-head-start = Thêm một sao nếu thắng mà không được chấp.

## Head starts, clocks and matches
head-start-title = Chấp quân
head-start-who = Ai có sẵn quân trong kho
head-start-nobody = Không ai
head-start-fewer = Bớt một quân
head-start-more = Thêm một quân
head-start-offer = { $you ->
    [true] Đấu lại, bạn được chấp { count-seeds }
   *[false] Đấu lại, { $name } được chấp { count-seeds }
}
head-start-drop = Đấu lại, không chấp
clock-title = Đồng hồ
clock-none = Không
clock-custom = Khác
clock-minutes = Phút mỗi bên
clock-increment = Giây cộng mỗi lượt
clock-in-minutes = { $n } phút
clock-in-seconds = { $n } giây
clock-left = Còn lại
clock-waits = Đồng hồ chạy từ nước đầu tiên.
clock-low = { $you ->
    [true] Bạn sắp hết giờ.
   *[false] { $name } sắp hết giờ.
}
clock-pause = Tạm dừng
clock-paused = Đang tạm dừng. Đồng hồ không chạy.
match-title = Đồng hồ và trận
match-length = Số ván
match-single = Một ván
match-best-of = { $n } ván
match-game = Ván { $n }/{ $all }
match-fair-play = Chơi đẹp
match-fair-play-about = Không gợi ý, xem trước hay phân tích cho đến hết ván. Muốn lùi nước phải được người kia đồng ý.
match-no-analysis = Chơi đẹp: hết ván mới được phân tích.
match-hide-counts = Ẩn số quân trong ô
match-counts-hidden = Ẩn số quân
match-link = Liên kết đến thể thức này
match-link-about = Quét mã hoặc gửi liên kết để thiết bị khác cũng bắt đầu như vậy.
match-next = Ván tiếp
match-again = Trận mới
match-won = { $you ->
    [true] Bạn thắng trận!
   *[false] { $name } thắng trận!
}
match-drawn = Trận đấu hòa!

## Menu, settings and sharing
menu-title = Menu
menu-learn = Học
menu-train = Luyện
menu-flip = Xoay bàn cờ
menu-resign = { $you ->
    [true] Xin thua
   *[false] { $name } xin thua
}
menu-update-waits = Đã có phiên bản mới. Ván của bạn vẫn được giữ.
menu-update = Cập nhật
menu-offline-ready = Đã có thể chơi không cần mạng.
menu-back-up = Các ván của bạn chỉ có trên thiết bị này. Bạn có thể sao lưu trong Cài đặt.
settings-title = Cài đặt
settings-speed = Tốc độ
settings-theme = Giao diện
settings-seating = Cách hai người ngồi
settings-confirm-taps = Chạm để xem trước, chạm lại để đi
settings-large-and-clear = To và rõ
settings-sound = Âm thanh
settings-voice = Đọc to
settings-set = Bàn và quân
settings-vibration = Rung
settings-full-screen = Toàn màn hình
settings-leave-full-screen = Thoát toàn màn hình
settings-language = Ngôn ngữ
settings-language-auto = Theo trình duyệt
settings-backups = Sao lưu
speed-slow = Chậm
speed-normal = Vừa
speed-fast = Nhanh
speed-instant = Tức thì
theme-auto = Tự động
theme-light = Sáng
theme-dark = Tối
set-glass = Bi ve trên gỗ dẻ
set-nickernuts = Hạt trên gỗ chạm
set-pebbles = Sỏi trên cát
set-kumalaks = Kumalak, gỗ óc chó
set-cowries = Vỏ ốc trên thuyền
set-chalk = Phấn và sỏi
set-auto = Theo từng trò
seating-side-by-side = Cạnh nhau
seating-side-by-side-about = Mọi thứ giữ nguyên chiều và vị trí.
seating-hand-over = Chuyền tay
seating-hand-over-about = Bàn cờ xoay về phía người đến lượt.
seating-face-to-face = Đối diện
seating-face-to-face-about = Đặt máy tính bảng nằm xuống: mỗi nửa hướng về một người.
share-title = Chia sẻ
share-about-puzzle = Liên kết này mở câu đố.
share-about = Liên kết này mở ván ở thế cờ hiện tại.
share-to-friend = Để chơi với người ở xa, hãy đi một nước rồi gửi liên kết này. Người ấy cầm bên kia và gửi lại liên kết cho bạn.
share-not-hosted = Bản trò chơi này là một tệp, nên không có liên kết để người khác mở. Họ có thể dán mã này vào mục Nhập.
share-too-long = Ván này quá dài: một liên kết chỉ chứa tối đa { $n } nước. Hãy sao lưu trong Cài đặt để giữ ván.
share-code = Mã của ván này
share-link = Liên kết đến ván này
share-qr = Mã QR của liên kết
share-copy = Chép liên kết
share-send = Gửi…
share-copied = Đã chép.
share-not-copied = Trình duyệt không cho phép. Hãy chọn đoạn chữ rồi tự chép.
link-own-name = Tên của bạn
link-friends-name = Tên bạn chơi
link-send = Gửi nước đi
link-invite = Gửi lời mời
link-send-to = Giờ hãy gửi liên kết cho { $name }.
link-send-to-friend = Giờ hãy gửi liên kết cho bạn chơi.
link-awaits = Đang chờ liên kết từ { $name }.
link-awaits-friend = Đang chờ liên kết từ bạn chơi.

## Pictures and snippets
embed-title = Nhúng
embed-preview = Xem trước
embed-carrier = Chèn bằng
embed-element = Script
embed-frame = Iframe
embed-snippet = Mã HTML để dán vào trang của bạn
embed-copy = Chép HTML
embed-not-hosted = Bản trò chơi này là một tệp. Hãy thay example.org/mancala bằng địa chỉ nơi đặt trò chơi.
share-tab-link = Liên kết
share-labels = Hiện tên các ô
share-marks = Đánh dấu ô
share-picture = Hình
share-style = Kiểu
share-colour = Màu
share-line-art = Nét vẽ
share-save = Lưu { $text }
share-not-saved = Không lưu được hình: { $cause }
share-alt = Lời mô tả cho người không xem được hình
embed-kind = Nhúng dạng
embed-kind-game = Ván
embed-kind-replay = Xem lại
embed-kind-diagram = Sơ đồ
embed-kind-puzzle = Câu đố
embed-opens = Mở tại
embed-at-start = Đầu ván
embed-here = Thế cờ này
embed-solution = Lời giải
embed-solution-about = Ghi các nước đi và nước đáp bằng { $pits }. Nếu để trống, máy sẽ chấm một nước.
embed-open = { $game }: mở bàn cờ
embed-try-frame = Nếu trang của bạn chỉ hiện một liên kết thì script đã bị chặn. Hãy chọn Iframe.

## Paper
paper-print = In
paper-worksheet = Phiếu bài tập
paper-name = Họ tên:
paper-task = Hàng dưới là của bạn. Hãy ghi ô cần đi và các nước tiếp theo.
paper-task-two-rows = Hai hàng dưới là của bạn. Hãy ghi ô cần đi và các nước tiếp theo.
paper-task-directions = Ghi thêm chiều rải: L (trái) hoặc R (phải).
paper-answer = Trả lời:
paper-answers = Đáp án
paper-answers-about = Các nước cần tìm được in đậm, xen giữa là nước đáp của đối thủ.
paper-seeds = Có thể lấy hạt đậu, hạt cườm hay sỏi nhỏ làm quân. Hai người ngồi hai bên bàn cờ và rải theo mũi tên.

## An embedded board (embedded too)
embed-restart = Chơi lại
embed-sound-on = Bật tiếng
embed-sound-off = Tắt tiếng
embed-bad-attribute = Một thuộc tính của bàn cờ này bị sai. { $cause }
embed-not-a-move = “{ $text }” không phải nước đi: hãy dùng { $pits }, r hoặc s.
embed-illegal-move = Không đi được nước { $text }. { $cause }
embed-replaying = Không thể đi quân khi đang xem lại.
embed-unreadable = Không đọc được ván đã lưu, nên ván đó được cất riêng. { $cause }
embed-cannot-save = Trình duyệt này không cho lưu ván. Bạn vẫn chơi tiếp được.
embed-ply = “{ $text }” không phải “end” hay số nước từ 0 đến { $n }.
embed-not-a-pit = “{ $text }” không phải tên ô: hãy dùng { $pits }.
embed-bad-solution = Không đi được theo lời giải của câu đố này. { $cause }
embed-no-try = Lúc này câu đố không nhận nước đi.
embed-restarted = Bấm Lùi để lấy lại ván trước.
embed-marked = Ô được đánh dấu ở hàng của { $name }: { $pits }.
board-marked = Được đánh dấu.
quiz-find = Hãy tìm nước hay nhất.
quiz-missed = ✗ Chưa đúng. Thử lại nhé.
quiz-go-on = ✓ Đúng rồi. Tiếp nào!
quiz-solved = ✓ Đúng rồi. Giải xong!
quiz-answer = Đáp án: { $text }
quiz-reveal = Xem đáp án

## My games
games-title = Ván của tôi
games-none = Chưa có ván nào. Mọi ván bạn chơi, nhập hay tự xếp đều được lưu ở đây.
games-search = Tìm người chơi, giải đấu
games-searching = Đang tìm…
games-count = { $n } ván
games-any-game = Mọi trò
games-any-result = Mọi kết quả
games-your-turn = Lượt bạn
games-unsent = Chưa gửi
games-their-turn = Chờ nước đáp
games-superseded = Ván này được tính theo một bản khác
games-ongoing = Chưa xong
games-south-won = Bên Nam thắng
games-north-won = Bên Bắc thắng
games-all = Mọi ván
games-collection = Bộ sưu tập
games-collection-of = Bộ sưu tập { $n } ván
games-incomplete = Chưa đủ
games-incomplete-about = Lần nhập này bị ngắt giữa chừng. Hãy nhập lại tệp để thêm phần còn thiếu.
games-pasted = Đã dán
games-last-analysis = Phân tích gần nhất
games-number = Ván { $n }
games-set-up = { $game }: phân tích của tôi
games-annotated = Có ghi chú
games-result = { $text } sau { $n } nước
games-row = { $game }: { $one } đấu với { $two }
games-players = { $one } đấu với { $two }
games-unfinished = Chưa xong, { $n } nước
games-unreadable = Ván không mở được, vẫn giữ nguyên
games-resume = Chơi tiếp
games-replay = Xem lại
games-other-actions = Khác
games-delete = Xóa
games-deleted = Đã xóa { $n } ván.
games-bin = Thùng rác
games-bin-about = Các ván đã xóa nằm ở đây đến khi bạn dọn thùng rác. Chúng không được sao lưu.
games-bring-back = Lấy lại
games-empty-bin = Dọn thùng rác
games-empty-bin-about = Mọi ván trong thùng rác sẽ mất hẳn.
games-delete-for-good = Xóa hẳn
games-bin-emptied = Thùng rác trống.
games-results-changed = Ván đó không còn tính vào số thắng thua.
games-undelete = Hủy xóa
games-undeleted = Đã lấy lại { $n } ván.
games-more = Xem thêm
games-results = Kết quả đấu với máy
games-level = Cấp
games-won = Thắng
games-drawn = Hòa
games-lost = Thua
games-saving = Đang lưu…
games-imported = { $n ->
    [0] Các ván này đã có sẵn ở đây.
   *[other] Đã nhập { $n } ván.
}
games-export-all = Xuất hết
games-export-collection = Xuất bộ sưu tập
games-export-found = Xuất các ván này
games-exported = Đã lưu { $n } ván vào mục tải xuống.
games-left-out = Đã bỏ qua { $n } ván không mở được.
games-in-files = Một tệp không chứa hết nên đã chia thành { $n } tệp.
games-not-exported = Không xuất được gì. { $cause }
games-back-up = Sao lưu
games-backed-up = Bản sao lưu đã nằm trong mục tải xuống.
games-may-be-evicted = Trình duyệt này có thể xóa các ván đã lưu, nên bạn hãy sao lưu. Để chuyển sang ứng dụng: sao lưu, cài ứng dụng, rồi khôi phục trong đó.
games-restore = Khôi phục
games-restored = Đã khôi phục: thêm { $n } ván.
games-restored-other = Đã khôi phục.
games-restored-later = Đã cập nhật { $n } ván.
games-restored-forked = Có { $n } ván khác nước đi hoặc ghi chú so với ở đây, nên cả hai bản đều được giữ.
games-restored-unreadable = Có { $n } ván không mở được và vẫn được giữ nguyên.
games-restored-players = Đã thêm { $n } người chơi.
games-restored-lessons = Đã thêm { $n } bài đã học xong.
games-restored-puzzles = Đã thêm { $n } câu đố giải xong.
games-restore-cut-short = Lần khôi phục trước bị ngắt giữa chừng. Hãy khôi phục lại để thêm phần còn thiếu.
games-restored-training = Đã thêm điểm trình độ và phần luyện tập.
games-restored-renamed = Đã nhận các thay đổi mới hơn về người chơi hoặc bộ sưu tập.
games-restored-settings = Đã áp dụng cài đặt trong bản sao lưu.
games-restored-our-rules = Trong đó có một thay đổi mới hơn của “Luật nhà mình”.
games-not-a-backup = Không khôi phục được từ tệp đó, và chưa có gì thay đổi. { $cause }
games-failed = Không dùng được bộ nhớ: { $cause }

## Notices and refusals
notice-bad-link = Không mở được liên kết này. { $cause }
notice-unknown-part = Không hiểu phần “{ $text }” của liên kết nên đã bỏ qua.
notice-old-link = Liên kết đó đã cũ. Đây là ván ở thế cờ hiện tại.
notice-link-contradicts = Liên kết này có nước đi khác với ván của bạn. Bạn đang xem ván trong liên kết, còn mục Ván của tôi giữ cả hai.
notice-link-fits-several = Liên kết này khớp với nhiều ván của bạn, nên được mở thành ván mới. Các ván kia không đổi.
notice-link-moves-for-you = Liên kết này có một nước của bạn không được đi trên thiết bị này.
notice-code-copied = Đã chép mã. Hãy gửi cho bạn chơi để dán vào mục Nhập.
notice-link-copied = Đã chép liên kết. Hãy dán vào tin nhắn gửi bạn chơi.
notice-no-page = Không có trang nào ở “{ $text }”.
notice-no-game = Ván đó không có trên thiết bị này.
notice-hidden-move = Một bên đã bí mật chọn ô. Khi cả hai chọn xong mới phân tích được ván.
notice-cannot-save = Không lưu được ván này ({ $cause }). Bạn vẫn có thể chơi tiếp và giữ ván bằng nút Chia sẻ.
notice-cannot-read = Hiện không đọc được các ván và cài đặt của bạn ({ $cause }). Chưa có gì bị xóa.
notice-written-back = Trình duyệt đã làm mất dữ liệu. Những gì thẻ này còn giữ đang được lưu lại. Phần còn lại có thể khôi phục từ bản sao lưu.
notice-game-aside = Ván gần nhất của bạn không mở được, và vẫn được giữ nguyên trong mục Ván của tôi. { $cause }
notice-settings-aside = Không đọc được cài đặt của bạn, nên phần đó được cất riêng. { $cause }
notice-player-unreadable = Dữ liệu của một người chơi không đọc được, và vẫn được giữ nguyên. { $cause }
notice-no-language = Không tải được ngôn ngữ đó. { $cause }

## What is wrong with a link or a stored game (embedded too)
error-preset = Không có trò “{ $text }”: hãy chọn trong { $choices }.
error-other = { $text }
error-option = “{ $text }” không phải tùy chọn của { $game }.
error-value = Tùy chọn { $option } không thể là “{ $text }”: hãy chọn trong { $choices }.
error-contradiction = Tùy chọn “{ $text }” có hai giá trị khác nhau.
error-position-parts = Thế cờ gồm { $n } ô, 2 kho và bên đến lượt, nối bằng dấu “-”.
error-position-reserves = Thế cờ gồm { $n } ô, 2 phần dự trữ và bên đến lượt, nối bằng dấu “-”.
error-position-count = Trong thế cờ, “{ $text }” không phải số quân.
error-position-side = Trong thế cờ, bên đến lượt là S, N hoặc X, không phải “{ $text }”.
error-position-seeds = Thế cờ có tối đa { $n } quân.
error-position-chain = Trong thế cờ, không thể có chuỗi rải đang chờ ở “{ $text }”.
error-position-tuzdyk = Trong thế cờ, ô { $pit } không thể là tuzdyk.
error-position-house = Trong thế cờ, ô { $pit } không thể là ô nhà.
error-position-blocked = Trong thế cờ, ô { $pit } không thể bị khóa.
error-position-mandarin = Trong thế cờ, { $pit } không thể có quan.
error-position-note = Trong thế cờ, “{ $text }” không thể đứng sau bên đến lượt.
error-position-result = Ván Bao đã xong phải kết thúc bằng X-S, X-N hoặc X-D, để chỉ bên thắng hay ván hòa.
error-position-debt = Mỗi bên nợ tối đa { $n } dân.
error-position-unlent = Một bên không thể nợ nhiều hơn số bên kia đã ăn.
error-position-no-reserve = Trò này không có quân dự trữ.
error-position-one-hand = Muốn hai bên rải cùng lúc thì cần tùy chọn opening=together.
error-position-too-much-worth = Thế cờ có tối đa 105 điểm, tính cả quan.
error-position-no-chains = Thế cờ có chuỗi rải đang chờ, nên cần tùy chọn chain=optional.
error-not-a-move = Nước { $n }, “{ $text }”, không phải { $pits }, r hay s.
error-illegal-move = Nước { $n }, { $text }, sai luật. { $cause }
error-too-many-moves = Một liên kết chứa tối đa { $n } nước.
error-seal = Phần “sealed” bị hỏng: “{ $text }” không ứng với nước nào.
error-end = Kết cục “{ $text }” không phải agreed, south-resigned, north-resigned, south-timeout hay north-timeout.
error-end-after-end = Có ghi kết cục, nhưng các nước đi đã kết thúc ván rồi.
error-seat = Bên { $side } phải là “human” hoặc một cấp từ 1 đến 8, không phải “{ $text }”.
error-view = Hướng nhìn là south hoặc north, không phải “{ $text }”.
error-long-id = Phần “game” có tối đa { $n } ký tự.
error-clock = Đồng hồ cho mỗi bên từ 1 đến { $most } giây và cộng tối đa { $n } giây mỗi lượt, ví dụ 300+3, không phải “{ $text }”.
error-newer = Dữ liệu này do một phiên bản mới hơn của trò chơi ghi ra.
error-too-large = Dữ liệu lớn hơn { $n } MB.
error-damaged = Dữ liệu bị hỏng: { $text }

## The rules page
rules-title = Luật chơi
rules-own = Luật riêng
rules-seeds-each = Mỗi ô { count-seeds }
rules-goal = Mỗi người có một hàng sáu ô và một kho ở bên phải mình. Hết ván, kho của ai nhiều quân hơn thì người đó thắng.
rules-goal-kazan = Mỗi người có một hàng { $n } ô, gọi là otau, đánh số từ bên trái mình. Kho gọi là kazan, nằm cạnh hàng đó ở giữa bàn cờ. Hết ván, kazan của ai nhiều quân hơn thì người đó thắng.
rules-goal-mirrored = Mỗi người có một hàng { $n } ô và một kho ở bên trái mình. Hết ván, kho của ai nhiều quân hơn thì người đó thắng.
rules-goal-bao = Mỗi người có hai hàng, mỗi hàng tám ô: hàng trước ở giữa bàn cờ, và hàng sau. Không có kho. Bạn thắng khi dọn sạch hàng trước của đối thủ, hoặc khiến đối thủ hết nước đi.
rules-goal-oanquan = Mỗi người có năm ô dân, quân trong đó gọi là dân. Hai ô quan ở hai đầu bàn không của riêng ai, lúc đầu mỗi ô có một viên đá to là quan. Hết ván, ai được nhiều điểm hơn thì thắng.
rules-start = Lúc đầu mỗi ô có { count-seeds }.
rules-start-bao = Lúc đầu mỗi người có 6 quân trong ô vuông, gọi là ô nhà, còn hai ô bên phải nó mỗi ô có 2 quân. 22 quân còn lại để dự trữ.
rules-start-uneven = Ván này bắt đầu từ một thế cờ riêng, có tất cả { count-seeds }.
rules-shuffle = Xếp đều thì người đi trước có lợi, nên hãy xáo trộn trước: chia quân của một hàng không đều nhau, rồi xếp hàng kia y như vậy, mỗi hàng tính từ bên trái của người chơi.
rules-sowing = Rải quân
rules-direction-counter-clockwise = Chọn một ô ở hàng bạn. Bốc hết quân rồi rải từng quân một, ngược chiều kim đồng hồ, vào các ô của cả hai hàng và kho của bạn, nhưng bỏ qua kho đối thủ.
rules-direction-clockwise = Chọn một ô ở hàng bạn. Bốc hết quân rồi rải từng quân một, theo chiều kim đồng hồ, vào các ô của cả hai hàng và kho của bạn, nhưng bỏ qua kho đối thủ.
rules-free-turn-on = Nếu quân cuối rơi vào kho của bạn, bạn được thêm lượt.
rules-free-turn-off = Không có thêm lượt: quân cuối vào kho của bạn là hết lượt.
rules-capture-always = Nếu quân cuối rơi vào một ô trống ở hàng bạn, quân đó cùng mọi quân ở ô đối diện về kho của bạn. Dù ô đối diện trống, quân đó vẫn về kho.
rules-capture-facing = Nếu quân cuối rơi vào một ô trống ở hàng bạn và ô đối diện có quân, quân ở cả hai ô đều về kho của bạn.
rules-capture-off = Không có ăn quân: quân cuối vào ô trống là hết lượt.
rules-capture-seed-stays = Nếu quân cuối rơi vào một ô trống ở hàng bạn, các quân ở ô đối diện về kho của bạn. Quân của bạn vẫn ở lại.
rules-chain-off = Không có chuỗi rải: quân cuối vào ô có quân là hết lượt.
rules-chain-optional = Nếu quân cuối rơi vào ô có quân, ở hàng nào cũng vậy, bạn được chọn: bốc hết lên rải tiếp, hoặc dừng và hết lượt. Quân cuối của chuỗi cũng tính như mọi quân cuối khác. Khi chuỗi còn chờ thì nước đi chưa xong. Vì vậy nếu lúc đó có hàng trống, rải tiếp có thể đưa quân vào hàng đó, còn dừng có thể làm hết ván.
rules-chain-forced = Nếu quân cuối rơi vào ô có quân, ở hàng nào cũng vậy, bạn bốc hết lên rải tiếp, đến khi quân cuối rơi vào ô trống hoặc kho của bạn.
rules-end = Hết ván
rules-empty-row-ends = Ván kết thúc khi có một hàng trống sau một nước đi.
rules-empty-row-waits = Ván kết thúc khi người đến lượt không còn quân. Trước lúc đó, hàng trống vẫn có thể có quân trở lại.
rules-store-leftover-own = Mỗi người thu quân ở hàng mình về kho.
rules-store-leftover-finisher = Người có hàng trống được lấy hết số quân còn lại.
rules-store-leftover-nobody = Quân còn lại trên bàn không tính cho ai.
rules-sow-harvest = Chọn một ô ở hàng bạn. Bốc hết quân rồi rải từng quân một, ngược chiều kim đồng hồ, vào các ô của cả hai hàng. Không rải vào kho, và hai bên luôn thay phiên nhau đi.
rules-lap = Trọn một vòng
rules-skip-origin = Từ mười hai quân trở lên sẽ rải trọn một vòng. Vòng nào cũng bỏ qua ô xuất phát.
rules-harvest = Thu hoạch
rules-twos-and-threes = Nếu quân cuối làm một ô ở hàng đối thủ thành 2 hoặc 3 quân, bạn thu hoạch ô đó. Ô liền trước cũng có 2 hoặc 3 quân thì thu hoạch luôn, cứ thế trong hàng đó.
rules-grand-slam-captures = Được phép thu hoạch sạch cả hàng.
rules-grand-slam-no-capture = Nước vét sạch cả hàng đó vẫn được đi, nhưng không thu hoạch được gì.
rules-starvation-reap = Không ai phải tiếp tế cho ai. Nhưng ai đến lượt mà hàng mình trống thì được lấy hết quân còn trên bàn, và ván kết thúc.
rules-starvation-feed = Nếu hàng đối thủ trống, bạn phải tiếp tế bằng cách rải quân sang đó. Khi người đến lượt không còn nước đi đúng luật, ván kết thúc và mỗi người thu quân ở hàng mình.
rules-majority-play-on = Có quá nửa tổng số quân là chắc thắng. Bạn có thể dừng ở đó hoặc chơi tiếp.
rules-majority-ends = Ván kết thúc khi một kho có quá nửa tổng số quân.
rules-stalemate = Nếu thế cờ lặp lại khi cả hai hàng còn quân, ván kết thúc vì bế tắc. Khi chỉ còn vài quân chạy vòng quanh, hai bên cũng có thể đồng ý dừng và đếm.
rules-leftover-nobody = Khi ván kết thúc như vậy, quân còn trên bàn không tính cho ai.
rules-leftover-own = Khi ván kết thúc như vậy, mỗi người thu quân ở hàng mình.
rules-sow-mangala = Chọn một ô (kuyu) ở hàng bạn. Để lại một quân, số còn lại rải từng quân một, ngược chiều kim đồng hồ, vào các ô của cả hai hàng và kho (hazine) của bạn. Nếu ô chỉ có một quân thì quân đó tiến một bước.
rules-even-title = Ô chẵn
rules-even = Nếu quân cuối làm số quân trong một ô ở hàng đối thủ thành chẵn, bạn ăn hết ô đó.
rules-end-mangala = Ván kết thúc khi có một hàng trống. Người có hàng trống được lấy hết số quân còn lại, kể cả khi hàng đó trống vì bị đối thủ ăn.
rules-sow-kazan = Chọn một ô ở hàng bạn. Để lại một quân, số còn lại rải từng quân một, ngược chiều kim đồng hồ, vào các ô của cả hai hàng. Nếu ô chỉ có một quân thì quân đó tiến một bước. Không rải vào kazan, và hai bên luôn thay phiên nhau đi.
rules-tuzdyk-title = Tuzdyk
rules-tuzdyk = Nếu quân cuối làm một ô ở hàng đối thủ thành 3 quân, bạn ăn số quân đó, và ô ấy là tuzdyk của bạn cho đến hết ván.
rules-tuzdyk-limits = Bạn chỉ được có một tuzdyk. Tuzdyk không được là ô số 9, hay trùng số với tuzdyk của đối thủ. Khi không chiếm được, ba quân vẫn ở lại.
rules-toll-title = Rải vào tuzdyk
rules-toll = Dù ai rải, quân nào rơi vào tuzdyk cũng về kazan của chủ tuzdyk.
rules-end-kazan = Không ai phải tiếp tế cho ai. Ván kết thúc khi người đến lượt không còn quân.
rules-notation-title = Ghi nước đi
rules-notation = Mỗi nước được ghi bằng số của ô đầu và ô cuối. Nếu ăn quân thì ghi thêm tổng mới trong kazan, như 65(10). Chữ X chỉ tuzdyk.
rules-sow-ouril = Chọn một ô ở hàng bạn. Bốc hết quân rồi rải từng quân một, ngược chiều kim đồng hồ, vào các ô của cả hai hàng. Không rải vào kho.
rules-single-waits = Không được đi ô một quân khi còn đi được ô nhiều quân hơn. Nhưng tiếp tế là trên hết: nếu chỉ ô một quân mới tiếp tế được cho hàng đối thủ thì bạn được đi ô đó.
rules-slam-again = Nếu thu hoạch sạch hàng đối thủ, bạn đi tiếp và phải tiếp tế cho hàng đó.
rules-shot-title = Bắn
rules-shot = Nếu quân cuối rơi vào một ô trống ở hàng bạn và ô đối diện có quân, bạn được bắn: quân ở cả hai ô đều về kho của bạn. Hễ quân cuối rơi vào ô trống là tay bạn “chết”, tức là hết lượt.
rules-shot-after-store = Bạn chỉ được bắn nếu đã rải qua kho của mình kể từ lần chọn ô gần nhất.
rules-opening-together = Hai bên mở màn cùng lúc. Mỗi người bí mật chọn một ô, rồi hai tay rải cùng nhịp. Tay nào dừng ở kho của mình thì tay kia phải chờ nó chọn ô mới. Khi một tay chết, tay kia đi nốt lượt. Bên có tay chết trước sẽ đi lượt kế, và từ đó hai bên thay phiên nhau. Nếu hai tay chết cùng lúc thì người thứ nhất đi.
rules-opening-alternate = Hai bên thay phiên nhau đi ngay từ đầu.
rules-end-congkak = Ai có hàng trống thì bỏ lượt. Ván kết thúc khi không ô nào còn quân.
rules-sources-title = Các dị bản
rules-sources-congkak = Các giải ở Malaysia chỉ cho bắn sau khi đã rải qua kho, và Congkak ở đây cũng vậy. Sungka không đòi hỏi điều đó. Nhiều nhà chơi tiếp nhiều hiệp, có ô “cháy”, nhưng khi thi đấu thì mỗi ván xếp lại bàn mới, và ở đây cũng thế. Không tài liệu nào nói rõ khi hai tay đụng nhau thì sao. Ở đây, nếu cả hai dừng ở cùng một ô thì chủ ô rải tiếp, còn tay kia chết. Nếu hai tay bắn nhau thì mỗi bên được một quân.
rules-words-congkak = Trong tiếng Mã Lai, ô là kampung, kho là rumah và quân là buah. Bắn là tembak, còn chết là mati.
rules-words-sungka = Trong tiếng Philippines, ô là bahay và kho là ulo. Trong tiếng Java, ô là sawah và kho là lumbung.
rules-sow-bao = Chọn một ô của bạn có từ hai quân trở lên, và chọn chiều rải. Rải từng quân một vòng quanh hai hàng của bạn.
rules-relay-bao = Nếu quân cuối rơi vào ô có quân mà không ăn được gì, bạn bốc hết lên rải tiếp. Quân cuối vào ô trống là hết lượt.
rules-capture-bao = Nếu nắm quân đầu tiên kết thúc ở một ô có quân trên hàng trước của bạn, và ô đối diện cũng có quân, bạn ăn quân ở ô đối diện. Rải số quân đó dọc hàng trước của bạn, bắt đầu từ một ô đầu hàng. Mỗi nắm quân sau trong nước đó cũng có thể ăn. Nắm có hơn 15 quân không bao giờ mở đầu được nước ăn.
rules-nearer-end = Ăn ở hai ô ngoài cùng của đầu nào thì rải từ đầu đó. Ăn ở ô khác thì rải từ đầu nào giữ nguyên được chiều đang rải.
rules-must-capture = Nếu có nước mở đầu bằng ăn quân, bạn phải đi một nước như vậy.
rules-takasa-title = Nước không ăn quân
rules-takasa = Nước không mở đầu bằng ăn quân gọi là takasa, và về sau cũng không ăn gì. Nước này phải bắt đầu ở hàng trước nếu có thể. Nếu mọi quân ở hàng trước của bạn đều nằm trong một ô đầu hàng, phải rải chúng vào phía trong.
rules-first-stage-title = Giai đoạn đầu
rules-first-stage = Khi còn quân dự trữ, mỗi nước bắt đầu bằng việc thêm một quân dự trữ vào một ô có quân ở hàng trước. Nếu ô đối diện có quân, bạn ăn số quân đó. Ở bốn ô giữa, bạn được chọn rải chúng từ đầu nào.
rules-first-stage-takasa = Nếu không ô nào ăn được, bạn rải ô vừa thêm quân, chiều nào cũng được. Khi đã mất ô nhà, bạn chỉ được chọn ô một quân nếu hàng trước không có ô nào nhiều hơn.
rules-house-title = Ô nhà
rules-house = Bạn giữ ô nhà đến khi nó trống lần đầu, do bạn rải hoặc do bị ăn. Trong giai đoạn đầu, ô nhà có hai đặc quyền khi chứa từ sáu quân trở lên. Nước takasa có quân cuối rơi vào đó thì dừng lại. Nước ăn có quân cuối rơi vào đó mà không còn gì để ăn thì bạn được chọn: dừng, hoặc rải ô nhà và mất nhà.
rules-house-tax = Ô nhà như vậy chỉ được mở đầu nước takasa khi các ô khác ở hàng trước của bạn đều trống. Khi đó chỉ hai quân rời ô nhà.
rules-takasia-title = Takasia
rules-takasia = Khi hai bên đều hết quân dự trữ, một nước takasa có thể khóa một ô. Muốn vậy, đối thủ phải không có nước ăn, và mọi nước ăn mà bạn đang dọa đều phải ăn cùng một ô trước tiên. Trong một nước, đối thủ không được rải ô đó, và quân cuối rơi vào đó thì nằm lại. Ô nhà có từ sáu quân trở lên không bao giờ bị khóa. Ô duy nhất có quân ở hàng trước, hay ô duy nhất ở hàng đó có từ hai quân trở lên, cũng vậy.
rules-end-bao = Bạn thắng ngay khi hàng trước của đối thủ trống, hoặc khi đối thủ hết nước đi.
rules-notation-bao = Mỗi nước được ghi bằng hàng, ô và chiều, như A7L. A là hàng trước, B là hàng sau, viết chữ thường cho người đi sau. Số ô và chiều tính theo bên trái (L) và bên phải (R) của người đi. Khi ăn bằng quân dự trữ, chữ cái chỉ đầu hàng mà quân được rải vào. Dấu * chỉ nước takasa, còn ** chỉ nước của người có ô bị khóa. Dấu > là rải ô nhà, còn s là dừng ở đó.
rules-sources-bao = Đây là luật giải vô địch Zanzibar, do Alex de Voogt và Jeroen Donkers ghi lại. Các tài liệu khác không thống nhất về ô nhà có dưới sáu quân, về việc ô nhà có còn làm dừng nước rải khi đã hết quân dự trữ không, và về việc người đi takasia có buộc phải ăn không.
rules-sources-kujifunza = Đây là Bao không có quân dự trữ, ô nhà hay takasia. Phần còn lại theo luật giải vô địch Zanzibar.
rules-decisions-bao = Không tài liệu nào nói phải làm gì khi ván kéo dài mãi. Ở đây, thế cờ lặp lại là hòa, và không được đi nước dài hơn 1.000 nắm quân.
rules-words-bao = Trong tiếng Swahili, quân là kete, ô là shimo, ô đầu hàng là kichwa và ô nhà là nyumba. Ăn là kula. Giai đoạn đầu là namua, giai đoạn sau là mtaji.
rules-sow-oanquan = Chọn một ô dân của bạn và chiều rải. Bốc hết dân rồi rải mỗi ô một dân vòng quanh bàn, kể cả ô quan. Rải xong, hãy nhìn ô kế tiếp. Nếu đó là ô dân có dân, của bên nào cũng vậy, bạn bốc lên rải tiếp. Nếu đó là ô quan còn quan hoặc dân, bạn hết lượt.
rules-capture-oanquan = Nếu ô kế tiếp trống, bạn ăn hết ô liền sau nó. Nếu sau đó lại là một ô trống rồi một ô có quân, bạn ăn tiếp, cứ thế mãi. Gặp hai ô trống liền nhau thì không ăn được gì. Sau đó bạn hết lượt.
rules-gap-any = Ô quan trống cũng tính là ô trống.
rules-gap-field = Chỉ được ăn cách ô dân trống. Gặp ô quan trống là hết lượt.
rules-mandarin-title = Quan
rules-mandarin-10 = Ăn quan thì ăn luôn cả dân trong ô quan. Một quan bằng mười dân.
rules-mandarin-5 = Ăn quan thì ăn luôn cả dân trong ô quan. Một quan bằng năm dân.
rules-young-open = Ô quan có ít dân đến đâu cũng ăn được.
rules-young-safe = Ô quan có dưới năm dân thì quan là quan non, không được ăn.
rules-refill-title = Hết dân
rules-refill = Nếu đến lượt mà cả năm ô dân của bạn đều trống, bạn lấy năm dân đã ăn được, rải mỗi ô một dân. Thiếu bao nhiêu thì vay bấy nhiêu. Khoản nợ hiện thành điểm âm, và được trả bằng những lần ăn sau.
rules-end-oanquan = Ván kết thúc khi cả hai ô quan đều trống, hoặc khi hai bên gộp lại cũng không đủ dân để rải lại các ô trống. Khi đó mỗi người thu dân ở các ô của mình. Quân còn trong ô quan không tính cho ai.
rules-sources-oanquan = Mỗi nơi chơi một khác: một quan bằng mấy dân, có được ăn quan non không, có được ăn cách ô quan trống không. Bạn có thể chọn từng điều ở phần Tùy chỉnh trong Ván mới. Không tài liệu nào nói phải làm gì khi ván kéo dài mãi. Ở đây, ván kết thúc nếu thế cờ lặp lại, hoặc nếu khoản nợ sắp vượt quá 100 dân.
rules-words-oanquan = Quân nhỏ là dân, quân to là quan. Ô vuông là ô dân, ô ở hai đầu là ô quan. Thả từng dân vào các ô là rải, lấy quân về là ăn, còn mượn dân là vay.
rules-controls = Chạm, chuột và phím
rules-pointer = Chạm hoặc nhấp vào một ô để đi. Rê chuột lên hoặc nhấn giữ để xem trước nước đi. Chạm vào bàn cờ để bỏ qua hiệu ứng.
rules-directions = Với ô rải được cả hai chiều, hãy chạm vào ô rồi chạm một mũi tên, hoặc vuốt từ ô đó. Nếu dùng chuột, hãy nhấp vào nửa ô ở phía muốn rải.
rules-keys = Phím Tab và các phím mũi tên để chuyển ô, Enter để đi. Các phím số đi các ô của bạn theo thứ tự, R để rải tiếp, S để dừng, U để lùi, Y để tiến, L để xem lại lượt vừa rồi, và B để trình đọc màn hình đọc bàn cờ. Nếu ô đi được cả hai chiều, các phím mũi tên chọn chiều.

## Study: what its screens share (embedded too)
study-back = Trở về
study-done = Xong
study-south = Bên Nam
study-north = Bên Bắc
study-missed = Chưa đúng.

## Hints. A “why” follows “Try the marked pit.” or “The best move was C.”, and “it” is that move. A “look” must not give the move away.
hint-again = Chạm Gợi ý lần nữa để xem nước đi.
hint-wins-surely = Cứ đi đúng thì nước này sẽ thắng.
hint-wins = Cứ đi đúng thì nước này thắng cách biệt { count-seeds }.
hint-draws = Cứ đi đúng thì nước này sẽ hòa.
hint-best = Về lâu dài, đây là nước hay nhất.
look-win = Từ đây bạn có thể thắng.
look-capture = Hãy tìm nước ăn.
look-harvest = Hãy tìm ô 1 hoặc 2 quân để thu hoạch.
look-even = Hãy tìm ô lẻ mà bạn làm thành chẵn được.
look-sweep = Bạn có thể ăn nhiều ô một lúc.
look-lap = Có một ô rải được vòng quanh bàn rồi ăn.
look-kroo = Đã đến lúc rải ô lớn của bạn.
look-mandarin = Bạn có thể ăn quan.
look-setup = Thêm lượt có thể mở ra nước ăn.
look-turn = Hãy tìm nước được thêm lượt.
look-turns = Đi đúng thứ tự, bạn được thêm vài lượt.
look-clearing = Hãy kiếm thêm lượt từ ô gần kho trước.
look-chain = Hãy tìm một chuỗi rải dài.
look-tuzdyk = Bạn có thể nhắm chiếm tuzdyk.
look-combination = Giờ chưa ăn vội, lát nữa sẽ được quân.
look-ending = Hãy nghĩ xem ai được những quân cuối.
look-starving = Hãy nghĩ xem ai sẽ hết nước đi.
look-rescue = Có quân đang gặp nguy. Hãy cứu chúng.
look-overload = Có quân đang gặp nguy. Hãy phá ô đang nhắm vào chúng.
look-denial = Đối thủ sắp chiếm tuzdyk.
look-safety = Phần lớn các nước để hở quân. Hãy tìm nước an toàn hơn.
look-threat = Bạn có thể dọa ăn quân.
look-fork = Bạn có thể dọa hai chỗ một lúc.
look-building = Hãy nuôi ô lớn của bạn lớn thêm.
look-hoarding = Hãy giữ quân ở bên mình.
look-waiting = Hãy để dành các nước không đưa quân sang bên kia.
look-squeeze = Hãy phá các nước chờ của đối thủ.
look-race = Ai hết quân trước được lấy chỗ còn lại. Nhanh lên.
look-house = Hãy giữ ô nhà.
look-front = Hãy giữ hàng trước nhiều quân.
why-forced = Đó là nước duy nhất của bạn.
why-win = Nước này thắng luôn.
why-win-later = Nước này dẫn đến thắng trong vài nước.
why-capture = Nước này ăn { count-seeds }.
why-harvest = Nước này thu hoạch { count-seeds }.
why-even = Nước này làm một ô thành chẵn và ăn { count-seeds }.
why-sweep = Nước này lấy { count-seeds } từ nhiều ô một lúc.
why-lap = Nước này rải vòng quanh bàn và ăn { count-seeds }.
why-kroo = Ô lớn rải trọn một vòng và thu hoạch { count-seeds }.
why-mandarin = Nước này ăn quan, được tất cả { $seeds } điểm.
why-setup = Nước này được thêm lượt, rồi bạn có thể ăn { count-seeds }.
why-turn = Nước này được thêm lượt.
why-turns = Nước này mở đầu một loạt lượt thêm, đem về { count-seeds }.
why-clearing = Nước này dọn ô sát kho trước. Rồi các lượt thêm đem về { count-seeds }.
why-chain = Lượt này có thể đem về { count-seeds }.
why-long-turn = Nước này mở một lượt dài đem về ít nhất { count-seeds }.
why-tuzdyk = Nước này giúp bạn chiếm tuzdyk.
why-combination = Sau các nước đáp hay nhất, bạn có một lượt được { count-seeds }.
why-ending = Nước này dẫn đến hết ván, và khi đếm bạn được { count-seeds }.
why-starving = Sắp có bên hết nước đi, khi đó bạn được { count-seeds } trên bàn.
why-rescue = Đối thủ sắp lấy { count-seeds }, nhưng giờ thì không được nữa.
why-overload = Nước này thêm quân vào ô sắp lấy { count-seeds }, nên ô đó rải trượt.
why-denial = Nước này ngăn đối thủ chiếm tuzdyk ngay.
why-safety = { $seeds ->
    [0] Nước này không để đối thủ lấy được gì.
   *[other] Sau nước này, đối thủ chỉ lấy ngay được { count-seeds }.
}
why-threat = Nước này dọa lấy { count-seeds } ở lượt sau.
why-fork = Nước này dọa hai chỗ. Đối thủ đáp thế nào, bạn cũng lấy được ít nhất { count-seeds }.
why-building = Nước này nuôi ô lớn của bạn lên { count-seeds }.
why-hoarding = Nước này không đưa quân nào sang đối thủ.
why-waiting = Bạn sẽ còn { $seeds } nước chờ, là nước không đưa quân sang bên kia.
why-squeeze = { $seeds ->
    [0] Đối thủ sẽ không còn nước chờ nào để giữ hết quân ở bên mình.
   *[other] Đối thủ sẽ chỉ còn { $seeds } nước chờ.
}
why-race = Nếu không bị cản, sau { $seeds } nước nữa bạn có thể hết quân và lấy chỗ còn lại.
why-house = Nước này giữ được ô nhà, với { count-seeds }.
why-front = Nước này giữ { count-seeds } ở hàng trước của bạn.

## What is wrong with a move. “It” is the move that was played.
allowed-win = Nước này để đối thủ kết thúc ván và thắng.
allowed-capture = Nước này để đối thủ ăn { count-seeds }.
allowed-harvest = Nước này để đối thủ thu hoạch { count-seeds }.
allowed-even = Nước này để đối thủ làm một ô thành chẵn và ăn { count-seeds }.
allowed-sweep = Nước này để đối thủ lấy { count-seeds } từ nhiều ô một lúc.
allowed-lap = Nước này để đối thủ rải vòng quanh bàn và ăn { count-seeds }.
allowed-kroo = Nước này để ô lớn của đối thủ rải trọn một vòng và thu hoạch { count-seeds }.
allowed-mandarin = Nước này để đối thủ ăn quan, được tất cả { $seeds } điểm.
allowed-setup = Nước này để đối thủ được thêm lượt, rồi ăn { count-seeds }.
allowed-turn = Nước này để đối thủ được thêm lượt.
allowed-turns = Nước này cho đối thủ một loạt lượt thêm, được { count-seeds }.
allowed-clearing = Nước này cho đối thủ một loạt lượt thêm, được { count-seeds }.
allowed-chain = Nước này cho đối thủ một lượt được { count-seeds }.
allowed-long-turn = Nước này cho đối thủ một lượt được ít nhất { count-seeds }.
allowed-tuzdyk = Nước này để đối thủ chiếm tuzdyk.
allowed-combination = Ít lâu sau, đối thủ có một lượt được { count-seeds }.
allowed-ending = Nước này dẫn đến hết ván, và khi đếm đối thủ được { count-seeds }.
allowed-starving = Sắp có bên hết nước đi, khi đó đối thủ được { count-seeds } trên bàn.
spent-hoarding = Nước này đưa { count-seeds } sang đối thủ.
spent-building = Nước này rải mất ô lớn có { count-seeds } mà không thu hoạch được gì.
spent-house = Nước này làm mất ô nhà.

## The names of ideas: the themes of puzzles, and the units of the course
idea-forced = Nước duy nhất
idea-win = Giành phần thắng
idea-capture = Ăn quân
idea-harvest = Ô 1 và 2 quân
idea-even = Chẵn và lẻ
idea-sweep = Nhiều ô một lúc
idea-lap = Ăn sau một vòng
idea-kroo = Rải ô lớn đúng lúc
idea-mandarin = Ăn quan
idea-setup = Thêm lượt rồi ăn
idea-turn = Thêm lượt
idea-turns = Thứ tự thêm lượt
idea-clearing = Ô sát kho
idea-chain = Chuỗi dài
idea-tuzdyk = Chiếm tuzdyk
idea-combination = Tính trước
idea-ending = Kết thúc đúng lúc
idea-starving = Hết nước đi
idea-rescue = Cứu quân
idea-overload = Làm ô thừa quân
idea-denial = Chặn tuzdyk
idea-safety = Nước an toàn
idea-threat = Dọa ăn
idea-fork = Dọa hai chỗ một lúc
idea-building = Nuôi ô lớn
idea-hoarding = Giữ quân
idea-waiting = Nước chờ
idea-squeeze = Phá nước chờ
idea-race = Đua hết quân
idea-house = Ô nhà
idea-front = Hàng trước

## Lessons
lesson-title = Học chơi
lesson-offer = Học chơi
lesson-about = Chọn một trò rồi vừa chơi vừa học, từng điều một. Mỗi trò mất chừng hai phút.
lesson-step = Bước { $n }/{ $all }
lesson-skipped = Giỏi lắm! Bạn đã bỏ qua bước { $n }. Hãy chơi bước đó để học xong bài.
lesson-go-to = Bước { $n }
lesson-again = Làm lại
lesson-skip = Bỏ qua
lesson-next = Tiếp
lesson-sow-to-store = Rải quân
lesson-sow-to-store-task = Bên của bạn màu đỏ, có hình mặt trời. Chạm vào ô có mũi tên để rải quân.
lesson-sow-to-store-done = Mỗi ô nhận một quân, kể cả kho của bạn. Kho của ai nhiều quân hơn thì người đó thắng.
lesson-free-turn = Thêm lượt
lesson-free-turn-task = Hãy tìm ô có quân cuối rơi đúng vào kho của bạn.
lesson-free-turn-done = Quân cuối vào kho thì bạn được thêm lượt. Hãy luôn tìm nước như thế!
lesson-no-free-turn = Không thêm lượt
lesson-no-free-turn-task = Hãy đi ô được đánh dấu. Quân cuối sẽ rơi đúng vào kho của bạn.
lesson-no-free-turn-done = Theo luật này, bạn vẫn hết lượt.
lesson-capture = Ăn quân
lesson-capture-task = Hãy tìm ô có quân cuối rơi vào ô trống của bạn, đối diện ô 6 quân.
lesson-capture-done = Quân đó và mọi quân đối diện về kho của bạn. Coi chừng: đối thủ cũng làm được như vậy.
lesson-seed-stays-done = Các quân đối diện về kho của bạn, còn quân của bạn ở lại. Coi chừng: đối thủ cũng làm được như vậy.
lesson-lone-capture = Ăn một quân
lesson-lone-capture-task = Ô được đánh dấu sẽ rải đến một ô trống mà đối diện cũng trống. Thử xem nào.
lesson-lone-capture-done = Ở trò này, bạn vẫn ăn quân cuối dù ô đối diện trống.
lesson-forced-chain = Tuyết lở
lesson-forced-chain-task = Hãy đi ô được đánh dấu, và xem quân cuối rơi vào ô có quân.
lesson-forced-chain-done = Bạn bốc hết lên rải tiếp, đến khi quân cuối rơi vào ô trống hoặc kho của bạn.
lesson-optional-chain = Rải tiếp hay dừng
lesson-optional-chain-task = Hãy đi ô được đánh dấu. Quân cuối rơi vào ô có quân, lúc đó hãy chọn Rải tiếp.
lesson-optional-chain-done = Mỗi khi quân cuối rơi vào ô có quân, bạn có thể bốc hết lên rải tiếp, hoặc dừng.
lesson-chain-to-store = Theo chuỗi về kho
lesson-chain-to-store-task = Hãy tìm ô mở đầu một chuỗi rải kết thúc ở kho của bạn.
lesson-chain-to-store-done = Chuỗi rải kết thúc ở kho của bạn cũng được thêm lượt.
lesson-empty-row = Hết ván
lesson-empty-row-task = Ván kết thúc khi có một hàng trống. Hãy đi ô cuối cùng của bạn.
lesson-empty-row-done = Mỗi người thu quân ở hàng mình về kho, và kho của bạn nhiều hơn. Bạn chơi được rồi đấy!
lesson-waiting-row = Hết ván
lesson-waiting-row-task = Ván kết thúc khi đến lượt bạn mà hàng bạn trống. Hãy đi ô cuối cùng của bạn.
lesson-rest-for-nobody-done = Quân còn lại không tính cho ai, và kho của bạn nhiều hơn. Bạn chơi được rồi đấy!
lesson-sow-round = Rải quân
lesson-sow-round-task = Bên của bạn màu đỏ, có hình mặt trời. Chạm vào ô có mũi tên để rải quân.
lesson-sow-round-done = Mỗi ô nhận một quân, còn kho thì không. Kho để chứa quân thu hoạch được, ai nhiều hơn thì thắng.
lesson-harvest = Thu hoạch
lesson-harvest-task = Hãy tìm ô có quân cuối làm một ô ở hàng đối thủ thành 2 hoặc 3 quân.
lesson-harvest-done = Bạn thu hoạch được số quân đó. Nhớ canh các ô 1 hoặc 2 quân của mình nhé!
lesson-chained-harvest = Bội thu
lesson-chained-harvest-task = Các ô liền trước ô cuối cũng được tính, miễn là có 2 hoặc 3 quân. Hãy thu hoạch ba ô một lúc.
lesson-chained-harvest-done = Bạn thu hoạch lùi dần, đến khi gặp ô quá ít hoặc quá nhiều quân.
lesson-skip-origin = Trọn một vòng
lesson-skip-origin-task = Từ mười hai quân trở lên sẽ rải trọn một vòng. Hãy đi ô được đánh dấu và để ý ô đó.
lesson-skip-origin-done = Ô xuất phát bị bỏ qua, nên vẫn trống.
lesson-starvation = Hết quân
lesson-starvation-task = Bạn đang bị dẫn. Hãy cho đi quân cuối cùng, rồi xem điều gì xảy ra.
lesson-starvation-done = Đến lượt mà hàng bạn trống, nên bạn được lấy hết quân còn lại. Đừng bao giờ để đối thủ hết quân!
lesson-feed = Tiếp tế
lesson-feed-task = Hàng đối thủ trống, nên bạn phải tiếp tế. Hãy tìm ô rải được sang đó.
lesson-feed-done = Nếu không ô nào tiếp tế được, ván kết thúc và bạn giữ quân ở hàng mình.
lesson-grand-slam = Vét sạch
lesson-grand-slam-task = Ô được đánh dấu có vẻ sẽ thu hoạch sạch hàng đối thủ. Thử xem nào.
lesson-grand-slam-done = Nước đi vẫn tính, nhưng không thu hoạch được gì: phải chừa quân cho đối thủ đi.
lesson-stalemate = Bế tắc
lesson-stalemate-task = Hai quân này đã đuổi nhau vòng quanh bàn cờ. Hãy rải thêm lần nữa.
lesson-stalemate-done = Thế cờ lặp lại, nên ván kết thúc và hai bên so kho. Bạn chơi được rồi đấy!
lesson-single-waits = Ô một quân phải chờ
lesson-single-waits-task = Không được đi ô một quân khi còn ô nhiều quân hơn. Hãy tìm ô bạn đi được.
lesson-single-waits-done = Chỉ được đi ô một quân khi không còn nước nào khác.
lesson-slam-again = Vét sạch
lesson-slam-again-task = Ô được đánh dấu sẽ thu hoạch sạch hàng đối thủ. Hãy đi ô đó, rồi tiếp tế cho hàng ấy.
lesson-slam-again-done = Vét sạch xong, bạn đi tiếp để đối thủ có quân mà đi.
lesson-leave-one = Rải quân
lesson-leave-one-task = Bên của bạn màu đỏ, có hình mặt trời. Chạm vào ô có mũi tên để rải quân.
lesson-leave-one-done = Một quân ở lại. Số còn lại rải mỗi ô một quân, kể cả kho của bạn. Kho của ai nhiều hơn thì người đó thắng.
lesson-even = Ô chẵn
lesson-even-task = Hãy tìm ô có quân cuối làm một ô ở hàng đối thủ thành chẵn.
lesson-even-done = Bạn ăn cả ô đó. Nhớ canh các ô lẻ của mình nhé!
lesson-empty-takes-all = Hết ván
lesson-empty-takes-all-task = Bạn đang bị dẫn. Hãy đi quân cuối cùng, rồi xem điều gì xảy ra.
lesson-empty-takes-all-done = Ai hết quân trên hàng trước tiên thì được lấy hết chỗ còn lại. Bạn chơi được rồi đấy!
lesson-sow-kazan = Rải quân
lesson-sow-kazan-task = Bên của bạn màu đỏ, có hình mặt trời. Chạm vào ô có mũi tên để rải quân.
lesson-sow-kazan-done = Một quân ở lại, số còn lại rải mỗi ô một quân. Hai kho dài, gọi là kazan, chứa quân ăn được.
lesson-single-moves = Ô một quân
lesson-single-moves-task = Ô được đánh dấu chỉ có một quân. Hãy đi ô đó.
lesson-single-moves-done = Chỉ có một quân thì không phải để lại. Quân đó tiến một bước, và cũng có thể ăn.
lesson-tuzdyk = Tuzdyk
lesson-tuzdyk-task = Hãy tìm ô có quân cuối làm một ô ở hàng đối thủ thành đúng 3 quân.
lesson-tuzdyk-done = Ô đó giờ là tuzdyk của bạn. Bạn chỉ được có một tuzdyk, và không được lấy ô số 9.
lesson-toll = Tuzdyk sinh lời
lesson-toll-task = Hãy đi ô được đánh dấu, và xem quân rơi vào tuzdyk của bạn.
lesson-toll-done = Dù ai rải, quân nào rơi vào đó cũng về kazan của bạn.
lesson-majority = Hết ván
lesson-majority-task = Có quá nửa tổng số quân là thắng. Hãy tìm nước ăn giúp bạn đạt được điều đó.
lesson-majority-done = Sau đó mỗi người thu quân ở hàng mình về kazan. Bạn chơi được rồi đấy!
lesson-sow-clockwise = Rải quân
lesson-sow-clockwise-task = Bên của bạn màu đỏ, có hình mặt trời. Chạm vào ô có mũi tên để rải quân.
lesson-sow-clockwise-done = Mỗi ô nhận một quân theo chiều kim đồng hồ, kể cả kho của bạn. Kho của ai nhiều hơn thì người đó thắng.
lesson-relay = Rải tiếp
lesson-relay-task = Hãy đi ô được đánh dấu, và xem quân cuối rơi vào ô có quân.
lesson-relay-done = Bạn bốc hết lên rải tiếp, đến khi quân cuối rơi vào ô trống.
lesson-shot = Bắn
lesson-shot-task = Ô được đánh dấu sẽ rải đến một ô trống ở hàng bạn, đối diện một ô nhiều quân. Hãy đi ô đó.
lesson-shot-done = Đó là bắn: quân của bạn và mọi quân đối diện về kho của bạn.
lesson-shot-after-store-done = Đó là bắn: quân ở cả hai ô về kho của bạn. Phải rải qua kho của mình rồi mới được bắn.
lesson-both-hands = Cùng lúc
lesson-both-hands-task = Ván mở màn bằng một cuộc đua: mỗi người bí mật chọn một ô. Hãy chọn ô được đánh dấu.
lesson-both-hands-done = Tay bạn dừng ở ô trống trước, nên lượt kế là của bạn. Từ giờ hai bên thay phiên nhau.
lesson-empty-board = Hết ván
lesson-empty-board-task = Ai có hàng trống thì bỏ lượt, và ván tiếp tục đến khi hết sạch quân. Hãy đi quân cuối cùng.
lesson-empty-board-done = Bàn cờ đã hết quân, và kho của bạn nhiều hơn. Bạn chơi được rồi đấy!
lesson-two-rows = Hai hàng của bạn
lesson-two-rows-task = Hai hàng màu đỏ là của bạn. Chạm vào ô được đánh dấu, rồi chạm mũi tên xanh lá.
lesson-two-rows-done = Quân đi vòng quanh hai hàng của bạn, chiều nào cũng được. Ô phải có từ hai quân trở lên mới đi được.
lesson-facing-capture = Ăn quân
lesson-facing-capture-task = Hãy tìm ô có quân cuối rơi vào một ô có quân ở hàng trước của bạn, đối diện ô 3 quân.
lesson-facing-capture-done = Bạn ăn các quân đối diện, rồi rải dọc hàng trước của mình từ đầu hàng. Có nước ăn thì phải ăn.
lesson-nearer-end = Đầu nào?
lesson-nearer-end-task = Ô được đánh dấu sẽ ăn ở gần đầu hàng. Hãy đi ô đó, và xem quân được rải vào từ đâu.
lesson-nearer-end-done = Ăn ở hai ô ngoài cùng thì rải từ đầu đó. Ăn ở ô khác thì giữ nguyên chiều đang rải.
lesson-capture-again = Ăn rồi ăn nữa
lesson-capture-again-task = Quân vừa ăn được cũng có thể ăn tiếp. Hãy đi ô được đánh dấu.
lesson-capture-again-done = Chỉ nước mở đầu bằng ăn quân mới được ăn tiếp. Các nước khác gọi là takasa.
lesson-clear-front-row = Giành phần thắng
lesson-clear-front-row-task = Hàng trước của đối thủ chỉ còn một ô có quân. Hãy ăn ô đó.
lesson-clear-front-row-done = Bạn thắng khi hàng trước của đối thủ trống, hoặc đối thủ hết nước đi. Bao nhập môn chỉ có vậy thôi!
lesson-reserve = Quân dự trữ
lesson-reserve-task = Trong Bao đầy đủ, lúc đầu bạn có 22 quân dự trữ. Chạm vào ô được đánh dấu, rồi chạm mũi tên xanh lá.
lesson-reserve-done = Khi còn quân dự trữ, mỗi nước bạn thêm một quân vào một ô có quân ở hàng trước, rồi đi từ đó.
lesson-reserve-capture = Ăn ngay
lesson-reserve-capture-task = Đối diện ô được đánh dấu có quân, nên thêm một quân là ăn được. Mũi tên xanh lá chọn đầu hàng để rải vào.
lesson-reserve-capture-done = Ở bốn ô giữa, bạn được chọn đầu hàng. Ở đây cũng vậy: có nước ăn thì phải ăn.
lesson-house = Ô nhà
lesson-house-task = Ô vuông là ô nhà của bạn. Hãy rải ô được đánh dấu về phía đó.
lesson-house-done = Khi còn quân dự trữ, nước takasa dừng ở ô nhà có từ sáu quân trở lên. Nhờ vậy ô nhà cứ lớn dần.
lesson-sow-house = Rải ô nhà
lesson-sow-house-task = Ô được đánh dấu sẽ ăn quân, và quân cuối rơi vào ô nhà. Hãy đi ô đó, rồi chọn Rải tiếp.
lesson-sow-house-done = Sau khi ăn, bạn có thể dừng ở đó hoặc rải ô nhà. Đã trống một lần thì ô nhà chỉ còn là ô thường.
lesson-takasia = Takasia
lesson-takasia-task = Quân dự trữ đã hết, và không ai có nước ăn. Hãy rải ô được đánh dấu để dọa ăn đúng một ô.
lesson-takasia-done = Ô đó bị khóa trong một nước, nên quân trong đó không chạy được. Bạn chơi được rồi đấy!
lesson-either-way = Chiều nào cũng được
lesson-either-way-task = Các ô dân màu đỏ là của bạn, mỗi quân gọi là một dân. Chạm vào ô được đánh dấu, rồi chạm mũi tên xanh lá.
lesson-either-way-done = Bạn rải chiều nào cũng được. Rải xong, hãy nhìn ô kế tiếp. Đó là ô quan còn quan, nên bạn hết lượt.
lesson-next-field = Ô kế tiếp
lesson-next-field-task = Hãy rải ô được đánh dấu theo mũi tên xanh lá, và để ý ô liền sau dân cuối cùng.
lesson-next-field-done = Nếu ô dân kế tiếp có dân, của bên nào cũng vậy, bạn bốc lên rải tiếp.
lesson-gap = Ăn dân
lesson-gap-task = Lần này ô kế tiếp sẽ trống. Hãy rải ô được đánh dấu theo mũi tên xanh lá.
lesson-gap-done = Bạn đập tay vào ô trống, rồi ăn hết ô liền sau nó.
lesson-gap-chain = Ăn liên tiếp
lesson-gap-chain-task = Nhìn hàng đối thủ xem: trống, có dân, trống, có dân. Hãy rải ô được đánh dấu về phía đó.
lesson-gap-chain-done = Cứ còn một ô trống rồi đến một ô có quân là bạn còn ăn tiếp.
lesson-mandarin = Ăn quan
lesson-mandarin-task = Hai viên đá to là quan. Hãy rải ô được đánh dấu theo mũi tên xanh lá để ăn một quan.
lesson-mandarin-done = Một quan bằng mười dân, và bạn ăn luôn cả dân trong ô quan.
lesson-refill = Vay dân
lesson-refill-task = Bạn chỉ còn một dân, và mới ăn được 3. Hãy rải dân đó, rồi xem điều gì xảy ra.
lesson-refill-done = Hết dân thì phải bỏ ra năm dân để rải lại. Bạn đã vay 2, và sẽ trả bằng những lần ăn sau.
lesson-empty-ends = Hết quan, tàn dân
lesson-empty-ends-task = Ván kết thúc khi cả hai ô quan đều trống. Hãy ăn quan cuối cùng.
lesson-empty-ends-done = Mỗi người thu dân ở các ô của mình, và bạn được nhiều hơn. Bạn chơi được rồi đấy!

## Puzzles
puzzle-title = Câu đố
puzzle-loading = Đang tải câu đố…
puzzle-not-loaded = Không tải được câu đố. { $cause }
puzzle-progress = Đã giải { $n }/{ $all }
puzzle-streak = { $n } ngày liền
puzzle-of-the-day = Câu đố hôm nay
puzzle-easy = Dễ
puzzle-medium = Vừa
puzzle-hard = Khó
puzzle-numbered = Câu đố { $n }
puzzle-your-move = Lượt bạn
puzzle-win = Chỉ một ô giúp bạn thắng ván này. Hãy tìm ô đó.
puzzle-gain = Có một ô hay hơn hẳn các ô khác. Hãy tìm ô đó.
puzzle-take = Hãy ăn { count-seeds } trong { $n } nước.
puzzle-harvest = Hãy thu hoạch { count-seeds } trong { $n } nước.
puzzle-bank = Hãy đưa { count-seeds } về kho trong { $n } nước.
puzzle-go-on = Đúng rồi. Tiếp nào!
puzzle-hint = Hãy thử ô được đánh dấu, { $pit }.
puzzle-solved = Giải xong!
puzzle-won = Đó là cách duy nhất để thắng.
puzzle-gained = Đó là cách đi hay hơn hẳn.
puzzle-also-wins = Đi vậy cũng thắng, nhưng có một ô còn hay hơn.
puzzle-good-try = Khá đấy, nhưng còn nước hay hơn.
puzzle-next = Tiếp
puzzle-for-you = Câu đố cho bạn
puzzle-for-you-about = Càng giải càng khó dần.
puzzle-rated = Độ khó { $n }
puzzle-themes = Theo chủ đề
puzzle-all = Mọi câu đố

## The analysis board
analysis-title = Phân tích
analysis-open = Phân tích
analysis-show = Hiện
analysis-moves = Nước đi
analysis-thinking = Đang nghĩ…
analysis-engine = Gợi ý
analysis-engine-off = Gợi ý của máy đang tắt.
analysis-unseen = Cả hai chọn kín. Các điểm này giả định đối thủ đoán trúng lựa chọn.
analysis-best = Các biến hay nhất
analysis-think-longer = Nghĩ thêm
analysis-stop = Nếu dừng: { $score }.
analysis-exact = { $you ->
    [true] Cách biệt của bạn khi hết ván, nếu hai bên đi hay nhất.
   *[false] Cách biệt của { $name } khi hết ván, nếu hai bên đi hay nhất.
}
analysis-estimate = { $you ->
    [true] Cách biệt ước tính của bạn khi hết ván.
   *[false] Cách biệt ước tính của { $name } khi hết ván.
}
analysis-chance = { $you ->
    [true] Khả năng thắng của bạn.
   *[false] Khả năng thắng của { $name }.
}
analysis-pit-exact = Điểm { $score }, đã chứng minh.
analysis-pit-estimate = Điểm khoảng { $score }.
analysis-pit-chance = Khả năng thắng: { $score }.
analysis-list = Các nước đi. Phím mũi tên trái và phải để chuyển nước, lên và xuống để đổi biến.
analysis-no-moves = Hãy đi cho cả hai bên trên bàn cờ. Mỗi ô cho biết nếu đi ô đó, hết ván bạn sẽ hơn hay kém bao nhiêu quân.
analysis-no-moves-chance = Hãy đi cho cả hai bên trên bàn cờ. Mỗi ô cho biết khả năng thắng của bạn nếu rải ô đó theo chiều tốt hơn.
analysis-annotate = Chú giải
analysis-comment = Ghi chú
analysis-play = Chơi từ đây
analysis-promote = Đặt làm biến chính
analysis-remove = Xóa { $n } nước
analysis-removed = Đã xóa { $n } nước.
analysis-left-played = Đây không còn là ván như đã chơi. Ván gốc vẫn có trong mục Ván của tôi.
analysis-restore-played = Về ván gốc
analysis-mistake = Nước sai làm mất { count-seeds }
analysis-refused = Không đưa được lên bàn phân tích. { $cause }
analysis-failed = Máy không phân tích được. { $cause }
mark-title = Đánh giá nước
mark-brilliant = Tuyệt vời
mark-good = Hay
mark-interesting = Thú vị
mark-dubious = Đáng ngờ
mark-mistake = Sai
mark-blunder = Sai nặng
tags-title = Chi tiết
tags-event = Giải đấu
tags-site = Địa điểm
tags-date = Ngày
tags-round = Vòng
tags-annotator = Người bình

## The explorer: what was played from this position in My games
explorer-title = Tra cứu
explorer-about = Tính cho bên đi nước đó
explorer-move = Nước
explorer-games = Số ván
explorer-results = Thắng · hòa · thua
# The heading of a narrow column, with the move's exact score.
explorer-value = Điểm
explorer-none = Mục Ván của tôi không có ván nào đi tiếp từ thế cờ này.

## Playing a position out against the top level
playout-title = Chơi đến hết
playout-against = Đấu với cấp cao nhất
playout-about = Bạn sẽ được báo nếu một nước làm hỏng kết quả.
playout-win-gone = Đã vuột mất thế thắng
playout-draw-gone = Đã vuột mất thế hòa
playout-in-doubt = Nước đó có thể khiến bạn thua

## How a game should end for the player. The first three are proved, and the others are estimates.
outlook-win = Cứ đi đúng thì bạn thắng cách biệt { count-seeds }.
outlook-draw = Hai bên đi đúng thì sẽ hòa.
outlook-loss = Đối thủ đi đúng thì bạn thua cách biệt { count-seeds }.
outlook-ahead = Có lẽ bạn sẽ thắng cách biệt khoảng { count-seeds }.
outlook-close = Có lẽ sẽ sát nút.
outlook-behind = Có lẽ bạn sẽ thua cách biệt khoảng { count-seeds }.

## Best move, for a game that is being played on a real board or in a chat
best-title = Nước hay nhất
best-barred = Chơi đẹp: “Nước hay nhất” sẽ mở khi ván cờ kết thúc.
best-how-many = Trong đó có mấy quân?
best-pit = { $you ->
    [true] Ô { $pit } của bạn
   *[false] Ô { $pit } của đối thủ
}
best-store = { $you ->
    [true] Kho của bạn
   *[false] Kho của đối thủ
}
best-reserve = { $you ->
    [true] Dự trữ của bạn
   *[false] Dự trữ của đối thủ
}
best-previous = Trước
best-entered = Đã nhập đủ bàn cờ
best-total = Số quân đã nhập: { $n }/{ $all }
best-mirrored = Hai hàng giống nhau. Nếu khác, hãy nhập tiếp.
best-wrong-total = Tổng là { count-seeds }, nhưng trò này có { $n }.
best-too-many = Nhiều số quá. Bàn cờ này cần { $n } số.
best-unclear = Hãy để dấu cách giữa các số, và ghi 0 cho ô trống.
best-typed = Gõ hoặc dán số quân
best-typed-about = Theo thứ tự như khi dùng phím số: các ô và kho của bạn, rồi của đối thủ. Ngăn các số bằng dấu cách hoặc dấu phẩy.
best-play = Hãy đi ô { $pit }
best-step = { $n }/{ $all }
best-banks = Cả lượt này bạn được { count-seeds }.
best-their-move = Đối thủ đã đi nước nào?
best-their-move-about = Hãy đi nước đó trên bàn cờ này.
best-next-board = Bàn cờ mới

## The review
review-title = Nhận xét
review-about = Máy xem lại cả ván và chỉ ra những chỗ quyết định thắng thua.
review-start = Nhận xét ván
review-working = Đang xem xét ván…
review-done = Chạm vào biểu đồ hoặc một nước để xem lúc đó.
review-flawless = Không có nước nào sai đáng kể. Chơi hay lắm!
review-costliest = Nước sai nặng nhất
review-played = { $you ->
    [true] Nước { $n }: bạn đi { $move }
   *[false] Nước { $n }: { $name } đi { $move }
}
review-cost = Nước này làm mất { count-seeds }.
review-cost-about = Nước này làm mất khoảng { count-seeds }.
review-cost-chance = Khả năng thắng giảm từ { $from } xuống { $to }.
review-turned = Ván cờ đổi chiều ở đây.
review-missed = Có nước hay hơn.
review-no-reason = Khó nói gọn vì sao. Mãi về sau mới thấy rõ.
review-finest = Nước hay nhất ván
review-finest-own = Nước hay nhất của bạn
review-walk = Sửa các nước sai
review-find = Tìm nước hay hơn
walk-task = Ở đây đã đi { $move }. Bạn đi hay hơn được không?
walk-found = Hay hơn rồi!
walk-found-best = Đó là nước hay nhất!
walk-found-good = Đó là một nước hay.
walk-show = Cho xem
walk-mistake = Nước sai: { $move }
walk-best = Nước hay nhất: { $move }
walk-see-why = Giờ hãy xem nước sai gây ra điều gì.
walk-misses = Nước này bỏ lỡ cơ hội mà bạn sắp xem.
review-try-again = Thử lại từ đây
review-graph = Ưu thế trong suốt ván: { $name }
review-ahead = { $you ->
    [true] Bạn có lợi
   *[false] { $name } có lợi
}
review-point = Số nước đã đi: { $n }. Cách biệt: { $score }
review-point-chance = Số nước đã đi: { $n }. Khả năng thắng: { $score }

## The position editor
editor-title = Xếp thế cờ
editor-open = Xếp cờ
editor-tap = Chạm ô để
editor-add = Thêm quân
editor-remove = Bớt quân
editor-empty = Bỏ hết
editor-tuzdyk = Tuzdyk
editor-house = Ô nhà
editor-mandarin = Quan
editor-store = Kho của { $name }
editor-reserve = Dự trữ của { $name }
editor-end = Ô quan sau { $pit }
editor-mover = Bên đi
editor-position = Thế cờ dạng chữ
editor-clear = Dọn bàn cờ
editor-reset = Thế ban đầu
editor-total = Có tất cả { count-seeds }, tối đa { $n }.
editor-over = Ở thế cờ này, ván sẽ kết thúc ngay.

## Import and export
export-title = Xuất
export-text = Biên bản ván
export-save = Lưu thành tệp
export-copy = Chép
export-more = Vào mục Ván của tôi để xuất cả bộ sưu tập hoặc mọi ván.
import-title = Nhập
import-about = Dán các ván, nước đi, thế cờ hay liên kết của bạn chơi, hoặc thả một tệp vào đây. Có thể đọc Oware Game Notation, biên bản Togyzkumalak và ván từ PlayStrategy.
import-text = Ván, nước đi hoặc thế cờ
import-assume = Nếu không ghi tên trò, coi là
import-open = Mở
import-file = Chọn tệp
import-working = Đang nhập…
import-unreadable = Không đọc được tệp: { $cause }
import-at-line = Dòng { $n }: { $cause }
import-too-large = Mỗi tệp tối đa { $n } MB.
import-too-many-games = Mỗi tệp chứa tối đa { $n } ván.
import-too-many-tags = Mỗi ván có tối đa { $n } thẻ.
import-too-many-moves = Mỗi ván có tối đa { $n } nước, tính cả các biến.
import-no-game = Trong đó không có ván, danh sách nước đi hay thế cờ nào.
import-bad-tag = Không đọc được thẻ trong “{ $text }”. Hãy viết theo dạng [Name "value"].
import-contradiction = Thẻ { $text } có hai giá trị khác nhau.
import-which-game = “{ $text }” là tên chung của nhiều trò. Đây là trò nào?
import-numbers = Không rõ các số này nghĩa là gì. Ô được ghi là { $pits }, còn thế cờ ghi như { $text }.
import-not-a-move = “{ $text }” không phải nước đi. Ghi chú phải đặt trong ngoặc nhọn.
import-not-a-bao-move = “{ $text }” không phải nước đi. Ghi chú viết sau dấu chấm phẩy.
import-wrong-harvest = Nước { $n }, { $text }, thật ra thu hoạch { count-seeds }. Hãy kiểm tra các nước đi và tên trò.
import-misfit = Nước { $n }, { $text }, theo luật phải là { $played }. Hãy kiểm tra các nước trước đó.
import-unplayable = Nước { $n }, { $text }, không đi được. Hãy kiểm tra các nước trước đó.
import-no-direction = Nước { $n }, { $text }, đi được cả hai chiều. Hãy thêm L (trái) hoặc R (phải).
import-out-of-order = Nước { $n } sai thứ tự: trước đó có nước bị thiếu hoặc bị lặp.
import-unpaired = Dấu ngoặc “{ $text }” không đủ cặp.
import-early-variation = Biến phải đứng sau nước mà nó thay thế.
import-one-or-several = Các dòng này có thể là một ván hoặc nhiều ván. Hãy nối chúng lại, hoặc kết thúc mỗi ván bằng dấu *.
import-not-text = Đây không phải văn bản thuần ở bảng mã đọc được. Hãy lưu thành văn bản UTF-8 rồi thử lại.
import-not-a-backup = Đây là JSON, nhưng không phải bản sao lưu của trò chơi này.
import-backup-cut-off = Bản sao lưu bị mất phần cuối. Hãy chép hoặc tải lại.
import-backup-damaged = Bản sao lưu bị hỏng. Hãy dùng một bản chưa bị sửa.
import-null-move = “--” là bỏ lượt, mà luật không cho phép. Hãy xóa biến đó, hoặc đặt vào ngoặc nhọn.
import-markup = “{ $text }” là mã của trang web. Hãy chép ván đúng như trang hiển thị, hoặc xóa phần mã đó.
import-diagram = Có sơ đồ bàn cờ nằm lẫn giữa các nước đi. Hãy xóa đi, hoặc đặt vào ngoặc nhọn.
