// Card numbers and IBANs, which their checksums give away. The last four characters stay, so that a
// reviewer can still tell one account from another.
import { MASK } from "./values.ts";

/** 13 to 19 digits, unbroken or in a card's groups, that are no part of a longer id or figure. */
const CARD =
  /(?<=^|[^\w.-]|[A-Za-z]\.|\\[nt])(?:\d{14,19}|\d{4}([\p{Zs}.-])\d{4}\1\d{4}\1\d{4}|\d{4}([\p{Zs}-])\d{6}\2\d{4,5})(?!\w|[.-]\d)/gu;
/** The first digits and the length of Visa, Mastercard, Amex, Diners, JCB, Discover and UnionPay. */
const ISSUED = /^(?:(?:4\d|5[1-5]|2[2-7]|35|6\d)\d{14}|3[47]\d{13}|3[068]\d{12}|62\d{15,17})$/;
/** A security code under its name, or unnamed behind a masked card and its expiry date. */
const SECURITY_CODE =
  /((?:(?<![a-z])(?:cv[cv]2?|csc)(?: code)?|(?:security|card|verification)[ _-]?code|code on the back)(?:[ \t"'\\:=|>-]|(?<!\*)\*\*(?!\*)| [a-z ]{0,20}?is ){1,12}|\*{3}\d{4}[\s"',;|/]{1,6}(?:(?:exp\w*[.:]? ?)?\d\d[/|-]\d{2,4}[\s"',;|/]{1,6}|(?=\d{3}(?:\n|$))))\d{3,4}(?![\w/-]|[.,]\d\d?(?!\d))/gi;
/** An invoice's `RF` reference has the same checksum, and is no account. */
const IBAN =
  /(?<=^|[^\w-]|\\[nt])(?!RF)[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|(?:[ \u00a0\u202f-][A-Z\d]{1,4}){3,8})(?!\w)/gi;
const MIN_IBAN_CHARS = 15;

const shortened = (account: string): string => MASK + account.slice(-4);

function passesLuhn(digits: string): boolean {
  const terms = Array.from(digits)
    .reverse()
    .map((digit, index) => Number(digit) * (1 + (index % 2)));
  return terms.reduce((sum, term) => sum + (term > 9 ? term - 9 : term), 0) % 10 === 0;
}

function maskCard(written: string): string {
  const digits = written.replace(/\D/g, "");
  return ISSUED.test(digits) && passesLuhn(digits) ? shortened(digits) : written;
}

function isIban(account: string): boolean {
  const moved = account.slice(4) + account.slice(0, 4);
  const digits = moved.replace(/\D/g, (letter) => String(Number.parseInt(letter, 36)));
  // One hash in 97 has the checksum by chance, and hashes are in lower case.
  const isHash = /^[\da-f]{24,}$/.test(account);
  return account.length >= MIN_IBAN_CHARS && !isHash && BigInt(digits) % 97n === 1n;
}

/** The words after an IBAN can look like more of its groups, so groups are dropped until the checksum holds. */
function maskIbans(text: string): string {
  let kept = "";
  let position = 0;
  IBAN.lastIndex = 0;
  for (let match; (match = IBAN.exec(text));) {
    const groups = match[0].split(/[^A-Za-z\d]/);
    while (groups.length > 0 && !isIban(groups.join(""))) groups.pop();
    IBAN.lastIndex = match.index + Math.max(1, groups.join(" ").length);
    if (groups.length === 0) continue;
    kept += text.slice(position, match.index) + shortened(groups.join(""));
    position = IBAN.lastIndex;
  }
  return kept + text.slice(position);
}

export const maskPayments = (text: string): string =>
  maskIbans(text).replace(CARD, maskCard).replace(SECURITY_CODE, `$1${MASK}`);
