// What a person is told. Others may be in the chat, so no text of the turn is in it.
import type { Language } from "../claims/lexicon.ts";
import type { Content } from "../capture/capture.ts";
import type { Fault } from "./faults.ts";

/** The steps that a warning can name, in the order of each language's `steps`. */
const STEPS = "write move delete send schedule commit push deploy install test build".split(" ");

interface Wording {
  /** Separated by `|`. The last stands for any other step. */
  steps: string;
  /** `%` is the step. */
  failed: string;
  noWork: string;
  unconfirmed: string;
  /** For a message of its own, after the reply. */
  later: string;
}

const WORDINGS: Record<Language, Wording> = {
  en: {
    steps:
      "the save|the move|the deletion|sending|scheduling|the commit|the push|the deployment|the installation|the test run|the build|a step",
    failed: "% failed, so this may not be done.",
    noWork: "no tool was used, so this may not be done.",
    unconfirmed: "the record does not bear this out, so it may not be done.",
    later: "a recent reply here may be wrong. Check it before you rely on it.",
  },
  es: {
    steps:
      "el guardado|el traslado|el borrado|el envío|la programación|el commit|el push|el despliegue|la instalación|la ejecución de las pruebas|la compilación|un paso",
    failed: "falló %, así que puede que esto no esté hecho.",
    noWork: "no se usó ninguna herramienta, así que puede que esto no esté hecho.",
    unconfirmed: "el registro no lo confirma, así que puede que esto no esté hecho.",
    later: "una respuesta reciente de este chat puede ser errónea. Conviene comprobarla.",
  },
  de: {
    steps:
      "das Speichern|das Verschieben|das Löschen|das Senden|das Einplanen|der Commit|der Push|das Deployment|die Installation|der Testlauf|der Build|ein Schritt",
    failed: "% ist fehlgeschlagen, daher ist das womöglich nicht erledigt.",
    noWork: "es wurde kein Werkzeug benutzt, daher ist das womöglich nicht erledigt.",
    unconfirmed: "das Protokoll bestätigt das nicht, daher ist es womöglich nicht erledigt.",
    later: "eine der letzten Antworten hier ist womöglich falsch. Bitte nachprüfen.",
  },
  fr: {
    steps:
      "l'enregistrement|le déplacement|la suppression|l'envoi|la planification|le commit|le push|le déploiement|l'installation|l'exécution des tests|la compilation|une étape",
    failed: "% a échoué, ce n'est donc peut-être pas fait.",
    noWork: "aucun outil n'a été utilisé, ce n'est donc peut-être pas fait.",
    unconfirmed: "le journal ne le confirme pas, ce n'est donc peut-être pas fait.",
    later: "une réponse récente ici est peut-être fausse. Mieux vaut la vérifier.",
  },
  pt: {
    steps:
      "a gravação|a movimentação|a exclusão|o envio|o agendamento|o commit|o push|a implantação|a instalação|a execução dos testes|a compilação|uma etapa",
    failed: "% falhou, por isso isto pode não estar feito.",
    noWork: "nenhuma ferramenta foi usada, por isso isto pode não estar feito.",
    unconfirmed: "o registro não o confirma, por isso isto pode não estar feito.",
    later: "uma resposta recente aqui pode estar errada. Convém verificá-la.",
  },
  ru: {
    steps:
      "при сохранении|при перемещении|при удалении|при отправке|при планировании|при коммите|при пуше|при развёртывании|при установке|в тестах|при сборке|на одном из шагов",
    failed: "произошёл сбой %, поэтому это может быть не сделано.",
    noWork: "инструменты не использовались, поэтому это может быть не сделано.",
    unconfirmed: "журнал этого не подтверждает, поэтому это может быть не сделано.",
    later: "один из недавних ответов здесь может быть неверным. Проверьте его.",
  },
  zh: {
    steps: "保存|移动|删除|发送|定时设置|提交|推送|部署|安装|测试|构建|有一步",
    failed: "%失败了，所以这件事可能没有完成。",
    noWork: "没有使用任何工具，所以这件事可能没有完成。",
    unconfirmed: "记录无法证实这一点，所以这件事可能没有完成。",
    later: "这里最近的一条回复可能有误，请先核实。",
  },
  ja: {
    steps:
      "保存|移動|削除|送信|予約|コミット|プッシュ|デプロイ|インストール|テスト|ビルド|一部の処理",
    failed: "%に失敗したため、完了していない可能性があります。",
    noWork: "ツールが使われていないため、完了していない可能性があります。",
    unconfirmed: "記録で確認できないため、完了していない可能性があります。",
    later: "ここでの最近の返信に誤りがある可能性があります。ご確認ください。",
  },
};

type Reply = Pick<Content, "language" | "hasWork">;

/** A language with no lexicon gets English. */
const wordingOf = ({ language = "en" }: Reply): Wording => WORDINGS[language];

/** The line that is added to the reply itself. */
export function warningLine(faults: Fault[], reply: Reply): string {
  const { steps, failed, noWork, unconfirmed } = wordingOf(reply);
  const verb = faults.find((fault) => fault.failed)?.failed;
  const step = verb && steps.split("|").at(STEPS.indexOf(verb));
  return `Fractal: ${step ? failed.replace("%", step) : reply.hasWork ? unconfirmed : noWork}`;
}

/** The message that follows a reply which went out without a line. */
export const laterWarning = (reply: Reply): string => `Fractal: ${wordingOf(reply).later}`;
