// Secrets that are known by their place: in a command line, an address or a cookie.
import { type Hide, isHarmless, isRandom, SHIELD } from "./values.ts";

const ARGUMENT = String.raw`(?:\\?"(?<double>[^"\n]{1,200}?)\\?"|'(?<single>[^'\n]{1,200})'|(?<value>[^\s"'\x60;|\\-][^\s"'\x60;|\\]{0,199}))`;
/** The rest of one command, which may go on over lines that end in a backslash. */
const LATER = String.raw`(?=\s)(?:[^\n|;&]|&(?![& ])|\\\n){0,400}?\s`;
const LOGIN = String.raw`(?:\\?["'])?[^\s:%"']{0,100}[:%]`;

/** Programs, and what comes just before the password among their arguments. */
const FLAGS: [programs: string, before: string][] = [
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
  [String.raw`secret (?:set|put)`, "(?:-b|--body|--value)[ =]"],
];

/** The secret is the group of the pattern that took part in the match. */
const PLACES = [
  ...FLAGS.map(
    ([programs, before]) => String.raw`\b(?:${programs})(?:\.exe)?${LATER}${before}${ARGUMENT}`,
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
  String.raw`\t(?:TRUE|FALSE)\t\d{1,12}\t\S{1,100}\t(?<value>\S{8,4000})`,
].map((source) => new RegExp(source, "dg"));

const TOKEN_AS_USER = /:\/\/([\w-]{16,200})(?=(?::[\w*-]{0,20})?@)/g;
/** The colon of `postgres://app:${PASSWORD}@db`, which the host would mask. */
const VARIABLE_IN_ADDRESS = /:(?=\/\/[^\s/:]{0,99}:(?:\$\{?[A-Z_a-z]+\}?|<[\w-]+>|\{[\w.()]+\})@)/g;
const COOKIES =
  /(?:cookies?\\{0,7}["']?(?:: ?| ?= ?| )|\s-b )\\{0,7}["']?[\w.-]{1,60}=[^\n"']{1,4000}/gi;
/** A cookie's value. Short ones are settings, such as `theme=dark`. */
const COOKIE = /(?<=(?<!domain|path|expires|max-age)=)[^\s;\\]{10,}/gi;

function maskPlace(text: string, pattern: RegExp, hide: Hide): string {
  // `matchAll` copies the pattern, which costs more than this search.
  if (text.search(pattern) < 0) return text;
  let kept = "";
  let position = 0;
  for (const { indices } of text.matchAll(pattern)) {
    const { value, double, single } = indices?.groups ?? {};
    const [start = 0, end = 0] = value ?? double ?? single ?? [];
    const secret = text.slice(start, end);
    // In such a place, `p@ssw0rd.ok` is no mail address.
    if (!secret.includes("@") && isHarmless(secret, true)) continue;
    kept += text.slice(position, start) + hide(secret, true);
    position = end;
  }
  return kept + text.slice(position);
}

export const maskPlaced = (text: string, hide: Hide): string =>
  PLACES.reduce((left, pattern) => maskPlace(left, pattern, hide), text)
    .replace(VARIABLE_IN_ADDRESS, `$&${SHIELD}`)
    .replace(TOKEN_AS_USER, (whole, user: string) => (isRandom(user) ? `://${hide(user)}` : whole))
    .replace(COOKIES, (header) =>
      header.replace(COOKIE, (value) =>
        /\d/.test(value) || isRandom(value) ? hide(value) : value,
      ),
    );
