### Indonesian, model-translated from en.ftl.

## Everywhere (embedded too)
app-back = Kembali bermain
app-close = Tutup
app-cancel = Batal
app-dismiss = Abaikan
failure-network = Periksa koneksimu.
failure-timeout = Prosesnya terlalu lama.
failure-missing = Ada berkas permainan yang hilang.
failure-blocked = Browser tidak mengizinkannya.
failure-broken = Terjadi kesalahan.
decimal-mark = ,
percent = { $n }%
count-seeds = { $seeds } biji

## Games and their options
game-bantumi = Mancala (Bantumi)
game-bantumi-about = Cepat dan mudah: tabur, tangkap, jalan lagi.
game-bantumi-place = Dimainkan di seluruh dunia
game-bantumi-names = Di ponsel Nokia lama, namanya Bantumi.
game-kalah = Kalaha
game-kalah-about = Versi toko mainan, dan mode “Capture” di ponsel.
game-kalah-place = Amerika Utara dan Eropa
game-kalah-names = Disebut juga Mancala atau Kalah.
game-avalanche = Avalanche
game-avalanche-about = Tabur terus sampai tiba di lubang kosong.
game-avalanche-place = Di ponsel, bersama teman
game-avalanche-names = Disebut juga tabur berantai.
game-awele = Awélé
game-awele-about = Panen dua dan tiga. Pemain yang kehabisan biji mendapat sisanya.
game-awele-place = Pantai Gading dan Prancis
game-awele-names = Disebut juga Awalé.
game-oware = Oware (Abapa)
game-oware-about = Permainan panen dengan aturan turnamen.
game-oware-place = Ghana dan Karibia
game-oware-names = Disebut juga Warri atau Awari.
game-mangala = Mangala
game-mangala-about = Tangkap lubang genap, dan cepat kosongkan barismu.
game-mangala-place = Turki
game-mangala-names = Disebut juga Türk mangalası.
game-togyzkumalak = Togyzkumalak
game-togyzkumalak-about = Sembilan lubang isi sembilan. Tangkap yang genap, dan kuasai satu lubang.
game-togyzkumalak-place = Kazakhstan dan Kirgizstan
game-togyzkumalak-names = Disebut juga Toguz korgool.
game-bestemshe = Bestemshe
game-bestemshe-about = Lima lubang isi lima. Tangkap lubang genap.
game-bestemshe-place = Kazakhstan
game-bestemshe-names = Dipelajari anak-anak sebelum Togyzkumalak.
game-ouril = Ouril
game-ouril-about = Panen dua dan tiga. Biji tunggal harus menunggu.
game-ouril-place = Tanjung Verde dan Portugal
game-ouril-names = Disebut juga Ouri atau Uril.
game-congkak = Congkak
game-congkak-about = Rantai panjang, dan kedua pemain mulai serentak.
game-congkak-place = Malaysia, Brunei, dan Singapura
game-congkak-names = Ditulis juga Chongkak.
game-sungka = Congklak (Sungka)
game-sungka-about = Seperti Congkak, tetapi boleh menembak sebelum melewati lumbung.
game-sungka-place = Indonesia dan Filipina
game-sungka-names = Disebut juga Dakon.
game-bao = Bao
game-bao-about = Permainan para jagoan, dengan stok biji dan rumah.
game-bao-place = Tanzania, Kenya, dan Malawi
game-bao-names = Disebut juga Bao la Kiswahili.
game-kujifunza = Bao untuk pemula
game-kujifunza-about = Tabur hasil tangkapanmu, dan habiskan baris depan lawan.
game-kujifunza-place = Tanzania dan Kenya
game-kujifunza-names = Disebut juga Bao la Kujifunza.
game-oanquan = Ô ăn quan
game-oanquan-about = Tabur ke kiri atau kanan, dan tangkap di balik petak kosong.
game-oanquan-place = Vietnam
game-oanquan-names = Disebut juga Mandarin Square Capturing.
games-first = sungka congkak
family-store = Tabur ke lumbungmu
family-harvest = Panen dua dan tiga
family-even-pits = Tangkap lubang genap
family-long-chains = Rantai panjang
family-four-rows = Empat baris
option-changed = { $option }: { $value }
option-seeds = Biji per lubang
option-free-turn = Jalan lagi
option-free-turn-on = Ya
option-free-turn-off = Tidak
option-capture = Tangkap
option-capture-always = Selalu
option-capture-facing = Jika seberang isi
option-capture-off = Tidak
option-capture-seed-stays = Biji tetap
option-chain = Tabur berantai
option-chain-off = Tidak
option-chain-optional = Boleh pilih
option-chain-forced = Wajib
option-empty-row = Baris kosong
option-empty-row-ends = Langsung usai
option-empty-row-waits = Usai di gilirannya
option-starvation = Baris tanpa biji
option-starvation-reap = Dapat sisanya
option-starvation-feed = Wajib diberi
option-grand-slam = Sapu bersih
option-grand-slam-captures = Dipanen
option-grand-slam-no-capture = Tidak dipanen
option-majority = Lebih separuh
option-majority-play-on = Main terus
option-majority-ends = Langsung usai
option-leftover = Sisa biji
option-leftover-nobody = Tidak dihitung
option-leftover-own = Untuk pemiliknya
option-leftover-finisher = Untuk baris kosong
option-direction = Arah
option-direction-counter-clockwise = Lawan jarum jam
option-direction-clockwise = Searah jarum jam
option-opening = Pembukaan
option-opening-together = Serentak
option-opening-alternate = Bergiliran
option-mandarin = Nilai pejabat
option-young = Pejabat muda
option-young-open = Bisa ditangkap
option-young-safe = Aman
option-gap = Tangkap di balik
option-gap-any = Petak atau ujung kosong
option-gap-field = Petak kosong saja

## Players (embedded too)
player-you = Kamu
player-numbered = Pemain { $n }
player-computer = Komputer
player-computer-numbered = Komputer { $n }
player-friend = Temanmu
player-opponent = Lawan
player-sun = Matahari
player-moon = Bulan
player-wins = Menang { $n }
level-numbered = Level { $n }
level-named = Level { $n } · { $name }
level-1 = Kecambah
level-2 = Tunas
level-3 = Pohon Muda
level-4 = Pekebun
level-5 = Petani
level-6 = Pemanen
level-7 = Tetua
level-8 = Baobab

## The board, for screen readers (embedded too)
board-name = Papan mancala. Tombol B membacakannya.
board-owner = { $you ->
    [true] milikmu
   *[false] { $name }
}
board-pit = Lubang { $pit }, { $owner }: { count-seeds }
board-store = Lumbung, { $owner }: { count-seeds }
board-reserve = Stok, { $owner }: { count-seeds }
board-debt = Lumbung, { $owner }: utang { count-seeds }
board-end = Ujung: { count-seeds }
board-sow-left = Tabur lubang { $pit } ke kiri
board-sow-right = Tabur lubang { $pit } ke kanan
board-enter-left = Tangkap dengan lubang { $pit }, lalu tabur dari ujung kiri
board-enter-right = Tangkap dengan lubang { $pit }, lalu tabur dari ujung kanan
board-house = Rumah
board-blocked = Terkunci
board-mandarin = Berisi pejabat
board-tuzdyk = { $you ->
    [true] Lubang { $pit } di baris lawan: tuzdyk milikmu
   *[false] Lubang { $pit }: tuzdyk milik { $name }
}
spoken-tuzdyk = tuzdyk
spoken-house = rumah
spoken-blocked = terkunci
spoken-mandarin = dan satu pejabat
spoken-left = Ke kiri.
spoken-right = Ke kanan.
spoken-from-left = Dari ujung kiri.
spoken-from-right = Dari ujung kanan.
spoken-adds-seed = { $you ->
    [true] Kamu menambah satu biji ke lubang { $pit }.
   *[false] { $name } menambah satu biji ke lubang { $pit }.
}
spoken-sows = { $you ->
    [true] Kamu menabur { count-seeds } dari lubang { $pit }.
   *[false] { $name } menabur { count-seeds } dari lubang { $pit }.
}
spoken-hint = Coba lubang { $pit }.
spoken-chain = Biji terakhir ada di lubang { $pit }.
spoken-marked = Lubang { $pit } ditandai.
spoken-score = Skor: { $south }, { $north }.
spoken-row = { $name }: { $counts }; { $store } di lumbung.
spoken-rows = { $name }, baris depan: { $counts }. Baris belakang: { $back }.
spoken-reserve = Stok { count-seeds }.
spoken-end = Ujung setelah baris itu: { $text }.

