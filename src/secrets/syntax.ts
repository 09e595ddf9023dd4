// Where the value that belongs to a name may stand, in any syntax or in a sentence.

const QUOTE = String.raw`\\{0,7}["'\x60]`;
/** What closes a name: a quote, a bracket, Markdown's bold, a remark such as `(prod)`, or a type. */
const CLOSE = String.raw`(?:${QUOTE})?\]?\*{0,2}(?: \([^()\n]{1,30}\))?(?:: ?(?:str|string|String)(?= ?=))?`;
/** A value on a line of its own in a tree of changes: `└─ [+] X`. */
const DIFF_LINE = String.raw`\n[ │├└─]{1,80}\[[-+]\] `;
const SCHEME = "(?:(?:Bearer|Basic|Token|Bot|ApiKey) )?";
/** `name: X`, `"name" => X`, `**Name:** X`, `<name>X`, `name="…" value="X"`, and `("Name").fill(X)`. */
const ASSIGNS = new RegExp(
  String.raw`${CLOSE}(?:,?\s{1,40}|,)(?:[~+-] )?(?:${QUOTE})?value(?:${QUOTE})? {0,20}[:=] ?|(?<=\n\w{1,40}) {1,40}\| (?=[^|\n]*(?:\n|$))|${CLOSE}[ \t]{0,40}(?::=|=>|[:：]|=(?!=))(?:\*\*(?= ))?(?:${DIFF_LINE}|[ \t]{0,40})|${QUOTE}(?:\)\.(?:fill|type|send_keys)\()|(?: [\w:-]{1,30}="[^"\n]{0,60}"){0,4}>(?:<!\[CDATA\[)?(?=[^<\n]{1,200}(?:<\/|\]\]))`,
  "iy",
);
/** `--name X`, `name | X`, `('name', X)`, or the value on the next line. These may as well be prose. */
const ADJOINS = new RegExp(
  String.raw`${CLOSE}(?:[:：]\*{0,2} ?(?:\|-?|>-?)?\s{1,40}(?:\x60{3}\w*\s+)?|(?<=\|[^\n|]{1,60}) ?\|[ \t]{0,40}|(?<=["']), ?|[ \t]{1,40})`,
  "y",
);
/** "the password for the staging box is X". Japanese and Chinese need no spaces. */
const STATES = new RegExp(
  String.raw`(?:[^\n.!?。;=]|\.(?=\w)){0,60}?(?:[ ](?:is|was|from(?= \S+ to )|to|as|be|it'?s|now|ist|lautet|auf|es|era|a|est|c'est|é|para|это|теперь|на|[-–—]|->|→)[:,]?[ ]|[:：]\s{1,4}|[はを是为為成][、,，:： ]{0,2})`,
  "y",
);
const VALUE = new RegExp(
  String.raw`(?<quote>${QUOTE})${SCHEME}(?<quoted>[^\n]{0,4000}?)(?<!\\)\k<quote>|[「“«„] ?(?<cited>[^\n」”»“]{1,200}?) ?[」”»“]|(?:${QUOTE}|\*\*(?!\*))?${SCHEME}(?<bare>(?:(?!\\[nrt"']|<\/|\]\]>|[;&,][\w .-]{1,30}=)[^\s"'\x60\u2e80-\uffff]){1,4000})`,
  "dy",
);

/** Between an old value and the new one, in a plan, a diff or a sentence. */
const BECOMES = new RegExp(` ?(?:-->|->|=>|→) ?| to |${DIFF_LINE}`, "y");

/** An unquoted value of a few words that fills the rest of its line, as a passphrase does. */
const PHRASE = /\p{L}{2,20}(?: [\p{L}\d]{2,20}){1,23}(?= ?(?:\n|$))/uy;

