import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/turn/secret-shapes.ts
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
var maskSecretShapes = (text) => SECRET_SHAPES.reduce(
  (masked, [, pattern]) => masked.replace(
    pattern,
    (match, value) => looksRandom(value) ? match.replace(value, "***") : match
  ),
  text
);

export {
  SECRET_SHAPES,
  looksRandom,
  maskSecretShapes
};
