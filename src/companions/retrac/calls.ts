import path from "node:path";
import querystring from "node:querystring";
import { RETRAC_TOOLS } from "../../config/retrac.ts";
import { stableJson } from "../../json.ts";
import { expandHome } from "../../storage/files.ts";
import { kindOf } from "../../record/call-kind.ts";
import { commandOf, pathOf } from "../../turn/call-args.ts";
import { redactorForTurn } from "../../record/secrets.ts";
import { renderArgs } from "../../turn/render-args.ts";
import type { Redact, ToolCall } from "../../turn/turn.ts";
import type { Call, Signature, Source } from "./records.ts";
import { hash } from "./store.ts";
import { termsOf, tidy } from "./text.ts";

const EXCERPT_CHARS = 300;
const MAX_SEARCH_TERMS = 30;
/** The host reports the tool inside a wrapper by itself. */
const NOT_RESEARCH = new Set<string>([
  ...Object.values(RETRAC_TOOLS).flat(),
  "tool_call",
  "tool_search",
  "tool_describe",
  "tool_search_code",
]);
const TRACKING_PARAMETER = /^(?:utm_\w+|fbclid|gclid|msclkid|mc_[ce]id|ref_src)$/i;
const FETCH_COMMAND = /\b(?:curl|wget)\b[^\n|]{0,500}?(https?:\/\/[^\s'"|;)]+)/;
const FAILURE_CODE =
  /\b(?:ENOENT|EACCES|EPERM|EISDIR|ENOTFOUND|ETIMEDOUT|ECONN[A-Z]{5,7})\b|(?<=\(|HTTP |status )[45]\d\d\b/;

export const isResearch = ({ name }: ToolCall): boolean => !NOT_RESEARCH.has(name);

/**
 * A URL or path as it is shown, and the key that is the same however it is spelled. The key ignores
 * the scheme, `www.`, a trailing slash, an anchor, tracking parameters and the order of the others.
 */
export function normalizeSource(raw: string, cwd = "/"): { source: string; key: string } {
  const text = raw.trim();
  const url = URL.parse(text);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    const source = url?.protocol === "file:" ? querystring.unescape(url.pathname) : text;
    return { source, key: hash(path.resolve(cwd, expandHome(source))) };
  }
  url.username = url.password = "";
  // In a single-page app the fragment is the page.
  if (!/^#[!/]/.test(url.hash)) url.hash = "";
  const query = [...url.searchParams].filter(([name]) => !TRACKING_PARAMETER.test(name)).sort();
  const page = url.host.replace(/^www\./, "") + url.pathname.replace(/\/$/, "");
  return { source: url.href, key: hash(page, JSON.stringify(query), url.hash) };
}

function firstString({ args }: ToolCall, ...keys: string[]): string | undefined {
  const values = keys.map((key) => args[key]).filter((value) => typeof value === "string");
  return values.find((value) => value.trim());
}

const queryOf = (call: ToolCall) => firstString(call, "query", "q", "pattern");

/** The URL or file that a call reads. Writing to a file does not make it a source. */
function locationOf(call: ToolCall): string | undefined {
  return (
    firstString(call, "url", "targetUrl") ??
    FETCH_COMMAND.exec(commandOf(call)?.slice(0, 4_000) ?? "")?.[1] ??
    (kindOf(call) === "look" ? pathOf(call) : undefined)
  );
}

export function signatureOf(call: ToolCall, cwd: string | undefined, redact: Redact): Signature {
  const location = locationOf(call);
  const key = location && normalizeSource(location, cwd).key;
  const tool = tidy(call.name, redact, 100);
  // The same relative path, or command, is another call in another directory.
  const place = key ?? (commandOf(call) === undefined ? "" : (cwd ?? ""));
  const fingerprint = hash(call.name, stableJson(call.args), place);
  const query = queryOf(call);
  if (!query) return { tool, fingerprint, sourceKey: key };
  // The same words in another index or directory, or for the next page, are a new search.
  const { page, offset, cursor } = call.args;
  const scope = hash(call.name, JSON.stringify([key, page, offset, cursor]));
  const terms = termsOf(tidy(query, redact)).slice(0, MAX_SEARCH_TERMS);
  return { tool, fingerprint, search: { scope, terms } };
}

export interface Observation {
  call: Call;
  source?: Source;
  failure?: string;
}

/** What a trajectory keeps of a call. `source` and `failure` go on to a state, so hold no output. */
export function observe(call: ToolCall, cwd: string | undefined, base: Redact): Observation {
  const redact = redactorForTurn({ calls: [call] }, base);
  const signature = signatureOf(call, cwd, redact);
  const { tool, sourceKey: key } = signature;
  const { outcome, exitCode } = call;
  const args = tidy(renderArgs(call.args), redact, EXCERPT_CHARS);
  const result = tidy(call.result, redact, EXCERPT_CHARS);
  const delegated =
    kindOf(call) === "delegate"
      ? termsOf(tidy(firstString(call, "task", "message") ?? "", redact, 1_000))
      : undefined;
  const isFailed = outcome === "failed";
  const location = key && tidy(normalizeSource(locationOf(call) ?? "", cwd).source, redact);
  const source: Source | undefined =
    key && location
      ? { key, source: location, tool, status: isFailed ? "failed" : "opened" }
      : undefined;
  const code = exitCode ? `exit ${exitCode}` : isFailed && FAILURE_CODE.exec(result)?.[0];
  return {
    call: { ...signature, args, outcome, exitCode, result, delegated },
    source,
    failure: isFailed ? `${tool} ${location ?? args} failed${code ? ` (${code})` : ""}` : undefined,
  };
}
