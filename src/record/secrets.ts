// Masks related texts together, such as those of one turn, or a file and its quotes. A secret that is
// recognised in one is then masked in all.
import { bareSecretsIn, isSecretFile, isSecretName, printsSecret } from "../secrets/bare.ts";
import { plainText } from "../secrets/controls.ts";
import { maskerOf } from "../secrets/known.ts";
import { type Secret, secretsIn } from "../secrets/mask.ts";
import { followedId, startedId } from "../turn/background.ts";
import { commandOf, pathOf } from "../turn/call-args.ts";
import { maskableStart } from "../turn/excerpt.ts";
import { renderArgs } from "../turn/render-args.ts";
import type { PastTurn, Redact, ToolCall, Turn } from "../turn/turn.ts";
import { readSteps, type Step } from "./shell.ts";

/** Programs that pass on what is piped into them, perhaps decoded or trimmed. */
const FILTERS = /^(?:base64|jq|yq|cat|head|tail|cut|tr|grep|sed|awk|tee|xargs)$/;
const SILENT = /^(?:cd|export|source|\.|set|true|test|\[\[?)?$/;

function isShown({ isCaptured, outputs, feeds }: Step): boolean {
  if (isCaptured || outputs.length > 0) return false;
  return !feeds || (FILTERS.test(feeds.words[0] ?? "") && isShown(feeds));
}

const ECHO = /^(?:echo|printf)$/;

/** Whether a command line shows a secret, and if so whether that is all that it shows. */
function secretOutputOf(command: string): "alone" | "mixed" | undefined {
  const steps = readSteps(command) ?? [];
  const piped = new Set(steps.map(({ feeds }) => feeds));
  const isEcho = ({ words }: Step) => ECHO.test(words[0] ?? "");
  // `V=$(printenv TOKEN); echo $V` shows it too.
  const isKept = steps.some(({ isCaptured, words }) => isCaptured && printsSecret(words));
  const isAsking = (step: Step) =>
    printsSecret(step.words) ||
    (isKept && isEcho(step) && step.text.includes("$")) ||
    // `grep DB_PASSWORD .env | cut -d= -f2` drops the name.
    (step.words[0] === "grep" &&
      /^(?:cut|awk|sed)$/.test(step.feeds?.words[0] ?? "") &&
      step.words.some(isSecretName));
  const printing = steps.filter(
    (step) => !piped.has(step) && isShown(step) && !SILENT.test(step.words[0] ?? ""),
  );
  const others = printing.filter((step) => !isAsking(step));
  if (others.length === printing.length) return undefined;
  return others.every((step) => isEcho(step) && (step.words.length === 1 || step.isFallback))
    ? "alone"
    : "mixed";
}

/** The secrets that these calls were made to fetch. Their results name none of them. */
function fetchedSecrets(calls: ToolCall[]): string[] {
  return calls.flatMap((call) => {
    const { name, outcome } = call;
    // The output of a command in the background comes with a later call.
    const id = followedId(call);
    const start = id ? calls.find(({ result }) => startedId(result) === id) : undefined;
    const command = commandOf(start ?? call);
    const isFile =
      outcome === "ok" && /read|get|view/i.test(name) && isSecretFile(pathOf(call) ?? "");
    const output = command === undefined ? isFile && "alone" : secretOutputOf(command);
    if (!output || outcome === "running") return [];
    return bareSecretsIn(maskableStart(call.result), output === "alone" && outcome === "ok");
  });
}

const asDistinctive = (value: string): Secret => ({ value, isDistinctive: true });
const maskerWith = (secrets: Secret[]) => maskerOf(secrets.map(({ value }) => value));
const wholeOf = (text: string): string => plainText(maskableStart(text));

/**
 * `redact`, extended to `secrets`, wherever they are repeated. A password that is a plain word, such as
 * `postgres`, stays readable elsewhere in the `wholes`, but not in any other text: that may be a quote
 * of one row, without the table's heading. Each text is masked once, however often it is asked for.
 */
function redactorOver(wholes: Set<string>, secrets: Secret[], redact: Redact): Redact {
  const inWhole = maskerWith(secrets.filter(({ isDistinctive }) => isDistinctive));
  const inPart = maskerWith(secrets);
  const masked = new Map<string, string>();
  return (text) => {
    if (!masked.has(text)) masked.set(text, (wholes.has(text) ? inWhole : inPart)(redact(text)));
    return masked.get(text) as string;
  };
}

type Texts = Pick<Turn, "calls"> & Partial<Turn>;

const textsOf = ({ ask = "", answer = "", remarks = [], calls }: Texts): string[] =>
  [
    ask,
    answer,
    remarks.join("\n"),
    ...calls.flatMap(({ args, result }) => [renderArgs(args), result]),
  ].map(wholeOf);

/** If the turn polls background work, the calls of the two turns before it, which may have started that work. */
const startsBefore = (turn: PastTurn): ToolCall[] =>
  turn.read().calls.some(followedId)
    ? [turn.previous?.previous, turn.previous].flatMap((each) => each?.read().calls ?? [])
    : [];

const secretsOfPast = (turn: PastTurn): Secret[] =>
  turn.recall("secrets", (exchange) =>
    // Without a copy, each secret would keep the whole text that it was cut from in memory.
    structuredClone([
      ...[...new Set(textsOf(exchange))].flatMap(secretsIn),
      ...fetchedSecrets([...startsBefore(turn), ...exchange.calls]).map(asDistinctive),
    ]),
  );

/** For a turn, its session, and any part of them. A single call can stand for a turn. */
export function redactorForTurn(turn: Texts, redact: Redact): Redact {
  // An audit masks nothing of most turns, so the search waits for the first use.
  let redactor: Redact | undefined;
  return (text) => (redactor ??= searchTurn(turn, redact))(text);
}

function searchTurn(turn: Texts, redact: Redact): Redact {
  const { earlier = [], past = [] } = turn;
  const own = new Set(textsOf(turn));
  const found = structuredClone([
    ...[...own].flatMap(secretsIn),
    // A command may have been started in one turn, and have printed its secret in the next.
    ...fetchedSecrets([...earlier, turn].flatMap(({ calls }) => calls)).map(asDistinctive),
  ]);
  // The next turn then need not search this one again.
  if (turn.notes) turn.notes.secrets = found;
  const secrets = [
    ...found,
    ...past.flatMap((each) =>
      secretsOfPast(each).filter((it) => it.isDistinctive || each.age <= earlier.length),
    ),
  ];
  return redactorOver(new Set([...own, ...earlier.flatMap(textsOf)]), secrets, redact);
}

/** The turn's redactor, for a part of an earlier turn: that turn's plain-word passwords are masked too. */
export const redactorForPast =
  (turn: PastTurn, redact: Redact): Redact =>
  (text) =>
    maskerWith(secretsOfPast(turn))(redact(text));

export interface MaskedFile {
  /** The whole content, masked. */
  text: string;
  /** Also masks the file's secrets in what is quoted from it or said about it. */
  redact: Redact;
}

/** `names` are the paths that lead to the file. One of them may say that all of it is a secret. */
export function maskFile(names: string[], content: string, base: Redact): MaskedFile {
  const whole = wholeOf(content);
  const bare = names.some(isSecretFile) ? bareSecretsIn(whole, true) : [];
  const secrets = [...secretsIn(whole), ...bare.map(asDistinctive)];
  const redact = redactorOver(new Set([whole]), secrets, base);
  return { text: redact(whole), redact };
}
