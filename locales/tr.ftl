### Turkish, model-translated from en.ftl.

## Everywhere (embedded too)
app-back = Oyuna dön
app-close = Kapat
app-cancel = Vazgeç
app-dismiss = Gizle
failure-network = Bağlantını kontrol et.
failure-timeout = Çok uzun sürdü.
failure-missing = Oyunun bir dosyası eksik.
failure-blocked = Tarayıcı buna izin vermiyor.
failure-broken = Bir şeyler ters gitti.
decimal-mark = ,
percent = %{ $n }
count-seeds = { $seeds } taş

## Games and their options
game-bantumi = Mankala (Bantumi)
game-bantumi-about = Hızlı ve kolay: dağıt, al, yeniden oyna.
game-bantumi-place = Bütün dünyada oynanır
game-bantumi-names = Eski Nokia telefonlarında adı Bantumi’ydi.
game-kalah = Kalah
game-kalah-about = Oyuncakçıdaki kutu oyunu, telefonlardaki “Capture” modu.
game-kalah-place = Kuzey Amerika ve Avrupa
game-kalah-names = Mancala ya da Kalaha da denir.
game-avalanche = Çığ
game-avalanche-about = Boş bir kuyuya varana dek dağıt.
game-avalanche-place = Telefonda, arkadaşlar arasında
game-avalanche-names = Avalanche da denir.
game-awele = Awélé
game-awele-about = İkileri ve üçleri topla. Taşsız kalan, gerisini alır.
game-awele-place = Fildişi Sahili ve Fransa
game-awele-names = Awalé de denir.
game-oware = Oware (Abapa)
game-oware-about = Turnuva kurallarıyla hasat oyunu.
game-oware-place = Gana ve Karayipler
game-oware-names = Warri ya da Awari de denir.
game-mangala = Mangala
game-mangala-about = Kuyuları çiftle, bölgeni önce sen boşalt.
game-mangala-place = Türkiye
game-mangala-names = Türk mangalası da denir.
game-togyzkumalak = Dokuz kumalak
game-togyzkumalak-about = Dokuzar taşlı dokuz kuyu. Kuyuları çiftle, birini tuzdık yap.
game-togyzkumalak-place = Kazakistan ve Kırgızistan
game-togyzkumalak-names = Togyzkumalak ya da Toguz korgool da denir.
game-bestemshe = Bestemşe
game-bestemshe-about = Beşer taşlı beş kuyu. Kuyuları çiftle.
game-bestemshe-place = Kazakistan
game-bestemshe-names = Çocuklar Dokuz kumalaktan önce bunu öğrenir.
game-ouril = Ouril
game-ouril-about = İkileri ve üçleri topla. Tek taşlar bekler.
game-ouril-place = Yeşil Burun Adaları ve Portekiz
game-ouril-names = Ouri ya da Uril de denir.
game-congkak = Congkak
game-congkak-about = Uzun zincirler; iki oyuncu aynı anda başlar.
game-congkak-place = Malezya, Brunei ve Singapur
game-congkak-names = Chongkak diye de yazılır.
game-sungka = Sungka
game-sungka-about = Congkak gibi, ama hazineden geçmeden de vurabilirsin.
game-sungka-place = Filipinler ve Endonezya
game-sungka-names = Congklak ya da Dakon da denir.
game-bao = Bao
game-bao-about = Yedek taşları ve evi olan ustalar oyunu.
game-bao-place = Tanzanya, Kenya ve Malavi
game-bao-names = Bao la Kiswahili de denir.
game-kujifunza = Kolay Bao
game-kujifunza-about = Aldığın taşları dağıt, rakibin ön sırasını boşalt.
game-kujifunza-place = Tanzanya ve Kenya
game-kujifunza-names = Bao la Kujifunza da denir.
game-oanquan = Ô ăn quan
game-oanquan-about = İstediğin yöne dağıt, boş tarlanın ötesini al.
game-oanquan-place = Vietnam
game-oanquan-names = Mandarin Square Capturing de denir.
# Not to be translated: the games that speakers of this language know best, which are listed first.
games-first = mangala bantumi
family-store = Hazinene taş bırak
family-harvest = İkileri ve üçleri topla
family-even-pits = Çift kuyuları al
family-long-chains = Uzun zincirler
family-four-rows = Dört sıra
option-changed = { $option }: { $value }
option-seeds = Kuyu başına taş
option-free-turn = Ek hamle
option-free-turn-on = Açık
option-free-turn-off = Kapalı
option-capture = Taş alma
option-capture-always = Her zaman
option-capture-facing = Karşıda taş varsa
option-capture-off = Kapalı
option-capture-seed-stays = Taş kalır
option-chain = Zincirleme
option-chain-off = Kapalı
option-chain-optional = İsteğe bağlı
option-chain-forced = Zorunlu
option-empty-row = Boş bölge
option-empty-row-ends = Oyunu bitirir
option-empty-row-waits = Sırası gelince
option-starvation = Taşsız kalan bölge
option-starvation-reap = Gerisini alır
option-starvation-feed = Beslenmelidir
option-grand-slam = Tam hasat
option-grand-slam-captures = Toplar
option-grand-slam-no-capture = Toplamaz
option-majority = Yarıdan fazlası
option-majority-play-on = Oyun sürer
option-majority-ends = Oyunu bitirir
option-leftover = Son taşlar
option-leftover-nobody = Sayılmaz
option-leftover-own = Bölge sahibinin
option-leftover-finisher = Boş bölgenin
option-direction = Yön
option-direction-counter-clockwise = Saat yönü tersi
option-direction-clockwise = Saat yönü
option-opening = Açılış
option-opening-together = Aynı anda
option-opening-alternate = Sırayla
option-mandarin = Vezirin değeri
option-young = Genç vezir
option-young-open = Alınabilir
option-young-safe = Alınamaz
option-gap = Neyin ötesi alınır
option-gap-any = Boş tarla ya da uç
option-gap-field = Yalnızca boş tarla

## Players (embedded too)
player-you = Sen
player-numbered = Oyuncu { $n }
player-computer = Bilgisayar
player-computer-numbered = Bilgisayar { $n }
player-friend = Arkadaşın
player-opponent = Rakip
player-sun = Güneş
player-moon = Ay
player-wins = { $n } galibiyet
level-numbered = Seviye { $n }
level-named = Seviye { $n } · { $name }
level-1 = Tohum
level-2 = Filiz
level-3 = Fidan
level-4 = Bahçıvan
level-5 = Çiftçi
level-6 = Hasatçı
level-7 = Bilge
level-8 = Baobab

## The board, for screen readers (embedded too)
board-name = Mankala tahtası. B tuşu tahtayı okur.
board-owner = { $you ->
    [true] senin
   *[false] { $name }
}
board-pit = Kuyu { $pit }, { $owner }: { count-seeds }
board-store = Hazine, { $owner }: { count-seeds }
board-reserve = Yedek, { $owner }: { count-seeds }
board-debt = Hazine, { $owner }: { count-seeds } borç
board-end = Uç kuyu: { count-seeds }
board-sow-left = { $pit } kuyusunu sola dağıt
board-sow-right = { $pit } kuyusunu sağa dağıt
board-enter-left = { $pit } kuyusuyla al, sol uçtan dağıt
board-enter-right = { $pit } kuyusuyla al, sağ uçtan dağıt
board-house = Ev
board-blocked = Kilitli
board-mandarin = Vezir var
board-tuzdyk = { $you ->
    [true] Karşı bölgede kuyu { $pit }: senin tuzdığın
   *[false] Kuyu { $pit }: tuzdık, sahibi { $name }
}
spoken-tuzdyk = tuzdık
spoken-house = ev
spoken-blocked = kilitli
spoken-mandarin = ve bir vezir
spoken-left = Sola.
spoken-right = Sağa.
spoken-from-left = Sol uçtan.
spoken-from-right = Sağ uçtan.
spoken-adds-seed = { $you ->
    [true] Kuyu { $pit }: bir taş ekliyorsun.
   *[false] Kuyu { $pit }: { $name } bir taş ekliyor.
}
spoken-sows = { $you ->
    [true] Kuyu { $pit }: { count-seeds } dağıtıyorsun.
   *[false] Kuyu { $pit }: { $name } { count-seeds } dağıtıyor.
}
spoken-hint = Kuyu { $pit }: bunu dene.
spoken-chain = Kuyu { $pit }: son taş burada.
spoken-marked = Kuyu { $pit } işaretli.
spoken-score = Skor: { $south }, { $north }.
spoken-row = { $name }: { $counts }; hazinede { $store }.
spoken-rows = { $name }, ön sıra: { $counts }. Arka sıra: { $back }.
spoken-reserve = Yedekte { count-seeds }.
spoken-end = O bölgeden sonraki uç kuyu: { $text }.