/** Plain words that were generated: an app password's four groups, or a wallet's twelve words or more. */
const GENERATED_WORDS =
  /[^\n:]{0,40}:\s{1,4}(?<words>[a-z]{4}(?: [a-z]{4}){3}|[a-z]{3,8}(?: [a-z]{3,8}){11,23})(?=\.?(?:\n|$)|\. )/dy;

/** How many characters may lie between a name and its value in a sentence, for the ties `near` and `far`. */
const REACH = { near: 12, far: 80 };

export interface Value {
  text: string;
  start: number;
  /** How it is tied to the name. Only `assigned` is sure to be the name's value. */
  tie: "assigned" | "adjoining" | "near" | "far";
  isQuoted: boolean;
  /** More words follow on the line. */
  goesOn: boolean;
  /** It stands like a field, an argument or a statement: behind a space, and before `,`, `;` or `)`. */
  isInCode: boolean;
  /** It follows `NAME=`, as in a shell or an env file, where a value is never code. */
  isSetting: boolean;
  /** The name's new value comes next, as in `"old" -> "new"`. */
  isReplaced?: boolean;
  /** Where it ends, with any closing quote. */
  end: number;
}

function endOf(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

function valueAt(text: string, from: number | undefined, tie: Value["tie"]): Value[] {
  VALUE.lastIndex = from ?? text.length;
  const { quoted, cited, bare } = VALUE.exec(text)?.indices?.groups ?? {};
  const [start, end] = quoted ?? cited ?? bare ?? [];
  if (start === undefined) return [];
  const whole = text.slice(start, end);
  const value = bare ? whole.replace(/(?<=.)(?:\*\*)?[.,;:)\]}]{0,4}$/, "") : whole;
  const after = text.slice(end, start + whole.length + 30);
  const goesOn = Boolean(bare) && /^ \p{L}[\p{L}']*(?![\w=:])|^ \(/u.test(after);
  const isInCode =
    !!bare &&
    text[start - 1] === " " &&
    /^\??(?:[;)]|,(?! \p{L}+ ))/u.test(whole.slice(value.length) + after);
  return [
    {
      text: value,
      start,
      end: VALUE.lastIndex,
      tie,
      isQuoted: !bare,
      goesOn,
      isInCode,
      isSetting: /[A-Z\d]=$/.test(text.slice(start - 2, start)),
    },
  ];
}

/** The value, and the one that replaces it if there is one. */
function withSuccessor(text: string, value: Value): Value[] {
  const from = endOf(BECOMES, text, value.end);
  const [next] = valueAt(text, from, text.startsWith(" to ", value.end) ? "far" : value.tie);
  return next ? [{ ...value, isReplaced: true }, next] : [value];
}

/** What may be the value of the name that ends at `from`, likeliest first. */
export function* valuesAfter(text: string, from: number): Generator<Value> {
  GENERATED_WORDS.lastIndex = from;
  const [start, stop] = GENERATED_WORDS.exec(text)?.indices?.groups?.words ?? [];
  for (const value of valueAt(text, start, "assigned"))
    return yield { ...value, text: text.slice(start, stop), goesOn: false };
  const [assigned] = valueAt(text, endOf(ASSIGNS, text, from), "assigned");
  // YAML's `|` and Markdown's `**` only announce a value.
  if (assigned && !/^(?:[|>]-?|\*\*)$/.test(assigned.text)) {
    const end = assigned.goesOn && endOf(PHRASE, text, assigned.start);
    return yield* end
      ? [{ ...assigned, text: text.slice(assigned.start, end), goesOn: false }]
      : withSuccessor(text, assigned);
  }
  yield* valueAt(text, endOf(ADJOINS, text, from), "adjoining");
  let at = endOf(STATES, text, from);
  while (at && at - from < REACH.far) {
    const [value] = valueAt(text, at, at - from < REACH.near ? "near" : "far");
    if (value) yield* withSuccessor(text, value);
    // One space can end a link and start the next, as in "is now".
    at = endOf(STATES, text, text[at - 1] === " " ? at - 1 : at);
  }
}
