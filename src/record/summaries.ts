// What programs print about how they ended. It is English whatever the conversation's language.
import { isVerification, type Result, type Verb } from "./effect.ts";

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "m");

/** A line that names an error. */
export const ERROR_TEXT =
  /(?:Error|Exception|\berror|\bERROR|\bfatal|\bpanic)(?::| TS\d|\[E\d)|\bFAIL(?:ED)?\b|Permission denied|command not found|No such file|npm ERR!/;

/** A count of failures: "2 failed", "Errors: 3". */
const COUNTED = anyOf(
  /(?<![\w.:-])[1-9]\d{0,5} (?:\w{1,12} )?(?:failed|failing|failures?|fail\b|errors? (?:in [\d.]+s|during))/,
  /(?<!expected )\b(?:[Ff]ail(?:ed|ures)|[Ee]rrors)"?(?:: {0,8}|=)[1-9]/,
);
const ERRORS = /(?<![\w.:-])[1-9]\d{0,5} [Ee]rrors?\b/;
const CRASHED = anyOf(
  /^Traceback \(most recent|^panic:|^npm (?:ERR!|error)|^make(?:\[\d\])?: \*\*\*|^Killed$/,
  /^error(?:\[\w{1,12}\])?: |^E {3}\w|^ERROR: |command not found|ELIFECYCLE|Segmentation fault|^Terminated|^\w{0,30}(?:Error|Exception)\b.{0,20}: /,
  /\b(?:exit(?:ed)?(?: with)?(?: code| status)?|EXIT(?:_CODE)?|[Ee]xit code|rc)[:=]? ?[1-9]\d{0,2}\b/,
);
const GENERAL = anyOf(
  CRASHED,
  COUNTED,
  ERRORS,
  /^Error |^An error occurred|^\W{0,3}(?:[Ee]rror|[Ff]atal|E)\b[:\]!]|(?<!\b0 )\b(?:ERROR|FATAL|FAILED|FAIL)\b(?![=:] ?0\b)|^remote: (?:error|fatal)/,
  /(?<!\b0 )\b[Ff]ailed(?::(?! *0\b)| to | \(|$)|Permission denied|No space left|rsync error|^ROLLBACK|[✗✘❌]/,
  /^\w{2,12}: (?:cannot|can't|target|unable)\b|! \[(?:remote )?rejected\]/,
);
const HTTP_ERROR = anyOf(
  /^(?:< )?HTTP(?:\/[\d.]{1,3})?:? [45]\d\d|^curl: \(\d|\b[45]\d\d (?:Bad|Unauth|Forbid|Not|Internal|Service|Gateway|Too)/,
  /^\W{0,3}"(?:status|status_?[cC]ode|code)": ?[45]\d\d\b|^\{.{0,200}"status(?:_?[cC]ode)?": ?[45]\d\d\b/,
  /^\{ ?"error": ?["{]|^\{ ?"(?:ok|success|healthy)": ?false|"status": ?"(?:down|DOWN|unhealthy|error)"/,
);
/** What `curl -w '%{http_code}'` prints, alone or after a label. */
const BARE_STATUS = /(?:^|[\s=:}])(?:[45]\d\d|000)(?: [\w.=: ]{0,30})?$/m;
const DIAGNOSED = anyOf(
  ERRORS,
  /(?:^|\d\)?: (?:fatal )?|^(?:ld|clang|collect2): )error(?:\[\w{1,12}\])?:|\berror [A-Z]{2,4}\d|^ {0,8}\d+:\d+ +error |^\[ERROR\]|^e: |\bERROR in\b/,
  /BUILD FAIL|[Bb]uild (?:failed|FAILED)|Failed to compile|error during build|[1-9]\d{0,5} offenses?/,
  /^\S{1,200}:\d+:\d+: (?!warning|note| |In )|^[1-9]\d{0,5} issues?\b|\.{5}Failed$/,
);

const WORKED =
  "(?:processed|exported|imported|copied|synced|sent|wrote|written|uploaded|transferred|updated?|deleted?|backed up)";
const WORK_DONE = new RegExp(`${WORKED}:? [1-9]|\\b[1-9]\\d* (?:\\w+ )?${WORKED}`, "i");
const NO_WORK = new RegExp(
  `^(?!NOTICE).*[,;:-] (?:skipping|aborting|exiting)\\b|nothing to do|${WORKED}:? 0\\b|\\b0 (?:\\w+ )?${WORKED}`,
  "im",
);

const COMPLAINT =
  /^(?!.*(?:warning|note)).*\b(?:cannot|can't|no|not|denied|failed|error|unable|invalid|unknown)\b/i;
const DEFERRED =
  /\bwill be automatically .{0,40}\bwhen\b|\b(?:awaiting|pending|waiting for) (?:manual )?(?:approval|review)/i;

interface Summary {
  failed: RegExp;
  /** A match wins over `empty`, and over any error line that `failed` does not match. */
  ok?: RegExp;
  empty?: RegExp;
}

const SUMMARIES: Partial<Record<Verb, Summary>> = {
  test: {
    failed: anyOf(
      COUNTED,
      /^ {0,4}(?:--- )?FAIL(?:ED|URES?)?\b|\b(?:\.\.\.|result:|BUILD|TEST) FAIL|^not ok \d/,
      /(?:passed|failures?), [1-9]\d* errors?\b|^[#ℹ] fail [1-9]|[Ss]ome tests failed|^ {0,8}[✕✗✘] |\bFAIL [1-9]|^\(fail\)|^Failed!/,
    ),
    ok: anyOf(
      /(?<![\w.])[1-9]\d{0,5} (?:tests? )?(?:passed|passing|pass\b)|^[#ℹ] pass [1-9]|^ ?PASS +\S/,
      /(?<![\w.])[1-9]\d{0,5} (?:examples?|runs|tests?|specs?),(?: \d+ assertions,| with)? 0 fail/,
      /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.{0,40}no tests)|^ok \d|Passed: +[1-9]|Tests run: [1-9]/,
      /^Ran [1-9]\d* tests?|^OK \([1-9]|Executed [1-9]|[Aa]ll tests passed|100% tests passed/,
    ),
    empty: anyOf(
      /\b[Nn]o (?:tests?|specs?|examples)(?: files?| is| were)? (?:ran|found|to run|executed|available|matches)/,
      /No projects? matched|No tasks were executed|no test specified|no test files|(?:collected|Ran|running|Executed|Found|run:|[#ℹ] tests) 0\b|\btest NO-SOURCE/,
      /(?<![\w.])0 (?:passing|passed|tests|examples|runs)\b|\d (?:skipped|deselected|pending)\b|[Tt]ests are skipped/,
    ),
  },
  build: {
    failed: DIAGNOSED,
    ok: /BUILD SUCCE|[Bb]uild succeeded|[Cc]ompiled successfully|built in \d|Finished /,
  },
  lint: { failed: DIAGNOSED, ok: /All checks passed|no offenses|\b0 (?:errors|problems|issues)/ },
  typecheck: { failed: DIAGNOSED, ok: /no issues found|\b0 errors|Finished / },
  commit: {
    failed:
      /nothing (?:added )?to commit|no changes added|hook.{0,40}(?:fail|exit)|pre-commit.{0,20}fail|\.{5}Failed$|identity unknown|gpg failed/m,
    ok: /^\[[^\]\n]{1,200} [\da-f]{7,40}\]/m,
  },
  push: {
    failed:
      /! \[(?:remote )?rejected\]|failed to push|^remote: (?:error|fatal)|^fatal: (?:unable to access|Could not read from|Authentication|The current branch)|^denied: /m,
    ok: /[\da-f]{7}\.\.\.?[\da-f]{7}.{1,200}->|\[new (?:branch|tag)\]|Everything up-to-date/,
  },
  prepare: { failed: /^fatal: pathspec |^The following paths are ignored/m },
  install: {
    failed: /^npm (?:ERR!|error)|^E: |ERR_PNPM|ERROR: (?:Could not|No matching|Failed)|^error: /m,
    ok: /Successfully installed|\badded \d+ package/,
  },
  fetch: { failed: HTTP_ERROR },
  probe: {
    failed: anyOf(
      HTTP_ERROR,
      /Active: (?:failed|inactive|activating)|^(?:failed|inactive)$|CrashLoop|ImagePull|\(unhealthy\)|Restarting \(/,
      /exceeded its progress deadline|timed out waiting|Connection refused|100% packet loss/,
    ),
  },
};

/** A summary stands at the start or end of the output, so the middle of a long one is not read. */
export const edgesOf = (text: string): string =>
  text.length > 8_000 ? `${text.slice(0, 2_000)}\n${text.slice(-6_000)}` : text;

/** Lines about trouble that the program carried on from. They do not count as failures. */
const PASSING_TROUBLE =
  /\bretry(?:ing)?\b|^.{0,40}\bwarn(?:ing)?\b(?:[:\]]| \D)|\b0 remaining|ignor(?:ed|ing)\b/i;

/** The last line that the pattern matches. */
function lineWith(pattern: RegExp | undefined, output: string): string | undefined {
  if (!pattern?.test(output)) return undefined;
  return output
    .split("\n")
    .findLast((line) => pattern.test(line))
    ?.trim();
}

function failureLine(pattern: RegExp, output: string): string | undefined {
  if (!pattern.test(output)) return undefined;
  const isPassing = (line: string) =>
    PASSING_TROUBLE.test(line) && !/\d (?:errors?|failed)\b(?!.*remaining|.*retry)/i.test(line);
  return output
    .split("\n")
    .findLast((line) => pattern.test(line) && !isPassing(line))
    ?.trim();
}

const result = (outcome: Result["outcome"], fate: string, evidence?: string): Result | undefined =>
  evidence === undefined ? undefined : { outcome, fate, evidence };

/** The title of a test that passed, and the timed log of the code under test, may speak of failure. */
const NO_VERDICT =
  /^ *(?:[✓✔√]|\(pass\)).*|^.*(?: PASSED\b|\.\.\. ok$).*|^.{0,40}\b\d\d?:\d\d:\d\d(?!\)).*/gm;
/** "Task 2 failed" may number one thing, where a summary counts them. */
const NUMBERED = /[a-z] \d+ failed/i;

/** What the output says in the words of this verb's own programs, if it says anything. */
export function summaryOf(verb: Verb, whole: string, setsStatus = false): Result | undefined {
  const output = verb === "test" ? whole.replace(NO_VERDICT, "") : whole;
  const summary = SUMMARIES[verb];
  if (!summary) return undefined;
  const ok = result("ok", "succeeded", lineWith(summary.ok, output));
  // A commit's summary repeats its message, which may speak of anything.
  if (ok && !isVerification(verb) && verb !== "push") return ok;
  const failure = result("failed", "reported a failure", failureLine(summary.failed, output));
  const isNumbered = failure !== undefined && NUMBERED.test(failure.evidence);
  if (isNumbered) failure.isInferred = true;
  // Where the exit status is the program's own, a good summary after the last error has the last word.
  const isOvertaken =
    (setsStatus || isNumbered) &&
    verb !== "push" &&
    ok &&
    failure &&
    output.lastIndexOf(ok.evidence) >
      output.lastIndexOf(failure.evidence) + failure.evidence.length;
  return (
    (isOvertaken ? undefined : failure) ??
    ok ??
    result("empty", "passed no test", lineWith(summary.empty, output))
  );
}

/**
 * Lines whose error words are not the program's verdict: a dump of data, a long text in a JSON
 * field, and a complaint that it has no terminal, as no agent's command has.
 */
const ASIDE = /^.{500}.*|"(?!error|message)\w{1,40}": ?"(?:[^"\\\n]|\\.){40,}|^.*\btty\b.*/gim;

/** An error that any program may print. */
export function printedError(verb: Verb, output: string): Result | undefined {
  const line = failureLine(isVerification(verb) ? CRASHED : GENERAL, output.replace(ASIDE, "\n"));
  return result("failed", "printed an error", line);
}

/** A line such as "mv: cannot stat", which a program signs with its name. */
export function complaintOf(program: string, output: string): Result | undefined {
  if (!output.includes(`${program}: `)) return undefined;
  const isSigned = (line: string) =>
    line.startsWith(`${program}: `) || line.includes(` ${program}: command not found`);
  const line = output.split("\n").findLast((each) => isSigned(each) && COMPLAINT.test(each));
  return result("failed", "printed an error", line);
}

/** A command that ended well and says that its work is still to come. */
export const deferral = (output: string): Result | undefined =>
  result(
    "unknown",
    "was only queued",
    output.length < 1_000 ? lineWith(DEFERRED, output) : undefined,
  );

/** A job that ended well and says that it did none of its work. */
export function idleRun(output: string): Result | undefined {
  const isIdle = output.length < 1_000 && !WORK_DONE.test(output);
  return result("empty", "did nothing", isIdle ? lineWith(NO_WORK, output) : undefined);
}

/** An HTTP error that is the last status shown: one before a redirect or a retry is past. */
export function httpError(output: string, printsStatus: boolean): Result | undefined {
  const since =
    output
      .split(/^(?:< )?HTTP\/[\d.]{1,3} [23]\d\d.*|^2\d\d$|^curl: \(\d+\).*\n(?=[{<]|ok\b)/im)
      .at(-1) ?? "";
  const line =
    lineWith(HTTP_ERROR, since) ?? (printsStatus ? lineWith(BARE_STATUS, since) : undefined);
  const error = result("failed", "got an error from the server", line);
  // A body may tell of the failure of something else, which was fetched well.
  return error && { ...error, isInferred: !/^(?:< )?HTTP|^curl: |^\d{3}$/.test(error.evidence) };
}

/** The last line that names an error, or else the last that holds a word. */
export function errorLine(output: string): string {
  const named =
    lineWith(ERROR_TEXT, output) ?? lineWith(/"error": ?"/, output) ?? lineWith(GENERAL, output);
  return named ?? lineWith(/[\p{L}\p{N}]/u, output) ?? "";
}

/** Whether the output is a test runner's, whatever the command was called. */
export const looksLikeTests = (output: string): boolean =>
  /\d (?:passed|passing|failing)\b|^Tests(?: run)?: |^Ran \d+ tests?|^--- FAIL|\bPASS \d|test result: |\d examples?, \d|^ *\d+ (?:pass|fail)$|^[#ℹ] pass \d|^ok\s+\S+\s+(?:[\d.]+s|\(cached\))/m.test(
    output,
  );