## Play (embedded too)
turn-to-move = { $you ->
    [true] Sıra sende.
   *[false] { $name } oynuyor.
}
turn-pick = Kuyularından birine dokun.
turn-must-feed = { $you ->
    [true] Sıra sende. Boş bölgeyi beslemelisin.
   *[false] { $name } boş bölgeyi beslemeli.
}
turn-must-capture = { $you ->
    [true] Taş alabiliyorsun, almak zorundasın.
   *[false] { $name } taş alabiliyor, almak zorunda.
}
turn-chooses-first = { $you ->
    [true] İki taraf aynı anda dağıtır. Önce sen seç.
   *[false] İki taraf aynı anda dağıtır. Önce { $name } seçiyor.
}
turn-look-away = { $name }, sakın bakma!
turn-head-start = { $you ->
    [true] { count-seeds } avansla başlıyorsun.
   *[false] { $name } { count-seeds } avansla başlıyor.
}
caption-sows = { $you ->
    [true] { count-seeds } dağıtıyorsun.
   *[false] { $name } { count-seeds } dağıtıyor.
}
caption-chain = { $n ->
    [one] Zincirleme! Son taş dolu kuyuya düştü, onlar da dağıtılır.
   *[other] Zincirleme, { $n } kez!
}
caption-chain-waits = { $you ->
    [true] { count-seeds } daha dağıtır mısın, durur musun?
   *[false] { $name } { count-seeds } daha dağıtabilir ya da durabilir.
}
caption-stop-ends = Durmak oyunu bitirir.
caption-stops = { $you ->
    [true] Zinciri durdurdun.
   *[false] { $name } zinciri durdurdu.
}
caption-skips-origin = Tam tur: başlangıç kuyusu atlanır.
caption-captures = { $you ->
    [true] Son taş boş kuyuda: { count-seeds } aldın!
   *[false] Son taş boş kuyuda: { $name } { count-seeds } aldı!
}
caption-captures-alone = { $you ->
    [true] Son taş boş kuyuda: onu aldın.
   *[false] Son taş boş kuyuda: { $name } onu aldı.
}
caption-harvests = { $you ->
    [true] İkiler ve üçler: { count-seeds } topladın!
   *[false] İkiler ve üçler: { $name } { count-seeds } topladı!
}
caption-captures-even = { $you ->
    [true] Kuyu çift oldu: { count-seeds } aldın!
   *[false] Kuyu çift oldu: { $name } { count-seeds } aldı!
}
caption-tuzdyk = { $you ->
    [true] Üç taş: bu kuyu artık senin tuzdığın!
   *[false] Üç taş: { $name } tuzdık aldı!
}
caption-grand-slam-again = { $you ->
    [true] Tam hasat: yine sen oynuyorsun!
   *[false] Tam hasat: yine { $name } oynuyor!
}
caption-grand-slam = Tam hasat: bölge boşalacağı için hiçbir şey toplanmaz.
caption-free-turn = { $you ->
    [true] Son taş hazinende: bir hamle daha!
   *[false] Son taş hazinede: { $name } yine oynuyor!
}
caption-has-chosen = { $you ->
    [true] Seçimini yaptın.
   *[false] { $name } gizlice seçti.
}
caption-both-sow = İki el aynı anda dağıtıyor!
caption-shot = { $you ->
    [true] Boş kuyudan vuruş: { count-seeds } aldın!
   *[false] Boş kuyudan vuruş: { $name } { count-seeds } aldı!
}
caption-no-shot = Vuruş yok: bu el hazinesinden geçmedi.
caption-clash = İki el aynı kuyuda bitti, kuyunun sahibi devam eder.
caption-pass = { $you ->
    [true] Bölgen boş, pas geçiyorsun.
   *[false] { $name } pas geçiyor, bölgesi boş.
}
caption-adds-seed = { $you ->
    [true] Yedeğinden bir taş ekliyorsun.
   *[false] { $name } yedekten bir taş ekliyor.
}
caption-captures-facing = { $you ->
    [true] Dağıtmak için { count-seeds } aldın.
   *[false] { $name } dağıtmak için { count-seeds } aldı.
}
caption-captures-in-all = { $you ->
    [true] Toplam { count-seeds } aldın!
   *[false] { $name } toplam { count-seeds } aldı!
}
caption-house = { $you ->
    [true] Evini kaybettin.
   *[false] { $name } evini kaybetti.
}
caption-house-waits = { $you ->
    [true] Evin! Durup korur musun, yoksa { count-seeds } dağıtır mısın?
   *[false] { $name } evde durabilir ya da evden { count-seeds } dağıtabilir.
}
caption-house-kept = { $you ->
    [true] Evinde durdun.
   *[false] { $name } evinde durdu.
}
caption-house-stops = Taş almayan hamle evde durur.
caption-house-tax = Evden yalnızca iki taş çıkar.
caption-blocked = { $you ->
    [true] Takasia: kilitli kuyuyu dağıtamazsın.
   *[false] Takasia: { $name } kilitli kuyuyu dağıtamaz.
}
caption-blocked-stops = Hamle kilitli kuyuda durur.
caption-sows-next = Sonraki tarlada köylü var, onlar da dağıtılır.
caption-captures-beyond = { $you ->
    [true] Boş kuyu: ötesindeki { $seeds } köylüyü aldın!
   *[false] Boş kuyu: { $name } ötesindeki { $seeds } köylüyü aldı!
}
caption-mandarin = { $you ->
    [true] Bir vezir aldın, { $seeds } puan kazandın!
   *[false] { $name } bir vezir aldı, { $seeds } puan kazandı!
}
caption-young-mandarin = Genç vezir alınamaz.
caption-refill = { $you ->
    [true] Tarlaların boş, her birine bir köylü ödüyorsun.
   *[false] { $name } boş kalan tarlalarına birer köylü ödüyor.
}
caption-owes = { $you ->
    [true] Borç alman gerekti. Borcun: { $seeds }.
   *[false] { $name } borç aldı. Borcu: { $seeds }.
}
reward-again = Bir daha!
preview-sows = Bu hamle { count-seeds } dağıtır.
preview-banks = Bu hamle hazineye { count-seeds } ekler.
preview-captures = Bu hamle { count-seeds } kazandırır.
preview-takes = Bu hamle { count-seeds } alır.
preview-tuzdyk = Tuzdık alır.
preview-house = Bir evi boşaltır.
preview-blocked = Bir kuyuyu bir hamleliğine kilitler.
preview-mandarin = Bir vezir alır.
preview-gives = Rakibin tuzdığına { count-seeds } düşer.
preview-chain = Zincir { $n } kez sürer.
preview-chain-waits = Ardından zincir gelebilir.
preview-free-turn = Ek hamle kazandırır.
preview-grand-slam = Tam hasatta hiçbir şey toplanmaz.
preview-ends = Oyunu bitirir.
preview-tap-again = Oynamak için yeniden dokun.
preview-pick-direction = Hangi yöne? Bir oka dokun.
preview-pick-end = Alınan taşlar hangi uçtan girsin? Bir oka dokun.
refused-game-over = Oyun bitti.
refused-not-own = O kuyu rakibin bölgesinde.
refused-empty = O kuyu boş.
refused-must-feed = Karşı bölge boş: taşları oraya ulaşan bir kuyu seç.
refused-single-seed = Tek taş beklemeli: daha dolu bir kuyu seç.
refused-tuzdyk = O kuyu rakibin tuzdığı.
refused-must-capture = O hamle taş almıyor. Alabiliyorsan almak zorundasın.
refused-nearer-end = En dıştaki iki kuyuda alınan taşlar yakın uçtan girmeli.
refused-front-row-first = Ön sıra oynanabiliyorken arka sıra beklemeli.
refused-keep-house = Başka bir kuyu oynanabiliyorken ev beklemeli.
refused-too-few-seeds = Hamle için kuyuda en az iki taş olmalı.
refused-inwards = Ön sıranda yalnızca o kuyu dolu, bu yüzden içe doğru dağıtılmalı.
refused-blocked = Takasia: o kuyu bu hamlede kilitli.
refused-endless = O dağıtma hiç bitmez, bu yüzden oynanamaz.
refused-other-board = Bu tahtada öyle bir hamle yok.
refused-chain-waits = Önce devam etmeyi ya da durmayı seç.
refused-no-chain = Sürdürülecek ya da durdurulacak zincir yok.
refused-computers-turn = Biraz bekle: sıra henüz sende değil.
play-undo = Geri al
play-redo = Yinele
play-again = Yine göster
play-hint = İpucu
play-sow-on = Devam et
play-stop = Dur
hint-pit = İşaretli kuyuyu dene.
hint-sow-on = Devam etmeyi dene.
hint-stop = Durmayı dene.
offer-end = Bitir ve say
offer-made = { $you ->
    [true] Bitirip saymayı öneriyorsun.
   *[false] { $name } bitirip saymayı öneriyor.
}
offer-undo = { $you ->
    [true] Hamleni geri almak istiyorsun.
   *[false] { $name } son hamleyi geri almak istiyor.
}
offer-declined = { $name } devam etmek istiyor.
offer-accept = Kabul et
offer-play-on = Devam et
offer-majority = { $you ->
    [true] Yarıdan fazlası sende, kesin kazanıyorsun. Bitsin mi, sürsün mü?
   *[false] { $name } yarıdan fazlasını aldı, kesin kazanıyor. Bitsin mi, sürsün mü?
}
offer-stop = Bitir
engine-failed = Bilgisayar oynayamıyor. { $cause }
engine-retry = Yeniden dene
engine-take-over = İki oyuncu
replay-first = İlk hamle
replay-back = Önceki hamle
replay-play = Hamleleri oynat
replay-pause = Duraklat
replay-next = Sonraki hamle
replay-last = Son hamle

## The end (embedded too)
result-name = Sonuç
result-wins = { $you ->
    [true] Kazandın!
   *[false] { $name } kazandı!
}
result-draw = Berabere!
result-series = Kazanılan oyun: { $wins }
result-draws = { $n } beraberlik
result-rematch = Rövanş
result-next-opponent = Sıradaki: { $name }
result-consolation = İyi oynadın. Sıradaki senin olabilir.
reason-empty-row = Bir bölge boşaldı.
reason-starvation = { $you ->
    [true] Taşın kalmadı, gerisini sen alıyorsun.
   *[false] { $name } taşsız kaldı ve gerisini alıyor.
}
reason-no-legal-move = Boş bölge beslenemiyor.
reason-majority = Bir hazinede yarıdan fazlası var.
reason-stalemate = Oyun kilitlendi: aynı konum tekrarlandı.
reason-empty-board = Tahta boşaldı.
reason-empty-ends = İki uç kuyu da boşaldı.
reason-cannot-pay = Boş tarlaları dolduracak kadar köylü kalmadı.
reason-empty-front-row = { $you ->
    [true] Ön sıranda taş kalmadı.
   *[false] { $name } ön sırasındaki bütün taşları yitirdi.
}
reason-cannot-move = { $you ->
    [true] Hamlen kalmadı.
   *[false] { $name } artık hamle yapamıyor.
}
reason-agreed = Anlaşmayla bitti.
reason-resigned = { $you ->
    [true] Oyundan çekildin.
   *[false] { $name } oyundan çekildi.
}
reason-timeout = { $you ->
    [true] Süren bitti.
   *[false] { $name } süresini bitirdi.
}
reason-cannot-win = { $you ->
    [true] Artık kazanamazdın.
   *[false] { $name } artık kazanamazdı.
}
reason-leftover-own = Herkes kendi bölgesini alır.
reason-leftover-other = Herkes rakibinin bölgesini alır.
reason-leftover-nobody = Son taşlar sayılmaz.

## What each character says after losing, and after winning
level-1-beaten = Vay! Büyüyünce senin gibi olabilir miyim?
level-1-consoles = Şansım yaver gitti. Bir daha oynayalım mı?
level-2-beaten = Yapraklarım hâlâ titriyor. Aferin!
level-2-consoles = Çok eğlendim! Bir dahakine yenersin.
level-3-beaten = Bütün meyvelerimi silkeledin!
level-3-consoles = Güzel oyundu. İkimiz de biraz büyüdük.
level-4-beaten = Elin ne bereketliymiş!
level-4-consoles = Güzel şeyler zamanla yetişir. Yine dene!
level-5-beaten = Sana şapka çıkarıyorum.
level-5-consoles = Her çiftçinin kurak yılı olur. Yine ek!
level-6-beaten = O benim hasadımdı! İyi oynadın.
level-6-consoles = Her taş için ter döktürdün.
level-7-beaten = Bunca yılda bunu başaran az oldu.
level-7-consoles = Bunu öğrenmek için bin oyun kaybettim.
level-8-beaten = En yaşlı ağaç önünde eğiliyor.
level-8-consoles = Ben de bir zamanlar tohumdum. Dinlen, yine gel.

## New game
new-title = Yeni oyun
new-game = Oyun
new-opponent = Rakip
new-change = Değiştir
new-friend = İki oyuncu
new-by-link = Bağlantı ile
new-by-link-about = Uzaktaki biriyle oyna: her hamleden sonra bir bağlantı gönderirsin, o da sana gönderir.
new-players = Adlar ve kim başlar
new-person = Bir kişi
new-near-seat = Bu taraf
new-far-seat = Karşı taraf
new-others-name = Diğer oyuncunun adı
new-starter = Kim başlar
new-starts = Başlayan: { $name }
new-by-lot = Yazı tura
new-customise = Özelleştir
new-start = Başlangıç
new-even = Eşit
new-shuffled = Karışık
new-play = Oyna
welcome-more-games = Diğer oyunlar
app-loading = Yükleniyor…
app-not-loaded = Oyunun bu bölümü yüklenemedi. { $cause }
ours-title = Bizim kurallar
ours-invitation = Mankalayı ailenin oynadığı gibi oyna.
ours-place = Evde oynadığımız gibi
ours-change = Kuralları değiştir
ours-about = Mankala her evde biraz farklı oynanır. Siz nasıl oynuyorsunuz?
ours-from-link = Biri sana kendi mankala kurallarını gönderdi. Onları bu cihazda saklayabilirsin.
ours-name = Bu kurallara bir ad, istersen
ours-seeds = Başta her kuyuda kaç taş olur?
ours-free-turn = Son taş hazinene düşerse ek hamle var mı?
ours-capture = Son taş boş kuyuna düşerse taş alır mısın?
ours-chain = Son taş dolu kuyuya düşerse dağıtmaya devam eder misin?
ours-empty-row = Bir bölge boşalınca ne olur?
ours-leftover = Son taşlar ne olur?
ours-direction = Hangi yöne dağıtırsın?
ours-yes = Evet
ours-no = Hayır
ours-link = Bu kuralların bağlantısı
ours-keep = Kuralları sakla
ours-forget = Kuralları unut
ours-forgotten = Kurallar unutuldu. Geri almak için “{ ours-keep }” düğmesine dokun.
ours-replaces = “{ $name }” kurallarının yerini alacaklar.

## Players of a device
players-title = Oyuncular
players-about = Cihazı paylaşıyor musunuz? Her oyuncunun resmi, kendi yıldızları, dersleri ve sonuçları olur. Şimdiye dek oynananlar ilk oyuncuda kalır.
players-unread = Oyuncular şu anda okunamıyor.
players-who = Kim oynuyor?
players-add = Ekle
players-edit = Değiştir
players-done = Tamam
players-remove = Kaldır
players-removed = Kaldırıldı: { $name }
players-picture = Resim
players-colour = Renk
players-name = Ad, istersen
players-hints = İpuçları
players-undo = Hamle geri alma
players-against = Rakip
picture-fox = Tilki
picture-owl = Baykuş
picture-frog = Kurbağa
picture-rabbit = Tavşan
picture-lion = Aslan
picture-elephant = Fil
picture-cat = Kedi
picture-bear = Ayı
colour-green = Yeşil
colour-purple = Mor
colour-red = Kırmızı
colour-blue = Mavi
colour-pink = Pembe
colour-teal = Turkuaz
ladder-stars = { $n } yıldız
ladder-without-help = İpucusuz ve geri almadan kazanırsan bir tane daha.
ladder-without-head-start = Avanssız kazanırsan bir tane daha.

