import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/secrets/values.ts
var MASK = "***";
var SHIELD = "\uA66E";
var REFERENCE = /^(?:\$[{(]|\$(?:env:)?(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)$|%\w+%$|%s$|#?\{(?:\{|[A-Za-z_.()[\]'"]+\}?$)|<(?:%|[\p{L}*_ -]+$|[^>]+>$)|!(?:secret|vault|Ref|Sub)$|(?:op:\/\/|vault:|arn:|[Ss][Hh][Aa]\d+[:-]|env:|file:))/u;
var PLACEHOLDER = /^(?:[*•x.…_-]+|[[(]?(?:redacted|hidden|masked|filtered|sensitive)[\])]?|\[private(?: key, redacted\]?)?|(?:your|enter|insert|replace)[ _-][a-z _-]+)$/i;
var PATH = /^(?:~|\.{1,2}|\$[A-Z_]+|[A-Za-z]:)?[\\/][\w.@\\/-]+$|^[\w./-]+\.(?:pem|key|pub|crt|json|ya?ml|txt|env|p12|[jt]s|py)$/;
var ADDRESS = /^[a-z]+:\/\/|^[\w.+-]+@[a-z\d-]+(?:\.[a-z]{2,})+$/;
var CALL = /^[(!]?[A-Za-z_$][A-Za-z_$:-]*\d{0,3}[A-Za-z_]*(?:(?:\??\.|->)[A-Za-z_$]\w*)+[([]|^[(!]?[A-Za-z_$][A-Za-z_$:-]*\d{0,3}[A-Za-z_]*(?:[([](?:[A-Za-z_$.()[\],=]*|\d{1,3})|[([]\w*[)\]]\..*|<[A-Z][A-Za-z]*>)$/;
var MEMBER = /^(?=.*(?:env|conf|setting|self|this|body|var|opt|arg|param|data|cred|secret|token|pass|key))[A-Za-z_$]+(?:(?:\??\.|::|->)[A-Za-z_$]+)+!?$/i;
var WORDS = new Set(
  `null nil none undefined true false yes no on off string str text bytes bool boolean int number any
  await async new function self this required optional missing invalid incorrect wrong expired valid
  unset set empty changed updated reset rotated revoked enabled disabled unchanged stored saved ok
  not must should cannot include omit same-origin bearer basic`.split(/\s+/)
);
function isRandom(value) {
  const changes = value.match(/[a-z][A-Z]|[A-Z]{2}[a-z]|[A-Za-z]\d|\d[A-Za-z]/g)?.length ?? 0;
  return value.length >= 12 && changes >= value.length / 7;
}
var isToken = (value) => value.length >= 16 && isRandom(value) && /\d.*\d/.test(value) && !/[\s<(]|-\w{4}-\w{4}-/.test(value);
function isHarmless(value, isQuoted = false) {
  if (REFERENCE.test(value) || PLACEHOLDER.test(value)) return true;
  if (ADDRESS.test(value))
    return !value.split(/[/?=&]/).some((part) => /^[\w-]+$/.test(part) && isRandom(part));
  if (WORDS.has(value.toLowerCase().replace(isQuoted ? /\|.*|\.$/ : /[ |].*|[?.]$/, "")))
    return true;
  if (PATH.test(value)) return !(/^[A-Za-z\d/]+$/.test(value) && isRandom(value));
  return !isQuoted && (CALL.test(value) || MEMBER.test(value));
}
function standsOut(value) {
  if (value.length < 6 || /^[(-]/.test(value) || !new RegExp("\\p{L}", "u").test(value) || /^\d{4}-\d\d-\d\d|^[A-Z]+-\d+$/.test(value))
    return false;
  if (new RegExp("^v?\\d+(?:\\.\\d+)+|^\\d+-?\\p{L}+$", "u").test(value) && !new RegExp("\\d\\p{Lu}\\p{Ll}", "u").test(value)) return false;
  return /\d|.[!@#$%^&*+=~]/.test(value) || new RegExp("^\\p{L}{3,}(?:-\\p{L}{3,}){2,}$", "u").test(value) || isRandom(value);
}

export {
  MASK,
  SHIELD,
  isRandom,
  isToken,
  isHarmless,
  standsOut
};
