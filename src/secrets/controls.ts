const CONTROLS =
  // oxlint-disable-next-line no-control-regex
  /\x1b\[[0-9;]{0,20}[A-Za-z]|\\{1,4}u001[bB]\[[0-9;]{0,20}[mK]|[\x00-\x08\x0b-\x1f\x7f]/g;

/** Far quicker to look for than the marks themselves. */
const MAY_STACK = /[\u0300-\uffff]{30}/;

/** In Unicode's composed form. No script stacks 30 marks, and ordering more takes quadratic time. */
export const composeText = (text: string): string =>
  (MAY_STACK.test(text) ? text.replace(/(\p{M}{30})\p{M}+/gu, "$1") : text).normalize();

/**
 * The text as it is masked and compared: in Unicode's composed form, and without control characters
 * or colour codes, raw or escaped as in JSON. Any of these can split a secret or its name.
 */
export const plainText = (text: string): string => composeText(text.replace(CONTROLS, ""));