## Head starts, clocks and matches
head-start-title = Avans
head-start-who = Kim hazinesinde taşla başlar
head-start-nobody = Hiç kimse
head-start-fewer = Bir taş eksik
head-start-more = Bir taş fazla
head-start-offer = { $you ->
    [true] Bir daha, sana { count-seeds } avans
   *[false] Bir daha, { $name } için { count-seeds } avans
}
head-start-drop = Bir daha, avanssız
clock-title = Saat
clock-none = Yok
clock-custom = Başka
clock-minutes = Kişi başı dakika
clock-increment = Hamle başına ek saniye
clock-in-minutes = { $n } dk
clock-in-seconds = { $n } sn
clock-left = Kalan süre
clock-waits = Saatler ilk hamleyle başlar.
clock-low = { $you ->
    [true] Süren bitmek üzere.
   *[false] { $name } için süre bitmek üzere.
}
clock-pause = Duraklat
clock-paused = Ara verildi. Saatler durdu.
match-title = Saat ve maç
match-length = Oyun sayısı
match-single = Tek oyun
match-best-of = { $n } set
match-game = Oyun { $n } / { $all }
match-fair-play = Adil oyun
match-fair-play-about = Oyun bitene dek ipucu, önizleme ve analiz yok. Hamle geri almak için rakibin onayı gerekir.
match-no-analysis = Adil oyun: bu oyun bittikten sonra incelenebilir.
match-hide-counts = Taş sayılarını gizle
match-counts-hidden = Sayılar gizli
match-link = Bu ayarların bağlantısı
match-link-about = Başka cihazları da böyle başlatmak için kodu tara ya da bağlantıyı gönder.
match-next = Sonraki oyun
match-again = Yeni maç
match-won = { $you ->
    [true] Maçı kazandın!
   *[false] Maçı { $name } kazandı!
}
match-drawn = Maç berabere!

## Menu, settings and sharing
menu-title = Menü
menu-learn = Öğren
menu-train = Çalış
menu-flip = Tahtayı çevir
menu-resign = { $you ->
    [true] Çekil
   *[false] Çekil: { $name }
}
menu-update-waits = Yeni sürüm hazır. Oyunun korunur.
menu-update = Güncelle
menu-offline-ready = Çevrimdışı oynamaya hazır.
menu-back-up = Oyunların yalnızca bu cihazda. Ayarlar’dan yedekleyebilirsin.
settings-title = Ayarlar
settings-speed = Hız
settings-theme = Tema
settings-seating = İki oyuncu nasıl oturur
settings-confirm-taps = İlk dokunuş gösterir, ikincisi oynar
settings-large-and-clear = Büyük ve net
settings-sound = Sesler
settings-voice = Sesli oku
settings-set = Tahta ve taşlar
settings-vibration = Titreşim
settings-full-screen = Tam ekran
settings-leave-full-screen = Tam ekrandan çık
settings-language = Dil
settings-language-auto = Tarayıcıyla aynı
settings-backups = Yedekler
speed-slow = Yavaş
speed-normal = Normal
speed-fast = Hızlı
speed-instant = Anında
theme-auto = Otomatik
theme-light = Açık
theme-dark = Koyu
set-glass = Kayın üstünde cam
set-nickernuts = Oyma ahşapta tohum
set-pebbles = Kumda çakıl
set-kumalaks = Ceviz üstünde kumalak
set-cowries = Kayıkta deniz kabuğu
set-chalk = Tebeşir ve çakıl
set-auto = Oyuna göre
seating-side-by-side = Yan yana
seating-side-by-side-about = Her şey düz ve yerinde kalır.
seating-hand-over = Elden ele
seating-hand-over-about = Tahta, sırası gelene döner.
seating-face-to-face = Karşılıklı
seating-face-to-face-about = Tableti masaya yatır: her yarısı kendi oyuncusuna bakar.
share-title = Paylaş
share-about-puzzle = Bu bağlantı bulmacayı açar.
share-about = Bu bağlantı oyunu şu anki hâliyle açar.
share-to-friend = Uzaktaki biriyle oynamak için hamleni yap ve bu bağlantıyı gönder. O karşı tarafı oynar ve sana bir bağlantı yollar.
share-not-hosted = Oyunun bu kopyası bir dosya, bu yüzden başkalarının açabileceği bir bağlantısı yok. Bunun yerine bu kodu İçe aktar’a yapıştırabilirler.
share-too-long = Bu oyun bağlantıya sığmıyor: bir bağlantı en çok { $n } hamle alır. Ayarlar’daki yedek onu saklar.
share-code = Bu oyunun kodu
share-link = Bu oyunun bağlantısı
share-qr = Bağlantının QR kodu
share-copy = Bağlantıyı kopyala
share-send = Gönder…
share-copied = Kopyalandı.
share-not-copied = Tarayıcı izin vermedi. Metni seçip kopyala.
link-own-name = Adın
link-friends-name = Arkadaşının adı
link-send = Hamlemi gönder
link-invite = Daveti gönder
link-send-to = Şimdi bağlantıyı gönder. { $name } bekliyor.
link-send-to-friend = Şimdi bağlantıyı arkadaşına gönder.
link-awaits = { $name } oynuyor. Bağlantısı bekleniyor.
link-awaits-friend = Arkadaşından bağlantı bekleniyor.

## Pictures and snippets
embed-title = Siteye ekle
embed-preview = Önizleme
embed-carrier = Ekleme biçimi
embed-element = Betik
embed-frame = Iframe
embed-snippet = Sayfana yapıştıracağın HTML
embed-copy = HTML’yi kopyala
embed-not-hosted = Oyunun bu kopyası bir dosya. example.org/mancala yerine oyunun yayımlandığı adresi yaz.
share-tab-link = Bağlantı
share-labels = Kuyu adlarını göster
share-marks = Kuyuları vurgula
share-picture = Resim
share-style = Biçim
share-colour = Renkli
share-line-art = Çizim
share-save = { $text } olarak kaydet
share-not-saved = Resim kaydedilemedi: { $cause }
share-alt = Göremeyenler için alternatif metin
embed-kind = Şu biçimde yerleştir
embed-kind-game = Oyun
embed-kind-replay = Tekrar
embed-kind-diagram = Diyagram
embed-kind-puzzle = Bulmaca
embed-opens = Açıldığı yer
embed-at-start = Başlangıç
embed-here = Bu konum
embed-solution = Çözüm
embed-solution-about = Hamleleri ve yanıtları şunlarla yaz: { $pits }. Boş kalırsa tek hamleyi bilgisayar değerlendirir.
embed-open = { $game }: tahtayı aç
embed-try-frame = Sayfanda yalnızca bir bağlantı görünüyorsa betik yüklenememiştir. Iframe seç.

## Paper
paper-print = Yazdır
paper-worksheet = Çalışma kâğıdı
paper-name = Ad:
paper-task = Alt sıra senin. Hangi kuyuyu oynayacağını ve devamını yaz.
paper-task-two-rows = Alttaki iki sıra senin. Hangi kuyuyu oynayacağını ve devamını yaz.
paper-task-directions = Yön için L (sol) ya da R (sağ) ekle.
paper-answer = Cevap:
paper-answers = Cevaplar
paper-answers-about = Bulunacak hamleler kalın yazılmıştır, aralarında yanıtlar vardır.
paper-seeds = Taş olarak fasulye, boncuk ya da çakıl yeter. Tahtanın iki yanına oturun ve okları izleyin.

## An embedded board (embedded too)
embed-restart = Baştan başla
embed-sound-on = Sesi aç
embed-sound-off = Sesi kapat
embed-bad-attribute = Bu tahtanın bir özniteliği yanlış. { $cause }
embed-not-a-move = “{ $text }” bir hamle değil. Şunlardan birini kullan: { $pits }, r, s.
embed-illegal-move = { $text } oynanamaz. { $cause }
embed-replaying = Tekrar izlerken hamle yapılamaz.
embed-unreadable = Kayıtlı oyun okunamadı ve bir kenara ayrıldı. { $cause }
embed-cannot-save = Bu tarayıcı oyunun kaydedilmesine izin vermiyor. Oyun sürüyor.
embed-ply = “{ $text }”, “end” ya da 0 ile { $n } arasında bir hamle sayısı değil.
embed-not-a-pit = “{ $text }” bir kuyu değil. Şunları kullanın: { $pits }.
embed-bad-solution = Bu bulmacanın çözümü oynanamıyor. { $cause }
embed-no-try = Bulmaca şu anda hamle kabul etmiyor.
embed-restarted = “Geri al” önceki oyunu geri getirir.
embed-marked = İşaretli ({ $name }): { $pits }.
board-marked = İşaretli.
quiz-find = En iyi hamleyi bul.
quiz-missed = ✗ O değil. Yeniden dene.
quiz-go-on = ✓ Doğru. Devam et!
quiz-solved = ✓ Doğru. Çözüldü!
quiz-answer = Cevap: { $text }
quiz-reveal = Cevabı göster

## My games
games-title = Oyunlarım
games-none = Henüz oyun yok. Oynadığın, içe aktardığın ya da kurduğun her oyun burada saklanır.
games-search = Oyuncu ve etkinlik ara
games-searching = Aranıyor…
games-count = { $n } oyun
games-any-game = Her oyun
games-any-result = Her sonuç
games-your-turn = Sıra sende
games-unsent = Henüz gönderilmedi
games-their-turn = Yanıt bekleniyor
games-superseded = Bu oyunun başka bir sürümü geçerli
games-ongoing = Bitmemiş
games-south-won = Güney kazandı
games-north-won = Kuzey kazandı
games-all = Tüm oyunlar
games-collection = Koleksiyon
games-collection-of = { $n } oyunluk koleksiyon
games-incomplete = Eksik
games-incomplete-about = Bu içe aktarma yarıda kaldı. Gerisini eklemek için dosyayı yeniden aktar.
games-pasted = Yapıştırılan
games-last-analysis = Son analizim
games-number = Oyun { $n }
games-set-up = { $game }: analizim
games-annotated = Notlu
games-result = { $text }, { $n } hamlede
games-row = { $game }: { $one } – { $two }
games-players = { $one } – { $two }
games-unfinished = Bitmemiş, { $n } hamle
games-unreadable = Açılamayan bir oyun, olduğu gibi saklanıyor
games-resume = Sürdür
games-replay = İzle
games-other-actions = Daha fazla
games-delete = Sil
games-deleted = { $n } oyun silindi.
games-bin = Çöp kutusu
games-bin-about = Silinen oyunlar, çöp kutusu boşaltılana kadar burada kalır. Yedeklere girmezler.
games-bring-back = Geri çıkar
games-empty-bin = Çöp kutusunu boşalt
games-empty-bin-about = Çöp kutusundaki bütün oyunlar kalıcı olarak silinecek.
games-delete-for-good = Kalıcı olarak sil
games-bin-emptied = Çöp kutusu boş.
games-results-changed = Artık galibiyet ve yenilgilere sayılmıyor.
games-undelete = Geri getir
games-undeleted = { $n } oyun geri geldi.
games-more = Daha fazla
games-results = Bilgisayara karşı sonuçlar
games-level = Seviye
games-won = Galibiyet
games-drawn = Berabere
games-lost = Yenilgi
games-saving = Kaydediliyor…
games-imported = { $n ->
    [0] Bu oyunlar zaten buradaydı.
   *[other] { $n } oyun içe aktarıldı.
}
games-export-all = Tümünü dışa aktar
games-export-collection = Koleksiyonu dışa aktar
games-export-found = Bu oyunları dışa aktar
games-exported = { $n } oyun indirilenler klasöründe.
games-left-out = Açılamayan { $n } oyun dışarıda bırakıldı.
games-in-files = Tek dosyaya sığmadıkları için { $n } dosyaya bölündüler.
games-not-exported = Hiçbir şey dışa aktarılamadı. { $cause }
games-back-up = Yedekle
games-backed-up = Yedek, indirilenler klasöründe.
games-may-be-evicted = Bu tarayıcı kayıtlı oyunları silebilir, bu yüzden yedekle. Yüklü uygulamaya geçmek için: yedekle, yükle, sonra orada geri yükle.
games-restore = Geri yükle
games-restored = Geri yüklendi: { $n } oyun eklendi.
games-restored-other = Geri yüklendi.
games-restored-later = { $n } oyun güncellendi.
games-restored-forked = { $n } oyunun buradaki hamleleri ya da notları farklıydı, iki sürüm de saklandı.
games-restored-unreadable = { $n } oyun açılamıyor, olduğu gibi saklandı.
games-restored-players = { $n } oyuncu eklendi.
games-restored-lessons = { $n } tamamlanmış ders eklendi.
games-restored-puzzles = { $n } çözülmüş bulmaca eklendi.
games-restore-cut-short = Bir geri yükleme yarıda kaldı. Gerisini eklemek için yedeği yeniden geri yükle.
games-restored-training = Güç puanları ve çalışmalar eklendi.
games-restored-renamed = Oyuncularda ya da koleksiyonlarda sonradan yapılan değişiklikler alındı.
games-restored-settings = Artık yedekteki ayarlar geçerli.
games-restored-our-rules = Buna “Bizim kurallar” bölümündeki sonraki bir değişiklik de dahil.
games-not-a-backup = Bu dosya geri yüklenemiyor, hiçbir şey değişmedi. { $cause }
games-failed = Depolama kullanılamıyor: { $cause }

