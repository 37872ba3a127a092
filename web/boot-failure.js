// What a player reads when the wasm, which holds all other words, has not started.

import { Failure, messageOf } from "./failure.js";

/** @type {Record<string, { download: string, run: string, retry: string }>} */
const WORDS = {
  de: {
    download: "Das Spiel ließ sich nicht laden. Prüfe deine Verbindung.",
    run: "Das Spiel ließ sich in diesem Browser nicht starten.",
    retry: "Erneut versuchen",
  },
  en: {
    download: "The game could not be downloaded. Check your connection.",
    run: "The game could not start in this browser.",
    retry: "Try again",
  },
  es: {
    download: "No se pudo descargar el juego. Comprueba tu conexión.",
    run: "El juego no pudo iniciarse en este navegador.",
    retry: "Reintentar",
  },
  fr: {
    download: "Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion.",
    run: "Le jeu n’a pas pu démarrer dans ce navigateur.",
    retry: "Réessayer",
  },
  id: {
    download: "Permainan tidak dapat diunduh. Periksa koneksimu.",
    run: "Permainan tidak dapat dijalankan di browser ini.",
    retry: "Coba lagi",
  },
  kk: {
    download: "Ойын жүктелмеді. Байланысты тексеріңіз.",
    run: "Ойын бұл браузерде іске қосылмады.",
    retry: "Қайталау",
  },
  pt: {
    download: "Não foi possível carregar o jogo. Verifique a sua conexão.",
    run: "Não foi possível iniciar o jogo neste navegador.",
    retry: "Tentar de novo",
  },
  ru: {
    download: "Не удалось загрузить игру. Проверьте подключение.",
    run: "Игра не запустилась в этом браузере.",
    retry: "Повторить",
  },
  sw: {
    download: "Mchezo haukuweza kupakuliwa. Angalia muunganisho wako.",
    run: "Mchezo haukuweza kuanza katika kivinjari hiki.",
    retry: "Jaribu tena",
  },
  tr: {
    download: "Oyun indirilemedi. Bağlantını kontrol et.",
    run: "Oyun bu tarayıcıda başlatılamadı.",
    retry: "Yeniden dene",
  },
  vi: {
    download: "Không tải được trò chơi. Hãy kiểm tra kết nối mạng.",
    run: "Trò chơi không chạy được trên trình duyệt này.",
    retry: "Thử lại",
  },
};

/** @type {(tag: string, properties: Partial<HTMLElement>) => HTMLElement} */
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 * @param {() => void} startAgain
 */
export function showBootFailure(root, error, startAgain) {
  const lang = navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => tag in WORDS) ?? "en";
  const kind = error instanceof Failure ? error.kind : "broken";
  const isOffline = kind === "network" || kind === "timeout";
  const before = [...root.childNodes];

  // A reload finds the site's current files, but offline it would leave only the browser's error page.
  function retry() {
    root.replaceChildren(...before);
    if (isOffline) startAgain();
    else location.reload();
  }

  const alert = create("div", { className: "boot", lang });
  alert.setAttribute("role", "alert");
  alert.append(
    create("p", { textContent: WORDS[lang][isOffline || kind === "missing" ? "download" : "run"] }),
    create("button", { textContent: WORDS[lang].retry, onclick: retry }),
    create("small", { textContent: messageOf(error), lang: "en" }),
  );
  root.replaceChildren(alert);
}
