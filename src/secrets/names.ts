// Names under which secrets are kept, in the languages that the checks read.

/**
 * `password`: any value is a secret, since people choose it. `token`: a value that is no plain word
 * is. `key`: the name has everyday meanings too, so only a random value is. `about`: the name only
 * speaks of a secret, as `TOKEN_FILE` does, or of a public thing, as `cacheKey` does. `pin` and `pass`
 * are verbs too: the first takes only digits, and the second only what is assigned to it.
 */
export type NameKind = "password" | "token" | "key" | "about" | "pin" | "pass";

export const PASSWORD = String.raw`pass(?:w(?:or)?d|phrase|code|wort)|kennwort|contraseña|mot de passe|senha|парол[ьяеию]м?|パスワード|暗証番号|密[码碼]|口令|key_?material|(?:recovery|seed)[ _]?phrase|mnemonic|(?:recovery|backup) code`;
const TOKEN = String.raw`secreto?|segredo|token|credential|authorization|jeton|токен|секрет|トークン|シークレット|令牌|[密秘][钥鑰]`;
const FOREIGN_KEY = "schlüssel|clé|chave|ключ|キー";
/** These also end other words, as in `bypass` and `monkey`. */
const SHORT = "pass|pwd|pw|pin|psk|mdp|clave|key|auth|creds|salt|sig|sid|sess(?:ion_?)?id";

/** A secret-like word, with the rest of the name that it is in. */
export const NAME = new RegExp(
  String.raw`(?:(${PASSWORD})|(${TOKEN})|(${FOREIGN_KEY}|${SHORT}))(\w{0,40}(?:-\w{1,20}){0,3})`,
  "giu",
);

const ABOUT_BEFORE =
  /(?:^|[^a-z])(?:(?:public|pub|publishable|cache|idempotency|foreign|partition|sort|routing|object|issue|lookup|site) key|(?:page|next|cursor|continuation|max|total) token|(?:tests|checks|proxy|fastcgi|uwsgi|grpc) pass)$/;
const ABOUT_AFTER =
  /(?:^| )(?:id|ids|name|names|file|path|dir|url|uri|endpoint|type|count|limit|usage|length|len|size|ttl|age|expir\w+|timeout|lifetime|days|policy|ref|arn|env|var|header|field|prefix|fingerprint|version|enabled|required|stdin|method|mode|provider|authentication|scopes?|reset|rate|label|placeholder|error|message|pattern|strength)$/;
const ABOUT_IN_PROSE =
  /^ (?:id|name|file|path|type|count|limit|usage|length|policy|field|fingerprint|authentication|hash|hashing|manager|login|prompt|reset (?:link|e?mail|request|flow))s?[ :,.]/i;
const OF_A_SERVICE =
  /(?:api|access|secret|private|auth|app|account|master|signing|encryption|license|client|admin|service|shared|subscription)[ -]?(?:key|schlüssel|ключ|キー)$/;
const OF_A_LOGIN =
  /(?:^| )(?:db|ssh|store|key|require|smtp|mail|admin|root|user|new)(?:pass|pw|pwd)$/;

/** `dbPassword` and `DB_PASSWORD` are both `db password`. */
const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_. -]+/g, " ")
    .toLowerCase();

/** What a match of `NAME` stands for. Undefined if it is part of another word, such as `passed`. */
export function kindOf(match: RegExpExecArray, text: string): NameKind | undefined {
  const [whole, password, token, short = "", rest = ""] = match;
  const word = whole.slice(0, whole.length - rest.length);
  const isPlural = /^s$/i.test(rest);
  const isUpper = word === word.toUpperCase();
  if (/^\w/.test(word) && !isPlural && (isUpper ? /^[A-Za-z]/ : /^[a-z]/).test(rest))
    return undefined;
  const before = /[\w. -]{0,30}$/.exec(text.slice(Math.max(0, match.index - 30), match.index))?.[0];
  const name = wordsOf(before + word);
  const after = text.slice(match.index + whole.length, match.index + whole.length + 20);
  if (ABOUT_BEFORE.test(name) || ABOUT_AFTER.test(wordsOf(rest)) || ABOUT_IN_PROSE.test(after))
    return "about";
  // One part of a longer id, as in `arn:aws:…:secret:prod`.
  if (text[match.index - 1] === ":" && /^:\w/.test(after)) return "about";
  // What follows the word may be `_PROD`, or may make it the name of something else.
  const isLast = !/^\w/.test(word) || /^[\d_]*$/.test(rest);
  if (password) return isLast ? "password" : "token";
  if (token || OF_A_SERVICE.test(name))
    return isPlural && !/secret|cred/i.test(word) ? "key" : "token";
  if (OF_A_LOGIN.test(name)) return isLast ? "password" : "key";
  const isOwnWord =
    !/^\w/.test(word) || new RegExp(`(?:^|[^a-z])${short.toLowerCase()}$`).test(name);
  // Two or three letters also turn up by chance, inside an id.
  if (!isOwnWord || !/^(?:[A-Z][a-z]+|[_-][A-Za-z]+)*[\d_]{0,3}s?$/.test(rest)) return undefined;
  if (!isLast || !/^(?:p|mdp|clave)/i.test(short)) return "key";
  const isAlone = !/[\w-]$/.test(before ?? "");
  // As a test runner's verdict.
  if (isAlone && word === "PASS" && after.startsWith(":")) return "about";
  return /^pin$/i.test(word) ? "pin" : isAlone && /^pass$/i.test(word) ? "pass" : "password";
}
