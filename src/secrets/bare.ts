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
const READS_NAME = /(?:^| )(?:printenv|config[ :]get|config --get|output -raw) (.+)/;
const ECHOES = /^(?:echo|printf) /;
/** A variable's value, unlike its length (`${#X}`) or a word in its place (`${X:+set}`). */
const VARIABLE = /\$\{?(\w+)\b(?!:?\+)/g;
const PRINTS_FILE = /(?:^| )(?:cat|head|tail|base64) (.+)/;
/** The field in which a vault's JSON holds the secret. */
const VALUE_FIELD = /"(?:value|SecretString)": ?"((?:[^"\\]|\\.)+)"/gi;
const MAX_LABELLED_WORDS = 4;

/** Whether a name such as `STRIPE_SECRET` is that of a secret, and not of its file or its owner. */
function isSecretName(name: string): boolean {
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
  const stem = name.replace(/\.(?:txt|key|secret|token)$/, "");
  if (/.\./.test(stem)) return false;
  return isSecretName(stem) || /\.(?:secret|token)$/.test(name) || folders.some(isSecretFolder);
}
const isSecretFolder = (name: string): boolean => /^\.?secrets$/.test(name);

/** Whether a simple command, given as its words, prints a secret. */
export function printsSecret(words: string[]): boolean {
  const line = words.join(" ");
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
  const lines = text.split("\n").map((line) => line.trim());
  const fields = [...text.matchAll(VALUE_FIELD)].map(([, value = ""]) => value);
  if (fields.length > 0) return fields;
  // One line may be a passphrase, unless it reads like a program's message.
  const whole = lines.filter(
    (line) => (lines.length === 1 && !line.includes(": ")) || /^\S*[\p{L}\d]\S*$/u.test(line),
  );
  const words = lines
    .map((line) => line.split(/\s+/))
    .filter(({ length }) => isAlone || length <= MAX_LABELLED_WORDS)
    .flatMap((row) => row.map((word) => word.replace(/^["']|["'],?$/g, "")).filter(standsOut));
  const found = isAlone ? [...whole.filter((line) => !line.endsWith(":")), ...words] : words;
  return found.filter((value) => value.includes("@") || !isHarmless(value, true));
}