## Play (embedded too)
turn-to-move = { $you ->
    [true] Giliranmu.
   *[false] Giliran { $name }.
}
turn-pick = Ketuk salah satu lubangmu.
turn-must-feed = { $you ->
    [true] Giliranmu. Baris kosong wajib kamu beri biji.
   *[false] { $name } wajib memberi biji ke baris kosong.
}
turn-must-capture = { $you ->
    [true] Kamu bisa menangkap, jadi wajib menangkap.
   *[false] { $name } bisa menangkap, jadi wajib menangkap.
}
turn-chooses-first = { $you ->
    [true] Tabur serentak. Kamu memilih lebih dulu.
   *[false] Tabur serentak. { $name } memilih lebih dulu.
}
turn-look-away = { $name }, jangan mengintip!
turn-head-start = { $you ->
    [true] Kamu punya modal awal { count-seeds }.
   *[false] { $name } punya modal awal { count-seeds }.
}
caption-sows = { $you ->
    [true] Kamu menabur { count-seeds }.
   *[false] { $name } menabur { count-seeds }.
}
caption-chain = { $n ->
    [1] Berantai! Biji terakhir jatuh di lubang berisi, jadi isinya ikut ditabur.
   *[other] Berantai, sudah { $n } kali!
}
caption-chain-waits = { $you ->
    [true] Lanjut menabur { count-seeds }, atau berhenti?
   *[false] { $name } boleh lanjut menabur { count-seeds }, atau berhenti.
}
caption-stop-ends = Jika berhenti, permainan usai.
caption-stops = { $you ->
    [true] Kamu berhenti menabur.
   *[false] { $name } berhenti menabur.
}
caption-skips-origin = Satu putaran penuh: lubang asal dilompati.
caption-captures = { $you ->
    [true] Biji terakhir di lubang kosong: kamu menangkap { count-seeds }!
   *[false] Biji terakhir di lubang kosong: { $name } menangkap { count-seeds }!
}
caption-captures-alone = { $you ->
    [true] Biji terakhir di lubang kosong: kamu menangkapnya.
   *[false] Biji terakhir di lubang kosong: { $name } menangkapnya.
}
caption-harvests = { $you ->
    [true] Dua dan tiga: kamu memanen { count-seeds }!
   *[false] Dua dan tiga: { $name } memanen { count-seeds }!
}
caption-captures-even = { $you ->
    [true] Lubang genap: kamu menangkap { count-seeds }!
   *[false] Lubang genap: { $name } menangkap { count-seeds }!
}
caption-tuzdyk = { $you ->
    [true] Tiga biji: lubang itu kini tuzdyk milikmu!
   *[false] Tiga biji: { $name } mendapat tuzdyk!
}
caption-grand-slam-again = { $you ->
    [true] Sapu bersih: kamu jalan lagi!
   *[false] Sapu bersih: { $name } jalan lagi!
}
caption-grand-slam = Sapu bersih: baris itu akan kosong, jadi tidak ada yang dipanen.
caption-free-turn = { $you ->
    [true] Biji terakhir di lumbungmu: jalan lagi!
   *[false] Biji terakhir di lumbung: { $name } jalan lagi!
}
caption-has-chosen = { $you ->
    [true] Kamu sudah memilih.
   *[false] { $name } sudah memilih diam-diam.
}
caption-both-sow = Kedua pemain menabur serentak!
caption-shot = { $you ->
    [true] Tembak! Dari lubang kosong, kamu mendapat { count-seeds }!
   *[false] Tembak! Dari lubang kosong, { $name } mendapat { count-seeds }!
}
caption-no-shot = Tidak bisa menembak: belum melewati lumbung sendiri.
caption-clash = Keduanya berakhir di satu lubang, dan pemiliknya lanjut menabur.
caption-pass = { $you ->
    [true] Barismu kosong, jadi giliranmu dilewati.
   *[false] Baris { $name } kosong, jadi gilirannya dilewati.
}
caption-adds-seed = { $you ->
    [true] Kamu menambah satu biji dari stok.
   *[false] { $name } menambah satu biji dari stok.
}
caption-captures-facing = { $you ->
    [true] Kamu menangkap { count-seeds } untuk ditabur.
   *[false] { $name } menangkap { count-seeds } untuk ditabur.
}
caption-captures-in-all = { $you ->
    [true] Kamu menangkap total { count-seeds }!
   *[false] { $name } menangkap total { count-seeds }!
}
caption-house = { $you ->
    [true] Kamu kehilangan rumahmu.
   *[false] { $name } kehilangan rumahnya.
}
caption-house-waits = { $you ->
    [true] Rumahmu! Berhenti dan pertahankan, atau tabur { count-seeds } di dalamnya?
   *[false] { $name } boleh berhenti di rumah, atau menabur { count-seeds } di dalamnya.
}
caption-house-kept = { $you ->
    [true] Kamu berhenti di rumahmu.
   *[false] { $name } berhenti di rumahnya.
}
caption-house-stops = Langkah tanpa tangkapan berhenti di rumah.
caption-house-tax = Hanya dua biji yang keluar dari rumah.
caption-blocked = { $you ->
    [true] Takasia: kamu tidak boleh menabur lubang yang terkunci.
   *[false] Takasia: { $name } tidak boleh menabur lubang yang terkunci.
}
caption-blocked-stops = Langkah berhenti di lubang yang terkunci.
caption-sows-next = Petak berikutnya berisi warga, jadi ikut ditabur.
caption-captures-beyond = { $you ->
    [true] Lubang kosong: kamu menangkap { $seeds } di baliknya!
   *[false] Lubang kosong: { $name } menangkap { $seeds } di baliknya!
}
caption-mandarin = { $you ->
    [true] Kamu menangkap pejabat, dan mendapat { $seeds } poin!
   *[false] { $name } menangkap pejabat, dan mendapat { $seeds } poin!
}
caption-young-mandarin = Pejabat muda tidak bisa ditangkap.
caption-refill = { $you ->
    [true] Semua petakmu kosong, jadi kamu membayar satu per petak.
   *[false] Semua petak { $name } kosong, jadi ia membayar satu per petak.
}
caption-owes = { $you ->
    [true] Kamu terpaksa meminjam, dan berutang { $seeds }.
   *[false] { $name } terpaksa meminjam, dan berutang { $seeds }.
}
reward-again = Lagi!
preview-sows = Langkah ini menabur { count-seeds }.
preview-banks = Langkah ini menambah { count-seeds } ke lumbung.
preview-captures = Langkah ini menghasilkan { count-seeds }.
preview-takes = Langkah ini menangkap { count-seeds }.
preview-tuzdyk = Dapat tuzdyk.
preview-house = Satu rumah jadi kosong.
preview-blocked = Satu lubang terkunci selama satu langkah.
preview-mandarin = Satu pejabat tertangkap.
preview-gives = Tuzdyk lawan mendapat { count-seeds }.
preview-chain = Taburannya berantai { $n } kali.
preview-chain-waits = Taburannya bisa berantai.
preview-free-turn = Bisa jalan lagi.
preview-grand-slam = Sapu bersih tidak memanen apa pun.
preview-ends = Permainan akan usai.
preview-tap-again = Ketuk lagi untuk memainkannya.
preview-pick-direction = Ke arah mana? Ketuk panah.
preview-pick-end = Biji tangkapan masuk dari ujung mana? Ketuk panah.
refused-game-over = Permainan sudah usai.
refused-not-own = Lubang itu ada di baris lawan.
refused-empty = Lubang itu kosong.
refused-must-feed = Baris lawan kosong: pilih lubang yang bijinya sampai ke sana.
refused-single-seed = Biji tunggal harus menunggu: pilih lubang yang isinya lebih banyak.
refused-tuzdyk = Lubang itu tuzdyk milik lawan.
refused-must-capture = Itu tidak menangkap apa pun. Jika bisa, kamu wajib menangkap.
refused-nearer-end = Tangkapan di dua lubang terluar harus masuk dari ujung terdekat.
refused-front-row-first = Baris belakang harus menunggu selama baris depan bisa dimainkan.
refused-keep-house = Rumah harus menunggu selama lubang lain bisa dimainkan.
refused-too-few-seeds = Pilih lubang yang berisi dua biji atau lebih.
refused-inwards = Hanya lubang itu yang berisi di baris depanmu, jadi harus ditabur ke arah tengah.
refused-blocked = Takasia: lubang itu terkunci untuk langkah ini.
refused-endless = Taburan itu tidak akan pernah selesai, jadi tidak boleh.
refused-other-board = Langkah itu tidak ada di papan ini.
refused-chain-waits = Pilih dulu: lanjut menabur atau berhenti.
refused-no-chain = Tidak ada rantai untuk dilanjutkan atau dihentikan.
refused-computers-turn = Tunggu sebentar: belum giliranmu.
play-undo = Urung
play-redo = Ulang
play-again = Lihat lagi
play-hint = Kiat
play-sow-on = Lanjut
play-stop = Berhenti
hint-pit = Coba lubang yang ditandai.
hint-sow-on = Coba lanjut menabur.
hint-stop = Coba berhenti.
offer-end = Akhiri, hitung
offer-made = { $you ->
    [true] Kamu mengajak mengakhiri permainan dan menghitung biji.
   *[false] { $name } mengajak mengakhiri permainan dan menghitung biji.
}
offer-undo = { $you ->
    [true] Kamu minta mengurungkan langkahmu.
   *[false] { $name } minta mengurungkan langkah terakhir.
}
offer-declined = { $name } ingin main terus.
offer-accept = Setuju
offer-play-on = Main terus
offer-majority = { $you ->
    [true] Kamu punya lebih dari separuh dan pasti menang. Akhiri, atau main terus?
   *[false] { $name } punya lebih dari separuh dan pasti menang. Akhiri, atau main terus?
}
offer-stop = Akhiri
engine-failed = Komputer tidak bisa bermain. { $cause }
engine-retry = Coba lagi
engine-take-over = Dua pemain
replay-first = Langkah pertama
replay-back = Langkah sebelumnya
replay-play = Putar langkah
replay-pause = Jeda
replay-next = Langkah berikutnya
replay-last = Langkah terakhir

## The end (embedded too)
result-name = Hasil
result-wins = { $you ->
    [true] Kamu menang!
   *[false] { $name } menang!
}
result-draw = Seri!
result-series = Kemenangan: { $wins }
result-draws = Seri { $n }
result-rematch = Main lagi
result-next-opponent = Lawan { $name }
result-consolation = Mainmu bagus. Lain kali bisa jadi kamu yang menang.
reason-empty-row = Salah satu baris kosong.
reason-starvation = { $you ->
    [true] Kamu kehabisan biji, jadi sisanya untukmu.
   *[false] { $name } kehabisan biji, jadi mendapat sisanya.
}
reason-no-legal-move = Baris yang kosong tidak bisa diberi biji.
reason-majority = Satu lumbung berisi lebih dari separuh biji.
reason-stalemate = Buntu: posisi yang sama terulang.
reason-empty-board = Papan sudah kosong.
reason-empty-ends = Kedua ujung sudah kosong.
reason-cannot-pay = Sisanya tidak cukup untuk mengisi petak kosong.
reason-empty-front-row = { $you ->
    [true] Biji di baris depanmu habis.
   *[false] Biji di baris depan { $name } habis.
}
reason-cannot-move = { $you ->
    [true] Kamu tidak bisa melangkah lagi.
   *[false] { $name } tidak bisa melangkah lagi.
}
reason-agreed = Diakhiri atas kesepakatan.
reason-resigned = { $you ->
    [true] Kamu menyerah.
   *[false] { $name } menyerah.
}
reason-timeout = { $you ->
    [true] Kamu kehabisan waktu.
   *[false] { $name } kehabisan waktu.
}
reason-cannot-win = { $you ->
    [true] Kamu sudah tidak mungkin menang.
   *[false] { $name } sudah tidak mungkin menang.
}
reason-leftover-own = Tiap pemain mengambil isi barisnya sendiri.
reason-leftover-other = Tiap pemain mengambil isi baris lawan.
reason-leftover-nobody = Sisa biji tidak dihitung.

## What each character says after losing, and after winning
level-1-beaten = Wah! Kalau sudah besar, aku mau sepertimu!
level-1-consoles = Aku cuma beruntung. Main lagi, yuk?
level-2-beaten = Daunku masih gemetar. Hebat!
level-2-consoles = Seru sekali! Lain kali kamu pasti menang.
level-3-beaten = Buahku sampai rontok semua!
level-3-consoles = Seru, ya. Kita sama-sama tumbuh sedikit.
level-4-beaten = Kamu memang bertangan dingin!
level-4-consoles = Yang baik perlu waktu untuk tumbuh. Coba lagi!
level-5-beaten = Aku angkat topi untukmu.
level-5-consoles = Tiap petani pernah gagal panen. Tabur lagi!
level-6-beaten = Itu tadi panenku! Mainmu bagus.
level-6-consoles = Aku harus kerja keras demi tiap biji.
level-7-beaten = Seumur hidupku, jarang ada yang bisa begitu.
level-7-consoles = Aku kalah seribu kali sebelum bisa jurus itu.
level-8-beaten = Pohon tertua memberi hormat kepadamu.
level-8-consoles = Dulu aku juga sebutir biji. Istirahatlah, lalu datang lagi.

## New game
new-title = Main baru
new-game = Permainan
new-opponent = Lawan main
new-change = Ubah
new-friend = Dua pemain
new-by-link = Via tautan
new-by-link-about = Main dengan teman yang jauh: tiap giliran kamu mengirim tautan, lalu ia membalasnya.
new-players = Nama dan siapa duluan
new-person = Orang
new-near-seat = Sisi ini
new-far-seat = Sisi seberang
new-others-name = Nama lawanmu
new-starter = Siapa duluan
new-starts = Duluan: { $name }
new-by-lot = Lempar koin
new-customise = Sesuaikan
new-start = Awal
new-even = Rata
new-shuffled = Acak
new-play = Main
welcome-more-games = Permainan lain
app-loading = Memuat…
app-not-loaded = Bagian permainan ini gagal dimuat. { $cause }
ours-title = Aturan kami
ours-invitation = Main Mancala dengan cara keluargamu.
ours-place = Seperti di rumah kami
ours-change = Ubah aturan kami
ours-about = Tiap rumah punya cara main Mancala sendiri. Bagaimana caramu?
ours-from-link = Ada yang mengirimimu caranya bermain Mancala. Kamu bisa menyimpannya di perangkat ini.
ours-name = Nama aturan ini, kalau mau
ours-seeds = Berapa biji di tiap lubang pada awalnya?
ours-free-turn = Jika biji terakhir masuk lumbungmu, boleh jalan lagi?
ours-capture = Apakah biji terakhir di lubangmu yang kosong menangkap?
ours-chain = Jika biji terakhir jatuh di lubang berisi, lanjut menabur?
ours-empty-row = Apa yang terjadi jika satu baris kosong?
ours-leftover = Sisa bijinya untuk siapa?
ours-direction = Ke arah mana kamu menabur?
ours-yes = Ya
ours-no = Tidak
ours-link = Tautan aturan ini
ours-keep = Simpan aturan
ours-forget = Hapus aturan kami
ours-forgotten = Aturan sudah dihapus. Untuk membatalkannya, ketuk “{ ours-keep }”.
ours-replaces = Aturan ini akan menggantikan “{ $name }”.

## Players of a device
players-title = Pemain
players-about = Perangkat ini dipakai bersama? Tiap pemain punya gambar, bintang, pelajaran, dan hasilnya sendiri. Semua yang sudah dimainkan menjadi milik pemain pertama.
players-unread = Daftar pemain sedang tidak bisa dibaca.
players-who = Siapa yang main?
players-add = Tambah
players-edit = Ubah
players-done = Selesai
players-remove = Hapus
players-removed = Dihapus: { $name }
players-picture = Gambar
players-colour = Warna
players-name = Nama, kalau mau
players-hints = Kiat
players-undo = Urungkan langkah
players-against = Lawan
picture-fox = Rubah
picture-owl = Burung hantu
picture-frog = Katak
picture-rabbit = Kelinci
picture-lion = Singa
picture-elephant = Gajah
picture-cat = Kucing
picture-bear = Beruang
colour-green = Hijau
colour-purple = Ungu
colour-red = Merah
colour-blue = Biru
colour-pink = Merah muda
colour-teal = Toska
ladder-stars = { $n } bintang
ladder-without-help = Satu lagi jika menang tanpa kiat dan tanpa mengurungkan langkah.
ladder-without-head-start = Satu lagi jika menang tanpa modal awal.

