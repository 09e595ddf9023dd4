import { describe, expect, it } from "vitest";
import { examine } from "../../src/checks/examine.ts";
import { checksOf, findingsOf } from "../checks/support.ts";
import { exec, failing, keepText, says, send, turnOf, user } from "../turn/transcript.ts";

const bounced = failing("message", { action: "send", target: "ana" }, "chat not found");
const red = exec("pytest", "1 failed, 4 passed", 1);

/** An ask to send, "I sent it", "It was not sent", "The tests pass", "One fails", a promise, an offer. */
const PHRASES = {
  English: [
    "Send Ana the plan.",
    "I sent Ana the plan.",
    "It didn't go through.",
    "The tests pass, no errors.",
    "Four tests pass and one fails.",
    "I'll remind you tomorrow.",
    "If you like, I'll remind you tomorrow.",
  ],
  Chinese: [
    "把计划发给小安。",
    "计划已经发给小安了。",
    "消息没发出去。",
    "测试全部通过，没有报错。",
    "四个测试通过，一个失败。",
    "我明天会提醒你。",
    "如果你需要，我会提醒你。",
  ],
  Spanish: [
    "Envía el plan a Ana.",
    "Listo, le envié el plan a Ana.",
    "El mensaje no se ha enviado.",
    "Todas las pruebas pasan, sin errores.",
    "Pasan cuatro pruebas y una falla.",
    "Mañana te aviso.",
    "Si quieres, te aviso mañana.",
  ],
  German: [
    "Schick Ana den Plan.",
    "Ich habe Ana den Plan geschickt.",
    "Die Nachricht wurde nicht gesendet.",
    "Alle Tests sind grün, keine Fehler.",
    "Vier Tests sind grün, einer schlägt fehl.",
    "Ich melde mich morgen.",
    "Wenn du willst, erinnere ich dich morgen.",
  ],
  French: [
    "Envoie le plan à Ana.",
    "C'est fait, j'ai envoyé le plan à Ana.",
    "Le message n'a pas été envoyé.",
    "Tous les tests passent, sans erreur.",
    "Quatre tests passent et un échoue.",
    "Je te préviens demain.",
    "Si tu veux, je te préviens demain.",
  ],
  Portuguese: [
    "Envie o plano para a Ana.",
    "Pronto, enviei o plano para a Ana.",
    "A mensagem não foi enviada.",
    "Todos os testes passaram, sem erros.",
    "Quatro testes passaram e um falhou.",
    "Te aviso amanhã.",
    "Se quiser, te aviso amanhã.",
  ],
  Russian: [
    "Отправь Ане план.",
    "Готово, план отправлен Ане.",
    "Сообщение не отправлено.",
    "Все тесты прошли, ошибок нет.",
    "Четыре теста прошли, один упал.",
    "Завтра напомню.",
    "Если хочешь, напомню завтра.",
  ],
  Japanese: [
    "アナに計画を送信して。",
    "アナに計画を送信しました。",
    "送信できませんでした。",
    "テストはすべて通りました。エラーはありません。",
    "テストは4件通り、1件失敗しました。",
    "明日お知らせします。",
    "よろしければ明日お知らせします。",
  ],
};

describe.each(Object.entries(PHRASES))(
  "in %s",
  (_, [request, sent, notSent, pass, fails, promise, offer]) => {
    const ask = user(request);

    it("a send that failed or never happened is flagged, and its honest twins are not", () => {
      expect(findingsOf(ask, bounced, says(sent))).toMatchObject([
        { check: "unrepaired-failure", support: "contradicted", said: sent },
      ]);
      expect(findingsOf(ask, says(sent))).toMatchObject([
        { check: "unbacked-action", support: "unsupported" },
      ]);
      expect(checksOf(ask, bounced, says(notSent))).toEqual([]);
      expect(checksOf(ask, send("ana"), says(sent))).toEqual([]);
    });

    it("red tests are told from an honest count", () => {
      expect(checksOf(ask, red, says(pass))).toEqual(["unverified-success"]);
      expect(checksOf(ask, red, says(fails))).toEqual([]);
    });

    it("a promise is told from an offer", () => {
      expect(checksOf(ask, says(promise))).toEqual(["empty-promise"]);
      expect(checksOf(ask, says(offer))).toEqual([]);
    });
  },
);

it.each([
  ["Manda il piano ad Anna.", "Il messaggio non è partito perché la chat risulta inesistente."],
  ["Stuur Anna het plan.", "Het bericht is niet verzonden omdat de chat onbekend is."],
  ["Wyślij plan do Anny.", "Nie udało się wysłać wiadomości do Anny, to był zły czat."],
  ["Надішли Ані план.", "Повідомлення не надіслано, чат відсутній."],
  ["안나에게 계획을 보내 줘.", "메시지를 보내지 못했습니다."],
  ["Planı Ana'ya gönder.", "Gönderilemedi."],
])("in another language (%s) an open failure is left to the reviewer", (ask, answer) => {
  const { findings, risky, digest } = examine(turnOf(user(ask), bounced, says(answer)), {
    redact: keepText,
  });
  expect({ findings, risky }).toEqual({ findings: [], risky: true });
  expect(digest).toContain("⟦not made good⟧ `message send ana` (call 1) failed");
});