## Notices and refusals
notice-bad-link = Bu bağlantı açılamıyor. { $cause }
notice-unknown-part = Bağlantının “{ $text }” bölümü bilinmiyor ve atlandı.
notice-old-link = Bu eski bir bağlantı. İşte oyunun şimdiki hâli.
notice-link-contradicts = Bu bağlantıdaki hamleler senin oyunundan farklı. Bağlantıdaki oyunu görüyorsun, ikisi de Oyunlarım’da duruyor.
notice-link-fits-several = Bu bağlantı birkaç oyununa uyuyor, bu yüzden yeni bir oyun olarak açıldı. Ötekiler değişmedi.
notice-link-moves-for-you = Bu bağlantıda bu cihazda yapılmamış bir hamlen var.
notice-code-copied = Kod kopyalandı. İçe aktar’a yapıştırması için arkadaşına gönder.
notice-link-copied = Bağlantı kopyalandı. Arkadaşına yazacağın mesaja yapıştır.
notice-no-page = “{ $text }” adresinde sayfa yok.
notice-no-game = O oyun bu cihazda yok.
notice-hidden-move = Bir kuyu gizlice seçildi. İki taraf da seçince oyun incelenebilir.
notice-cannot-save = Bu oyun kaydedilemiyor ({ $cause }). Oynamayı sürdürüp Paylaş ile saklayabilirsin.
notice-cannot-read = Oyunların ve ayarların şu anda okunamıyor ({ $cause }). Hiçbir şey silinmedi.
notice-written-back = Tarayıcı kayıtlı verileri kaybetti. Bu sekmede kalanlar yeniden kaydediliyor. Gerisini bir yedek geri getirir.
notice-game-aside = Son oyunun açılamıyor, Oyunlarım’da olduğu gibi duruyor. { $cause }
notice-settings-aside = Ayarların okunamadı ve bir kenara ayrıldı. { $cause }
notice-player-unreadable = Bir oyuncu okunamıyor, olduğu gibi saklanıyor. { $cause }
notice-no-language = O dil yüklenemedi. { $cause }

## What is wrong with a link or a stored game (embedded too)
error-preset = “{ $text }” diye bir oyun yok. Seçenekler: { $choices }.
error-other = { $text }
error-option = { $game } oyununda “{ $text }” diye bir seçenek yok.
error-value = { $option } seçeneği “{ $text }” olamaz. Seçenekler: { $choices }.
error-contradiction = “{ $text }” seçeneğine iki farklı değer verilmiş.
error-position-parts = Konum, “-” ile birleştirilen { $n } kuyu, 2 hazine ve sırası gelen taraftan oluşur.
error-position-reserves = Konum, “-” ile birleştirilen { $n } kuyu, 2 yedek ve sırası gelen taraftan oluşur.
error-position-count = Konumdaki “{ $text }” bir taş sayısı değil.
error-position-side = Konumda sırası gelen taraf S, N ya da X olur, “{ $text }” olmaz.
error-position-seeds = Bir konumda en çok { $n } taş olur.
error-position-chain = Konumda “{ $text }” kuyusunda zincir bekleyemez.
error-position-tuzdyk = Konumda kuyu { $pit } tuzdık olamaz.
error-position-house = Konumda kuyu { $pit } ev olamaz.
error-position-blocked = Konumda kuyu { $pit } kilitli olamaz.
error-position-mandarin = Konumda { $pit } kuyusunda vezir olamaz.
error-position-note = Konumda “{ $text }”, sırası gelen taraftan sonra gelemez.
error-position-result = Bitmiş bir Bao oyunu, kazananı ya da beraberliği gösteren X-S, X-N ya da X-D ile biter.
error-position-debt = Bir oyuncunun borcu en çok { $n } olur.
error-position-unlent = Bir oyuncunun borcu, rakibinin kazandığından çok olamaz.
error-position-no-reserve = Bu oyunda yedek taş yok.
error-position-one-hand = Aynı anda iki el için opening=together seçeneği gerekir.
error-position-too-much-worth = Bir konumun değeri, vezirler dâhil, en çok 105 olur.
error-position-no-chains = Konumda bekleyen bir zincir var, bunun için chain=optional seçeneği gerekir.
error-not-a-move = { $n }. hamle, “{ $text }”, şunlardan biri değil: { $pits }, r, s.
error-illegal-move = { $n }. hamle, { $text }, kurallara aykırı. { $cause }
error-too-many-moves = Bir bağlantı en çok { $n } hamle alır.
error-seal = “sealed” bölümü hasarlı: “{ $text }” hiçbir hamleye karşılık gelmiyor.
error-end = “{ $text }” bitişi şunlardan biri değil: agreed, south-resigned, north-resigned, south-timeout, north-timeout.
error-end-after-end = Bir bitiş verilmiş, ama hamleler oyunu zaten bitiriyor.
error-seat = { $side } tarafı “human” ya da 1 ile 8 arasında bir seviye olur, “{ $text }” olmaz.
error-view = Bakış yönü south ya da north olur, “{ $text }” olmaz.
error-long-id = “game” bölümü en çok { $n } karakter olur.
error-clock = Saat, kişi başı 1 ile { $most } saniye arası ve hamle başına en çok { $n } ek saniyedir: örneğin 300+3, “{ $text }” değil.
error-newer = Oyunun daha yeni bir sürümüyle yazılmış.
error-too-large = Boyutu { $n } MB sınırını aşıyor.
error-damaged = Hasarlı: { $text }