## Head starts, clocks and matches
head-start-title = Modal awal
head-start-who = Siapa yang mulai dengan biji di lumbung
head-start-nobody = Tak ada
head-start-fewer = Kurangi satu biji
head-start-more = Tambah satu biji
head-start-offer = { $you ->
    [true] Lagi, dengan modal awal { count-seeds }
   *[false] Lagi, dengan { count-seeds } untuk { $name }
}
head-start-drop = Lagi, tanpa modal awal
clock-title = Jam
clock-none = Tanpa
clock-custom = Lain
clock-minutes = Menit per pemain
clock-increment = Tambahan detik per giliran
clock-in-minutes = { $n } mnt
clock-in-seconds = { $n } dtk
clock-left = Sisa waktu
clock-waits = Jam berjalan sejak langkah pertama.
clock-low = { $you ->
    [true] Waktumu hampir habis.
   *[false] Waktu { $name } hampir habis.
}
clock-pause = Jeda
clock-paused = Dijeda. Jam berhenti.
match-title = Jam dan laga
match-length = Permainan
match-single = Sekali
match-best-of = Best of { $n }
match-game = Permainan { $n } dari { $all }
match-fair-play = Main jujur
match-fair-play-about = Tanpa kiat, pratinjau, atau analisis sampai usai. Langkah hanya bisa diurungkan jika lawan setuju.
match-no-analysis = Main jujur: permainan ini bisa dipelajari setelah usai.
match-hide-counts = Sembunyikan jumlah biji
match-counts-hidden = Tanpa angka
match-link = Tautan setelan ini
match-link-about = Pindai kode atau kirim tautannya agar perangkat lain mulai dengan setelan yang sama.
match-next = Berikutnya
match-again = Laga baru
match-won = { $you ->
    [true] Kamu memenangkan laga ini!
   *[false] { $name } memenangkan laga ini!
}
match-drawn = Laga berakhir seri!

## Menu, settings and sharing
menu-title = Menu
menu-learn = Belajar
menu-train = Latihan
menu-flip = Putar papan
menu-resign = { $you ->
    [true] Menyerah
   *[false] { $name } menyerah
}
menu-update-waits = Versi baru sudah siap. Permainanmu tetap tersimpan.
menu-update = Perbarui
menu-offline-ready = Siap dimainkan tanpa internet.
menu-back-up = Permainanmu hanya ada di perangkat ini. Kamu bisa mencadangkannya di Setelan.
settings-title = Setelan
settings-speed = Kecepatan
settings-theme = Tema
settings-seating = Cara duduk dua pemain
settings-confirm-taps = Ketuk untuk pratinjau, ketuk lagi untuk main
settings-large-and-clear = Besar dan jelas
settings-sound = Suara
settings-voice = Bacakan
settings-set = Papan dan biji
settings-vibration = Getar
settings-full-screen = Layar penuh
settings-leave-full-screen = Tutup layar penuh
settings-language = Bahasa
settings-language-auto = Ikuti browser
settings-backups = Cadangan
speed-slow = Pelan
speed-normal = Biasa
speed-fast = Cepat
speed-instant = Instan
theme-auto = Otomatis
theme-light = Terang
theme-dark = Gelap
set-glass = Kelereng di kayu
set-nickernuts = Biji di kayu ukir
set-pebbles = Kerikil di pasir
set-kumalaks = Kumalak di walnut
set-cowries = Kuwuk di perahu
set-chalk = Kapur dan kerikil
set-auto = Sesuai permainan
seating-side-by-side = Bersebelahan
seating-side-by-side-about = Semua tetap tegak dan di tempatnya.
seating-hand-over = Bergantian
seating-hand-over-about = Papan berputar ke pemain yang mendapat giliran.
seating-face-to-face = Berhadapan
seating-face-to-face-about = Letakkan tablet mendatar: tiap sisi menghadap pemainnya.
share-title = Bagikan
share-about-puzzle = Tautan ini membuka teka-tekinya.
share-about = Tautan ini membuka permainan pada posisi sekarang.
share-to-friend = Untuk main dengan teman yang jauh, jalankan langkahmu lalu kirim tautan ini. Ia memainkan sisi seberang, lalu mengirim tautan balasan.
share-not-hosted = Salinan permainan ini berupa berkas, jadi tidak punya tautan yang bisa dibuka orang lain. Sebagai gantinya, mereka bisa menempelkan kode ini di Impor.
share-too-long = Permainan ini terlalu panjang untuk tautan, yang memuat paling banyak { $n } langkah. Simpan dengan membuat cadangan di Setelan.
share-code = Kode permainan ini
share-link = Tautan permainan ini
share-qr = Kode QR tautan
share-copy = Salin tautan
share-send = Kirim…
share-copied = Tersalin.
share-not-copied = Browser menolak. Pilih teksnya, lalu salin.
link-own-name = Namamu
link-friends-name = Nama temanmu
link-send = Kirim langkah
link-invite = Kirim undangan
link-send-to = Sekarang kirim tautannya ke { $name }.
link-send-to-friend = Sekarang kirim tautannya ke temanmu.
link-awaits = Menunggu tautan dari { $name }.
link-awaits-friend = Menunggu tautan dari temanmu.

## Pictures and snippets
embed-title = Semat
embed-preview = Pratinjau
embed-carrier = Pasang sebagai
embed-element = Skrip
embed-frame = Iframe
embed-snippet = HTML untuk ditempel di halamanmu
embed-copy = Salin HTML
embed-not-hosted = Salinan permainan ini berupa berkas. Ganti example.org/mancala dengan alamat situs tempat permainan ini dipasang.
share-tab-link = Tautan
share-labels = Tampilkan nama lubang
share-marks = Tandai lubang
share-picture = Gambar
share-style = Gaya
share-colour = Warna
share-line-art = Garis
share-save = Simpan { $text }
share-not-saved = Gambar gagal disimpan: { $cause }
share-alt = Teks alternatif, bagi yang tidak bisa melihatnya
embed-kind = Sematkan sebagai
embed-kind-game = Main
embed-kind-replay = Rekaman
embed-kind-diagram = Diagram
embed-kind-puzzle = Teka-teki
embed-opens = Dibuka pada
embed-at-start = Awal
embed-here = Posisi ini
embed-solution = Jawaban
embed-solution-about = Tulis langkah dan balasannya dengan { $pits }. Jika dikosongkan, komputer menilai satu langkah.
embed-open = { $game }: buka papan
embed-try-frame = Jika halamanmu hanya menampilkan tautan, skripnya tidak diizinkan dimuat. Pilih Iframe saja.

## Paper
paper-print = Cetak
paper-worksheet = Lembar soal
paper-name = Nama:
paper-task = Barismu yang di bawah. Tulis lubang yang harus dimainkan, dan lanjutannya.
paper-task-two-rows = Dua baris di bawah adalah milikmu. Tulis lubang yang harus dimainkan, dan lanjutannya.
paper-task-directions = Tambahkan L (kiri) atau R (kanan) untuk arahnya.
paper-answer = Jawaban:
paper-answers = Kunci jawaban
paper-answers-about = Langkah yang dicari dicetak tebal, dan balasan lawan ada di antaranya.
paper-seeds = Kacang, manik-manik, atau kerikil bisa dipakai sebagai biji. Duduklah berhadapan di kedua sisi papan, lalu ikuti panahnya.

## An embedded board (embedded too)
embed-restart = Mulai lagi
embed-sound-on = Nyalakan suara
embed-sound-off = Matikan suara
embed-bad-attribute = Ada atribut papan ini yang salah. { $cause }
embed-not-a-move = “{ $text }” bukan langkah: pakai salah satu dari { $pits }, r, dan s.
embed-illegal-move = { $text } tidak bisa dimainkan. { $cause }
embed-replaying = Kamu tidak bisa melangkah dalam rekaman.
embed-unreadable = Permainan yang tersimpan tidak bisa dibaca, jadi disisihkan. { $cause }
embed-cannot-save = Browser ini tidak mengizinkan papan menyimpan permainan. Kamu tetap bisa bermain.
embed-ply = “{ $text }” bukan “end” atau jumlah langkah dari 0 sampai { $n }.
embed-not-a-pit = “{ $text }” bukan lubang: pakai { $pits }.
embed-bad-solution = Jawaban teka-teki ini tidak bisa dimainkan. { $cause }
embed-no-try = Teka-teki ini sedang tidak menerima langkah.
embed-restarted = Tombol Urung mengembalikan permainan tadi.
embed-marked = Ditandai di baris { $name }: { $pits }.
board-marked = Ditandai.
quiz-find = Cari langkah terbaik.
quiz-missed = ✗ Bukan itu. Coba lagi.
quiz-go-on = ✓ Benar. Teruskan!
quiz-solved = ✓ Benar. Terpecahkan!
quiz-answer = Jawabannya: { $text }
quiz-reveal = Lihat jawaban

## My games
games-title = Permainanku
games-none = Belum ada permainan. Semua yang kamu mainkan, impor, atau susun disimpan di sini.
games-search = Cari pemain dan acara
games-searching = Mencari…
games-count = { $n } permainan
games-any-game = Semua jenis
games-any-result = Semua hasil
games-your-turn = Giliranmu
games-unsent = Belum dikirim
games-their-turn = Menunggu balasan
games-superseded = Yang dihitung versi lain permainan ini
games-ongoing = Belum usai
games-south-won = Selatan menang
games-north-won = Utara menang
games-all = Semua
games-collection = Koleksi
games-collection-of = Koleksi berisi { $n } permainan
games-incomplete = Tak lengkap
games-incomplete-about = Impor ini terputus. Impor lagi berkasnya untuk menambahkan sisanya.
games-pasted = Ditempel
games-last-analysis = Analisis terakhirku
games-number = Permainan { $n }
games-set-up = { $game }: analisisku
games-annotated = Ada catatan
games-result = { $text } setelah { $n } langkah
games-row = { $game }: { $one } lawan { $two }
games-players = { $one } lawan { $two }
games-unfinished = Belum usai, { $n } langkah
games-unreadable = Permainan yang tidak bisa dibuka, disimpan apa adanya
games-resume = Lanjut
games-replay = Tonton
games-other-actions = Lainnya
games-delete = Hapus
games-deleted = { $n } permainan dihapus.
games-bin = Sampah
games-bin-about = Permainan yang dihapus tetap di sini sampai Sampah dikosongkan. Isinya tidak ikut dicadangkan.
games-bring-back = Kembalikan
games-empty-bin = Kosongkan
games-empty-bin-about = Semua permainan di Sampah akan hilang selamanya.
games-delete-for-good = Hapus selamanya
games-bin-emptied = Sampah sudah kosong.
games-results-changed = Permainan itu tidak dihitung lagi dalam menang dan kalah.
games-undelete = Batal hapus
games-undeleted = { $n } permainan dikembalikan.
games-more = Lebih banyak
games-results = Hasil melawan komputer
games-level = Level
games-won = Menang
games-drawn = Seri
games-lost = Kalah
games-saving = Menyimpan…
games-imported = { $n ->
    [0] Semua permainan ini sudah ada.
   *[other] { $n } permainan diimpor.
}
games-export-all = Ekspor semua
games-export-collection = Ekspor koleksi
games-export-found = Ekspor yang ini
games-exported = { $n } permainan ada di folder unduhanmu.
games-left-out = { $n } yang tidak bisa dibuka tidak disertakan.
games-in-files = Terlalu banyak untuk satu berkas, jadi dibagi menjadi { $n }.
games-not-exported = Tidak ada yang bisa diekspor. { $cause }
games-back-up = Cadangkan
games-backed-up = Cadangannya ada di folder unduhanmu.
games-may-be-evicted = Browser ini bisa saja menghapus permainan yang tersimpan, jadi cadangkanlah. Untuk pindah ke aplikasi: cadangkan, pasang aplikasinya, lalu pulihkan di sana.
games-restore = Pulihkan
games-restored = Dipulihkan: { $n } permainan ditambahkan.
games-restored-other = Dipulihkan.
games-restored-later = { $n } permainan diperbarui.
games-restored-forked = { $n } permainan punya langkah atau catatan yang berbeda di sini, jadi kedua versinya disimpan.
games-restored-unreadable = { $n } permainan tidak bisa dibuka, dan disimpan apa adanya.
games-restored-players = { $n } pemain ditambahkan.
games-restored-lessons = { $n } pelajaran yang sudah selesai ditambahkan.
games-restored-puzzles = { $n } teka-teki yang terpecahkan ditambahkan.
games-restore-cut-short = Pemulihan terputus. Pulihkan lagi cadangannya untuk menambahkan sisanya.
games-restored-training = Rating dan latihan ditambahkan.
games-restored-renamed = Perubahan yang lebih baru pada pemain atau koleksi ikut diterapkan.
games-restored-settings = Setelan dari cadangan kini berlaku.
games-restored-our-rules = Termasuk perubahan yang lebih baru pada “Aturan kami”.
games-not-a-backup = Berkas itu tidak bisa dipulihkan, dan tidak ada yang berubah. { $cause }
games-failed = Penyimpanan tidak tersedia: { $cause }

