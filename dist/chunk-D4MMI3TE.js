import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/secrets/controls.ts
var CONTROLS = (
  // oxlint-disable-next-line no-control-regex
  /\x1b\[[0-9;]{0,20}[A-Za-z]|\\{1,4}u001[bB]\[[0-9;]{0,20}[mK]|[\x00-\x08\x0b-\x1f\x7f]/g
);
var MAY_STACK = /[\u0300-\uffff]{30}/;
var composeText = (text) => (MAY_STACK.test(text) ? text.replace(new RegExp("(\\p{M}{30})\\p{M}+", "gu"), "$1") : text).normalize();
var plainText = (text) => composeText(text.replace(CONTROLS, ""));

export {
  composeText,
  plainText
};