## The rules page
rules-title = Kurallar
rules-own = Ev kuralları
rules-seeds-each = Kuyuda { count-seeds }
rules-goal = Her oyuncunun altı kuyuluk bir bölgesi ve sağında bir hazinesi vardır. Oyun bitince hazinesi daha dolu olan kazanır.
rules-goal-kazan = Her oyuncunun, soldan numaralanan ve otau denen { $n } kuyusu vardır. Hazinesi olan kazan, tahtanın ortasında, bölgesinin yanındadır. Oyun bitince kazanı daha dolu olan galip gelir.
rules-goal-mirrored = Her oyuncunun { $n } kuyuluk bir bölgesi ve solunda bir hazinesi vardır. Oyun bitince hazinesi daha dolu olan kazanır.
rules-goal-bao = Her oyuncunun sekizer kuyuluk iki sırası vardır: tahtanın ortasındaki ön sıra ve arka sıra. Hazine yoktur. Rakibin ön sırasını boşaltırsan ya da onu hamlesiz bırakırsan kazanırsın.
rules-goal-oanquan = Her oyuncunun tarla denen beş kuyusu vardır; içindeki taşlara köylü denir. Tahtanın iki uç kuyusu kimsenin değildir ve başta her birinde büyük bir taş, vezir, bulunur. Sonunda daha çok toplayan kazanır.
rules-start = Başta her kuyuda { count-seeds } bulunur.
rules-start-bao = Başta her oyuncunun kare kuyusunda, yani evinde 6 taş, onun sağındaki iki kuyuda da ikişer taş bulunur. Kalan 22 taş yedekte bekler.
rules-start-uneven = Bu oyun kendine özgü bir konumdan başlar: toplam { count-seeds }.
rules-shuffle = Eşit başlangıç ilk oynayanı kayırır, bu yüzden önce karıştır: bir bölgenin taşlarını eşit olmadan dağıt ve öteki bölgeye de aynı sayıları koy. Herkes kendi solundan sayar.
rules-sowing = Dağıtma
rules-direction-counter-clockwise = Bölgenden bir kuyu seç. Taşları saat yönünün tersine, iki bölgenin kuyularına ve kendi hazinene birer birer bırakılır. Rakibin hazinesi atlanır.
rules-direction-clockwise = Bölgenden bir kuyu seç. Taşları saat yönünde, iki bölgenin kuyularına ve kendi hazinene birer birer bırakılır. Rakibin hazinesi atlanır.
rules-free-turn-on = Son taşın hazinene düşerse yeniden oynarsın.
rules-free-turn-off = Ek hamle yoktur: son taş hazinene düşse de sıra geçer.
rules-capture-always = Son taşın bölgendeki boş bir kuyuya düşerse karşısındaki taşlarla birlikte hazinene gider. Karşısı boş olsa da gider.
rules-capture-facing = Son taşın bölgendeki boş bir kuyuya düşer ve karşı kuyuda taş varsa hepsi hazinene gider.
rules-capture-off = Taş alınmaz: son taş boş kuyuya düşerse sıra geçer.
rules-capture-seed-stays = Son taşın bölgendeki boş bir kuyuya düşerse karşı kuyudaki taşlar hazinene gider. Kendi taşın yerinde kalır.
rules-chain-off = Zincir yoktur: son taş dolu kuyuya düşerse sıra geçer.
rules-chain-optional = Son taşın, hangi bölgede olursa olsun, dolu bir kuyuya düşerse seçersin: hepsini alıp dağıtmayı sürdürürsün ya da durursun ve sıra geçer. Zincirin son taşı da her son taş gibi sayılır. Zincir beklerken hamle bitmiş sayılmaz. O sırada bir bölge boşsa devam etmek onu doldurabilir, durmak ise oyunu bitirebilir.
rules-chain-forced = Son taşın, hangi bölgede olursa olsun, dolu bir kuyuya düşerse hepsini alıp dağıtırsın. Bu, son taş boş bir kuyuya ya da hazinene düşene dek sürer.
rules-end = Oyunun sonu
rules-empty-row-ends = Bir hamleden sonra bölgelerden biri boşalırsa oyun biter.
rules-empty-row-waits = Sırası gelen oyuncunun taşı yoksa oyun biter. O zamana dek boş bir bölge yeniden dolabilir.
rules-store-leftover-own = Herkes kendi bölgesindeki taşları hazinesine ekler.
rules-store-leftover-finisher = Boş bölgenin sahibi kalan bütün taşları alır.
rules-store-leftover-nobody = Tahtada kalan taşlar sayılmaz.
rules-sow-harvest = Bölgenden bir kuyu seç. Taşları saat yönünün tersine, iki bölgenin kuyularına birer birer bırakılır. Hazinelere taş bırakılmaz ve sıra hep değişir.
rules-lap = Tam tur
rules-skip-origin = On iki ya da daha çok taş tahtayı dolanır. Alındıkları kuyu her seferinde atlanır.
rules-harvest = Hasat
rules-twos-and-threes = Son taşın karşı bölgedeki bir kuyuyu 2 ya da 3 yaparsa o kuyuyu toplarsın. Bir önceki kuyuda da 2 ya da 3 varsa onu da toplarsın; o bölge içinde böyle sürer.
rules-grand-slam-captures = Hasat bütün bölgeyi boşaltabilir.
rules-grand-slam-no-capture = O bölgedeki bütün taşları toplayacak bir hamle oynanabilir, ama hiçbir şey toplamaz.
rules-starvation-reap = Kimse rakibini beslemek zorunda değildir. Ama sırası geldiğinde bölgesi boş olan oyuncu tahtadaki bütün taşları alır ve oyun biter.
rules-starvation-feed = Karşı bölge boşsa oraya taş bırakmalısın. Sırası gelenin geçerli hamlesi yoksa oyun biter ve herkes kendi bölgesini alır.
rules-majority-play-on = Taşların yarısından fazlasını alan kesin kazanır. Orada durabilir ya da devam edebilirsiniz.
rules-majority-ends = Bir hazinede taşların yarısından fazlası birikince oyun biter.
rules-stalemate = İki bölgede de taş varken aynı konum tekrarlanırsa oyun kilitlenir ve biter. Birkaç taş dönüp duruyorsa anlaşarak da bitirip sayabilirsiniz.
rules-leftover-nobody = Bu bitişlerde tahtada kalan taşlar sayılmaz.
rules-leftover-own = Bu bitişlerde herkes kendi bölgesindeki taşları alır.
rules-sow-mangala = Bölgenden bir kuyu seç. Bir taş kuyuda kalır, ötekiler saat yönünün tersine, iki bölgenin kuyularına ve kendi hazinene birer birer bırakılır. Tek taş yandaki kuyuya geçer.
rules-even-title = Çift yapma
rules-even = Son taşın karşı bölgedeki bir kuyuyu çift yaparsa o kuyudaki bütün taşları alırsın.
rules-end-mangala = Bölgelerden biri boşalınca oyun biter. Bölgesi boşalan oyuncu kalan bütün taşları alır; bölgeyi rakibin taş alması boşaltmış olsa bile.
rules-sow-kazan = Bölgenden bir kuyu seç. Bir taş kuyuda kalır, ötekiler saat yönünün tersine, iki bölgenin kuyularına birer birer bırakılır. Tek taş yandaki kuyuya geçer. Kazanlara taş bırakılmaz ve sıra hep değişir.
rules-tuzdyk-title = Tuzdık
rules-tuzdyk = Son taşın karşı bölgedeki bir kuyuyu 3 yaparsa o taşları alırsın ve kuyu oyunun sonuna dek senin tuzdığın olur.
rules-tuzdyk-limits = Yalnızca bir tuzdığın olabilir. 9. kuyu ya da rakibin tuzdığıyla aynı numaralı kuyu tuzdık olamaz. O zaman üç taş yerinde kalır.
rules-toll-title = Tuzdığa düşen taşlar
rules-toll = Tuzdığa düşen her taş, kim dağıtırsa dağıtsın, tuzdık sahibinin kazanına gider.
rules-end-kazan = Kimse rakibini beslemek zorunda değildir. Sırası gelenin taşı kalmamışsa oyun biter.
rules-notation-title = Hamlelerin yazımı
rules-notation = Hamle, ilk ve son kuyunun numarasıyla yazılır. Taş alınırsa ardından kazanın yeni toplamı gelir: 65(10). X, tuzdık demektir.
rules-sow-ouril = Bölgenden bir kuyu seç. Taşları saat yönünün tersine, iki bölgenin kuyularına birer birer bırakılır. Hazinelere taş bırakılmaz.
rules-single-waits = Daha dolu bir kuyuyu oynayabiliyorsan tek taşı oynayamazsın. Beslemek önce gelir: karşı bölgeyi yalnızca tek taşlar besleyebiliyorsa onları oynayabilirsin.
rules-slam-again = Karşı bölgedeki bütün taşları toplarsan yeniden oynarsın ve orayı beslemen gerekir.
rules-shot-title = Vuruş
rules-shot = Son taşın bölgendeki boş bir kuyuya düşer ve karşı kuyuda taş varsa vurursun: hepsi hazinene gider. Son taş hangi boş kuyuya düşerse düşsün, elin “ölür” ve sıra geçer.
rules-shot-after-store = Ancak son kuyu seçiminden beri hazinenden geçtiysen vurabilirsin.
rules-opening-together = İki oyuncu aynı anda başlar. Her biri gizlice bir kuyu seçer, sonra iki el taşlarını aynı tempoda bırakır. Hazinesinde biten el, yeniden seçene dek ötekini bekletir. Bir el ölünce öteki hamlesini tamamlar. Ardından eli önce ölen oynar ve oyun sırayla sürer. İki el birlikte ölürse ilk oyuncu oynar.
rules-opening-alternate = Oyuncular baştan itibaren sırayla oynar.
rules-end-congkak = Bölgesi boş olan oyuncu pas geçer. Hiçbir kuyuda taş kalmayınca oyun biter.
rules-sources-title = Kaynakların ayrıldığı yerler
rules-sources-congkak = Malezya turnuvalarında ancak hazineden geçtikten sonra vurulabilir; buradaki Congkak da böyledir. Sungka’da bu koşul yoktur. Birçok evde “yanan” kuyularla turlar hâlinde oynanır, ama turnuvalarda tahta her seferinde yeniden dizilir; burada da öyle. İki elin çakışmasını hiçbir kaynak açıklamaz. Burada ikisi aynı kuyuda biterse kuyunun sahibi devam eder, öteki el ölür. Birbirlerini vururlarsa her biri bir taş kazanır.
rules-words-congkak = Malaycada kuyuya kampung, hazineye rumah, taşa buah denir. Vurmak tembak, ölmek mati demektir.
rules-words-sungka = Filipincede kuyuya bahay, hazineye ulo denir. Cavacada bunlar sawah ve lumbung olur.
rules-sow-bao = En az iki taşı olan bir kuyunu ve bir yön seç. Taşları, kendi iki sıranı dolanarak birer birer bırakılır.
rules-relay-bao = Son taşın dolu bir kuyuya düşer ve taş almazsa hepsini alıp dağıtmaya devam edersin. Son taş boş kuyuya düşerse sıra geçer.
rules-capture-bao = İlk avucun ön sırandaki dolu bir kuyuda biter ve karşı kuyuda taş varsa karşıdakileri alırsın. Onları bir uç kuyudan başlayarak kendi ön sırana dağıtırsın. O hamlenin sonraki her avucu da taş alabilir. 15’ten çok taşı olan bir avuçla taş almaya başlanamaz.
rules-nearer-end = Bir uçtaki en dış iki kuyuda alınan taşlar o uçtan girer. Ötekiler, elinin yönü değişmeyecek biçimde girer.
rules-must-capture = Taş alarak başlayan bir hamle varsa öyle bir hamle oynamak zorundasın.
rules-takasa-title = Taş almayan hamle
rules-takasa = Taş alarak başlamayan hamleye takasa denir; sonradan da taş almaz. Olabiliyorsa ön sıradan başlamalıdır. Ön sırandaki bütün taşlar tek bir uç kuyudaysa içe doğru dağıtılmalıdır.
rules-first-stage-title = İlk aşama
rules-first-stage = Yedeğin varken her hamle, ön sıradaki dolu bir kuyuya yedekten bir taş ekleyerek başlar. O kuyunun karşısında taş varsa onları alırsın. Ortadaki dört kuyuda hangi uçtan gireceklerini sen seçersin.
rules-first-stage-takasa = Hiçbir kuyu taş alamıyorsa taş eklediğin kuyuyu istediğin yöne dağıtırsın. Evini kaybettikten sonra tek taşı ancak ön sırada daha dolu bir kuyu yoksa seçebilirsin.
rules-house-title = Ev
rules-house = Evin, sen dağıttığın ya da rakip aldığı için ilk kez boşalana dek senindir. İlk aşamada, en az altı taşı varken iki gücü vardır. Evde biten takasa orada durur. Taş alan bir hamle evde biter ve alacak taş yoksa seçersin: durursun ya da evi dağıtıp kaybedersin.
rules-house-tax = Böyle bir evden takasa ancak ön sıranın gerisi boşsa başlayabilir. O zaman evden yalnızca iki taş çıkar.
rules-takasia-title = Takasia
rules-takasia = İki yedek de bitince takasa bir kuyuyu kilitleyebilir. Bunun için rakibin taş alan hamlesi kalmamalı, senin hazırladığın bütün taş alan hamleler de aynı kuyuyu alarak başlamalıdır. Rakip bir hamle boyunca o kuyuyu dağıtamaz ve oraya düşen son taş orada kalır. En az altı taşlı ev kilitlenmez. Ön sıradaki tek dolu kuyu ya da o sırada en az iki taşı olan tek kuyu da kilitlenmez.
rules-end-bao = Rakibin ön sırası boşaldığı anda ya da hamlesi kalmayınca kazanırsın.
rules-notation-bao = Hamle; sırası, kuyusu ve yönüyle yazılır: A7L. A ön sıra, B arka sıradır; ikinci oyuncu için küçük harf kullanılır. Kuyular ve yönler, oynayanın kendi soluna (L) ve sağına (R) göredir. Yedekten taş alırken harf, taşların girdiği ucu gösterir. * takasayı, ** kuyusu kilitli oyuncunun hamlesini belirtir. > evi dağıtmak, s evde durmak demektir.
rules-sources-bao = Bunlar, Alex de Voogt ile Jeroen Donkers’in yazıya geçirdiği Zanzibar şampiyonası kurallarıdır. Başka kaynaklar; altıdan az taşlı ev, yedek bittikten sonra evin dağıtmayı durdurup durdurmadığı ve takasianın taş almayı zorunlu kılıp kılmadığı konularında ayrılır.
rules-sources-kujifunza = Bu, yedeği, evi ve takasiası olmayan Bao’dur. Gerisi Zanzibar şampiyonası kurallarına uyar.
rules-decisions-bao = Oyun hiç bitmeyecekse ne yapılacağını hiçbir kaynak söylemez. Burada konum tekrarlanırsa oyun berabere biter ve 1.000 avuçtan uzun bir hamle oynanamaz.
rules-words-bao = Svahilide taşa kete, kuyuya shimo, uç kuyuya kichwa, eve nyumba denir. Taş almak kula demektir. İlk aşama namua, ikincisi mtaji adını taşır.
rules-sow-oanquan = Bir tarlanı ve bir yön seç. Köylüleri, uç kuyular dâhil, tahtayı dolanarak birer birer bırakılır. Ardından sonraki kuyuya bak. Kimin olursa olsun, köylüsü olan bir tarlaysa onları alıp dağıtmaya devam edersin. Boş olmayan bir uç kuyuysa sıra geçer.
rules-capture-oanquan = Sonraki kuyu boşsa onun ötesindeki kuyuda ne varsa alırsın. Ardından yine bir boş, bir dolu kuyu geldikçe onları da alırsın. Art arda iki boş kuyu bir şey kazandırmaz. Sonra sıra geçer.
rules-gap-any = Boş uç kuyu da boş kuyu sayılır.
rules-gap-field = Yalnızca boş tarlanın ötesi alınır. Boş uç kuyuda sıra geçer.
rules-mandarin-title = Vezirler
rules-mandarin-10 = Vezir, kuyusundaki köylülerle birlikte alınır ve on puan sayılır.
rules-mandarin-5 = Vezir, kuyusundaki köylülerle birlikte alınır ve beş puan sayılır.
rules-young-open = Yanında ne kadar az köylü olursa olsun alınabilir.
rules-young-safe = Yanında beşten az köylü varsa genç sayılır ve alınamaz.
rules-refill-title = Boş tarlalar
rules-refill = Sıran geldiğinde bütün tarlaların boşsa kazandıklarından beş köylü alıp her birine bir tane koyarsın. Eksik kalanı borç alırsın. Borç, eksi puan olarak görünür ve sonra aldıklarınla ödenir.
rules-end-oanquan = İki uç kuyu da boşalınca ya da iki oyuncunun kazandıkları birlikte bile boş tarlaları doldurmaya yetmeyince oyun biter. O zaman herkes kendi tarlalarındaki köylüleri alır. Uç kuyularda kalanlar sayılmaz.
rules-sources-oanquan = Vezirin değeri, genç vezirler ve boş uç kuyunun ötesinin alınıp alınmadığı evden eve değişir. Her birini Yeni oyun’daki Özelleştir bölümünden seçebilirsin. Oyun hiç bitmeyecekse ne yapılacağını hiçbir kaynak söylemez. Burada konum tekrarlanırsa ya da borç 100’ü aşacak olursa oyun biter.
rules-words-oanquan = Vietnamcada köylüye dân, vezire quan, tarlaya ô denir. Dağıtmak rải, taş almak ăn, borç almak vay demektir.
rules-controls = Dokunma, fare ve tuşlar
rules-pointer = Oynamak için kuyuya dokun ya da tıkla. Ne olacağını görmek için üstünde bekle ya da basılı tut. Animasyonu atlamak için tahtaya dokun.
rules-directions = Bir kuyu iki yöne de dağıtılabiliyorsa önce ona, sonra bir oka dokun ya da parmağını kuyudan o yöne kaydır. Fareyle, kuyunun o yöndeki yarısına tıkla.
rules-keys = Tab ve ok tuşları kuyular arasında gezer, Enter oynar. Rakam tuşları kuyularını sırayla oynar; R devam eder, S durur, U geri alır, Y yineler, L son hamleyi yeniden gösterir, B tahtayı ekran okuyucuya okur. Bir kuyu iki yöne de oynanabiliyorsa yönü ok tuşları seçer.