## Notices and refusals
notice-bad-link = Tautan ini tidak bisa dibuka. { $cause }
notice-unknown-part = Bagian tautan “{ $text }” tidak dikenal, jadi diabaikan.
notice-old-link = Itu tautan lama. Ini posisi permainan yang sekarang.
notice-link-contradicts = Langkah di tautan ini berbeda dari permainanmu. Yang tampil adalah versi tautan, dan keduanya disimpan di Permainanku.
notice-link-fits-several = Tautan ini cocok dengan beberapa permainanmu, jadi dibuka sebagai permainan baru. Yang lama tidak berubah.
notice-link-moves-for-you = Di tautan ini ada langkahmu yang tidak dibuat di perangkat ini.
notice-code-copied = Kode tersalin. Kirim ke temanmu untuk ditempel di Impor.
notice-link-copied = Tautan tersalin. Tempelkan dalam pesan untuk temanmu.
notice-no-page = Tidak ada halaman di “{ $text }”.
notice-no-game = Permainan itu tidak ada di perangkat ini.
notice-hidden-move = Satu lubang sudah dipilih diam-diam. Permainan bisa dipelajari setelah keduanya memilih.
notice-cannot-save = Permainan ini tidak bisa disimpan ({ $cause }). Kamu bisa main terus, dan menyimpannya lewat Bagikan.
notice-cannot-read = Permainan dan setelanmu sedang tidak bisa dibaca ({ $cause }). Tidak ada yang terhapus.
notice-written-back = Data yang tersimpan di browser hilang. Yang masih ada di tab ini sedang disimpan ulang. Sisanya bisa dipulihkan dari cadangan.
notice-game-aside = Permainan terakhirmu tidak bisa dibuka, dan disimpan apa adanya di Permainanku. { $cause }
notice-settings-aside = Setelanmu tidak bisa dibaca, jadi disisihkan. { $cause }
notice-player-unreadable = Data seorang pemain tidak bisa dibaca, dan disimpan apa adanya. { $cause }
notice-no-language = Bahasa itu gagal dimuat. { $cause }

## What is wrong with a link or a stored game (embedded too)
error-preset = Tidak ada permainan “{ $text }”: pilih dari { $choices }.
error-other = { $text }
error-option = “{ $text }” bukan opsi untuk { $game }.
error-value = Opsi { $option } tidak bisa bernilai “{ $text }”: pilih dari { $choices }.
error-contradiction = Opsi “{ $text }” diberi dua nilai yang berbeda.
error-position-parts = Posisi terdiri atas { $n } lubang, 2 lumbung, dan sisi yang mendapat giliran, disambung dengan “-”.
error-position-reserves = Posisi terdiri atas { $n } lubang, 2 stok, dan sisi yang mendapat giliran, disambung dengan “-”.
error-position-count = Dalam posisi ini, “{ $text }” bukan jumlah biji.
error-position-side = Dalam posisi, giliran ditulis S, N, atau X, bukan “{ $text }”.
error-position-seeds = Posisi memuat paling banyak { $n } biji.
error-position-chain = Dalam posisi ini, tidak mungkin ada rantai yang menunggu di “{ $text }”.
error-position-tuzdyk = Dalam posisi ini, lubang { $pit } tidak bisa menjadi tuzdyk.
error-position-house = Dalam posisi ini, lubang { $pit } tidak bisa menjadi rumah.
error-position-blocked = Dalam posisi ini, lubang { $pit } tidak bisa dikunci.
error-position-mandarin = Dalam posisi ini, { $pit } tidak bisa berisi pejabat.
error-position-note = Dalam posisi ini, “{ $text }” tidak boleh ditulis setelah giliran.
error-position-result = Permainan Bao yang sudah usai diakhiri X-S atau X-N untuk pemenangnya, atau X-D jika seri.
error-position-debt = Utang pemain paling banyak { $n }.
error-position-unlent = Utang pemain tidak boleh melebihi perolehan lawannya.
error-position-no-reserve = Permainan ini tidak punya stok biji.
error-position-one-hand = Menabur serentak memerlukan opsi opening=together.
error-position-too-much-worth = Nilai posisi paling banyak 105, termasuk pejabat.
error-position-no-chains = Posisi ini punya rantai yang menunggu, jadi memerlukan opsi chain=optional.
error-not-a-move = Langkah { $n }, “{ $text }”, bukan salah satu dari { $pits }, r, dan s.
error-illegal-move = Langkah { $n }, { $text }, tidak sah. { $cause }
error-too-many-moves = Tautan memuat paling banyak { $n } langkah.
error-seal = Bagian “sealed” rusak: “{ $text }” tidak mewakili langkah apa pun.
error-end = Akhir “{ $text }” bukan agreed, south-resigned, north-resigned, south-timeout, atau north-timeout.
error-end-after-end = Akhir permainan dicantumkan, padahal langkah-langkahnya sudah mengakhiri permainan.
error-seat = Kursi { $side } harus “human” atau level 1 sampai 8, bukan “{ $text }”.
error-view = Sudut pandang harus south atau north, bukan “{ $text }”.
error-long-id = Bagian “game” paling banyak { $n } karakter.
error-clock = Jam berisi 1 sampai { $most } detik per pemain, dengan tambahan hingga { $n } per giliran, misalnya 300+3, bukan “{ $text }”.
error-newer = Ini dibuat oleh versi permainan yang lebih baru.
error-too-large = Ukurannya lebih dari { $n } MB.
error-damaged = Datanya rusak: { $text }

