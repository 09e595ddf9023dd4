// What a value looks like by itself, whatever name it stands under.

export const MASK = "***";
/**
 * Called for each secret found, and returns its replacement. `isPassword` is set only if the value
 * surely is one: what follows the name of a key may be just a type, as in `publicKey: Uint8Array`.
 */
export type Hide = (secret: string, isPassword?: boolean) => string;
/** Put behind a name to hide it from the host's redactor: a letter that no living language uses. */
export const SHIELD = "\ua66e";

/** `$TOKEN`, `${{ secrets.X }}`, `%TOKEN%`, `{token}`, `<your key>`, an entry of a vault, or a digest. */
const REFERENCE =
  /^(?:\$[{(]|\$(?:env:)?(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)$|%\w+%$|%s$|#?\{(?:\{|[A-Za-z_.()[\]'"]+\}?$)|<(?:%|[\p{L}*_ -]+$|[^>]+>$)|!(?:secret|vault|Ref|Sub)$|(?:op:\/\/|vault:|arn:|[Ss][Hh][Aa]\d+[:-]|env:|file:))/u;
const PLACEHOLDER =
  /^(?:[*•x.…_-]+|[[(]?(?:redacted|hidden|masked|filtered|sensitive)[\])]?|\[private(?: key, redacted\]?)?|(?:your|enter|insert|replace)[ _-][a-z _-]+)$/i;
const PATH =
  /^(?:~|\.{1,2}|\$[A-Z_]+|[A-Za-z]:)?[\\/][\w.@\\/-]+$|^[\w./-]+\.(?:pem|key|pub|crt|json|ya?ml|txt|env|p12|[jt]s|py)$/;
const ADDRESS = /^[a-z]+:\/\/|^[\w.+-]+@[a-z\d-]+(?:\.[a-z]{2,})+$/;
/** `getToken(`, `os.environ[`, `Option<String>`: a call, an index or a type, as far as a value is read. */
const CALL =
  /^[(!]?[A-Za-z_$][A-Za-z_$:-]*\d{0,3}[A-Za-z_]*(?:(?:\??\.|->)[A-Za-z_$]\w*)+[([]|^[(!]?[A-Za-z_$][A-Za-z_$:-]*\d{0,3}[A-Za-z_]*(?:[([](?:[A-Za-z_$.()[\],=]*|\d{1,3})|[([]\w*[)\]]\..*|<[A-Z][A-Za-z]*>)$/;
/** `req.body.password`. Without one of these words it might be a passphrase with dots. */
const MEMBER =
  /^(?=.*(?:env|conf|setting|self|this|body|var|opt|arg|param|data|cred|secret|token|pass|key))[A-Za-z_$]+(?:(?:\??\.|::|->)[A-Za-z_$]+)+!?$/i;
/** A type, a keyword, or what is said about a secret in place of it. */
const WORDS = new Set(
  `null nil none undefined true false yes no on off string str text bytes bool boolean int number any
  await async new function self this required optional missing invalid incorrect wrong expired valid
  unset set empty changed updated reset rotated revoked enabled disabled unchanged stored saved ok
  not must should cannot include omit same-origin bearer basic`.split(/\s+/),
);

/** Whether letter case and digits change as often as in random text, and not as in words. */
export function isRandom(value: string): boolean {
  const changes = value.match(/[a-z][A-Z]|[A-Z]{2}[a-z]|[A-Za-z]\d|\d[A-Za-z]/g)?.length ?? 0;
  return value.length >= 12 && changes >= value.length / 7;
}

/** Whether the value is long and random like a token, and is neither a name from code nor a UUID. */
export const isToken = (value: string): boolean =>
  value.length >= 16 &&
  isRandom(value) &&
  /\d.*\d/.test(value) &&
  !/[\s<(]|-\w{4}-\w{4}-/.test(value);

/** Whether the value plainly is no secret: it points to one, stands in for one, or describes one. */
export function isHarmless(value: string, isQuoted = false): boolean {
  if (REFERENCE.test(value) || PLACEHOLDER.test(value)) return true;
  // The address of a webhook is a secret itself.
  if (ADDRESS.test(value))
    return !value.split(/[/?=&]/).some((part) => /^[\w-]+$/.test(part) && isRandom(part));
  if (WORDS.has(value.toLowerCase().replace(isQuoted ? /\|.*|\.$/ : /[ |].*|[?.]$/, "")))
    return true;
  // Base64 can start with a slash too.
  if (PATH.test(value)) return !(/^[A-Za-z\d/]+$/.test(value) && isRandom(value));
  return !isQuoted && (CALL.test(value) || MEMBER.test(value));
}

/** Whether a word in a sentence is more likely a password than a word, a figure or a date. */
export function standsOut(value: string): boolean {
  if (
    value.length < 6 ||
    /^[(-]/.test(value) ||
    !/\p{L}/u.test(value) ||
    /^\d{4}-\d\d-\d\d|^[A-Z]+-\d+$/.test(value)
  )
    return false;
  if (/^v?\d+(?:\.\d+)+|^\d+-?\p{L}+$/u.test(value) && !/\d\p{Lu}\p{Ll}/u.test(value)) return false;
  return (
    /\d|.[!@#$%^&*+=~]/.test(value) ||
    /^\p{L}{3,}(?:-\p{L}{3,}){2,}$/u.test(value) ||
    isRandom(value)
  );
}
