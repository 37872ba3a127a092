### Indonesian, model-translated from en.ftl.

## Train
train-today = Lima menit hari ini
train-start = Mulai
train-go-on = Lanjut
train-done = Cukup untuk hari ini. Bagus!
train-mistakes = Kesalahanmu sendiri
train-count = { $n } dari { $all }
train-rating = Ratingmu
train-unrated = Untuk mendapat rating, mainkan permainan baru melawan komputer sampai selesai, tanpa modal awal, kiat, atau mengurungkan langkah.
train-rating-guess = Ini perkiraan awal. Makin sering main, makin tepat.
train-like = Mainmu kira-kira sebaik { $name }.
train-play = Lawan { $name }
train-trend = Ratingmu setelah tiap permainan, dari { $from } ke { $to }
train-puzzle-rating = Rating teka-tekimu { $n }.
train-commonest = Kesalahanmu yang tersering
train-commonest-about = Muncul { $n } kali dalam ulasan-ulasan terakhirmu.
train-no-mistakes = Ulas permainan, dan kesalahanmu akan muncul di sini sebagai teka-teki keesokan harinya.
train-course = Cara menang
train-drill = Salah satu kesalahanmu

## The course. A unit's text is read beside a board, where an arrow points at the move.
unit-use = Sekarang pakai dalam permainan.
unit-play = Pakai
unit-turn = Jika biji terakhir masuk lumbungmu, kamu jalan lagi, dan biji itu kamu dapat cuma-cuma. Sebelum melangkah, hitung: dari lubang mana biji terakhirmu jatuh tepat di sana?
unit-capture = Lubang kosong di sisimu adalah perangkap bagi lubang di seberangnya. Cari lubang terpenuh di seberang lubang kosongmu. Lalu hitung mundur: adakah lubangmu yang berakhir tepat di lubang kosong itu?
unit-harvest = Lubang berisi satu atau dua biji itu rawan: tambah satu, jadilah panen. Cari lubang rawan di baris lawan. Lalu hitung: adakah lubangmu yang berakhir tepat di sana?
unit-even = Lubang ganjil di baris lawan itu rawan: tambah satu biji jadi genap, dan semuanya untukmu. Cari lubang ganjil yang terpenuh. Lalu hitung: adakah lubangmu yang berakhir tepat di sana?
unit-rescue = Sebelum melangkah, pikirkan apa yang bisa diambil lawan jika kamu diam saja. Untuk menyelamatkan biji itu, taburkan, ubah isi lubangnya, atau kacaukan hitungan lubang yang mengincarnya.
unit-clearing = Lubang di samping lumbungmu membuatmu jalan lagi hanya saat isinya satu biji. Tiap langkah lain yang sampai ke lumbung menambah isinya. Jadi mainkan lebih dulu, agar nanti kamu bisa jalan lagi dari sana.
unit-turns = Tiap langkah untuk jalan lagi menambah isi lubang-lubang sesudahnya. Mainkan dulu lubang yang terdekat dengan lumbungmu, sebab yang lain tidak berubah. Lalu hitung ulang: mungkin ada kesempatan baru untuk jalan lagi.
unit-setup = Saat kamu jalan lagi, satu lubang sudah kosong dan yang lain berubah, tetapi lawan belum bisa membalas. Jadi lihat selangkah lebih jauh: setelah itu, adakah tangkapan yang tadi belum ada?
unit-lap = Lubang yang penuh bisa mengelilingi papan dan berakhir di lubangmu yang kosong. Tiap lubang lawan kebagian satu biji, jadi selalu ada yang bisa ditangkap. Hitung lubang-lubang penuhmu sampai satu putaran.
unit-combination = Langkah terbaik sering belum mengambil apa-apa. Langkah itu menyiapkan hitunganmu, atau hanya menyisakan balasan buruk bagi lawan. Pikirkan tiga langkah: aku main di sini, dia membalas di sana, lalu apa yang bisa kuambil?
unit-hoarding = Saat permainan usai, sisa biji di barismu menjadi milikmu. Biji yang kamu kirim ke seberang membantu lawan terus bermain. Jika tidak ada yang bisa ditangkap, cari langkah kecil yang menahan semua biji di sisimu.
unit-ending = Permainan usai jika satu baris kosong, dan biji-biji terakhir sering menentukan. Saat biji tinggal sedikit, hitung siapa yang habis lebih dulu dan siapa yang mendapat sisanya. Lalu pilih langkah yang mengakhiri permainan di saat yang baik bagimu.
unit-sweep = Panen berjalan mundur dari biji terakhirmu, selama lubangnya berisi dua atau tiga. Jadi lubang rawan yang berjajar terpanen bersama. Incar yang terakhir, bukan yang pertama.
unit-fork = Lawan biasanya bisa menjawab satu ancaman. Incar dua lubang sekaligus, dan satu langkah belum tentu menyelamatkan keduanya. Cari langkah yang membuat isi dua lubangmu pas.
unit-building = Lubang berisi dua belas atau lebih mengelilingi seluruh papan. Namanya kroo. Putaran pertama mengisi lubang kosong dengan satu biji, dan putaran kedua bisa memanennya. Tambah isinya dengan langkah kecil, dan jangan buru-buru menaburnya.
unit-kroo = Lubang besar menjatuhkan satu biji di tiap lubang lawan, lalu datang sekali lagi. Yang kosong jadi dua, dan yang satu jadi tiga. Hitung di mana biji terakhirnya jatuh, dan ingat bahwa lubang asalnya dilompati.
unit-overload = Lubang besar hanya berbahaya jika isinya pas. Jika lubang besar lawan mengincarmu, jatuhkan satu biji lagi ke sana. Taburannya jadi terlalu jauh, dan meleset.
unit-waiting = Langkah tunggu menahan semua bijinya di barismu sendiri. Yang punya lebih banyak langkah tunggu bisa menunggu, sampai lawannya terpaksa memberi biji atau kehabisan. Jalankan biji tunggal, mulai dari dekat akhir barismu, dan jangan biarkan menumpuk.
unit-starving = Menjelang akhir, siapa yang kehabisan langkah menentukan siapa yang mendapat biji di papan. Hitung langkah tiap pihak. Pikir dua kali sebelum mengirim biji ke seberang: langkah lawan jadi bertambah.
unit-tuzdyk = Tuzdyk mendapat tiap biji yang jatuh ke dalamnya sampai permainan usai, jadi nilainya jauh lebih dari tiga biji pertama. Awasi lubang lawan yang berisi dua: jika biji terakhirmu jatuh di sana, lubang itu bisa jadi milikmu.
unit-denial = Lubang berisi dua di barismu bisa menjadi tuzdyk lawan. Jika ada lubang lawan yang mengincarnya, segera bertindak: tabur kedua biji itu, tambahkan satu biji, atau kacaukan hitungan lawan.