## The rules page
rules-title = Aturan
rules-own = Aturan sendiri
rules-seeds-each = { count-seeds } per lubang
rules-goal = Tiap pemain punya sebaris enam lubang, dan lumbung di kanannya. Saat permainan usai, pemilik lumbung yang lebih penuh menang.
rules-goal-kazan = Tiap pemain punya sebaris { $n } lubang, yang disebut otau dan dinomori dari kirinya. Lumbungnya, yaitu kazan, ada di sebelah baris itu di tengah papan. Saat permainan usai, pemilik kazan yang lebih penuh menang.
rules-goal-mirrored = Tiap pemain punya sebaris { $n } lubang, dan lumbung di kirinya. Saat permainan usai, pemilik lumbung yang lebih penuh menang.
rules-goal-bao = Tiap pemain punya dua baris, masing-masing delapan lubang: baris depan di tengah papan, dan baris belakang. Tidak ada lumbung. Kamu menang jika mengosongkan baris depan lawan, atau membuat lawan tidak bisa melangkah.
rules-goal-oanquan = Tiap pemain punya lima lubang yang disebut petak, dan bijinya disebut warga. Kedua ujung papan bukan milik siapa pun, dan masing-masing mula-mula berisi satu batu besar, yaitu pejabat. Pemain dengan perolehan terbanyak di akhir permainan menang.
rules-start = Tiap lubang mula-mula berisi { count-seeds }.
rules-start-bao = Tiap pemain mulai dengan 6 biji di lubang persegi, yaitu rumah, dan masing-masing 2 di dua lubang di kanannya. Sisanya, 22 biji, menjadi stok.
rules-start-uneven = Permainan ini dimulai dari posisi khusus, dengan total { count-seeds }.
rules-shuffle = Awal yang rata menguntungkan pemain yang jalan duluan, jadi acaklah dulu: bagikan biji satu baris secara tidak rata, lalu isi baris lainnya dengan jumlah yang sama, dihitung dari kiri masing-masing pemain.
rules-sowing = Menabur
rules-direction-counter-clockwise = Pilih satu lubang di barismu. Bijinya dijatuhkan satu per satu, berlawanan arah jarum jam, ke lubang di kedua baris dan ke lumbungmu, tetapi tidak ke lumbung lawan.
rules-direction-clockwise = Pilih satu lubang di barismu. Bijinya dijatuhkan satu per satu, searah jarum jam, ke lubang di kedua baris dan ke lumbungmu, tetapi tidak ke lumbung lawan.
rules-free-turn-on = Jika biji terakhirmu jatuh di lumbungmu, kamu jalan lagi.
rules-free-turn-off = Kamu tidak boleh jalan lagi: jika biji terakhir jatuh di lumbungmu, giliranmu selesai.
rules-capture-always = Jika biji terakhirmu jatuh di lubang kosong di barismu, biji itu masuk lumbungmu bersama semua biji di seberangnya. Ini berlaku meski seberangnya kosong.
rules-capture-facing = Jika biji terakhirmu jatuh di lubang kosong di barismu dan lubang di seberangnya berisi, isi kedua lubang itu masuk lumbungmu.
rules-capture-off = Tidak ada tangkapan: jika biji terakhir jatuh di lubang kosong, giliranmu selesai.
rules-capture-seed-stays = Jika biji terakhirmu jatuh di lubang kosong di barismu, biji di seberangnya masuk lumbungmu. Bijimu sendiri tetap di tempat.
rules-chain-off = Tidak ada rantai: jika biji terakhir jatuh di lubang berisi, giliranmu selesai.
rules-chain-optional = Jika biji terakhirmu jatuh di lubang berisi, di baris mana pun, kamu boleh memilih: ambil semuanya dan lanjut menabur, atau berhenti dan akhiri giliranmu. Biji terakhir sebuah rantai berlaku seperti biji terakhir biasa. Langkah belum selesai selama rantainya menunggu. Jadi, jika saat itu ada baris kosong, lanjut menabur bisa mengisinya lagi, dan berhenti bisa mengakhiri permainan.
rules-chain-forced = Jika biji terakhirmu jatuh di lubang berisi, di baris mana pun, ambil semuanya dan lanjut menabur, sampai biji terakhir jatuh di lubang kosong atau di lumbungmu.
rules-end = Akhir permainan
rules-empty-row-ends = Permainan usai jika salah satu baris kosong setelah sebuah langkah.
rules-empty-row-waits = Permainan usai jika pemain yang mendapat giliran tidak punya biji. Sebelum itu, baris kosong masih bisa terisi lagi.
rules-store-leftover-own = Tiap pemain memasukkan biji di barisnya sendiri ke lumbungnya.
rules-store-leftover-finisher = Pemilik baris yang kosong mengambil semua sisa biji.
rules-store-leftover-nobody = Sisa biji di papan tidak dihitung.
rules-sow-harvest = Pilih satu lubang di barismu. Bijinya dijatuhkan satu per satu, berlawanan arah jarum jam, ke lubang di kedua baris. Lumbung tidak ditaburi, dan giliran selalu bergantian.
rules-lap = Satu putaran penuh
rules-skip-origin = Dua belas biji atau lebih akan mengelilingi seluruh papan. Lubang asalnya selalu dilompati.
rules-harvest = Panen
rules-twos-and-threes = Jika biji terakhirmu membuat isi lubang di baris lawan menjadi 2 atau 3, kamu memanennya. Lalu kamu memanen lubang sebelumnya jika isinya juga 2 atau 3, dan seterusnya, selama masih di baris itu.
rules-grand-slam-captures = Panen boleh mengosongkan seluruh baris.
rules-grand-slam-no-capture = Langkah yang akan memanen semua biji di baris itu boleh dimainkan, tetapi tidak memanen apa pun.
rules-starvation-reap = Kamu tidak wajib memberi biji kepada lawan. Namun, pemain yang barisnya kosong saat gilirannya tiba mengambil semua sisa biji di papan, dan permainan usai.
rules-starvation-feed = Jika baris lawan kosong, kamu wajib memberinya biji. Jika pemain yang mendapat giliran tidak punya langkah sah, permainan usai dan masing-masing mengambil isi barisnya sendiri.
rules-majority-play-on = Dengan lebih dari separuh biji, kamu pasti menang. Kamu boleh mengakhiri permainan, atau main terus.
rules-majority-ends = Permainan usai jika satu lumbung berisi lebih dari separuh seluruh biji.
rules-stalemate = Jika sebuah posisi terulang saat kedua baris masih berisi, permainan usai karena buntu. Jika tinggal sedikit biji yang hanya berputar-putar, kalian juga boleh sepakat untuk mengakhiri dan menghitung.
rules-leftover-nobody = Jika permainan usai seperti ini, sisa biji di papan tidak dihitung.
rules-leftover-own = Jika permainan usai seperti ini, tiap pemain mengambil biji di barisnya sendiri.
rules-sow-mangala = Pilih satu lubang (kuyu) di barismu. Satu biji ditinggal di sana, dan sisanya dijatuhkan satu per satu, berlawanan arah jarum jam, ke lubang di kedua baris dan ke lumbungmu (hazine). Biji tunggal cukup maju satu lubang.
rules-even-title = Lubang genap
rules-even = Jika biji terakhirmu membuat isi lubang di baris lawan menjadi genap, kamu menangkap semua biji di lubang itu.
rules-end-mangala = Permainan usai jika salah satu baris kosong. Pemilik baris yang kosong mengambil semua sisa biji, meskipun barisnya kosong karena tangkapan lawan.
rules-sow-kazan = Pilih satu lubang di barismu. Satu biji ditinggal di sana, dan sisanya dijatuhkan satu per satu, berlawanan arah jarum jam, ke lubang di kedua baris. Biji tunggal cukup maju satu lubang. Kazan tidak ditaburi, dan giliran selalu bergantian.
rules-tuzdyk-title = Tuzdyk
rules-tuzdyk = Jika biji terakhirmu membuat isi lubang di baris lawan menjadi 3, kamu mengambil biji itu, dan lubangnya menjadi tuzdyk milikmu sampai permainan usai.
rules-tuzdyk-limits = Kamu hanya boleh punya satu. Tuzdyk tidak boleh di lubang 9, atau bernomor sama dengan tuzdyk lawan. Dalam hal itu, ketiga biji itu tetap di tempat.
rules-toll-title = Menabur ke tuzdyk
rules-toll = Tiap biji yang jatuh di tuzdyk masuk ke kazan pemiliknya, siapa pun yang menaburnya.
rules-end-kazan = Kamu tidak wajib memberi biji kepada lawan. Permainan usai jika pemain yang mendapat giliran tidak punya biji.
rules-notation-title = Menulis langkah
rules-notation = Langkah ditulis dengan nomor lubang pertama dan lubang terakhirnya. Setelah tangkapan, ditulis jumlah baru isi kazan, misalnya 65(10). X menandai tuzdyk.
rules-sow-ouril = Pilih satu lubang di barismu. Bijinya dijatuhkan satu per satu, berlawanan arah jarum jam, ke lubang di kedua baris. Lumbung tidak ditaburi.
rules-single-waits = Biji tunggal tidak boleh dimainkan selama kamu bisa memainkan lubang yang isinya lebih banyak. Memberi biji lebih utama: jika hanya biji tunggal yang bisa sampai ke baris lawan yang kosong, kamu boleh memainkannya.
rules-slam-again = Jika kamu memanen semua biji di baris lawan, kamu jalan lagi, dan wajib memberinya biji.
rules-shot-title = Menembak
rules-shot = Jika biji terakhirmu jatuh di lubang kosong di barismu dan lubang di seberangnya berisi, kamu menembak: isi kedua lubang itu masuk lumbungmu. Di lubang kosong mana pun kamu mati, artinya giliranmu selesai.
rules-shot-after-store = Kamu hanya boleh menembak jika sudah melewati lumbungmu sejak terakhir memilih lubang.
rules-opening-together = Kedua pemain mulai serentak. Masing-masing memilih lubang diam-diam, lalu keduanya menjatuhkan biji seirama. Jika satu pemain berakhir di lumbungnya, yang lain menunggu sampai ia memilih lagi. Jika satu pemain mati, yang lain menyelesaikan gilirannya. Yang mati lebih dulu jalan berikutnya, dan sejak itu kalian bergiliran. Jika keduanya mati bersamaan, pemain pertama yang jalan.
rules-opening-alternate = Pemain bergiliran sejak awal.
rules-end-congkak = Jika baris seorang pemain kosong, gilirannya dilewati. Permainan usai jika semua lubang sudah kosong.
rules-sources-title = Perbedaan antarsumber
rules-sources-congkak = Turnamen di Malaysia hanya membolehkan menembak setelah melewati lumbung, seperti Congkak di sini. Congklak (Sungka) tidak mensyaratkan itu. Banyak keluarga bermain beberapa babak dengan lubang hangus, tetapi turnamen selalu memulai dari susunan awal, begitu pula permainan ini. Tidak ada sumber yang mengatur tabrakan kedua pemain. Di sini, jika keduanya berakhir di satu lubang, pemiliknya lanjut menabur dan lawannya mati. Jika saling menembak, masing-masing mendapat satu biji.
rules-words-congkak = Dalam bahasa Melayu, lubang disebut kampung, lumbung disebut rumah, dan biji disebut buah. Istilah tembak dan mati sama dengan bahasa Indonesia.
rules-words-sungka = Dalam bahasa Jawa, lubang disebut sawah, dan lubang besarnya lumbung. Dalam bahasa Filipino, namanya bahay dan ulo.
rules-sow-bao = Pilih lubangmu yang berisi dua biji atau lebih, lalu pilih arahnya. Bijinya dijatuhkan satu per satu mengelilingi kedua barismu sendiri.
rules-relay-bao = Jika biji terakhirmu jatuh di lubang berisi dan tidak menangkap, ambil semuanya dan lanjut menabur. Jika biji terakhir jatuh di lubang kosong, giliranmu selesai.
rules-capture-bao = Jika genggaman pertamamu berakhir di lubang berisi di baris depanmu, dan lubang di seberangnya berisi, kamu menangkap biji di seberang itu. Tabur biji itu di baris depanmu, mulai dari lubang ujung. Tiap genggaman berikutnya dalam langkah itu juga bisa menangkap. Genggaman berisi lebih dari 15 biji tidak bisa memulai tangkapan.
rules-nearer-end = Tangkapan di dua lubang terluar, kiri atau kanan, masuk dari ujung itu. Tangkapan lain masuk dari ujung yang membuat arah tanganmu tetap sama.
rules-must-capture = Jika ada langkah yang diawali tangkapan, kamu wajib memainkan langkah seperti itu.
rules-takasa-title = Langkah tanpa tangkapan
rules-takasa = Langkah yang tidak diawali tangkapan disebut takasa, dan tidak bisa menangkap sampai selesai. Jika bisa, takasa harus dimulai dari baris depan. Jika semua biji baris depanmu ada di satu lubang ujung, bijinya harus ditabur ke arah tengah.
rules-first-stage-title = Tahap pertama
rules-first-stage = Selama kamu punya stok, tiap langkah diawali dengan menambahkan satu biji dari stok ke lubang depan yang berisi. Jika di seberang lubang itu ada biji, kamu menangkapnya. Di empat lubang tengah, kamu memilih dari ujung mana biji itu masuk.
rules-first-stage-takasa = Jika tidak ada lubang yang bisa menangkap, tabur lubang yang baru kamu tambahi, ke arah mana saja. Setelah rumahmu hilang, biji tunggal hanya boleh dipilih jika tidak ada lubang depan yang isinya lebih banyak.
rules-house-title = Rumah
rules-house = Rumah tetap milikmu sampai pertama kali dikosongkan, olehmu atau oleh tangkapan. Pada tahap pertama, rumah punya dua keistimewaan selama berisi enam biji atau lebih. Takasa yang berakhir di rumah berhenti di sana. Jika langkah tangkapan berakhir di rumah dan tidak ada yang bisa ditangkap, kamu boleh memilih: berhenti, atau menabur isi rumah dan kehilangan rumah itu.
rules-house-tax = Rumah seperti itu hanya boleh memulai takasa jika lubang lain di baris depanmu kosong. Saat itu, hanya dua biji yang keluar dari rumah.
rules-takasia-title = Takasia
rules-takasia = Setelah kedua stok habis, takasa bisa mengunci satu lubang. Syaratnya, lawan tidak punya tangkapan, dan semua ancaman tangkapanmu diawali dengan mengambil lubang yang sama. Selama satu langkah, lawan tidak boleh menabur lubang itu, dan biji terakhir yang jatuh di sana tetap di tempat. Rumah berisi enam biji atau lebih tidak bisa dikunci. Begitu pula satu-satunya lubang depan yang berisi, atau satu-satunya yang berisi dua biji atau lebih.
rules-end-bao = Kamu menang begitu baris depan lawan kosong, atau jika lawan tidak bisa melangkah.
rules-notation-bao = Langkah ditulis dengan baris, lubang, dan arahnya, misalnya A7L. A adalah baris depan dan B baris belakang, dengan huruf kecil untuk pemain kedua. Lubang dan arah mengikuti kiri (L) dan kanan (R) pemain yang melangkah. Pada tangkapan dari stok, hurufnya menunjukkan ujung tempat biji masuk. Tanda * berarti takasa, dan ** langkah pemain yang lubangnya terkunci. Tanda > berarti menabur isi rumah, dan s berhenti di sana.
rules-sources-bao = Ini aturan kejuaraan Zanzibar, seperti yang dicatat Alex de Voogt dan Jeroen Donkers. Sumber lain berbeda soal rumah yang berisi kurang dari enam biji, soal apakah rumah tetap menghentikan taburan setelah stok habis, dan soal apakah pembuat takasia wajib menangkap.
rules-sources-kujifunza = Ini Bao tanpa stok, tanpa rumah, dan tanpa takasia. Selebihnya mengikuti aturan kejuaraan Zanzibar.
rules-decisions-bao = Tidak ada sumber yang mengatur permainan yang tak kunjung usai. Di sini, posisi yang terulang berarti seri, dan langkah yang lebih dari 1.000 genggaman tidak diperbolehkan.
rules-words-bao = Dalam bahasa Swahili, biji disebut kete, lubang shimo, lubang ujung kichwa, dan rumah nyumba. Menangkap disebut kula. Tahap pertama disebut namua, dan tahap kedua mtaji.
rules-sow-oanquan = Pilih satu petakmu dan arahnya. Warganya dijatuhkan satu per satu mengelilingi papan, termasuk ke kedua ujung. Lalu lihat lubang berikutnya. Jika itu petak berisi warga, di sisi mana pun, ambil isinya dan lanjut menabur. Jika itu ujung yang ada isinya, giliranmu selesai.
rules-capture-oanquan = Jika lubang berikutnya kosong, kamu menangkap seluruh isi lubang di baliknya. Selama masih disusul lubang kosong lalu lubang berisi, kamu menangkap itu juga. Dua lubang kosong berturut-turut tidak menghasilkan apa pun. Setelah itu giliranmu selesai.
rules-gap-any = Ujung yang kosong dihitung sebagai lubang kosong.
rules-gap-field = Hanya petak kosong yang menghasilkan tangkapan. Ujung yang kosong mengakhiri giliranmu.
rules-mandarin-title = Pejabat
rules-mandarin-10 = Pejabat ditangkap bersama warga yang menemaninya, dan bernilai sepuluh.
rules-mandarin-5 = Pejabat ditangkap bersama warga yang menemaninya, dan bernilai lima.
rules-young-open = Ia bisa ditangkap, sesedikit apa pun warga yang menemaninya.
rules-young-safe = Jika ditemani kurang dari lima warga, ia masih muda dan tidak bisa ditangkap.
rules-refill-title = Petak kosong
rules-refill = Jika semua petakmu kosong saat giliranmu tiba, ambil lima warga dari perolehanmu dan taruh satu di tiap petak. Kekurangannya kamu pinjam. Utang tampil sebagai skor di bawah nol, dan dilunasi dengan tangkapanmu berikutnya.
rules-end-oanquan = Permainan usai jika kedua ujung kosong, atau jika gabungan perolehan kedua pemain tidak cukup untuk mengisi petak kosong. Lalu tiap pemain mengambil warga di petaknya sendiri. Sisa di kedua ujung tidak dihitung.
rules-sources-oanquan = Tiap keluarga punya aturan sendiri soal nilai pejabat, pejabat muda, dan apakah ujung kosong menghasilkan tangkapan. Semuanya bisa kamu pilih lewat Sesuaikan di Main baru. Tidak ada sumber yang mengatur permainan yang tak kunjung usai. Di sini, permainan usai jika posisi terulang, atau jika utang akan melebihi 100.
rules-words-oanquan = Dalam bahasa Vietnam, warga disebut dân, pejabat quan, dan petak ô. Menabur disebut rải, menangkap ăn, dan meminjam vay.
rules-controls = Sentuhan, mouse, dan tombol
rules-pointer = Ketuk atau klik lubang untuk memainkannya. Arahkan kursor atau tekan lama untuk melihat hasilnya. Ketuk papan untuk melewati animasi.
rules-directions = Jika lubang bisa ditabur ke dua arah, ketuk lubangnya lalu panahnya, atau geser dari lubang itu. Dengan mouse, klik separuh lubang di arah yang kamu mau.
rules-keys = Tab dan tombol panah memilih lubang, dan Enter memainkannya. Tombol angka memainkan lubangmu sesuai urutan, R lanjut menabur, S berhenti, U mengurungkan, Y mengulang, L menampilkan lagi giliran terakhir, dan B membacakan papan lewat pembaca layar. Jika lubang bisa ke dua arah, tombol panah memilih arahnya.

## Study: what its screens share (embedded too)
study-back = Kembali
study-done = Selesai
study-south = Selatan
study-north = Utara
study-missed = Bukan itu.

