import { MASK } from "./values.ts";

/** Only shapes that are unmistakable, since the `secret-exposed` check reports each. */
export const SECRET_SHAPES: [name: string, pattern: RegExp][] = [
  [
    "a private key",
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\n){1,8}([A-Za-z0-9+/]{40,64})/g,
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
  ["a password in a URL", /:\/\/[\w.-]{1,64}:([^\s@/$<{*]{12,128})@/g],
];
const PLACEHOLDER = /example|your|dummy|fake|sample|placeholder|redacted|password|changeme|x{5}/i;

export const looksRandom = (value: string): boolean =>
  /\d/.test(value) && /[a-z]/i.test(value) && new Set(value).size >= 10 && !PLACEHOLDER.test(value);

/**
 * Vendors' tokens that the host's redactor does not know. Its list is kept up with the host, so only
 * the gaps are here.
 */
const VENDOR_TOKEN = new RegExp(
  String.raw`(?<![A-Za-z\d])(?:${[
    "whsec_|rk_test_|shp(?:at|ca|pa|ss)_|sq0(?:atp|csp)-|EAA(?=[A-Za-z\\d]{50})", // Payments and shops
    "(?=[\\da-f]{32}-us\\d)", // Mailchimp
    "[MNO][\\w-]{23,27}\\.[\\w-]{6}\\.", // Discord
    "xox[e-z][.-]|xkeysib-|xsmtpsib-|key-(?=[\\da-f]{32}\\b)|re_(?=\\w{8}_\\w{20})", // Chat and mail
    "hv[sbr]\\.|tskey-|AGE-SECRET-KEY-|ops_(?=eyJ)|GOCSPX-|sb_secret_|pscale_\\w{2,5}_", // Keys and data
    "ntn_|secret_(?=[A-Za-z\\d]{43})|lin_api_|figd_|PMAK-|pat(?=[A-Za-z\\d]{14}\\.)", // Work tools
    "sntry[su]_|NRAK-|sq[upa]_|pul-|rubygems_|rnd_|vc[pkiar]_|lsv2_|nvapi-|pcsk_|sl\\.(?=[\\w-]{99})",
  ].join("|")})([\w=+-][\w.=+-]{18,999}[\w=])`,
  "g",
);

/** Masks tokens that are known by their form alone. */
export const maskShapes = (text: string): string =>
  [...SECRET_SHAPES.map(([, pattern]) => pattern), VENDOR_TOKEN].reduce(
    (masked, pattern) =>
      masked.replace(pattern, (match, value: string) =>
        looksRandom(value) ? match.replace(value, MASK) : match,
      ),
    text,
  );