## Study: what its screens share (embedded too)
study-back = Geri
study-done = Tamam
study-south = Güney
study-north = Kuzey
study-missed = O değil.

## Hints. A “why” follows “Try the marked pit.” or “The best move was C.”, and “it” is that move. A “look” must not give the move away.
hint-again = Hamle için İpucu’na yeniden dokun.
hint-wins-surely = En iyi oyunla kazandırır.
hint-wins = En iyi oyunla { count-seeds } farkla kazandırır.
hint-draws = En iyi oyunla berabere biter.
hint-best = Uzun vadede en iyi hamle bu.
look-win = Buradan oyunu kazanabilirsin.
look-capture = Taş alan bir hamle ara.
look-harvest = Toplamak için 1 ya da 2 taşlı kuyu ara.
look-even = Çift yapabileceğin tek sayılı bir kuyu ara.
look-sweep = Birkaç kuyuyu birden alabilirsin.
look-lap = Bir kuyu tahtayı dolanıp taş alabilir.
look-kroo = Büyük kuyunu dağıtmanın zamanı geldi.
look-mandarin = Bir vezir alabilirsin.
look-setup = Ek hamlenin ardından taş alabilirsin.
look-turn = Ek hamle ara.
look-turns = Doğru sırayla birkaç ek hamle kazanırsın.
look-clearing = Ek hamlelere hazinenin yakınından başla.
look-chain = Uzun bir zincir ara.
look-tuzdyk = Tuzdık için oynayabilirsin.
look-combination = Şimdi sakin bir hamle, sonra taş kazandırır.
look-ending = Son taşları kimin alacağını düşün.
look-starving = Kimin hamlesiz kalacağını düşün.
look-rescue = Bazı taşlar tehlikede. Onları kurtar.
look-overload = Bazı taşlar tehlikede. Onları hedef alan kuyuyu boz.
look-denial = Rakibin tuzdık almak üzere.
look-safety = Çoğu hamle taşları açıkta bırakıyor. Daha güvenlisini bul.
look-threat = Bazı taşları hedef alabilirsin.
look-fork = Aynı anda iki tehdit kurabilirsin.
look-building = Büyük kuyunu daha da büyüt.
look-hoarding = Taşlarını kendi bölgende tut.
look-waiting = Karşıya taş geçirmeyen hamleler biriktir.
look-squeeze = Rakibinin bekleme hamlelerini elinden al.
look-race = Taşı önce biten gerisini alır. Acele et.
look-house = Evini koru.
look-front = Ön sıranı dolu tut.
why-forced = Tek hamlen bu.
why-win = Oyunu kazandırır.
why-win-later = Birkaç hamlede oyunu kazandırır.
why-capture = { count-seeds } alır.
why-harvest = { count-seeds } toplar.
why-even = Bir kuyuyu çift yapar ve { count-seeds } alır.
why-sweep = Birkaç kuyudan birden { count-seeds } alır.
why-lap = Tahtayı dolanır ve { count-seeds } alır.
why-kroo = Büyük kuyu tam tur atar ve { count-seeds } toplar.
why-mandarin = Bir vezir alır ve toplam { $seeds } puan kazandırır.
why-setup = Ek hamle kazandırır, ardından { count-seeds } alabilirsin.
why-turn = Ek hamle kazandırır.
why-turns = Sana { count-seeds } getiren bir ek hamle dizisi başlatır.
why-clearing = Önce hazinenin yanındaki kuyuyu boşaltır. Sonra ek hamleler sana { count-seeds } getirir.
why-chain = Bu hamle sana { count-seeds } getirebilir.
why-long-turn = Sana en az { count-seeds } getiren uzun bir hamle başlatır.
why-tuzdyk = Bununla tuzdık alabilirsin.
why-combination = En iyi yanıtlardan sonra { count-seeds } kazandıran bir hamlen olur.
why-ending = Oyunu sona götürür, son sayımda { count-seeds } alırsın.
why-starving = Az sonra biri hamlesiz kalır, sen de tahtadan { count-seeds } alırsın.
why-rescue = Rakibin { count-seeds } almak üzereydi, artık alamaz.
why-overload = { count-seeds } almak üzere olan kuyuya taş ekler, o kuyu artık ıskalar.
why-denial = Rakibinin şimdi tuzdık almasını önler.
why-safety = { $seeds ->
    [0] Rakibine alacak taş bırakmaz.
   *[other] Ardından rakibin hemen yalnızca { count-seeds } alabilir.
}
why-threat = Sonraki hamlede { count-seeds } alma tehdidi kurar.
why-fork = İki tehdit kurar. Yanıt ne olursa olsun, en az { count-seeds } alabilirsin.
why-building = Büyük kuyunu { $seeds } taşa çıkarır.
why-hoarding = Rakibine hiç taş geçirmez.
why-waiting = Sana, karşıya taş geçirmeyen { $seeds } bekleme hamlesi bırakır.
why-squeeze = { $seeds ->
    [0] Rakibine, bütün taşlarını bölgesinde tutan bir bekleme hamlesi bırakmaz.
   *[other] Rakibine yalnızca { $seeds } bekleme hamlesi bırakır.
}
why-race = Engel çıkmazsa ardından bölgeni { $seeds } hamlede boşaltıp gerisini alabilirsin.
why-house = { $seeds } taşlı evini korur.
why-front = Ön sıranda { count-seeds } tutar.

## What is wrong with a move. “It” is the move that was played.
allowed-win = Rakibinin oyunu bitirip kazanmasına izin verir.
allowed-capture = Rakibinin { count-seeds } almasına izin verir.
allowed-harvest = Rakibinin { count-seeds } toplamasına izin verir.
allowed-even = Rakibinin bir kuyuyu çift yapıp { count-seeds } almasına izin verir.
allowed-sweep = Rakibinin birkaç kuyudan birden { count-seeds } almasına izin verir.
allowed-lap = Rakibinin tahtayı dolanıp { count-seeds } almasına izin verir.
allowed-kroo = Rakibinin büyük kuyusuyla tam tur atıp { count-seeds } toplamasına izin verir.
allowed-mandarin = Rakibinin bir vezir alıp toplam { $seeds } puan kazanmasına izin verir.
allowed-setup = Rakibinin ek hamle kazanıp ardından { count-seeds } almasına izin verir.
allowed-turn = Rakibine ek hamle verir.
allowed-turns = Rakibine { count-seeds } getiren bir ek hamle dizisi verir.
allowed-clearing = Rakibine { count-seeds } getiren bir ek hamle dizisi verir.
allowed-chain = Rakibine { count-seeds } getiren bir hamle verir.
allowed-long-turn = Rakibine en az { count-seeds } getiren bir hamle verir.
allowed-tuzdyk = Rakibinin tuzdık almasına izin verir.
allowed-combination = Az sonra rakibinin { count-seeds } kazandıran bir hamlesi olur.
allowed-ending = Oyunu sona götürür, son sayımda rakibin { count-seeds } alır.
allowed-starving = Az sonra biri hamlesiz kalır, rakibin de tahtadan { count-seeds } alır.
spent-hoarding = Rakibinin bölgesine { count-seeds } geçirir.
spent-building = { $seeds } taşlı büyük kuyunu harcar ve hiçbir şey toplamaz.
spent-house = Sana evini kaybettirir.

## The names of ideas: the themes of puzzles, and the units of the course
idea-forced = Tek hamle
idea-win = Oyunu kazanma
idea-capture = Taş alma
idea-harvest = Birler ve ikiler
idea-even = Tek ve çift
idea-sweep = Birkaç kuyu birden
idea-lap = Tam turla taş alma
idea-kroo = Büyük kuyunun zamanı
idea-mandarin = Vezirler
idea-setup = Ek hamle, sonra taş alma
idea-turn = Ek hamleler
idea-turns = Ek hamlelerin sırası
idea-clearing = Hazinenin yanındaki kuyu
idea-chain = Uzun zincirler
idea-tuzdyk = Tuzdık alma
idea-combination = İleriyi düşünme
idea-ending = Zamanında bitirme
idea-starving = Hamlesiz kalma
idea-rescue = Taşlarını kurtarma
idea-overload = Kuyuyu taşırma
idea-denial = Tuzdığı önleme
idea-safety = Güvenli hamleler
idea-threat = Tehditler
idea-fork = Aynı anda iki tehdit
idea-building = Büyük kuyu kurma
idea-hoarding = Taşlarını tutma
idea-waiting = Bekleme hamleleri
idea-squeeze = Bekleme hamlelerini bozma
idea-race = Boşaltma yarışı
idea-house = Ev
idea-front = Ön sıra