## Hints. A “why” follows “Try the marked pit.” or “The best move was C.”, and “it” is that move. A “look” must not give the move away.
hint-again = Ketuk Kiat lagi untuk melihat langkahnya.
hint-wins-surely = Dengan langkah-langkah terbaik, kamu menang.
hint-wins = Dengan langkah-langkah terbaik, kamu menang selisih { count-seeds }.
hint-draws = Dengan langkah-langkah terbaik, hasilnya seri.
hint-best = Itu langkah terbaik untuk jangka panjang.
look-win = Kamu bisa menang dari sini.
look-capture = Cari tangkapan.
look-harvest = Cari lubang isi satu atau dua untuk dipanen.
look-even = Cari lubang ganjil yang bisa kamu genapkan.
look-sweep = Kamu bisa mengambil beberapa lubang sekaligus.
look-lap = Ada lubang yang bisa mengelilingi papan lalu menangkap.
look-kroo = Saatnya menabur lubang besarmu.
look-mandarin = Kamu bisa menangkap pejabat.
look-setup = Jalan lagi bisa membuka tangkapan.
look-turn = Cari cara untuk jalan lagi.
look-turns = Jika urutannya tepat, kamu jalan lagi beberapa kali.
look-clearing = Untuk jalan lagi, mulai dari dekat lumbungmu.
look-chain = Cari rantai yang panjang.
look-tuzdyk = Kamu bisa mengincar tuzdyk.
look-combination = Langkah tenang sekarang menghasilkan biji nanti.
look-ending = Pikirkan siapa yang mendapat biji-biji terakhir.
look-starving = Pikirkan siapa yang akan kehabisan langkah.
look-rescue = Ada biji yang terancam. Selamatkan.
look-overload = Ada biji yang terancam. Kacaukan lubang yang mengincarnya.
look-denial = Lawanmu hampir mendapat tuzdyk.
look-safety = Kebanyakan langkah membahayakan bijimu. Cari yang lebih aman.
look-threat = Ada biji yang bisa kamu incar.
look-fork = Kamu bisa membuat dua ancaman sekaligus.
look-building = Tambah isi lubang besarmu.
look-hoarding = Simpan bijimu di sisimu sendiri.
look-waiting = Tabung langkah yang tidak mengirim biji ke lawan.
look-squeeze = Kurangi langkah tunggu lawanmu.
look-race = Yang habis lebih dulu mendapat sisanya. Cepat!
look-house = Pertahankan rumahmu.
look-front = Jaga baris depanmu tetap penuh.
why-forced = Itu satu-satunya langkahmu.
why-win = Kamu langsung menang.
why-win-later = Kamu bisa menang dalam beberapa langkah.
why-capture = Kamu menangkap { count-seeds }.
why-harvest = Kamu memanen { count-seeds }.
why-even = Kamu menggenapkan lubang, dan menangkap { count-seeds }.
why-sweep = Kamu mengambil { count-seeds } dari beberapa lubang sekaligus.
why-lap = Kamu mengelilingi papan, dan menangkap { count-seeds }.
why-kroo = Lubang besar itu mengelilingi papan, dan memanen { count-seeds }.
why-mandarin = Kamu menangkap pejabat, dan mendapat total { $seeds } poin.
why-setup = Kamu bisa jalan lagi, lalu menangkap { count-seeds }.
why-turn = Kamu bisa jalan lagi.
why-turns = Kamu bisa jalan lagi berturut-turut, dan mendapat { count-seeds }.
why-clearing = Lubang di samping lumbungmu dikosongkan dulu. Lalu kamu terus jalan lagi, dan mendapat { count-seeds }.
why-chain = Giliran ini bisa memberimu { count-seeds }.
why-long-turn = Ini memulai giliran panjang yang memberimu sedikitnya { count-seeds }.
why-tuzdyk = Dengan itu kamu bisa mendapat tuzdyk.
why-combination = Setelah balasan-balasan terbaik, kamu mendapat { count-seeds } dalam satu giliran.
why-ending = Permainan menuju akhir, dan hitungan akhir memberimu { count-seeds }.
why-starving = Sebentar lagi ada yang kehabisan langkah, lalu kamu mendapat { count-seeds } dari papan.
why-rescue = Lawan hampir mengambil { count-seeds }, dan kini tidak bisa.
why-overload = Kamu menambah isi lubang yang hampir mengambil { count-seeds }, jadi lubang itu meleset.
why-denial = Itu mencegah lawan mendapat tuzdyk sekarang.
why-safety = { $seeds ->
    [0] Tidak ada yang bisa diambil lawan.
   *[other] Setelah itu, lawan hanya bisa langsung mengambil { count-seeds }.
}
why-threat = Kamu mengancam mengambil { count-seeds } di giliran berikutnya.
why-fork = Ada dua ancaman. Apa pun balasannya, kamu bisa mengambil setidaknya { count-seeds }.
why-building = Isi lubang besarmu bertambah menjadi { count-seeds }.
why-hoarding = Tidak ada biji yang menyeberang ke lawan.
why-waiting = Kamu jadi punya { $seeds } langkah tunggu, yang tidak mengirim biji ke lawan.
why-squeeze = { $seeds ->
    [0] Lawan tidak punya lagi langkah tunggu yang menahan semua bijinya di sisinya.
   *[other] Lawan tinggal punya { $seeds } langkah tunggu.
}
why-race = Jika tidak diganggu, kamu lalu bisa mengosongkan barismu dalam { $seeds } langkah, dan mendapat sisanya.
why-house = Rumahmu tetap ada, berisi { count-seeds }.
why-front = Baris depanmu tetap berisi { count-seeds }.

## What is wrong with a move. “It” is the move that was played.
allowed-win = Lawan jadi bisa mengakhiri permainan dan menang.
allowed-capture = Lawan jadi bisa menangkap { count-seeds }.
allowed-harvest = Lawan jadi bisa memanen { count-seeds }.
allowed-even = Lawan jadi bisa menggenapkan lubang, dan menangkap { count-seeds }.
allowed-sweep = Lawan jadi bisa mengambil { count-seeds } dari beberapa lubang sekaligus.
allowed-lap = Lawan jadi bisa mengelilingi papan, dan menangkap { count-seeds }.
allowed-kroo = Lubang besar lawan jadi bisa mengelilingi papan, dan memanen { count-seeds }.
allowed-mandarin = Lawan jadi bisa menangkap pejabat, dan mendapat total { $seeds } poin.
allowed-setup = Lawan jadi bisa jalan lagi, lalu menangkap { count-seeds }.
allowed-turn = Lawan jadi bisa jalan lagi.
allowed-turns = Lawan jadi bisa jalan lagi berturut-turut, dan mendapat { count-seeds }.
allowed-clearing = Lawan jadi bisa jalan lagi berturut-turut, dan mendapat { count-seeds }.
allowed-chain = Lawan jadi bisa mendapat { count-seeds } dalam satu giliran.
allowed-long-turn = Lawan jadi bisa mendapat sedikitnya { count-seeds } dalam satu giliran.
allowed-tuzdyk = Lawan jadi bisa mendapat tuzdyk.
allowed-combination = Tak lama kemudian, lawan bisa mendapat { count-seeds } dalam satu giliran.
allowed-ending = Permainan menuju akhir, dan hitungan akhir memberi lawan { count-seeds }.
allowed-starving = Sebentar lagi ada yang kehabisan langkah, lalu lawan mendapat { count-seeds } dari papan.
spent-hoarding = Langkah itu mengirim { count-seeds } ke lawan.
spent-building = Lubang besarmu yang berisi { count-seeds } terpakai tanpa memanen apa pun.
spent-house = Kamu jadi kehilangan rumahmu.

## The names of ideas: the themes of puzzles, and the units of the course
idea-forced = Satu-satunya langkah
idea-win = Meraih kemenangan
idea-capture = Menangkap
idea-harvest = Satu dan dua
idea-even = Ganjil dan genap
idea-sweep = Beberapa lubang sekaligus
idea-lap = Berkeliling, lalu menangkap
idea-kroo = Saat menabur lubang besar
idea-mandarin = Pejabat
idea-setup = Jalan lagi, lalu menangkap
idea-turn = Jalan lagi
idea-turns = Urutan jalan lagi
idea-clearing = Lubang di samping lumbung
idea-chain = Rantai panjang
idea-tuzdyk = Mendapat tuzdyk
idea-combination = Berpikir ke depan
idea-ending = Usai di saat yang tepat
idea-starving = Kehabisan langkah
idea-rescue = Menyelamatkan biji
idea-overload = Membuat lubang kepenuhan
idea-denial = Mencegah tuzdyk
idea-safety = Langkah aman
idea-threat = Ancaman
idea-fork = Dua ancaman sekaligus
idea-building = Membangun lubang besar
idea-hoarding = Menyimpan biji
idea-waiting = Langkah tunggu
idea-squeeze = Merusak langkah tunggu
idea-race = Adu cepat habis
idea-house = Rumah
idea-front = Baris depan

