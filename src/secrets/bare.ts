// A secret with no name beside it: all that a file holds, or all that a command prints.
import { plainText } from "./controls.ts";
import { kindOf, NAME } from "./names.ts";
import { isHarmless, standsOut } from "./values.ts";

/** Commands that print a secret from a vault, a keychain or a login. */
const READS_VAULT = new RegExp(
  String.raw`(?:^| )(?:${[
    "aws .*(?:ssm get-parameter|get-secret-value|get-login-password)",
    "az .*(?:keyvault secret show|get-access-token)",
    "gcloud .*(?:secrets versions access|print-\\w+-token)",
    "(?:kubectl|oc) .*(?:get secrets?[ /].*(?:(?:-o|--output)[ =]?(?:json|yaml|go-)|--template)|create token)",
    "(?:vault|bao) (?:kv get|read|print token)",
    "(?:gh|glab|heroku|fly) auth[ :]token",
    "op (?:read|item get)|bw get|(?:go)?pass show|doppler secrets get|secret-tool lookup",
    "security find-\\w+-password",
  ].join("|")})`,
);
/** Commands that print the variable or the setting that they name. */
const READS_NAME = /(?:^| )(?:printenv|config[ :]get|config --get|output -raw|[jy]q(?: -r)?) (\S+)/;
const ECHOES = /^(?:echo|printf) /;
/** A variable's value, unlike its length (`${#X}`) or a word in its place (`${X:+set}`). */
const VARIABLE = /\$\{?(?:env:)?(\w+)\b(?!:?\+)/g;
const PRINTS_FILE = /(?:^| )(?:cat|head|tail|base64) (.+)/;
/** The field in which a vault gives the secret, as JSON, as YAML or in a table. */
const VALUE_FIELD =
  /"(?:value|SecretString)": ?"((?:[^"\\]|\\.)+)"|^[ |]{0,20}(?:Value|SecretString)(?:: | {1,40}\| {1,4})([^\s|][^|\n]*)/gim;
/** What the host writes for a command that printed nothing, which a reviewer must see. */
const NO_OUTPUT = /^\(no output\)$/i;
const MAX_LABELLED_WORDS = 4;
/** The program and its first arguments say enough, and the patterns are slow on a long line. */
const MAX_COMMAND_CHARS = 400;

/** Whether a name such as `STRIPE_SECRET` is that of a secret, and not of its file or its owner. */
export function isSecretName(name: string): boolean {
  return [...name.matchAll(new RegExp(NAME))].some((match) => {
    const kind = kindOf(match, name);
    // `PWD` is a directory, and `KEY` alone could be anything.
    if (kind === "key") return /[_.-]key$/i.test(name);
    return name !== "PWD" && (kind === "password" || kind === "token");
  });
}

/** Whether the file holds a secret and nothing else, as `/run/secrets/db` and `api_token.txt` do. */
export function isSecretFile(file: string): boolean {
  const [name = "", ...folders] = file.split(/[\\/]/).reverse();
  if (/\.(?:secret|token|key|pass|password)$/.test(name)) return true;
  const stem = name.replace(/(?:\.\w+)?\.txt$/, "");
  // Any other ending is that of code or of settings, which name their secrets.
  return !/.\./.test(stem) && (isSecretName(stem) || folders.some(isSecretFolder));
}
const isSecretFolder = (name: string): boolean => /^\.?secrets$/.test(name);

/** Whether a simple command, given as its words, prints a secret. */
export function printsSecret(words: string[]): boolean {
  const line = words.join(" ").slice(0, MAX_COMMAND_CHARS);
  const argumentsOf = (pattern: RegExp) => pattern.exec(line)?.[1]?.split(" ") ?? [];
  const variables = ECHOES.test(line) ? [...line.matchAll(VARIABLE)] : [];
  return (
    READS_VAULT.test(line) ||
    argumentsOf(READS_NAME).some(isSecretName) ||
    argumentsOf(PRINTS_FILE).some(isSecretFile) ||
    variables.some(([, name = ""]) => isSecretName(name))
  );
}

/**
 * The secrets in a text that was asked for as one. If it `isAlone`, any word that has a line to itself is
 * one. Otherwise other commands printed there too, and only a word that looks like a secret is taken.
 */
export function bareSecretsIn(output: string, isAlone: boolean): string[] {
  const text = plainText(output).trim();
  if (NO_OUTPUT.test(text)) return [];
  const fields = [...text.matchAll(VALUE_FIELD)].map(
    ([, json, other]) => json ?? other?.trim() ?? "",
  );
  // A plain parameter of AWS is no secret, and a Kubernetes Secret is masked by its form.
  if (/"Type": ?"String"|^kind: Secret$/m.test(text) && !text.includes("SecureString")) return [];
  if (fields.length > 0) return fields;
  const unquoted = (part: string) => part.trim().replace(/^["']|["'],?$/g, "");
  const lines = text.split("\n").map(unquoted);
  // One line may be a passphrase, unless it reads like a program's message.
  const whole = lines.filter(
    (line) => (lines.length === 1 && !line.includes(": ")) || /^(?=\S*[\p{L}\d])\S+$/u.test(line),
  );
  const words = lines
    .map((line) => line.split(/\s+/))
    .filter(({ length }) => isAlone || length <= MAX_LABELLED_WORDS)
    .flatMap((row) => row.map(unquoted).filter(standsOut));
  return (isAlone ? [...whole, ...words] : words).filter(
    (value) => !value.endsWith(":") && (value.includes("@") || !isHarmless(value, true)),
  );
}
