const CONTROLS =
  // oxlint-disable-next-line no-control-regex
  /\x1b\[[0-9;]{0,20}[A-Za-z]|\\{1,4}u001[bB]\[[0-9;]{0,20}[mK]|[\x00-\x08\x0b-\x1f\x7f]/g;

/** Without colour codes, raw or escaped as in JSON, and control characters. Either can split a secret. */
export const withoutControls = (text: string): string => text.replace(CONTROLS, "");
