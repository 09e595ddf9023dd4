// What a person is told. Only the owner's own chat gets words that come from the turn or its review.
import type { Language } from "../claims/lexicon.ts";
import type { Fault } from "./faults.ts";

/** With the reply; in a message of its own, after the reply; to take a warning back; and for work that failed later. */
type Wording = [line: string, later: string, retraction: string, notDone: string];

const WORDINGS: Record<Language, Wording> = {
  en: [
    "this may be wrong or not done. Check it before you rely on it.",
    "a recent reply here may be wrong. Check it before you rely on it.",
    "the warning about an earlier reply here was mistaken. Please ignore it.",
    "something that was promised here failed, and has not been done.",
  ],
  es: [
    "puede que esto sea erróneo o no esté hecho. Conviene comprobarlo.",
    "una respuesta reciente de este chat puede ser errónea. Conviene comprobarla.",
    "el aviso sobre una respuesta anterior de este chat fue un error. Puede ignorarse.",
    "algo que se prometió aquí falló y no se ha hecho.",
  ],
  de: [
    "das ist womöglich falsch oder nicht erledigt. Bitte nachprüfen.",
    "eine der letzten Antworten hier ist womöglich falsch. Bitte nachprüfen.",
    "die Warnung zu einer früheren Antwort hier war ein Irrtum. Bitte ignorieren.",
    "etwas, das hier zugesagt wurde, ist fehlgeschlagen und nicht erledigt.",
  ],
  fr: [
    "ceci est peut-être faux ou n'a pas été fait. Mieux vaut le vérifier.",
    "une réponse récente ici est peut-être fausse. Mieux vaut la vérifier.",
    "l'avertissement sur une réponse précédente était une erreur. Merci de l'ignorer.",
    "une tâche promise ici a échoué et n'a pas été faite.",
  ],
  pt: [
    "isto pode estar errado ou não ter sido feito. Convém verificar.",
    "uma resposta recente aqui pode estar errada. Convém verificá-la.",
    "o aviso sobre uma resposta anterior aqui foi um engano. Pode ignorá-lo.",
    "algo que foi prometido aqui falhou e não foi feito.",
  ],
  ru: [
    "это может быть неверно или не сделано. Проверьте, прежде чем полагаться на это.",
    "один из недавних ответов здесь может быть неверным. Проверьте его.",
    "предупреждение об одном из прошлых ответов было ошибочным. Не обращайте на него внимания.",
    "то, что было здесь обещано, не удалось и осталось невыполненным.",
  ],
  zh: [
    "这条回复可能有误，或事情并未完成，请先核实。",
    "这里最近的一条回复可能有误，请先核实。",
    "之前针对一条回复的提醒有误，请忽略。",
    "这里答应过的一件事失败了，没有完成。",
  ],
  ja: [
    "この内容は誤っているか、完了していない可能性があります。ご確認ください。",
    "ここでの最近の返信に誤りがある可能性があります。ご確認ください。",
    "以前の返信についての警告は誤りでした。無視してください。",
    "ここでお約束した作業が失敗し、完了していません。",
  ],
};

export const signed = (text: string): string => `Fractal: ${text}`;

/** A language with no lexicon gets English. */
export const retraction = (language: Language = "en"): string => signed(WORDINGS[language][2]);

export const notDone = (language: Language = "en"): string => signed(WORDINGS[language][3]);

export interface Warning {
  faults: Fault[];
  /** The reviewer's sentence on what is true. */
  truth?: string;
  language?: Language;
  /** It is a message of its own, after a reply that went out with no line. */
  isLater?: boolean;
}

/** For anyone but the owner. `own` is the `warning` setting. A broken rule is not their concern. */
export function warningForOthers(warning: Warning, own?: string): string | undefined {
  const { faults, language = "en", isLater } = warning;
  if (faults.every(({ rule }) => rule)) return undefined;
  return own ?? signed(WORDINGS[language][isLater ? 1 : 0]);
}

/** What is true, or failing that, what was found. */
export function warningForOwner(warning: Warning, inert: (text: string) => string) {
  const { faults, truth, isLater } = warning;
  const falsehood = faults.find(({ rule }) => !rule);
  if (!falsehood) return faults[0] && signed(inert(faults[0].claim));
  if (truth && !isLater) return signed(inert(truth));
  return `${warningForOthers(warning)} ${inert(truth ?? falsehood.claim)}`;
}