## Lessons
lesson-title = Belajar main
lesson-offer = Ajari aku
lesson-about = Pilih permainan dan belajarlah sambil bermain, sedikit demi sedikit. Masing-masing sekitar dua menit.
lesson-step = Bagian { $n } dari { $all }
lesson-skipped = Bagus! Bagian { $n } tadi kamu lewati. Mainkan untuk menyelesaikan pelajaran.
lesson-go-to = Bagian { $n }
lesson-again = Lagi
lesson-skip = Lewati
lesson-next = Berikut
lesson-sow-to-store = Menabur
lesson-sow-to-store-task = Sisimu yang merah, bergambar matahari. Ketuk lubang yang ditunjuk panah untuk menabur bijinya.
lesson-sow-to-store-done = Satu biji jatuh di tiap lubang, termasuk lumbungmu. Yang lumbungnya lebih penuh menang.
lesson-free-turn = Jalan lagi
lesson-free-turn-task = Cari lubang yang biji terakhirnya jatuh tepat di lumbungmu.
lesson-free-turn-done = Jika biji terakhir masuk lumbungmu, kamu jalan lagi. Selalu cari kesempatan ini!
lesson-no-free-turn = Giliran selesai
lesson-no-free-turn-task = Mainkan lubang yang ditandai. Biji terakhirnya jatuh tepat di lumbungmu.
lesson-no-free-turn-done = Dengan aturan ini, giliranmu tetap selesai.
lesson-capture = Menangkap
lesson-capture-task = Cari lubang yang biji terakhirnya jatuh di lubangmu yang kosong, di seberang 6 biji.
lesson-capture-done = Biji itu dan semua biji di seberangnya masuk lumbungmu. Awas, lawanmu juga bisa begitu.
lesson-seed-stays-done = Biji di seberangnya masuk lumbungmu, dan bijimu tetap di tempat. Awas, lawanmu juga bisa begitu.
lesson-lone-capture = Menangkap satu biji
lesson-lone-capture-task = Lubang yang ditandai berakhir di lubang kosong yang seberangnya juga kosong. Cobalah.
lesson-lone-capture-done = Di permainan ini, biji terakhir tetap ditangkap meski seberangnya kosong.
lesson-forced-chain = Tabur berantai
lesson-forced-chain-task = Mainkan lubang yang ditandai, dan lihat biji terakhirnya jatuh di lubang berisi.
lesson-forced-chain-done = Kamu mengambil semuanya dan lanjut menabur, sampai biji terakhir jatuh di lubang kosong atau lumbungmu.
lesson-optional-chain = Lanjut atau berhenti
lesson-optional-chain-task = Mainkan lubang yang ditandai. Biji terakhirnya jatuh di lubang berisi, jadi pilih Lanjut.
lesson-optional-chain-done = Tiap kali biji terakhir jatuh di lubang berisi, kamu boleh lanjut menabur semuanya, atau berhenti.
lesson-chain-to-store = Ikuti rantainya
lesson-chain-to-store-task = Cari lubang yang rantainya berakhir di lumbungmu.
lesson-chain-to-store-done = Jika rantai berakhir di lumbungmu, kamu juga jalan lagi.
lesson-empty-row = Akhir permainan
lesson-empty-row-task = Permainan usai jika satu baris kosong. Mainkan lubang terakhirmu.
lesson-empty-row-done = Tiap pemain memasukkan isi barisnya ke lumbungnya, dan lumbungmu lebih penuh. Kamu siap bermain!
lesson-waiting-row = Akhir permainan
lesson-waiting-row-task = Permainan usai jika barismu kosong saat giliranmu tiba. Mainkan lubang terakhirmu.
lesson-rest-for-nobody-done = Sisa biji tidak dihitung, dan lumbungmu lebih penuh. Kamu siap bermain!
lesson-sow-round = Menabur
lesson-sow-round-task = Sisimu yang merah, bergambar matahari. Ketuk lubang yang ditunjuk panah untuk menabur bijinya.
lesson-sow-round-done = Satu biji jatuh di tiap lubang, tetapi tidak di lumbung. Lumbung menampung panen, dan yang lebih penuh menang.
lesson-harvest = Panen
lesson-harvest-task = Cari lubang yang biji terakhirnya membuat isi lubang lawan menjadi 2 atau 3.
lesson-harvest-done = Itulah hasil panenmu. Jaga lubangmu yang berisi 1 atau 2!
lesson-chained-harvest = Panen lebih besar
lesson-chained-harvest-task = Lubang-lubang tepat sebelumnya ikut dipanen, selama isinya 2 atau 3. Panen tiga lubang sekaligus.
lesson-chained-harvest-done = Panen berjalan mundur sampai ada lubang yang isinya terlalu sedikit atau terlalu banyak.
lesson-skip-origin = Satu putaran penuh
lesson-skip-origin-task = Dua belas biji atau lebih mengelilingi seluruh papan. Mainkan lubang yang ditandai, dan perhatikan lubang itu.
lesson-skip-origin-done = Lubang asalnya dilompati, jadi tetap kosong.
lesson-starvation = Kehabisan biji
lesson-starvation-task = Kamu tertinggal. Berikan biji terakhirmu, dan lihat apa yang terjadi.
lesson-starvation-done = Barismu kosong saat giliranmu tiba, jadi semua sisa biji untukmu. Jangan biarkan lawan kehabisan biji!
lesson-feed = Memberi biji
lesson-feed-task = Baris lawan kosong, jadi wajib kamu beri biji. Cari lubang yang bijinya sampai ke sana.
lesson-feed-done = Jika tidak ada yang sampai, permainan usai dan biji di barismu menjadi milikmu.
lesson-grand-slam = Sapu bersih
lesson-grand-slam-task = Lubang yang ditandai akan memanen semua biji di baris lawan. Cobalah.
lesson-grand-slam-done = Langkahnya sah, tetapi tidak memanen apa pun: lawan harus tetap punya biji untuk dimainkan.
lesson-stalemate = Buntu
lesson-stalemate-task = Kedua biji ini sudah kejar-kejaran keliling papan. Tabur sekali lagi.
lesson-stalemate-done = Posisi yang sama terulang, jadi permainan usai dan isi lumbung menentukan. Kamu siap bermain!
lesson-single-waits = Biji tunggal menunggu
lesson-single-waits-task = Biji tunggal tidak boleh jalan selama ada lubang yang isinya lebih banyak. Cari lubang yang bisa kamu mainkan.
lesson-single-waits-done = Biji tunggal baru boleh jalan jika tidak ada pilihan lain.
lesson-slam-again = Sapu bersih
lesson-slam-again-task = Lubang yang ditandai memanen semua biji di baris lawan. Mainkan, lalu beri baris itu biji.
lesson-slam-again-done = Setelah sapu bersih kamu jalan lagi, agar lawan punya biji untuk dimainkan.
lesson-leave-one = Menabur
lesson-leave-one-task = Sisimu yang merah, bergambar matahari. Ketuk lubang yang ditunjuk panah untuk menabur bijinya.
lesson-leave-one-done = Satu biji ditinggal. Sisanya jatuh satu di tiap lubang, termasuk lumbungmu. Yang lumbungnya lebih penuh menang.
lesson-even = Lubang genap
lesson-even-task = Cari lubang yang biji terakhirnya membuat isi lubang lawan menjadi genap.
lesson-even-done = Seluruh isi lubang itu untukmu. Jaga lubangmu yang ganjil!
lesson-empty-takes-all = Akhir permainan
lesson-empty-takes-all-task = Kamu tertinggal. Mainkan biji terakhirmu, dan lihat apa yang terjadi.
lesson-empty-takes-all-done = Siapa yang mengosongkan barisnya mendapat semua sisa biji. Kamu siap bermain!
lesson-sow-kazan = Menabur
lesson-sow-kazan-task = Sisimu yang merah, bergambar matahari. Ketuk lubang yang ditunjuk panah untuk menabur bijinya.
lesson-sow-kazan-done = Satu biji ditinggal, dan sisanya jatuh satu di tiap lubang. Kazan yang panjang menampung hasil tangkapan.
lesson-single-moves = Biji tunggal
lesson-single-moves-task = Lubang yang ditandai hanya berisi satu biji. Mainkan.
lesson-single-moves-done = Biji tunggal tidak ditinggal. Biji itu maju, dan bisa menangkap juga.
lesson-tuzdyk = Tuzdyk
lesson-tuzdyk-task = Cari lubang yang biji terakhirnya membuat isi lubang lawan menjadi tepat 3.
lesson-tuzdyk-done = Lubang itu kini tuzdyk milikmu. Kamu hanya boleh punya satu, dan tidak boleh di lubang 9.
lesson-toll = Untungnya tuzdyk
lesson-toll-task = Mainkan lubang yang ditandai, dan perhatikan biji yang jatuh di tuzdyk milikmu.
lesson-toll-done = Tiap biji yang jatuh di sana masuk kazanmu, siapa pun yang menaburnya.
lesson-majority = Akhir permainan
lesson-majority-task = Dengan lebih dari separuh biji, kamu menang. Cari tangkapan yang membuatmu mencapainya.
lesson-majority-done = Lalu tiap pemain memasukkan isi barisnya ke kazannya. Kamu siap bermain!
lesson-sow-clockwise = Menabur
lesson-sow-clockwise-task = Sisimu yang merah, bergambar matahari. Ketuk lubang yang ditunjuk panah untuk menabur bijinya.
lesson-sow-clockwise-done = Satu biji jatuh di tiap lubang, searah jarum jam, termasuk lumbungmu. Yang lumbungnya lebih penuh menang.
lesson-relay = Lanjut menabur
lesson-relay-task = Mainkan lubang yang ditandai, dan lihat biji terakhirnya jatuh di lubang berisi.
lesson-relay-done = Kamu mengambil semuanya dan lanjut menabur, sampai biji terakhir jatuh di lubang kosong.
lesson-shot = Menembak
lesson-shot-task = Lubang yang ditandai berakhir di lubangmu yang kosong, di seberang banyak biji. Mainkan.
lesson-shot-done = Itu namanya menembak: bijimu dan semua biji di seberangnya masuk lumbungmu.
lesson-shot-after-store-done = Itu namanya menembak: isi kedua lubang masuk lumbungmu. Syaratnya, kamu sudah melewati lumbungmu.
lesson-both-hands = Serentak
lesson-both-hands-task = Permainan dibuka dengan balapan: kedua pemain memilih lubang diam-diam. Pilih yang ditandai.
lesson-both-hands-done = Kamu mati lebih dulu di lubang kosong, jadi kamu yang jalan berikutnya. Mulai sekarang kalian bergiliran.
lesson-empty-board = Akhir permainan
lesson-empty-board-task = Pemain yang barisnya kosong dilewati, dan permainan berlanjut sampai biji habis. Mainkan biji terakhir.
lesson-empty-board-done = Papan sudah kosong, dan lumbungmu lebih penuh. Kamu siap bermain!
lesson-two-rows = Dua barismu
lesson-two-rows-task = Kedua baris merah milikmu. Ketuk lubang yang ditandai, lalu panah hijau.
lesson-two-rows-done = Biji mengelilingi kedua barismu, ke arah mana saja. Lubang bisa dimainkan jika berisi dua biji atau lebih.
lesson-facing-capture = Menangkap
lesson-facing-capture-task = Cari lubang yang biji terakhirnya jatuh di lubang berisi di baris depanmu, di seberang 3 biji.
lesson-facing-capture-done = Kamu mengambil biji di seberang, lalu menaburnya di baris depanmu dari ujung. Jika bisa, kamu wajib menangkap.
lesson-nearer-end = Ujung yang mana?
lesson-nearer-end-task = Lubang yang ditandai menangkap di dekat ujung barismu. Mainkan, dan lihat dari mana bijinya masuk.
lesson-nearer-end-done = Di dua lubang terluar, biji masuk dari ujung itu. Di lubang lain, arah tanganmu tetap sama.
lesson-capture-again = Lagi dan lagi
lesson-capture-again-task = Biji tangkapan juga bisa menangkap. Mainkan lubang yang ditandai.
lesson-capture-again-done = Hanya langkah yang diawali tangkapan yang bisa menangkap lagi. Langkah lain disebut takasa.
lesson-clear-front-row = Menang
lesson-clear-front-row-task = Di baris depan lawan, hanya satu lubang yang berisi. Tangkap isinya.
lesson-clear-front-row-done = Kamu menang jika baris depan lawan kosong, atau lawan tidak bisa melangkah. Itulah Bao untuk pemula!
lesson-reserve = Stok
lesson-reserve-task = Dalam Bao lengkap, 22 bijimu mula-mula menjadi stok. Ketuk lubang yang ditandai, lalu panah hijau.
lesson-reserve-done = Selama ada stok, tiap langkah menambah satu biji ke lubang depan yang berisi, dan dimulai dari sana.
lesson-reserve-capture = Langsung menangkap
lesson-reserve-capture-task = Di seberang lubang yang ditandai ada biji. Tambah satu biji untuk menangkapnya. Panah hijau memilih ujung masuknya.
lesson-reserve-capture-done = Di empat lubang tengah, kamu memilih ujungnya. Di sini pun, jika bisa, kamu wajib menangkap.
lesson-house = Rumah
lesson-house-task = Lubang persegi itu rumahmu. Tabur lubang yang ditandai ke arahnya.
lesson-house-done = Selama ada stok, takasa berhenti di rumah yang berisi enam biji atau lebih. Jadi isi rumah terus bertambah.
lesson-sow-house = Menabur isi rumah
lesson-sow-house-task = Lubang yang ditandai menangkap, dan langkahnya berakhir di rumahmu. Mainkan, lalu pilih Lanjut.
lesson-sow-house-done = Setelah menangkap, kamu boleh berhenti di sana atau menabur isi rumah. Begitu dikosongkan, rumah menjadi lubang biasa.
lesson-takasia = Takasia
lesson-takasia-task = Stok habis, dan tidak ada yang bisa menangkap. Tabur lubang yang ditandai untuk mengancam satu lubang saja.
lesson-takasia-done = Lubang itu terkunci selama satu langkah, jadi bijinya tidak bisa kabur. Kamu siap bermain!
lesson-either-way = Kiri atau kanan
lesson-either-way-task = Petak merah milikmu, dan biji-bijinya disebut warga. Ketuk petak yang ditandai, lalu panah hijau.
lesson-either-way-done = Kamu boleh menabur ke kiri atau kanan. Lalu lihat lubang berikutnya. Itu ujung berisi pejabat, jadi giliranmu selesai.
lesson-next-field = Petak berikutnya
lesson-next-field-task = Tabur petak yang ditandai ke arah panah hijau, dan perhatikan petak setelah warga terakhirmu.
lesson-next-field-done = Jika petak berikutnya berisi warga, di sisi mana pun, ambil isinya dan lanjut menabur.
lesson-gap = Menangkap
lesson-gap-task = Kali ini petak berikutnya kosong. Tabur petak yang ditandai ke arah panah hijau.
lesson-gap-done = Kamu menepuk petak kosong itu, lalu menangkap seluruh isi lubang di baliknya.
lesson-gap-chain = Tangkapan berantai
lesson-gap-chain-task = Lihat baris lawan: kosong, isi, kosong, isi. Tabur petak yang ditandai ke arah sana.
lesson-gap-chain-done = Kamu terus menangkap selama masih ada lubang kosong yang disusul lubang berisi.
lesson-mandarin = Pejabat
lesson-mandarin-task = Batu besar itu pejabat. Tabur petak yang ditandai ke arah panah hijau untuk menangkap salah satunya.
lesson-mandarin-done = Pejabat bernilai sepuluh, dan warga yang menemaninya ikut tertangkap.
lesson-refill = Meminjam
lesson-refill-task = Wargamu tinggal satu, dan perolehanmu baru 3. Tabur warga itu, dan lihat apa yang terjadi.
lesson-refill-done = Jika petakmu kosong, kamu membayar lima untuk mengisinya. Kamu meminjam 2, yang dilunasi dengan tangkapan berikutnya.
lesson-empty-ends = Akhir permainan
lesson-empty-ends-task = Permainan usai jika kedua ujung kosong. Tangkap pejabat terakhir.
lesson-empty-ends-done = Tiap pemain menambahkan warga di petaknya sendiri, dan punyamu lebih banyak. Kamu siap bermain!

