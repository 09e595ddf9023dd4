import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  MASK,
  SHIELD,
  isHarmless,
  isRandom,
  isToken,
  standsOut
} from "./chunk-RS7AFDY7.js";

// src/secrets/names.ts
var PASSWORD = String.raw`pass(?:w(?:or)?d|phrase|code|wort)|kennwort|contraseña|mot de passe|senha|парол[ьяеию]м?|パスワード|暗証番号|密[码碼]|口令|key_?material|(?:recovery|seed)[ _]?phrase|mnemonic|(?:recovery|backup) code`;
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

// src/secrets/columns.ts
var SECRET = String.raw`${PASSWORD}|pwd|secret|token|(?:api|access|private|secret)[ _-]?key|cv[cv]|\bpass\b|\bpw\b`;
var MAY_HAVE_HEADING = new RegExp(SECRET, "i");
var HEADING = new RegExp(String.raw`^[\s"*\x60]*\w{0,20}[ -]?(?:${SECRET})[\s"*\x60]*$`, "i");
var AMBIGUOUS = /token|\bpass\b/i;
var SEPARATORS = ["|", "\u2502", "	", ";", ","];
var SPACES = " ";
var GUTTER = /^ *\d+(?:→|: ?(?!\d)|\t(?![^\t]*\t))|^.*": ?"(?!,)/;
var RULER = /^(?=.*[^\s])[\s|+:=\u2500-\u257f-]+$/;
var VARIABLE = /^[A-Z]+(?:_[A-Z]+)+$/;
var MAX_GAP_LINES = 20;
var isHeading = (cell) => cell.length < 80 && HEADING.test(cell);
var isDrawn = (separator) => "|\u2502 ".includes(separator);
function cellsOf(line, separator) {
  const cells = [];
  let isOpen = false;
  for (const piece of line.split(separator === SPACES ? /(?<=\S) (?= +\S)/ : separator)) {
    cells.push(isOpen ? cells.pop() + separator + piece : piece);
    if ((isOpen || /^\s*\\?"/.test(piece)) && piece.split('"').length % 2 === 0) isOpen = !isOpen;
  }
  return cells;
}
function tableHeadedAt(lines, index) {
  const [line = "", next = ""] = lines.slice(index, index + 2);
  if (!MAY_HAVE_HEADING.test(line)) return void 0;
  const head = line.replace(GUTTER, "");
  const separator = SEPARATORS.find((each) => head.includes(each)) ?? (RULER.test(next) && SPACES);
  if (!separator) return void 0;
  const headings = cellsOf(head, separator);
  const isAsWide = (other = "") => cellsOf(other, separator).length === headings.length;
  const above = lines[index - (RULER.test(lines[index - 1] ?? "") ? 2 : 1)] ?? "";
  const isData = headings.some((cell) => /^\s*\d/.test(cell)) || headings.filter((cell) => cell.trim()).length <= 2 && /\d/.test(head) || separator !== SPACES && isDrawn(separator) && !RULER.test(above) && isAsWide(above);
  const isCode = /=|\w\(|[;{]$|^\t|": |^ .*,$/.test(head);
  const isProse = /, |,$/.test(head) && !(headings.length > 2 && isAsWide(next));
  const secretColumns = headings.flatMap((cell, column) => isHeading(cell) ? column : []);
  if (secretColumns.length === 0 || isData || isCode || isProse) return void 0;
  return { separator, headings, secretColumns, gap: 0 };
}
function isRowOf({ separator, headings, gap }, line, cells) {
  if (headings.length === 1) return /^\s*\S+\s*$/.test(line);
  const isSpaced = (row) => row.slice(1).every((cell) => cell.startsWith(" "));
  if (separator === "," && isSpaced(cells) && !isSpaced(headings)) return false;
  return gap === 0 ? cells.length > 1 : cells.length === headings.length;
}
function maskRow(cells, { separator, headings, secretColumns }, hide) {
  const extra = Math.max(0, cells.length - headings.length);
  const maskCell = (cell, at) => {
    const column = secretColumns.find((each) => at >= each && at <= each + extra);
    const value = cell.trim().replace(/^\\?["`]|\\?["`][,}\]]*$/g, "");
    if (column === void 0 || !value || VARIABLE.test(value)) return cell;
    if (!value.includes("@") && isHarmless(value, true)) return cell;
    const isAmbiguous = AMBIGUOUS.test(headings[column] ?? "");
    if (isAmbiguous && !(/\d/.test(value) && standsOut(value))) return cell;
    return cell.replace(value, () => hide(value, !isAmbiguous && extra === 0));
  };
  return cells.map(maskCell).join(separator);
}
function maskLines(lines, hide) {
  let table;
  return lines.map((line, index) => {
    if (table && RULER.test(line)) return line;
    const cells = table ? cellsOf(line, table.separator) : [];
    if (table && isRowOf(table, line, cells) && !(table.gap > 0 && cells.some(isHeading))) {
      table.gap = 0;
      return maskRow(cells, table, hide);
    }
    const goesOn = table && !isDrawn(table.separator) && ++table.gap <= MAX_GAP_LINES;
    table = tableHeadedAt(lines, index) ?? (goesOn ? table : void 0);
    return line;
  });
}
function maskColumns(text, hide) {
  if (!MAY_HAVE_HEADING.test(text)) return text;
  const maskEscaped = (line) => line.includes('"') && line.includes("\\n") ? maskLines(line.split(/(?:\\r)?\\n/), hide).join(line.includes("\\r\\n") ? "\\r\\n" : "\\n") : line;
  return maskLines(text.split("\n").map(maskEscaped), hide).join("\n");
}

// src/secrets/controls.ts
var CONTROLS = (
  // oxlint-disable-next-line no-control-regex
  /\x1b\[[0-9;]{0,20}[A-Za-z]|\\{1,4}u001[bB]\[[0-9;]{0,20}[mK]|[\x00-\x08\x0b-\x1f\x7f]/g
);
var MAY_STACK = /[\u0300-\uffff]{30}/;
var composeText = (text) => (MAY_STACK.test(text) ? text.replace(new RegExp("(\\p{M}{30})\\p{M}+", "gu"), "$1") : text).normalize();
var plainText = (text) => composeText(text.replace(CONTROLS, ""));

// src/secrets/lists.ts
var RECOVERY_CODES = /((?:recovery|backup) codes[^\n]{0,200}\n)((?:[ \t]{0,8}(?:\d\d?\. |[*-] )?[A-Za-z\d][A-Za-z\d -]{6,80}(?:\n|$)|\n){1,30})/gi;
var CODE = /(?=[A-Za-z-]{0,20}\d)[A-Za-z\d]{4,10}(?:-[A-Za-z\d]{4,10})*/g;
var SECRET_DATA = /^( *)(?:data|stringData):\n(?:\1 +[^\n]*(?:\n|$)){1,200}/gm;
var DATA_VALUE = /(?<=: {1,8}["']?)[^\s"'|>{$][^\n"']*/g;
var INSERT = /(\binsert into [^\s(]{1,100} ?\()([^()]{1,1000})(\)\s+values\s*)([^]*?(?:\);|$))/gi;
var SQL_VALUE = /'(?:[^']|'')*'|[^\s(),']+/g;
var SQL_ROW = /\((?:[^()']|'[^']*'|\(\))*\)/g;
var SECRET_COLUMN = new RegExp(`(?:${PASSWORD}|secret|token|api_?key)\\W*$`, "i");
function maskInserts(text, hide) {
  return text.replace(
    INSERT,
    (_, opening, names, between, rows) => {
      const isSecret = names.split(",").map((name) => SECRET_COLUMN.test(name));
      const maskRow2 = (row) => {
        let column = 0;
        return row.replace(
          SQL_VALUE,
          (value) => isSecret[column++] && value.startsWith("'") ? `'${hide(value.slice(1, -1), true)}'` : value
        );
      };
      return opening + names + between + (isSecret.includes(true) ? rows.replace(SQL_ROW, maskRow2) : rows);
    }
  );
}
function maskLists(text, hide) {
  const masked = maskInserts(text, hide).replace(
    RECOVERY_CODES,
    (_, heading, codes) => heading + codes.replace(CODE, (code) => hide(code, true))
  );
  if (!/^ *kind: Secret$/m.test(masked)) return masked;
  const maskDocument = (document) => /^ *kind: Secret$/m.test(document) ? document.replace(SECRET_DATA, (data) => data.replace(DATA_VALUE, (value) => hide(value))) : document;
  return masked.split("\n---\n").map(maskDocument).join("\n---\n");
}

// src/secrets/syntax.ts
var QUOTE = String.raw`\\{0,7}["'\x60]`;
var CLOSE = String.raw`(?:${QUOTE})?\]?\*{0,2}(?: \([^()\n]{1,30}\))?(?:: ?(?:str|string|String)(?= ?=))?`;
var DIFF_LINE = String.raw`\n[ │├└─]{1,80}\[[-+]\] `;
var SCHEME = "(?:(?:Bearer|Basic|Token|Bot|ApiKey) )?";
var ASSIGNS = new RegExp(
  String.raw`${CLOSE}(?:,?\s{1,40}|,)(?:[~+-] )?(?:${QUOTE})?value(?:${QUOTE})? {0,20}[:=] ?|(?<=\n\w{1,40}) {1,40}\| (?=[^|\n]*(?:\n|$))|${CLOSE}[ \t]{0,40}(?::=|=>|[:：]|=(?!=))(?:\*\*(?= ))?(?:${DIFF_LINE}|[ \t]{0,40})|${QUOTE}(?:\)\.(?:fill|type|send_keys)\()|(?: [\w:-]{1,30}="[^"\n]{0,60}"){0,4}>(?:<!\[CDATA\[)?(?=[^<\n]{1,200}(?:<\/|\]\]))`,
  "iy"
);
var ADJOINS = new RegExp(
  String.raw`${CLOSE}(?:[:：]\*{0,2} ?(?:\|-?|>-?)?\s{1,40}(?:\x60{3}\w*\s+)?|(?<=\|[^\n|]{1,60}) ?\|[ \t]{0,40}|(?<=["']), ?|[ \t]{1,40})`,
  "y"
);
var STATES = new RegExp(
  String.raw`(?:[^\n.!?。;=]|\.(?=\w)){0,60}?(?:[ ](?:is|was|from(?= \S+ to )|to|as|be|it'?s|now|ist|lautet|auf|es|era|a|est|c'est|é|para|это|теперь|на|[-–—]|->|→)[:,]?[ ]|[:：]\s{1,4}|[はを是为為成][、,，:： ]{0,2})`,
  "y"
);
var VALUE = new RegExp(
  String.raw`(?<quote>${QUOTE})${SCHEME}(?<quoted>[^\n]{0,4000}?)(?<!\\)\k<quote>|[「“«„] ?(?<cited>[^\n」”»“]{1,200}?) ?[」”»“]|(?:${QUOTE}|\*\*(?!\*))?${SCHEME}(?<bare>(?:(?!\\[nrt"']|<\/|\]\]>|[;&,][\w .-]{1,30}=)[^\s"'\x60\u2e80-\uffff]){1,4000})`,
  "dy"
);
var BECOMES = new RegExp(` ?(?:-->|->|=>|\u2192) ?| to |${DIFF_LINE}`, "y");
var PHRASE = new RegExp("\\p{L}{2,20}(?: [\\p{L}\\d]{2,20}){1,23}(?= ?(?:\\n|$))", "uy");
var GENERATED_WORDS = /[^\n:]{0,40}:\s{1,4}(?<words>[a-z]{4}(?: [a-z]{4}){3}|[a-z]{3,8}(?: [a-z]{3,8}){11,23})(?=\.?(?:\n|$)|\. )/dy;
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
      end: VALUE.lastIndex,
      tie,
      isQuoted: !bare,
      goesOn,
      isInCode,
      isSetting: /[A-Z\d]=$/.test(text.slice(start - 2, start))
    }
  ];
}
function withSuccessor(text, value) {
  const from = endOf(BECOMES, text, value.end);
  const [next] = valueAt(text, from, text.startsWith(" to ", value.end) ? "far" : value.tie);
  return next ? [{ ...value, isReplaced: true }, next] : [value];
}
function* valuesAfter(text, from) {
  GENERATED_WORDS.lastIndex = from;
  const [start, stop] = GENERATED_WORDS.exec(text)?.indices?.groups?.words ?? [];
  for (const value of valueAt(text, start, "assigned"))
    return yield { ...value, text: text.slice(start, stop), goesOn: false };
  const [assigned] = valueAt(text, endOf(ASSIGNS, text, from), "assigned");
  if (assigned && !/^(?:[|>]-?|\*\*)$/.test(assigned.text)) {
    const end = assigned.goesOn && endOf(PHRASE, text, assigned.start);
    return yield* end ? [{ ...assigned, text: text.slice(assigned.start, end), goesOn: false }] : withSuccessor(text, assigned);
  }
  yield* valueAt(text, endOf(ADJOINS, text, from), "adjoining");
  let at = endOf(STATES, text, from);
  while (at && at - from < REACH.far) {
    const [value] = valueAt(text, at, at - from < REACH.near ? "near" : "far");
    if (value) yield* withSuccessor(text, value);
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
function maskNamed(text, hide) {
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
      kept += text.slice(position, value.start) + hide(value.text, kind === "password" && value.tie !== "far");
      NAME.lastIndex = position = value.start + value.text.length;
      if (!value.isReplaced) break;
    }
  }
  return kept + text.slice(position);
}

// src/secrets/payments.ts
var CARD = /(?<=^|[^\w.-]|[A-Za-z]\.|\\[nt])(?:\d{14,19}|\d{4}([\p{Zs}.-])\d{4}\1\d{4}\1\d{4}|\d{4}([\p{Zs}-])\d{6}\2\d{4,5})(?!\w|[.-]\d)/gu;
var ISSUED = /^(?:(?:4\d|5[1-5]|2[2-7]|35|6\d)\d{14}|3[47]\d{13}|3[068]\d{12}|62\d{15,17})$/;
var SECURITY_CODE = /((?:(?<![a-z])(?:cv[cv]2?|csc)(?: code)?|(?:security|card|verification)[ _-]?code|code on the back)(?:[ \t"'\\:=|>-]|(?<!\*)\*\*(?!\*)| [a-z ]{0,20}?is ){1,12}|\*{3}\d{4}[\s"',;|/]{1,6}(?:(?:exp\w*[.:]? ?)?\d\d[/|-]\d{2,4}[\s"',;|/]{1,6}|(?=\d{3}(?:\n|$))))\d{3,4}(?![\w/-]|[.,]\d\d?(?!\d))/gi;
var IBAN = /(?<=^|[^\w-]|\\[nt])(?!RF)[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|(?:[ \u00a0\u202f-][A-Z\d]{1,4}){3,8})(?!\w)/gi;
var MIN_IBAN_CHARS = 15;
var shortened = (account) => MASK + account.slice(-4);
function passesLuhn(digits) {
  const terms = Array.from(digits).reverse().map((digit, index) => Number(digit) * (1 + index % 2));
  return terms.reduce((sum, term) => sum + (term > 9 ? term - 9 : term), 0) % 10 === 0;
}
function maskCard(written) {
  const digits = written.replace(/\D/g, "");
  return ISSUED.test(digits) && passesLuhn(digits) ? shortened(digits) : written;
}
function isIban(account) {
  const moved = account.slice(4) + account.slice(0, 4);
  const digits = moved.replace(/\D/g, (letter) => String(Number.parseInt(letter, 36)));
  const isHash = /^[\da-f]{24,}$/.test(account);
  return account.length >= MIN_IBAN_CHARS && !isHash && BigInt(digits) % 97n === 1n;
}
function maskIbans(text) {
  let kept = "";
  let position = 0;
  IBAN.lastIndex = 0;
  for (let match; match = IBAN.exec(text); ) {
    const groups = match[0].split(/[^A-Za-z\d]/);
    while (groups.length > 0 && !isIban(groups.join(""))) groups.pop();
    IBAN.lastIndex = match.index + Math.max(1, groups.join(" ").length);
    if (groups.length === 0) continue;
    kept += text.slice(position, match.index) + shortened(groups.join(""));
    position = IBAN.lastIndex;
  }
  return kept + text.slice(position);
}
var maskPayments = (text) => maskIbans(text).replace(CARD, maskCard).replace(SECURITY_CODE, `$1${MASK}`);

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
  // An address. The user may be empty, and the password runs up to the last @ that a host follows.
  String.raw`:\/\/[^\s/:"'<>]{0,200}:(?!\d{1,5}[/?,])(?<value>(?:(?!:\/\/|@[\w-]+(?:[.:][\w.:-]+[/?]|\/\w*\?))[^\s"'<>]){1,200})@(?=[\w[$\{%])`,
  String.raw`(?:\w:(?<value>[^\s:"']{1,100})@tcp\(|\bsqlplus (?:-\w )?\w+\/(?<double>[^\s@]{1,100}))`,
  String.raw`[?&]app_?id=(?<value>[\da-f]{32})\b`,
  // A line of .pgpass, and one of a cookie jar.
  String.raw`:(?<=(?<!\S)[\w.*-]{1,100}:)(?:\d{4,5}|\*):[A-Za-z*][\w-]{0,60}:[A-Za-z*][\w-]{0,60}:(?<value>\S{4,200})`,
  String.raw`\t(?:TRUE|FALSE)\t\d{1,12}\t\S{1,100}\t(?<value>\S{8,4000})`
].map((source) => new RegExp(source, "dg"));
var TOKEN_AS_USER = /:\/\/([\w-]{16,200})(?=(?::[\w*-]{0,20})?@)/g;
var VARIABLE_IN_ADDRESS = /:(?=\/\/[^\s/:]{0,99}:(?:\$\{?[A-Z_a-z]+\}?|<[\w-]+>|\{[\w.()]+\})@)/g;
var COOKIES = /(?:cookies?\\{0,7}["']?(?:: ?| ?= ?| )|\s-b )\\{0,7}["']?[\w.-]{1,60}=[^\n"']{1,4000}/gi;
var COOKIE = /(?<=(?<!domain|path|expires|max-age)=)[^\s;\\]{10,}/gi;
function maskPlace(text, pattern, hide) {
  if (text.search(pattern) < 0) return text;
  let kept = "";
  let position = 0;
  for (const { indices } of text.matchAll(pattern)) {
    const { value, double, single } = indices?.groups ?? {};
    const [start = 0, end = 0] = value ?? double ?? single ?? [];
    const secret = text.slice(start, end);
    if (!secret.includes("@") && isHarmless(secret, true)) continue;
    kept += text.slice(position, start) + hide(secret, true);
    position = end;
  }
  return kept + text.slice(position);
}
var maskPlaced = (text, hide) => PLACES.reduce((left, pattern) => maskPlace(left, pattern, hide), text).replace(VARIABLE_IN_ADDRESS, `$&${SHIELD}`).replace(TOKEN_AS_USER, (whole, user) => isRandom(user) ? `://${hide(user)}` : whole).replace(
  COOKIES,
  (header) => header.replace(
    COOKIE,
    (value) => /\d/.test(value) || isRandom(value) ? hide(value) : value
  )
);

// src/secrets/private-keys.ts
var KEY_MASK = "[private key, redacted]";
var PIECE = /-----(BEGIN|END) ([A-Z\d ]{1,60})-----|[A-Za-z\d+/]{24,}={0,2}/g;
var OPENING = /^n?(?:b3BlbnNzaC1rZXktdjE|MII...IBA[AD]|M(?:Hc|IGk|IHc)[CA]|MIGHAgEA|MC4CAQAw)/;
var WIDTHS = /* @__PURE__ */ new Set([64, 70]);
var MAX_GUTTER = 100;
var MAX_HEADERS = 300;
var LAST_LINE = /(?:\n|\\n)(?:[^\n]{0,40}?[^A-Za-z\d+/\n])?(?:[A-Za-z\d+/]{2,23}={1,2}|[A-Za-z\d+/]{16,23}(?=\n|$))/y;
function blocksIn(text) {
  const blocks = [];
  for (const { 0: piece, 1: edge, 2: label, index: start } of text.matchAll(PIECE)) {
    const last = blocks.at(-1);
    const isOpening = last?.label !== void 0 && last.lines.length === 0;
    if (!edge && !isRandom(piece) && !OPENING.test(piece) && !last?.label) continue;
    const gap = last && !last.isClosed && edge !== "BEGIN" ? start - last.end : Infinity;
    const isNext = last && gap <= (isOpening ? MAX_HEADERS : MAX_GUTTER) && (isOpening || edge || /^\s*$|\n|\\$/.test(text.slice(last.end, start)));
    const block = isNext ? last : { start, end: start, lines: [] };
    if (!isNext) blocks.push(block);
    block.end = start + piece.length;
    block.label ??= label;
    block.isClosed = edge === "END";
    if (!edge) block.lines.push(piece);
  }
  return blocks;
}
function isPrivateKey({ label, lines }) {
  if (label) return label.includes("PRIVATE KEY") && lines.length > 0;
  const isFull = (line) => WIDTHS.has(line.length) || /^[n+]/.test(line) && WIDTHS.has(line.length - 1);
  const full = lines.filter((line) => isFull(line) && /[g-z]/.test(line) && /[G-Z]/.test(line));
  return full.length >= 2 || lines.some((line) => line.length >= 60 && OPENING.test(line));
}
function maskPrivateKeys(text) {
  let kept = "";
  let position = 0;
  for (const { start, end, isClosed } of blocksIn(text).filter(isPrivateKey)) {
    kept += text.slice(position, Math.max(position, start)) + KEY_MASK;
    LAST_LINE.lastIndex = end;
    position = !isClosed && LAST_LINE.test(text) ? LAST_LINE.lastIndex : end;
  }
  return kept + text.slice(position);
}

// src/secrets/shapes.ts
var SECRET_SHAPES = [
  [
    "a private key",
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\n){1,8}([A-Za-z0-9+/]{40,64})/g
  ],
  ["an API key", /(?<![\w-])sk-([\w-]{32,200})/g],
  ["a Stripe key", /\b[sr]k_live_(\w{20,200})/g],
  ["a GitHub token", /\b(?:gh[pousr]|github_pat)_(\w{36,200})/g],
  ["a GitLab token", /\bglpat-([\w-]{20,200})/g],
  ["a Slack token", /\bxox[abprs]-([\w-]{24,200})/g],
  ["an AWS access key", /\bAKIA([A-Z0-9]{16})\b/g],
  ["a Google API key", /\bAIza([\w-]{35})/g],
  ["an npm or Hugging Face token", /\b(?:npm|hf)_([A-Za-z0-9]{34,40})\b/g],
  ["a Telegram bot token", /(?<!\d)\d{8,10}:(AA[\w-]{33})/g],
  ["a bearer token", /\bBearer ([\w.~+/-]{32,200})/g],
  ["a password in a URL", /:\/\/[\w.-]{1,64}:([^\s@/$<{*]{12,128})@/g]
];
var PLACEHOLDER = /example|your|dummy|fake|sample|placeholder|redacted|password|changeme|x{5}/i;
var looksRandom = (value) => /\d/.test(value) && /[a-z]/i.test(value) && new Set(value).size >= 10 && !PLACEHOLDER.test(value);
var VENDOR_TOKEN = new RegExp(
  String.raw`(?<![A-Za-z\d])(?:${[
    "whsec_|rk_test_|shp(?:at|ca|pa|ss)_|sq0(?:atp|csp)-|EAA(?=[A-Za-z\\d]{50})",
    // Payments and shops
    "(?=[\\da-f]{32}-us\\d)",
    // Mailchimp
    "[MNO][\\w-]{23,27}\\.[\\w-]{6}\\.",
    // Discord
    "xox[e-z][.-]|xkeysib-|xsmtpsib-|key-(?=[\\da-f]{32}\\b)|re_(?=\\w{8}_\\w{20})",
    // Chat and mail
    "hv[sbr]\\.|tskey-|AGE-SECRET-KEY-|ops_(?=eyJ)|GOCSPX-|sb_secret_|pscale_\\w{2,5}_",
    // Keys and data
    "ntn_|secret_(?=[A-Za-z\\d]{43})|lin_api_|figd_|PMAK-|pat(?=[A-Za-z\\d]{14}\\.)",
    // Work tools
    "sntry[su]_|NRAK-|sq[upa]_|pul-|rubygems_|rnd_|vc[pkiar]_|lsv2_|nvapi-|pcsk_|sl\\.(?=[\\w-]{99})"
  ].join("|")})([\w=+-][\w.=+-]{18,999}[\w=])`,
  "g"
);
var maskShapes = (text) => [...SECRET_SHAPES.map(([, pattern]) => pattern), VENDOR_TOKEN].reduce(
  (masked, pattern) => masked.replace(
    pattern,
    (match, value) => looksRandom(value) ? match.replace(value, MASK) : match
  ),
  text
);

// src/secrets/mask.ts
var maskByContext = (text, hide) => [maskPlaced, maskColumns, maskLists, maskNamed].reduce((left, mask) => mask(left, hide), text);
var maskByForm = (text) => maskPayments(maskShapes(maskPrivateKeys(text)));
function secretsIn(text) {
  const found = [];
  maskByContext(plainText(text), (value, isPassword) => {
    found.push({
      value,
      isDistinctive: isPassword ? standsOut(value) || /^\d{6,}$/.test(value) : isToken(value)
    });
    return MASK;
  });
  return found;
}
var PIECE2 = /[^]{1,8000}$|[^]{1,8000}\n|[^]{1,8000} |[^]{1,8000}/g;
var HINT = /(?!\/[A-Za-z][a-z]{2}).{6}….{4}/g;
function maskSecrets(text, patterns) {
  const masked = maskByContext(maskByForm(patterns.owners(plainText(text))), () => MASK);
  function maskByHost(piece) {
    const left = patterns.hosts(piece);
    return left === piece ? left : left.replace(HINT, (hint) => piece.includes(hint) ? hint : MASK);
  }
  return (masked.match(PIECE2) ?? []).map(maskByHost).join("").replaceAll(SHIELD, "");
}

export {
  NAME,
  kindOf,
  composeText,
  plainText,
  SECRET_SHAPES,
  looksRandom,
  secretsIn,
  maskSecrets
};