## Lessons
lesson-title = Oynamayı öğren
lesson-offer = Bana öğret
lesson-about = Bir oyun seç ve adım adım oynayarak öğren. Her biri iki dakika kadar sürer.
lesson-step = Adım { $n } / { $all }
lesson-skipped = Aferin! { $n }. adımı atladın. Dersi bitirmek için onu da oyna.
lesson-go-to = { $n }. adım
lesson-again = Yeniden
lesson-skip = Atla
lesson-next = İleri
lesson-sow-to-store = Dağıtma
lesson-sow-to-store-task = Güneşli kırmızı taraf senin. Taşlarını dağıtmak için okun gösterdiği kuyuya dokun.
lesson-sow-to-store-done = Hazinen dâhil her çukura bir taş düştü. Hazinesi daha dolu olan kazanır.
lesson-free-turn = Ek hamle
lesson-free-turn-task = Son taşı tam hazinene düşen kuyuyu bul.
lesson-free-turn-done = Son taş hazinene düşerse yeniden oynarsın. Hep bunu ara!
lesson-no-free-turn = Ek hamle yok
lesson-no-free-turn-task = İşaretli kuyuyu oyna. Son taşı tam hazinene düşecek.
lesson-no-free-turn-done = Bu kurallarda sıra yine de geçer.
lesson-capture = Taş alma
lesson-capture-task = Son taşı, 6 taşın karşısındaki boş kuyuna düşen kuyuyu bul.
lesson-capture-done = O taş ve karşısındakiler hazinene gider. Dikkat: rakibin de bunu yapabilir.
lesson-seed-stays-done = Karşıdaki taşlar hazinene gider, kendi taşın yerinde kalır. Dikkat: rakibin de bunu yapabilir.
lesson-lone-capture = Tek taş alma
lesson-lone-capture-task = İşaretli kuyu, karşısı boş olan boş bir kuyuda biter. Dene.
lesson-lone-capture-done = Bu oyunda son taş, karşısı boş olsa da alınır.
lesson-forced-chain = Çığ
lesson-forced-chain-task = İşaretli kuyuyu oyna ve son taşın dolu kuyuya düşüşünü izle.
lesson-forced-chain-done = Hepsini alır, son taş boş bir kuyuya ya da hazinene düşene dek dağıtırsın.
lesson-optional-chain = Devam et ya da dur
lesson-optional-chain-task = İşaretli kuyuyu oyna. Son taşı dolu kuyuya düşünce “Devam et”i seç.
lesson-optional-chain-done = Son taş ne zaman dolu kuyuya düşse hepsini dağıtabilir ya da durabilirsin.
lesson-chain-to-store = Zinciri kullan
lesson-chain-to-store-task = Hazinende biten bir zincir başlatan kuyuyu bul.
lesson-chain-to-store-done = Hazinende biten zincir de ek hamle kazandırır.
lesson-empty-row = Oyunun sonu
lesson-empty-row-task = Bir bölge boşalınca oyun biter. Son kuyunu oyna.
lesson-empty-row-done = Herkes bölgesini hazinesine ekler, seninki daha dolu. Oynamaya hazırsın!
lesson-waiting-row = Oyunun sonu
lesson-waiting-row-task = Sıran geldiğinde bölgen boşsa oyun biter. Son kuyunu oyna.
lesson-rest-for-nobody-done = Kalan taşlar sayılmaz, senin hazinen daha dolu. Oynamaya hazırsın!
lesson-sow-round = Dağıtma
lesson-sow-round-task = Güneşli kırmızı taraf senin. Taşlarını dağıtmak için okun gösterdiği kuyuya dokun.
lesson-sow-round-done = Her kuyuya bir taş düştü, hazinelere düşmedi. Hazinede hasat birikir, daha dolu olan kazanır.
lesson-harvest = Hasat
lesson-harvest-task = Son taşı karşı bölgedeki bir kuyuyu 2 ya da 3 yapan kuyuyu bul.
lesson-harvest-done = O taşlar senin hasadın. 1 ya da 2 taşlı kuyularını koru!
lesson-chained-harvest = Daha büyük hasat
lesson-chained-harvest-task = Son kuyudan öncekiler de, 2 ya da 3 taşları varsa, sayılır. Üç kuyuyu birden topla.
lesson-chained-harvest-done = Hasat, taşı az ya da çok olan bir kuyuya dek geriye doğru sürer.
lesson-skip-origin = Tam tur
lesson-skip-origin-task = On iki ya da daha çok taş tahtayı dolanır. İşaretli kuyuyu oyna ve gözünü ondan ayırma.
lesson-skip-origin-done = Başladığın kuyu atlanır ve boş kalır.
lesson-starvation = Açlık
lesson-starvation-task = Geridesin. Son taşını da ver ve ne olacağını gör.
lesson-starvation-done = Sıran geldiğinde bölgen boştu, kalan bütün taşları alırsın. Rakibini asla taşsız bırakma!
lesson-feed = Besleme
lesson-feed-task = Karşı bölge boş, onu beslemelisin. Taşları oraya ulaşan kuyuyu bul.
lesson-feed-done = Hiçbir kuyu besleyemiyorsa oyun biter ve bölgendeki taşlar sende kalır.
lesson-grand-slam = Tam hasat
lesson-grand-slam-task = İşaretli kuyu karşı bölgedeki bütün taşları toplayacak gibi. Dene.
lesson-grand-slam-done = Hamle geçerli, ama hiçbir şey toplamaz: rakibe oynayacak taş kalmalı.
lesson-stalemate = Kilitlenme
lesson-stalemate-task = Bu iki taş tahtada birbirini kovalayıp durdu. Bir kez daha oyna.
lesson-stalemate-done = Aynı konum tekrarlandı, oyun biter ve hazineler sayılır. Oynamaya hazırsın!
lesson-single-waits = Tek taşlar bekler
lesson-single-waits-task = Daha dolu bir kuyu varken tek taş oynanamaz. Oynayabileceğin kuyuyu bul.
lesson-single-waits-done = Tek taşlar ancak başka hamle yoksa oynanır.
lesson-slam-again = Tam hasat
lesson-slam-again-task = İşaretli kuyu karşı bölgedeki bütün taşları toplar. Onu oyna, sonra o bölgeyi besle.
lesson-slam-again-done = Tam hasattan sonra, rakibe oynayacak taş vermek için yeniden oynarsın.
lesson-leave-one = Dağıtma
lesson-leave-one-task = Güneşli kırmızı taraf senin. Taşlarını dağıtmak için okun gösterdiği kuyuya dokun.
lesson-leave-one-done = Bir taş kuyuda kaldı. Ötekiler, hazinen dâhil, birer birer dağıldı. Hazinesi daha dolu olan kazanır.
lesson-even = Çift yapma
lesson-even-task = Son taşı karşı bölgedeki bir kuyuyu çift yapan kuyuyu bul.
lesson-even-done = O kuyunun tamamını alırsın. Tek sayılı kuyularını koru!
lesson-empty-takes-all = Oyunun sonu
lesson-empty-takes-all-task = Geridesin. Son taşını oyna ve ne olacağını gör.
lesson-empty-takes-all-done = Bölgesini boşaltan, kalan her şeyi alır. Oynamaya hazırsın!
lesson-sow-kazan = Dağıtma
lesson-sow-kazan-task = Güneşli kırmızı taraf senin. Taşlarını dağıtmak için okun gösterdiği kuyuya dokun.
lesson-sow-kazan-done = Bir taş kuyuda kaldı, ötekiler birer birer dağıldı. Aldığın taşlar uzun kazanlarda birikir.
lesson-single-moves = Tek taş
lesson-single-moves-task = İşaretli kuyuda tek taş var. Onu oyna.
lesson-single-moves-done = Tek taş kuyuda kalmaz. İlerler ve taş da alabilir.
lesson-tuzdyk = Tuzdık
lesson-tuzdyk-task = Son taşı karşı bölgedeki bir kuyuyu tam 3 yapan kuyuyu bul.
lesson-tuzdyk-done = O kuyu artık senin tuzdığın. Yalnızca bir tane olur, 9. kuyu hiç olmaz.
lesson-toll = Tuzdığın kazandırır
lesson-toll-task = İşaretli kuyuyu oyna ve tuzdığına düşen taşı izle.
lesson-toll-done = Oraya düşen her taş, kim dağıtırsa dağıtsın, senin kazanına gider.
lesson-majority = Oyunun sonu
lesson-majority-task = Taşların yarısından fazlasını alan kazanır. Seni oraya ulaştıran hamleyi bul.
lesson-majority-done = Sonra herkes kendi bölgesini kazanına ekler. Oynamaya hazırsın!
lesson-sow-clockwise = Dağıtma
lesson-sow-clockwise-task = Güneşli kırmızı taraf senin. Taşlarını dağıtmak için okun gösterdiği kuyuya dokun.
lesson-sow-clockwise-done = Saat yönünde, hazinen dâhil her çukura bir taş düştü. Hazinesi daha dolu olan kazanır.
lesson-relay = Dağıtmaya devam
lesson-relay-task = İşaretli kuyuyu oyna ve son taşın dolu kuyuya düşüşünü izle.
lesson-relay-done = Hepsini alır, son taş boş bir kuyuya düşene dek dağıtırsın.
lesson-shot = Vuruş
lesson-shot-task = İşaretli kuyu, bölgende karşısında çok taş olan boş bir kuyuda biter. Onu oyna.
lesson-shot-done = İşte vuruş: taşın ve karşısındakiler hazinene gider.
lesson-shot-after-store-done = İşte vuruş: iki kuyu da hazinene gider. Ancak elin hazinenden geçtikten sonra sayılır.
lesson-both-hands = Aynı anda
lesson-both-hands-task = Oyun bir yarışla başlar: iki oyuncu da gizlice bir kuyu seçer. İşaretli olanı seç.
lesson-both-hands-done = Boş kuyuda önce senin elin bitti, bu yüzden sıra sende. Bundan sonra sırayla oynanır.
lesson-empty-board = Oyunun sonu
lesson-empty-board-task = Bölgesi boş olan pas geçer ve oyun, taş kalmayana dek sürer. Son taşı oyna.
lesson-empty-board-done = Tahta boşaldı, senin hazinen daha dolu. Oynamaya hazırsın!
lesson-two-rows = İki sıran
lesson-two-rows-task = İki kırmızı sıra senin. Önce işaretli kuyuya, sonra yeşil oka dokun.
lesson-two-rows-done = Taşlar kendi iki sıranı istediğin yönde dolanır. Oynamak için kuyuda en az iki taş olmalı.
lesson-facing-capture = Taş alma
lesson-facing-capture-task = Son taşı, ön sıranda 3 taşın karşısındaki dolu kuyuya düşen kuyuyu bul.
lesson-facing-capture-done = Karşıdaki taşları alır, ucundan başlayarak ön sırana dağıtırsın. Alabiliyorsan almak zorundasın.
lesson-nearer-end = Hangi uç?
lesson-nearer-end-task = İşaretli kuyu, sıranın ucuna yakın bir yerde taş alır. Oyna ve taşların nereden girdiğini izle.
lesson-nearer-end-done = En dıştaki iki kuyuda taşlar o uçtan girer. Başka yerde elin yönünü korur.
lesson-capture-again = Tekrar tekrar
lesson-capture-again-task = Alınan taşlar da taş alabilir. İşaretli kuyuyu oyna.
lesson-capture-again-done = Yalnızca taş alarak başlayan hamle yeniden taş alabilir. Ötekilere takasa denir.
lesson-clear-front-row = Kazanmak
lesson-clear-front-row-task = Rakibin ön sırasında yalnızca bir kuyuda taş var. Onları al.
lesson-clear-front-row-done = Rakibin ön sırası boşalınca ya da hamlesi kalmayınca kazanırsın. Kolay Bao bu kadar!
lesson-reserve = Yedek
lesson-reserve-task = Asıl Bao’da 22 taşın yedekte başlar. Önce işaretli kuyuya, sonra yeşil oka dokun.
lesson-reserve-done = Yedeğin varken her hamle ön sıradaki dolu bir kuyuya bir taş ekler ve oradan başlar.
lesson-reserve-capture = Hemen taş alma
lesson-reserve-capture-task = İşaretli kuyunun karşısında taş var; bir taş ekleyince onları alırsın. Yeşil ok, girecekleri ucu seçer.
lesson-reserve-capture-done = Ortadaki dört kuyuda ucu sen seçersin. Burada da alabiliyorsan almak zorundasın.
lesson-house = Ev
lesson-house-task = Kare kuyu senin evin. İşaretli kuyuyu ona doğru dağıt.
lesson-house-done = Yedeğin varken takasa, en az altı taşlı evde durur. Böylece ev büyümeyi sürdürür.
lesson-sow-house = Evi dağıtma
lesson-sow-house-task = İşaretli kuyu taş alır ve hamle evinde biter. Onu oyna ve “Devam et”i seç.
lesson-sow-house-done = Taş aldıktan sonra orada durabilir ya da evi dağıtabilirsin. Bir kez boşalan ev, sıradan bir kuyu olur.
lesson-takasia = Takasia
lesson-takasia-task = Yedekler bitti ve kimse taş alamıyor. Tek bir kuyuyu tehdit etmek için işaretli kuyuyu dağıt.
lesson-takasia-done = O kuyu bir hamleliğine kilitlendi, taşları kaçamaz. Oynamaya hazırsın!
lesson-either-way = İki yöne de
lesson-either-way-task = Kırmızı tarlalar senin, taşlara da köylü denir. Önce işaretli tarlaya, sonra yeşil oka dokun.
lesson-either-way-done = İstediğin yöne dağıtabilirsin. Ardından sonraki kuyuya bak. Orası veziri olan bir uç kuyu, bu yüzden sıra geçer.
lesson-next-field = Sonraki tarla
lesson-next-field-task = İşaretli tarlayı yeşil ok yönünde dağıt ve son köylünden sonraki tarlayı izle.
lesson-next-field-done = Kimin olursa olsun, sonraki tarlada köylü varsa onları alıp dağıtmaya devam edersin.
lesson-gap = Taş alma
lesson-gap-task = Bu kez sonraki tarla boş olacak. İşaretli tarlayı yeşil ok yönünde dağıt.
lesson-gap-done = Boş tarlaya elinle dokunur, ötesindeki kuyuda ne varsa alırsın.
lesson-gap-chain = Art arda alma
lesson-gap-chain-task = Karşı bölgeye bak: boş, dolu, boş, dolu. İşaretli tarlayı oraya doğru dağıt.
lesson-gap-chain-done = Bir boş, bir dolu kuyu geldikçe almayı sürdürürsün.
lesson-mandarin = Vezir
lesson-mandarin-task = Büyük taşlar vezirdir. Birini almak için işaretli tarlayı yeşil ok yönünde dağıt.
lesson-mandarin-done = Vezir on puan sayılır, yanındaki köylüler de onunla gelir.
lesson-refill = Borç alma
lesson-refill-task = Tek köylün kaldı ve yalnızca 3 tane kazandın. Onu dağıt ve ne olacağını gör.
lesson-refill-done = Boş tarlaları doldurmak için beş köylü verirsin. 2 tane borç aldın; sonra aldıklarınla ödeyeceksin.
lesson-empty-ends = Oyunun sonu
lesson-empty-ends-task = İki uç kuyu da boşalınca oyun biter. Son veziri al.
lesson-empty-ends-done = Herkes kendi tarlalarındaki köylüleri ekler, seninki daha çok. Oynamaya hazırsın!