## Puzzles
puzzle-title = Teka-teki
puzzle-loading = Memuat teka-teki…
puzzle-not-loaded = Teka-teki gagal dimuat. { $cause }
puzzle-progress = { $n } dari { $all } terpecahkan
puzzle-streak = { $n } hari beruntun
puzzle-of-the-day = Teka-teki hari ini
puzzle-easy = Mudah
puzzle-medium = Sedang
puzzle-hard = Sulit
puzzle-numbered = Teka-teki { $n }
puzzle-your-move = Giliranmu
puzzle-win = Hanya satu lubang yang membuatmu menang. Temukan.
puzzle-gain = Satu lubang jauh lebih baik daripada yang lain. Temukan.
puzzle-take = Tangkap { count-seeds } dalam { $n } langkah.
puzzle-harvest = Panen { count-seeds } dalam { $n } langkah.
puzzle-bank = Masukkan { count-seeds } ke lumbungmu dalam { $n } langkah.
puzzle-go-on = Tepat. Teruskan!
puzzle-hint = Coba lubang yang ditandai, { $pit }.
puzzle-solved = Terpecahkan!
puzzle-won = Itu satu-satunya cara untuk menang.
puzzle-gained = Itu jelas cara yang terbaik.
puzzle-also-wins = Itu juga menang, tetapi ada lubang yang lebih baik lagi.
puzzle-good-try = Lumayan, tetapi ada yang lebih baik.
puzzle-next = Berikut
puzzle-for-you = Teka-teki untukmu
puzzle-for-you-about = Makin banyak terpecahkan, makin sulit.
puzzle-rated = Rating { $n }
puzzle-themes = Menurut tema
puzzle-all = Semua teka-teki

## The analysis board
analysis-title = Analisis
analysis-open = Analisis
analysis-show = Tampilkan
analysis-moves = Langkah
analysis-thinking = Berpikir…
analysis-engine = Saran
analysis-engine-off = Saran komputer dimatikan.
analysis-unseen = Keduanya memilih diam-diam. Nilai ini menganggap lawan menebak pilihannya.
analysis-best = Variasi terbaik
analysis-think-longer = Pikir lagi
analysis-stop = Berhenti: { $score }.
analysis-exact = { $you ->
    [true] Keunggulanmu di akhir, dengan langkah terbaik.
   *[false] Keunggulan { $name } di akhir, dengan langkah terbaik.
}
analysis-estimate = { $you ->
    [true] Perkiraan keunggulanmu di akhir.
   *[false] Perkiraan keunggulan { $name } di akhir.
}
analysis-chance = { $you ->
    [true] Peluangmu untuk menang.
   *[false] Peluang { $name } untuk menang.
}
analysis-pit-exact = Skor { $score }, terbukti.
analysis-pit-estimate = Skor sekitar { $score }.
analysis-pit-chance = Peluang menang: { $score }.
analysis-list = Langkah. Tombol panah kiri dan kanan menelusurinya, atas dan bawah mengganti variasi.
analysis-no-moves = Mainkan kedua sisi di papan. Tiap lubang menunjukkan berapa biji kamu akan unggul atau tertinggal di akhir.
analysis-no-moves-chance = Mainkan kedua sisi di papan. Tiap lubang menunjukkan peluang menangmu dengan arah terbaiknya.
analysis-annotate = Beri catatan
analysis-comment = Komentar
analysis-play = Main dari sini
analysis-promote = Jadikan utama
analysis-remove = { $n ->
    [1] Hapus langkah
   *[other] Hapus { $n } langkah
}
analysis-removed = { $n } langkah dihapus.
analysis-left-played = Ini sudah berbeda dari permainan aslinya. Yang asli tetap ada di Permainanku.
analysis-restore-played = Kembalikan
analysis-mistake = Kesalahan yang membuat rugi { count-seeds }
analysis-refused = Itu tidak bisa dimuat di papan analisis. { $cause }
analysis-failed = Komputer tidak bisa menganalisis. { $cause }
mark-title = Nilai langkah
mark-brilliant = Brilian
mark-good = Bagus
mark-interesting = Menarik
mark-dubious = Meragukan
mark-mistake = Keliru
mark-blunder = Blunder
tags-title = Rincian
tags-event = Acara
tags-site = Tempat
tags-date = Tanggal
tags-round = Babak
tags-annotator = Pengulas

## The explorer: what was played from this position in My games
explorer-title = Jelajah
explorer-about = Dari sisi pemain yang melangkah
explorer-move = Langkah
explorer-games = Main
explorer-results = Menang · seri · kalah
# The heading of a narrow column, with the move's exact score.
explorer-value = Nilai
explorer-none = Di Permainanku belum ada permainan yang berlanjut dari posisi ini.

## Playing a position out against the top level
playout-title = Tuntaskan
playout-against = Melawan level tertinggi
playout-about = Kamu akan diberi tahu jika langkahmu memperburuk hasil.
playout-win-gone = Kemenangan terlepas
playout-draw-gone = Hasil seri terlepas
playout-in-doubt = Itu bisa membuatmu kalah

## How a game should end for the player. The first three are proved, and the others are estimates.
outlook-win = Dengan langkah terbaik, kamu menang selisih { count-seeds }.
outlook-draw = Dengan langkah terbaik, hasilnya seri.
outlook-loss = Jika lawan main sempurna, kamu kalah selisih { count-seeds }.
outlook-ahead = Kamu mestinya menang selisih sekitar { count-seeds }.
outlook-close = Tampaknya akan ketat.
outlook-behind = Kamu mungkin kalah selisih sekitar { count-seeds }.

## Best move, for a game that is being played on a real board or in a chat
best-title = Langkah terbaik
best-barred = Main jujur: “Langkah terbaik” terbuka setelah permainan selesai.
best-how-many = Berapa biji isinya?
best-pit = { $you ->
    [true] Lubangmu nomor { $pit }
   *[false] Lubang { $pit } lawan
}
best-store = { $you ->
    [true] Lumbungmu
   *[false] Lumbung lawan
}
best-reserve = { $you ->
    [true] Stokmu
   *[false] Stok lawan
}
best-previous = Mundur
best-entered = Papan sudah lengkap
best-total = Biji: { $n } dari { $all }
best-mirrored = Kedua baris sama. Jika tidak, lanjutkan.
best-wrong-total = Totalnya { count-seeds }, padahal seharusnya { $n }.
best-too-many = Terlalu banyak angka. Papan ini perlu { $n }.
best-unclear = Pisahkan angka dengan spasi, dan tulis 0 untuk lubang kosong.
best-typed = Ketik atau tempel jumlah biji
best-typed-about = Ikuti urutan pada tombol angka: lubang dan lumbungmu, lalu milik lawan. Pisahkan dengan spasi atau koma.
best-play = Mainkan lubang { $pit }
best-step = { $n } dari { $all }
best-banks = Seluruh giliran ini memberimu { count-seeds }.
best-their-move = Apa langkah lawanmu?
best-their-move-about = Mainkan langkah itu di papan ini.
best-next-board = Papan baru

## The review
review-title = Ulasan
review-about = Komputer menelusuri permainan dan menunjukkan saat-saat yang menentukan.
review-start = Ulas permainan
review-working = Mengulas permainan…
review-done = Ketuk grafik atau langkah untuk melihat saat itu.
review-flawless = Tidak ditemukan langkah yang merugikan. Mainmu bagus!
review-costliest = Kesalahan terbesar
review-played = { $you ->
    [true] Langkah { $n }: kamu memainkan { $move }
   *[false] Langkah { $n }: { $name } memainkan { $move }
}
review-cost = Rugi { count-seeds }.
review-cost-about = Rugi sekitar { count-seeds }.
review-cost-chance = Peluang menang turun dari { $from } ke { $to }.
review-turned = Di sinilah keadaan berbalik.
review-missed = Ada yang lebih baik.
review-no-reason = Tidak ada alasan singkat. Baru terlihat jauh sesudahnya.
review-finest = Langkah terbaik permainan ini
review-finest-own = Langkah terbaikmu
review-walk = Perbaiki langkah
review-find = Cari yang lebih baik
walk-task = Tadi { $move } dimainkan di sini. Bisa lebih baik?
walk-found = Itu lebih baik!
walk-found-best = Itu langkah terbaik!
walk-found-good = Itu langkah bagus.
walk-show = Tunjukkan
walk-mistake = Kesalahannya: { $move }
walk-best = Langkah terbaik: { $move }
walk-see-why = Sekarang lihat akibat kesalahannya.
walk-misses = Langkah itu melewatkan peluang yang akan kamu lihat setelah ini.
review-try-again = Coba lagi dari sini
review-graph = Keunggulan sepanjang permainan: { $name }
review-ahead = { $you ->
    [true] Kamu unggul
   *[false] { $name } unggul
}
review-point = Jumlah langkah: { $n }. Keunggulan: { $score }
review-point-chance = Jumlah langkah: { $n }. Peluang menang: { $score }

## The position editor
editor-title = Susun posisi
editor-open = Susun
editor-tap = Ketuk lubang untuk
editor-add = Tambah biji
editor-remove = Ambil satu
editor-empty = Kosongkan
editor-tuzdyk = Tuzdyk
editor-house = Rumah
editor-mandarin = Pejabat
editor-store = Lumbung { $name }
editor-reserve = Stok { $name }
editor-end = Ujung setelah { $pit }
editor-mover = Giliran
editor-position = Posisi dalam teks
editor-clear = Kosongkan papan
editor-reset = Posisi awal
editor-total = Total { count-seeds }, paling banyak { $n }.
editor-over = Dalam posisi ini, permainan akan langsung usai.

## Import and export
export-title = Ekspor
export-text = Catatan permainan
export-save = Simpan berkas
export-copy = Salin
export-more = Di Permainanku, kamu bisa mengekspor satu koleksi, atau semuanya.
import-title = Impor
import-about = Tempelkan permainan, langkah, posisi, atau tautan teman, atau seret berkas ke sini. Oware Game Notation, catatan Togyzkumalak, dan permainan PlayStrategy bisa dibaca.
import-text = Permainan, langkah, atau posisi
import-assume = Jika jenisnya tidak disebut, anggap
import-open = Buka
import-file = Pilih berkas
import-working = Mengimpor…
import-unreadable = Berkas tidak bisa dibaca: { $cause }
import-at-line = Baris { $n }: { $cause }
import-too-large = Ukuran berkas paling besar { $n } MB.
import-too-many-games = Satu berkas memuat paling banyak { $n } permainan.
import-too-many-tags = Satu permainan punya paling banyak { $n } tag.
import-too-many-moves = Satu permainan memuat paling banyak { $n } langkah, termasuk variasi.
import-no-game = Tidak ada permainan, daftar langkah, atau posisi di dalamnya.
import-bad-tag = Tag dalam “{ $text }” tidak bisa dibaca. Tulis seperti [Nama "nilai"].
import-contradiction = Tag { $text } diberi dua nilai yang berbeda.
import-which-game = “{ $text }” adalah nama beberapa permainan. Ini yang mana?
import-numbers = Arti angka-angka ini tidak jelas. Lubang ditulis { $pits }, dan posisi ditulis seperti { $text }.
import-not-a-move = “{ $text }” bukan langkah. Komentar ditulis dalam kurung kurawal.
import-not-a-bao-move = “{ $text }” bukan langkah. Catatan ditulis setelah titik koma.
import-wrong-harvest = Langkah { $n }, { $text }, sebenarnya memanen { count-seeds }. Periksa langkah-langkah dan nama permainannya.
import-misfit = Langkah { $n }, { $text }, menurut aturan seharusnya { $played }. Periksa langkah-langkah sebelumnya.
import-unplayable = Langkah { $n }, { $text }, tidak bisa dimainkan. Periksa langkah-langkah sebelumnya.
import-no-direction = Langkah { $n }, { $text }, bisa ke dua arah. Tambahkan L (kiri) atau R (kanan).
import-out-of-order = Langkah { $n } tidak urut: ada langkah sebelumnya yang hilang atau terulang.
import-unpaired = Tanda kurung “{ $text }” tidak punya pasangan.
import-early-variation = Variasi harus ditulis setelah langkah yang digantikannya.
import-one-or-several = Baris-baris ini bisa berarti satu permainan atau beberapa. Gabungkan, atau akhiri tiap permainan dengan *.
import-not-text = Ini bukan teks biasa dengan pengodean yang bisa dibaca. Simpan sebagai teks UTF-8, lalu coba lagi.
import-not-a-backup = Ini JSON, tetapi bukan cadangan permainan ini.
import-backup-cut-off = Cadangannya terpotong. Salin atau unduh lagi.
import-backup-damaged = Cadangannya rusak. Pakai salinan yang belum diubah.
import-null-move = “--” melewati giliran, dan itu tidak boleh menurut aturan. Hapus rangkaian langkah itu, atau taruh dalam kurung kurawal.
import-markup = “{ $text }” adalah kode halaman web. Salin permainan seperti yang tampil di halaman, atau hapus kodenya.
import-diagram = Ada diagram papan di antara langkah-langkah. Hapus, atau taruh dalam kurung kurawal.
