import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  maskShapes
} from "./chunk-ZM4MMJGC.js";
import {
  MASK,
  SHIELD,
  isHarmless,
  isRandom,
  maskPrivateKeys,
  standsOut,
  withoutControls
} from "./chunk-FNQDVOLW.js";

// src/host/redact.ts
import { redactSensitiveText, redactToolPayloadText } from "openclaw/plugin-sdk/logging-core";
import { getRuntimeConfigSnapshot } from "openclaw/plugin-sdk/runtime-config-snapshot";

// src/secrets/columns.ts
var HEADING = /^[\s"*]*(?:\w{1,20}[ _])?(?:passwor[dt]|kennwort|contraseña|mot de passe|senha|пароль|パスワード|密码|secret|api[ _]?key)[\s"*]*$/i;
var MAY_HAVE_HEADING = /pass|kennwort|contraseña|senha|пароль|パスワード|密码|secret|key/i;
var SEPARATORS = ["|", "	", ";", ","];
var isHeading = (cell) => cell.length < 80 && HEADING.test(cell);
function maskColumns(text) {
  if (!text.includes("\n") || !MAY_HAVE_HEADING.test(text)) return text;
  let table;
  const maskLine = (line) => {
    if (table && /^[\s|+:=-]+$/.test(line)) return line;
    const cells = table ? line.split(table.separator) : [];
    if (table && cells.length === table.width) {
      const cell = cells[table.column] ?? "";
      const value = cell.trim().replace(/^["`]|["`]$/g, "");
      if (!value || isHarmless(value)) return line;
      return cells.with(table.column, cell.replace(value, MASK)).join(table.separator);
    }
    const separator = SEPARATORS.find((each) => line.includes(each)) ?? "\n";
    const headings = line.split(separator);
    const column = headings.findIndex(isHeading);
    const isHead = column >= 0 && headings.length > 1 && !/[\d=(]|, |[,;]$|^\t/.test(line);
    table = isHead ? { separator, width: headings.length, column } : void 0;
    return line;
  };
  return text.split("\n").map(maskLine).join("\n");
}

// src/secrets/names.ts
var PASSWORD = String.raw`pass(?:w(?:or)?d|phrase|code|wort)|kennwort|contraseña|mot de passe|senha|парол[ьяеию]м?|パスワード|暗証番号|密[码碼]|口令`;
var TOKEN = String.raw`secreto?|segredo|token|credential|authorization|jeton|токен|секрет|トークン|シークレット|令牌|[密秘][钥鑰]`;
var FOREIGN_KEY = "schl\xFCssel|cl\xE9|chave|\u043A\u043B\u044E\u0447|\u30AD\u30FC";
var SHORT = "pass|pwd|pw|pin|psk|mdp|clave|key|auth|creds|salt|sig|sid|sess(?:ion_?)?id";
var NAME = new RegExp(
  String.raw`(?:(${PASSWORD})|(${TOKEN})|(${FOREIGN_KEY}|${SHORT}))(\w{0,40}(?:-\w{1,20}){0,3})`,
  "giu"
);
var ABOUT_BEFORE = /(?:^|[^a-z])(?:(?:public|pub|publishable|cache|idempotency|foreign|partition|sort|routing|object|issue|lookup|site) key|(?:page|next|cursor|continuation|max|total) token|(?:tests|checks|proxy|fastcgi|uwsgi|grpc) pass)$/;
var ABOUT_AFTER = /(?:^| )(?:id|ids|name|names|file|path|dir|url|uri|endpoint|type|count|limit|usage|length|len|size|ttl|age|expir\w+|timeout|lifetime|days|policy|ref|arn|env|var|header|field|prefix|fingerprint|version|enabled|required|stdin|method|mode|provider|authentication|scopes?|reset|rate|label|placeholder|error|message|pattern|strength)$/;
var ABOUT_IN_PROSE = /^ (?:id|name|file|path|type|count|limit|usage|length|policy|field|fingerprint|authentication|hash|hashing|manager|login|prompt|reset (?:link|e?mail|request|flow))s?[ :,.]/i;
var OF_A_SERVICE = /(?:api|access|secret|private|auth|app|account|master|signing|encryption|license|client|admin|service|shared|subscription)[ -]?(?:key|schlüssel|ключ|キー)$/;
var OF_A_LOGIN = /(?:^| )(?:db|ssh|store|key|require|smtp|mail|admin|root|user|new)(?:pass|pw|pwd)$/;
var wordsOf = (name) => name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_. -]+/g, " ").toLowerCase();
function kindOf(match, text) {
  const [whole, password, token, short = "", rest = ""] = match;
  const word = whole.slice(0, whole.length - rest.length);
  const isPlural = /^s$/i.test(rest);
  const isUpper = word === word.toUpperCase();
  if (/^\w/.test(word) && !isPlural && (isUpper ? /^[A-Za-z]/ : /^[a-z]/).test(rest))
    return void 0;
  const before = /[\w. -]{0,30}$/.exec(text.slice(Math.max(0, match.index - 30), match.index))?.[0];
  const name = wordsOf(before + word);
  const after = text.slice(match.index + whole.length, match.index + whole.length + 20);
  if (ABOUT_BEFORE.test(name) || ABOUT_AFTER.test(wordsOf(rest)) || ABOUT_IN_PROSE.test(after))
    return "about";
  if (text[match.index - 1] === ":" && /^:\w/.test(after)) return "about";
  const isLast = !/^\w/.test(word) || /^[\d_]*$/.test(rest);
  if (password) return isLast ? "password" : "token";
  if (token || OF_A_SERVICE.test(name))
    return isPlural && !/secret|cred/i.test(word) ? "key" : "token";
  if (OF_A_LOGIN.test(name)) return isLast ? "password" : "key";
  const isOwnWord = !/^\w/.test(word) || new RegExp(`(?:^|[^a-z])${short.toLowerCase()}$`).test(name);
  if (!isOwnWord || !/^(?:[A-Z][a-z]+|[_-][A-Za-z]+)*[\d_]{0,3}s?$/.test(rest)) return void 0;
  if (!isLast || !/^(?:p|mdp|clave)/i.test(short)) return "key";
  const isAlone = !/[\w-]$/.test(before ?? "");
  if (isAlone && word === "PASS" && after.startsWith(":")) return "about";
  return /^pin$/i.test(word) ? "pin" : isAlone && /^pass$/i.test(word) ? "pass" : "password";
}

// src/secrets/syntax.ts
var QUOTE = String.raw`\\{0,7}["'\x60]`;
var CLOSE = String.raw`(?:${QUOTE})?\]?\*{0,2}(?: \([^()\n]{1,30}\))?(?:: ?(?:str|string|String)(?= ?=))?`;
var SCHEME = "(?:(?:Bearer|Basic|Token|Bot|ApiKey) )?";
var ASSIGNS = new RegExp(
  String.raw`${CLOSE}(?:,?\s{1,40}|,)(?:${QUOTE})?value(?:${QUOTE})? ?[:=] ?|${CLOSE}[ \t]{0,40}(?::=|=>|[:：]|=(?!=))(?:\*\*(?= ))?[ \t]{0,40}|>(?:<!\[CDATA\[)?(?=[^<\n]{1,200}(?:<\/|\]\]))`,
  "iy"
);
var ADJOINS = new RegExp(
  String.raw`${CLOSE}(?:[:：]\*{0,2} ?(?:\|-?|>-?)?\s{1,40}(?:\x60{3}\w*\s+)?|(?<=\|[^\n|]{1,60}) ?\|[ \t]{0,40}|(?<=["']), ?|[ \t]{1,40})`,
  "y"
);
var STATES = new RegExp(
  String.raw`(?:[^\n.!?。;=]|\.(?=\w)){0,60}?(?:[ ](?:is|was|to|as|be|it'?s|now|ist|lautet|auf|es|era|a|est|c'est|é|para|это|теперь|на|[-–—]|->|→)[:,]?[ ]|[:：]\s{1,4}|[はを是为為成][、,，:： ]{0,2})`,
  "y"
);
var VALUE = new RegExp(
  String.raw`(?<quote>${QUOTE})${SCHEME}(?<quoted>[^\n]{0,4000}?)(?<!\\)\k<quote>|[「“«„] ?(?<cited>[^\n」”»“]{1,200}?) ?[」”»“]|(?:${QUOTE}|\*\*(?!\*))?${SCHEME}(?<bare>(?:(?!\\[nrt"']|<\/|\]\]>|[;&,][\w .-]{1,30}=)[^\s"'\x60\u2e80-\uffff]){1,4000})`,
  "dy"
);
var PHRASE = new RegExp("\\p{L}{2,20}(?: [\\p{L}\\d]{2,20}){1,7}(?= ?(?:\\n|$))", "uy");
var REACH = { near: 12, far: 80 };
function endOf(pattern, text, from) {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : void 0;
}
function valueAt(text, from, tie) {
  VALUE.lastIndex = from ?? text.length;
  const { quoted, cited, bare } = VALUE.exec(text)?.indices?.groups ?? {};
  const [start, end] = quoted ?? cited ?? bare ?? [];
  if (start === void 0) return [];
  const whole = text.slice(start, end);
  const value = bare ? whole.replace(/(?<=.)(?:\*\*)?[.,;:)\]}]{0,4}$/, "") : whole;
  const after = text.slice(end, start + whole.length + 30);
  const goesOn = Boolean(bare) && new RegExp("^ \\p{L}[\\p{L}']*(?![\\w=:])|^ \\(", "u").test(after);
  const isInCode = !!bare && text[start - 1] === " " && new RegExp("^\\??(?:[;)]|,(?! \\p{L}+ ))", "u").test(whole.slice(value.length) + after);
  return [
    {
      text: value,
      start,
      tie,
      isQuoted: !bare,
      goesOn,
      isInCode,
      isSetting: /[A-Z\d]=$/.test(text.slice(start - 2, start))
    }
  ];
}
function* valuesAfter(text, from) {
  const [assigned] = valueAt(text, endOf(ASSIGNS, text, from), "assigned");
  if (assigned && !/^(?:[|>]-?|\*\*)$/.test(assigned.text)) {
    const end = assigned.goesOn && endOf(PHRASE, text, assigned.start);
    return yield end ? { ...assigned, text: text.slice(assigned.start, end), goesOn: false } : assigned;
  }
  yield* valueAt(text, endOf(ADJOINS, text, from), "adjoining");
  let at = endOf(STATES, text, from);
  while (at && at - from < REACH.far) {
    yield* valueAt(text, at, at - from < REACH.near ? "near" : "far");
    at = endOf(STATES, text, text[at - 1] === " " ? at - 1 : at);
  }
}

// src/secrets/named.ts
var LABEL = new RegExp(
  String.raw`^(?=.* )(?:[\p{L}\d ,.'’]*[ '’])?(?:${PASSWORD})(?:[ ,.?:][\p{L}\d ,.'’?!]*)?$`,
  "iu"
);
var isName = ({ text, isQuoted, isInCode }) => LABEL.test(text) || isInCode && /^[A-Za-z_.?]+$/.test(text) || /^[A-Z]+(?:_[A-Z]+)*_(?:KEY|TOKEN|SECRET|PASSWORD)$/u.test(text) || !isQuoted && /^(?:[a-z]+_)*(?:password|pwd|token|secret|key)$|^[a-z\d][A-Za-z]*(?:Password|Token|Secret|Key)$|^[A-Z][A-Za-z]*(?:Str|String|Text|Field|Ref|Error|Exception)$/.test(
  text
);
var isGenerated = (text) => text.length >= 16 && isRandom(text) && !/ |^\w+:\w+:|(?:^|[/-])[A-Za-z][a-z]{3,}[/-]/.test(text);
var RESOURCE = /^[a-z]+[/:][a-z\d/:._-]+$|^[a-z]+-[a-z]+$|^[a-z-]+-(?:secret|token|key|cred[a-z]+|tls)s?$/;
function judge(kind, value) {
  const { text, tie, isQuoted, goesOn, isSetting } = value;
  const isAssigned = tie === "assigned";
  if (kind === "password" && isAssigned && /^[^\s$<{%]+@\S+$/.test(text)) return true;
  if (kind === "about" || !text || isHarmless(text, isQuoted || isSetting) || isName(value))
    return false;
  if (/^[\d.,]+$/.test(text)) {
    if (text.length < (kind === "pass" ? 6 : 4)) return false;
    const isCode = /^\d+$/.test(text) && kind !== "token" && kind !== "key";
    return isCode && !(tie === "far" && goesOn) || void 0;
  }
  if (kind === "pin" || kind === "pass" && !isAssigned) return void 0;
  if (kind === "key" || kind === "token") {
    if (/ .* /.test(text) || goesOn && new RegExp("^\\p{L}{1,12}$", "u").test(text)) return false;
    if (isGenerated(text)) return true;
    if (RESOURCE.test(text)) return false;
    if (kind === "key")
      return /^[a-z][a-z_-]{0,14}$|[a-z]{3}[-_.:/]/.test(text) ? false : void 0;
    if (tie === "near" || tie === "far" || / |^[a-z-]+$/.test(text)) return void 0;
    return standsOut(text) || isAssigned && text.length >= 16 || void 0;
  }
  if (isAssigned) return !(goesOn && new RegExp("^\\p{L}+$", "u").test(text)) || void 0;
  if (tie === "far") return standsOut(text) && !text.includes(" ") || void 0;
  return standsOut(text) || tie === "near" && isQuoted || void 0;
}
function maskNamed(text) {
  let kept = "";
  let position = 0;
  NAME.lastIndex = 0;
  for (let match; match = NAME.exec(text); ) {
    const kind = kindOf(match, text);
    const nameEnd = NAME.lastIndex;
    NAME.lastIndex -= match[4]?.length ?? 0;
    if (!kind) continue;
    for (const value of valuesAfter(text, nameEnd)) {
      const isSecret = judge(kind, value);
      if (isSecret !== void 0 && nameEnd > position && value.tie !== "near" && value.tie !== "far") {
        kept += text.slice(position, nameEnd) + SHIELD;
        position = nameEnd;
      }
      if (!isSecret) continue;
      kept += text.slice(position, value.start) + MASK;
      NAME.lastIndex = position = value.start + value.text.length;
      break;
    }
  }
  return kept + text.slice(position);
}

// src/secrets/placed.ts
var ARGUMENT = String.raw`(?:\\?"(?<double>[^"\n]{1,200}?)\\?"|'(?<single>[^'\n]{1,200})'|(?<value>[^\s"'\x60;|\\-][^\s"'\x60;|\\]{0,199}))`;
var LATER = String.raw`(?=\s)(?:[^\n|;&]|&(?![& ])|\\\n){0,400}?\s`;
var LOGIN = String.raw`(?:\\?["'])?[^\s:%"']{0,100}[:%]`;
var FLAGS = [
  ["curl|smbclient|rpcclient", `(?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =])${LOGIN}`],
  ["https?|xh", `(?:-a|--auth)[ =]${LOGIN}`],
  [String.raw`mysql\w*|mariadb[\w-]*|7z[az]?|unrar|rar`, "-p"],
  [String.raw`(?:docker|podman|nerdctl|buildah|skopeo|oras|helm registry|az|oc|cf) login`, "-p ?"],
  [String.raw`mongo(?:sh|dump|restore|export|import)?|cqlsh|twine`, "-p "],
  ["sqlcmd|bcp|ipmitool|mosquitto_[ps]ub|zip|unzip", "-P ?"],
  ["(?:redis|valkey)-cli", "(?:-a|AUTH) "],
  [String.raw`ldap[a-z]+`, "-w "],
  ["openssl", "(?:-k |pass:)"],
  ["ssh-keygen", "-[NP] "],
  ["htpasswd", String.raw`-\w*b\w* \S+ \S+ `],
  [String.raw`secret (?:set|put)`, "(?:-b|--body|--value)[ =]"]
];
var PLACES = [
  ...FLAGS.map(
    ([programs, before]) => String.raw`\b(?:${programs})(?:\.exe)?${LATER}${before}${ARGUMENT}`
  ),
  String.raw`\bConvertTo-SecureString (?:-String )?${ARGUMENT}`,
  String.raw`\bsshpass (?:-v )?-p ?${ARGUMENT}`,
  String.raw`\b(?:echo(?: -n)?|printf(?: '%s')?) ${ARGUMENT} ?\|[^\n|]{0,200}?(?:sudo -S|-stdin|chpasswd|--with-token)`,
  String.raw`\b(?:IDENTIFIED (?:WITH \w+ )?BY|identified by|PASSWORD) (?=')${ARGUMENT}`,
  String.raw`\bauth ?= ?\w{0,20}\(["'][^"'\n]{1,100}["'], ?(?=["'])${ARGUMENT}`,
  // An address, where the user may be empty or encoded and the password may hold an @.
  String.raw`:\/\/[^\s/:"'<>]{0,200}:(?!\d{1,5}[/?,])(?<value>[^\s"'<>]{1,200}?)@(?=[\w.[\]:$\{\}%,-]{1,200}(?![^\s?"']{0,99}\w@))`,
  String.raw`(?:\w:(?<value>[^\s:"']{1,100})@tcp\(|\bsqlplus (?:-\w )?\w+\/(?<double>[^\s@]{1,100}))`,
  // A line of .pgpass, and one of a cookie jar.
  String.raw`(?<!\S)[\w.*-]{1,100}:(?:\d{4,5}|\*):[A-Za-z*][\w-]{0,60}:[A-Za-z*][\w-]{0,60}:(?<value>\S{4,200})`,
  String.raw`\t(?:TRUE|FALSE)\t\d{1,12}\t\S{1,100}\t(?<value>\S{8,4000})`
].map((source) => new RegExp(source, "dg"));
var TOKEN_AS_USER = /(?<=:\/\/)[\w-]{16,200}(?=(?::[\w*-]{0,20})?@)/g;
var VARIABLE_IN_ADDRESS = /:(?=\/\/[^\s/:]{0,99}:(?:\$\{?[A-Z_a-z]+\}?|<[\w-]+>|\{[\w.()]+\})@)/g;
var COOKIES = /(?:cookies?\\{0,7}["']?(?:: ?| ?= ?| )|\s-b )\\{0,7}["']?[\w.-]{1,60}=[^\n"']{1,4000}/gi;
var COOKIE = /(?<=(?<!domain|path|expires|max-age)=)[^\s;\\]{10,}/gi;
function maskPlace(text, pattern) {
  let kept = "";
  let position = 0;
  for (const { indices } of text.matchAll(pattern)) {
    const { value, double, single } = indices?.groups ?? {};
    const [start = 0, end = 0] = value ?? double ?? single ?? [];
    if (isHarmless(text.slice(start, end), true)) continue;
    kept += text.slice(position, start) + MASK;
    position = end;
  }
  return kept + text.slice(position);
}
var maskPlaced = (text) => PLACES.reduce(maskPlace, text).replace(VARIABLE_IN_ADDRESS, `$&${SHIELD}`).replace(TOKEN_AS_USER, (user) => isRandom(user) ? MASK : user).replace(
  COOKIES,
  (header) => header.replace(COOKIE, (value) => /\d/.test(value) || isRandom(value) ? MASK : value)
);

// src/secrets/mask.ts
var STEPS = [maskPrivateKeys, maskShapes, maskPlaced, maskColumns, maskNamed];
var PIECE = /[^]{1,8000}$|[^]{1,8000}\n|[^]{1,8000} |[^]{1,8000}/g;
function maskSecrets(text, patterns) {
  const plain = patterns.owners(withoutControls(text));
  const masked = STEPS.reduce((left, mask) => mask(left), plain);
  return (masked.match(PIECE) ?? []).map((piece) => patterns.hosts(piece)).join("").replaceAll(SHIELD, "");
}

// src/host/redact.ts
function owners(text) {
  const patterns = getRuntimeConfigSnapshot()?.logging?.redactPatterns;
  return patterns?.length ? redactSensitiveText(text, { mode: "tools", patterns }) : text;
}
var redact = (text) => maskSecrets(text, { owners, hosts: redactToolPayloadText });

export {
  redact
};