## Puzzles
puzzle-title = Bulmacalar
puzzle-loading = Bulmacalar yükleniyor…
puzzle-not-loaded = Bulmacalar yüklenemedi. { $cause }
puzzle-progress = Çözülen: { $n } / { $all }
puzzle-streak = Üst üste { $n } gün
puzzle-of-the-day = Günün bulmacası
puzzle-easy = Kolay
puzzle-medium = Orta
puzzle-hard = Zor
puzzle-numbered = Bulmaca { $n }
puzzle-your-move = Sıra sende
puzzle-win = Bu oyunu yalnızca bir kuyu kazandırır. Onu bul.
puzzle-gain = Bir kuyu ötekilerden çok daha iyi. Onu bul.
puzzle-take = { $n } hamlede { count-seeds } al.
puzzle-harvest = { $n } hamlede { count-seeds } topla.
puzzle-bank = { $n } hamlede hazinene { count-seeds } koy.
puzzle-go-on = İşte bu. Devam et!
puzzle-hint = İşaretli kuyuyu dene: { $pit }.
puzzle-solved = Çözdün!
puzzle-won = Kazanmanın tek yolu buydu.
puzzle-gained = Açık farkla en iyi yol buydu.
puzzle-also-wins = Bu da kazandırır, ama daha iyi bir hamle vardı.
puzzle-good-try = Fena değil, ama daha iyisi var.
puzzle-next = Sonraki
puzzle-for-you = Sana göre bir bulmaca
puzzle-for-you-about = Sen çözdükçe zorlaşırlar.
puzzle-rated = Zorluk: { $n }
puzzle-themes = Konuya göre
puzzle-all = Tüm bulmacalar

## The analysis board
analysis-title = Analiz
analysis-open = Analiz et
analysis-show = Göster
analysis-moves = Hamleler
analysis-thinking = Düşünüyor…
analysis-engine = Öneri
analysis-engine-off = Bilgisayarın önerileri kapalı.
analysis-unseen = İki taraf da gizlice seçer. Bu puanlar rakibin seçimi bildiğini varsayar.
analysis-best = En iyi varyantlar
analysis-think-longer = Daha çok düşün
analysis-stop = Durursa: { $score }.
analysis-exact = { $you ->
    [true] En iyi oyunla sonda ne kadar önde olursun.
   *[false] En iyi oyunla { $name } sonda ne kadar önde olur.
}
analysis-estimate = { $you ->
    [true] Sonda yaklaşık ne kadar önde olursun.
   *[false] { $name } sonda yaklaşık ne kadar önde olur.
}
analysis-chance = { $you ->
    [true] Kazanma şansın.
   *[false] { $name } için kazanma şansı.
}
analysis-pit-exact = Değer { $score }, kanıtlanmış.
analysis-pit-estimate = Değer yaklaşık { $score }.
analysis-pit-chance = Kazanma şansı: { $score }.
analysis-list = Hamleler. Sol ve sağ ok tuşları hamlelerde gezer, yukarı ve aşağı varyantı değiştirir.
analysis-no-moves = Tahtada iki taraf için de hamle yap. Her kuyu, sonda kaç taş önde ya da geride olacağını gösterir.
analysis-no-moves-chance = Tahtada iki taraf için de hamle yap. Her kuyu, daha iyi olan yöne dağıtıldığında kazanma şansını gösterir.
analysis-annotate = Yorumla
analysis-comment = Yorum
analysis-play = Buradan oyna
analysis-promote = Ana varyant yap
analysis-remove = { $n } hamleyi sil
analysis-removed = { $n } hamle silindi.
analysis-left-played = Bu artık oynanan oyun değil. O da Oyunlarım’da duruyor.
analysis-restore-played = Geri getir
analysis-mistake = { count-seeds } kaybettiren bir hata
analysis-refused = Bu, analiz tahtasına konamaz. { $cause }
analysis-failed = Bilgisayar analiz yapamıyor. { $cause }
mark-title = Hamleyi işaretle
mark-brilliant = Harika
mark-good = İyi
mark-interesting = İlginç
mark-dubious = Şüpheli
mark-mistake = Hata
mark-blunder = Ağır hata
tags-title = Bilgiler
tags-event = Etkinlik
tags-site = Yer
tags-date = Tarih
tags-round = Tur
tags-annotator = Yorumlayan

## The explorer: what was played from this position in My games
explorer-title = Arşiv
explorer-about = Hamleyi yapan oyuncuya göre
explorer-move = Hamle
explorer-games = Oyun
explorer-results = Galibiyet · berabere · yenilgi
explorer-value = Değer
explorer-none = Oyunlarım’da bu konumdan devam eden oyun yok.

## Playing a position out against the top level
playout-title = Sonuna dek oyna
playout-against = En üst seviyeye karşı
playout-about = Bir hamleyle sonucu elden kaçırırsan uyarılırsın.
playout-win-gone = Galibiyet elden kaçtı
playout-draw-gone = Beraberlik elden kaçtı
playout-in-doubt = Bu sana oyunu kaybettirebilir

## How a game should end for the player. The first three are proved, and the others are estimates.
outlook-win = En iyi oyunla { count-seeds } farkla kazanırsın.
outlook-draw = En iyi oyunla berabere biter.
outlook-loss = En iyi oyuna karşı { count-seeds } farkla kaybedersin.
outlook-ahead = Muhtemelen yaklaşık { count-seeds } farkla kazanırsın.
outlook-close = Muhtemelen başa baş geçer.
outlook-behind = Muhtemelen yaklaşık { count-seeds } farkla kaybedersin.

## Best move, for a game that is being played on a real board or in a chat
best-title = En iyi hamle
best-barred = Adil oyun: “En iyi hamle” oyun bitince açılır.
best-how-many = İçinde kaç taş var?
best-pit = { $you ->
    [true] Senin { $pit } kuyun
   *[false] Rakibin { $pit } kuyusu
}
best-store = { $you ->
    [true] Senin hazinen
   *[false] Rakibin hazinesi
}
best-reserve = { $you ->
    [true] Senin yedeğin
   *[false] Rakibin yedeği
}
best-previous = Önceki
best-entered = Tahta tamam
best-total = Girilen taş: { $n } / { $all }
best-mirrored = İki sıra aynı. Değilse devam et.
best-wrong-total = { count-seeds } etti, ama bu oyunda { $n } taş var.
best-too-many = Çok fazla sayı var. Bu tahta { $n } sayı alır.
best-unclear = Sayıları boşlukla ayır, boş kuyu için 0 yaz.
best-typed = Sayıları yaz ya da yapıştır
best-typed-about = Tuş takımındaki sırayı izle: önce kendi kuyuların ve hazinen, sonra rakibininkiler. Aralarına boşluk ya da virgül koy.
best-play = { $pit } kuyusunu oyna
best-step = { $n } / { $all }
best-banks = Hamlenin tamamı sana { count-seeds } getirir.
best-their-move = Rakibin ne oynadı?
best-their-move-about = O hamleyi bu tahtada oyna.
best-next-board = Yeni tahta

## The review
review-title = İnceleme
review-about = Bilgisayar oyunu baştan sona inceler, nerede kazanılıp kaybedildiğini gösterir.
review-start = Oyunu incele
review-working = Oyun inceleniyor…
review-done = O anı görmek için grafiğe ya da bir hamleye dokun.
review-flawless = Pahalıya patlayan hamle yok. İyi oynanmış!
review-costliest = En büyük hatalar
review-played = { $you ->
    [true] { $n }. hamle: { $move } oynadın
   *[false] { $n }. hamle: { $name } { $move } oynadı
}
review-cost = { count-seeds } kaybettirdi.
review-cost-about = Yaklaşık { count-seeds } kaybettirdi.
review-cost-chance = Kazanma şansı { $from } iken { $to } oldu.
review-turned = Oyun burada döndü.
review-missed = Daha iyisi vardı.
review-no-reason = Kısa bir nedeni yok. Ancak çok sonra belli olur.
review-finest = Oyunun en iyi hamlesi
review-finest-own = En iyi hamlen
review-walk = Daha iyilerini bul
review-find = Daha iyisini bul
walk-task = Burada { $move } oynandı. Daha iyisini bulabilir misin?
walk-found = Bu daha iyi!
walk-found-best = En iyi hamle bu!
walk-found-good = Bu iyi bir hamle.
walk-show = Göster
walk-mistake = Hata: { $move }
walk-best = En iyi hamle: { $move }
walk-see-why = Şimdi hatanın neye yol açtığını gör.
walk-misses = Birazdan göreceğin fırsatı kaçırır.
review-try-again = Buradan yeniden dene
review-graph = Oyun boyunca üstünlük: { $name }
review-ahead = { $you ->
    [true] Sen öndesin
   *[false] { $name } önde
}
review-point = Oynanan hamle: { $n }. Fark: { $score }
review-point-chance = Oynanan hamle: { $n }. Kazanma şansı: { $score }

## The position editor
editor-title = Konum kur
editor-open = Kur
editor-tap = Kuyuya dokununca
editor-add = Taş ekle
editor-remove = Taş al
editor-empty = Boşalt
editor-tuzdyk = Tuzdık
editor-house = Ev
editor-mandarin = Vezir
editor-store = Hazine: { $name }
editor-reserve = Yedek: { $name }
editor-end = { $pit } sonrasındaki uç kuyu
editor-mover = Sıra
editor-position = Metin olarak konum
editor-clear = Tahtayı boşalt
editor-reset = Olağan başlangıç
editor-total = Toplam { count-seeds }, en çok { $n } olabilir.
editor-over = Bu konumda oyun hemen biterdi.

## Import and export
export-title = Dışa aktar
export-text = Oyunun kaydı
export-save = Dosya olarak kaydet
export-copy = Kopyala
export-more = Bütün bir koleksiyonu ya da her şeyi Oyunlarım’dan dışa aktarabilirsin.
import-title = İçe aktar
import-about = Oyunları, hamleleri, bir konumu ya da arkadaşının bağlantısını yapıştır veya buraya bir dosya bırak. Oware Game Notation, Dokuz kumalak kayıtları ve PlayStrategy oyunları okunur.
import-text = Oyun, hamleler ya da konum
import-assume = Oyunun adı yazmıyorsa
import-open = Aç
import-file = Dosya seç
import-working = İçe aktarılıyor…
import-unreadable = Dosya okunamıyor: { $cause }
import-at-line = { $n }. satır: { $cause }
import-too-large = Bir dosya en çok { $n } MB olabilir.
import-too-many-games = Bir dosyada en çok { $n } oyun olabilir.
import-too-many-tags = Bir oyunda en çok { $n } etiket olabilir.
import-too-many-moves = Bir oyunda, varyantlar dâhil, en çok { $n } hamle olabilir.
import-no-game = İçinde oyun, hamle listesi ya da konum yok.
import-bad-tag = “{ $text }” içindeki etiket okunamıyor. Şöyle yaz: [Name "value"].
import-contradiction = { $text } etiketine iki farklı değer verilmiş.
import-which-game = “{ $text }” birkaç oyunun adı. Bu hangisi?
import-numbers = Bu sayıların anlamı belli değil. Kuyular şöyle yazılır: { $pits }. Konum şöyle yazılır: { $text }.
import-not-a-move = “{ $text }” bir hamle değil. Yorumlar süslü parantez içine yazılır.
import-not-a-bao-move = “{ $text }” bir hamle değil. Not, noktalı virgülden sonra yazılır.
import-wrong-harvest = { $n }. hamle, { $text }, aslında { count-seeds } topluyor. Hamleleri ve oyunun adını kontrol et.
import-misfit = { $n }. hamle, { $text }, kurallara göre { $played } olmalı. Önceki hamleleri kontrol et.
import-unplayable = { $n }. hamle, { $text }, oynanamaz. Önceki hamleleri kontrol et.
import-no-direction = { $n }. hamle, { $text }, iki yöne de oynanabilir. L (sol) ya da R (sağ) ekle.
import-out-of-order = { $n }. hamlenin sırası yanlış: öncesinde eksik ya da yinelenen hamleler var.
import-unpaired = “{ $text }” parantezinin eşi yok.
import-early-variation = Varyant, yerini aldığı hamleden sonra gelmelidir.
import-one-or-several = Bu satırlar tek oyun da olabilir, birkaç oyun da. Onları birleştir ya da her oyunu * ile bitir.
import-not-text = Bu, okunabilen bir kodlamada düz metin değil. UTF-8 metin olarak kaydedip yeniden dene.
import-not-a-backup = Bu bir JSON, ama bu oyunun yedeği değil.
import-backup-cut-off = Yedek, sonuna gelmeden kesilmiş. Yeniden kopyala ya da indir.
import-backup-damaged = Yedek bozuk. Değiştirilmemiş bir kopyasını kullan.
import-null-move = “--” sırayı pas geçiyor, kurallar buna izin vermez. O hamleleri sil ya da süslü parantez içine al.
import-markup = “{ $text }” bir web sayfasının kodu. Oyunu sayfada göründüğü gibi kopyala ya da kodu sil.
import-diagram = Hamlelerin arasında bir tahta diyagramı var. Onu sil ya da süslü parantez içine al.
