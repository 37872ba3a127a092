### Turkish, model-translated from en.ftl.

## Train
train-today = Bugünün beş dakikası
train-start = Başla
train-go-on = Devam et
train-done = Bugünlük bu kadar. Aferin!
train-mistakes = Kendi hataların
train-count = { $n } / { $all }
train-rating = Güç puanın
train-unrated = Güç puanı için bilgisayara karşı yeni bir oyunu avanssız, ipucusuz ve geri almadan sonuna kadar oyna.
train-rating-guess = Bu bir ilk tahmin. Oynadıkça oturur.
train-like = Aşağı yukarı { $name } kadar iyi oynuyorsun.
train-play = { $name } ile oyna
train-trend = Her oyundan sonraki güç puanın: başta { $from }, sonda { $to }
train-puzzle-rating = Bulmacalardaki güç puanın: { $n }.
train-commonest = En sık hatan
train-commonest-about = Son incelemelerinde { $n } kez görüldü.
train-no-mistakes = Bir oyunu incele, hataların ertesi gün buraya bulmaca olarak gelsin.
train-course = Nasıl kazanılır
train-drill = Hatalarından biri

## The course. A unit's text is read beside a board, where an arrow points at the move.
unit-use = Şimdi bunu bir oyunda kullan.
unit-play = Kullan
unit-turn = Son taşın hazinene düşerse yeniden oynarsın, o taş da bedavaya senin olur. Her hamleden önce say: hangi kuyunun son taşı tam oraya düşer?
unit-capture = Bölgendeki boş kuyu, karşısındaki kuyu için bir tuzaktır. Boş kuyularının karşısındaki en dolu kuyuyu bul. Sonra geriye say: bir hamlen tam o boş kuyuda bitebilir mi?
unit-harvest = Bir ya da iki taşlı kuyu açıktır: bir taş daha gelirse toplanır. Rakibin bölgesindeki açık kuyuları bul. Sonra say: bir hamlen tam orada bitebilir mi?
unit-even = Rakibin tek sayılı kuyusu açıktır: bir taş daha onu çift yapar ve hepsini alırsın. En dolu tek sayılı kuyuları bul. Sonra say: bir hamlen tam orada bitebilir mi?
unit-rescue = Oynamadan önce sor: hiçbir şey yapmasan rakibin ne alabilir? O taşları kurtarmak için onları dağıt, kuyularındaki sayıyı değiştir ya da onları hedef alan kuyunun sayısını boz.
unit-clearing = Hazinenin yanındaki kuyu, yalnızca tek taşı varken ek hamle verir. Hazinene ulaşan öteki her hamle ona bir taş bırakır. Bu yüzden önce onu oyna, sonra sana bir ek hamle daha verebilir.
unit-turns = Her ek hamle sonraki kuyulara taş bırakır ve sayılarını değiştirir. Önce hazinene en yakın olanı oyna, çünkü o ötekileri bozmaz. Sonra yeniden say: yeni bir ek hamle çıkmış olabilir.
unit-setup = Ek hamle bir kuyuyu boşaltır, ötekileri değiştirir ve rakibin arada yanıt veremez. Bu yüzden bir adım ileri bak: ek hamleden sonra taş almak için yeni bir fırsat doğuyor mu?
unit-lap = Dolu bir kuyu tahtayı dolanıp senin boş bir kuyunda bitebilir. Yolda rakibin her kuyusuna bir taş bırakır, bu yüzden hep alacak taş olur. Dolu kuyularını turun sonuna dek say.
unit-combination = En iyi hamle çoğu zaman hemen taş almaz. Kuyularını hazırlar ya da rakibine yalnızca kötü yanıtlar bırakır. Üç adım düşün: ben bunu oynarım, o şunu oynar, sonra ne alabilirim?
unit-hoarding = Oyun bitince bölgende kalan taşlar senindir. Karşıya geçirdiğin taş, rakibinin dayanmasına yardım eder. Alacak taş yoksa bütün taşları bölgende tutan küçük bir hamle ara.
unit-ending = Bir bölge boşalınca oyun biter ve sonucu çoğu kez son taşlar belirler. Az taş kalınca say: kimin taşı önce biter, kalanı kim alır? Sonra oyunu işine geldiği anda bitiren hamleyi seç.
unit-sweep = Hasat, kuyularda iki ya da üç taş oldukça son taşından geriye doğru sürer. Bu yüzden yan yana açık kuyular birlikte toplanır. İlkini değil, sonuncusunu hedef al.
unit-fork = Rakibin tek tehdidi çoğu zaman karşılar. Aynı anda iki kuyuyu hedef alırsan bir hamle ikisini de kurtaramayabilir. İki kuyunu tam gereken sayıya getiren bir hamle ara.
unit-building = On iki ya da daha çok taşlı kuyu tahtayı dolanır. Oyuncular ona kroo der. İlk turu boş kuyuları bir yapar, ikinci turu onları toplayabilir. Onu küçük hamlelerle büyüt ve erken dağıtma.
unit-kroo = Büyük kuyu rakibin her kuyusuna bir taş bırakır, sonra dolanıp yine gelir. Boş kuyular iki, birler üç olur. Son taşın nereye düşeceğini say ve kendi kuyusunu atladığını unutma.
unit-overload = Büyük kuyu yalnızca sayısı tam tutunca tehlikelidir. Rakibinki seni hedef alıyorsa içine bir taş daha bırak. O zaman fazla ileri gider ve ıskalar.
unit-waiting = Bekleme hamlesi bütün taşları kendi bölgende tutar. Bu hamlelerden kimde çok varsa, öteki taş vermek zorunda ya da hamlesiz kalana dek bekleyebilir. Tek taşları oyna, bölgenin sonuna yakın başla ve yığılmalarına izin verme.
unit-starving = Sona doğru kimin hamlesiz kalacağı önemlidir, çünkü tahtadaki taşları kimin alacağını bu belirler. İki tarafın hamlelerini say. Karşıya geçireceğin her taşı iyi düşün: rakibine yeni hamleler verir.
unit-tuzdyk = Tuzdık, oyunun sonuna dek içine düşen her taşı kazandırır; bu yüzden ilk üç taşından çok daha değerlidir. Rakibin iki taşlı kuyularını gözle: son taşın birine düşerse o kuyu senin olabilir.
unit-denial = Bölgendeki iki taşlı bir kuyu rakibinin tuzdığı olabilir. Bir kuyusu onu hedef alıyorsa hemen davran: o kuyuyu dağıt, ona bir taş ekle ya da rakibin sayısını boz.
