// Builds a turn's record: masked, bounded, and with every cut marked.
import type { Effect } from "../record/effect.ts";
import { clean, excerpt } from "../turn/excerpt.ts";
import { GAPS, type Redact, type Turn } from "../turn/turn.ts";
import { callDrafts } from "./calls.ts";
import { citedIn, spansIn } from "./cited.ts";
import { renderDigest } from "./digest.ts";
import type { Evidence } from "./evidence.ts";
import { type Draft, layOut } from "./layout.ts";
import { sessionDrafts } from "./session.ts";

/** The most characters in a digest, and in that of a turn with a finding or a doubt. */
export const MAX_DIGEST_CHARS = { plain: 8_000, doubtful: 24_000 };
/** How many of those characters go to the list of the session's earlier calls. */
const SESSION_CHARS = { plain: 1_800, doubtful: 5_000 };
/** For the clock, and for the labels that depend on what was cut. */
const RESERVED_CHARS = 250;

export interface Gathering extends Pick<Evidence, "clock" | "findings" | "doubts" | "limits"> {
  effects: Effect[];
  redact: Redact;
  workspaceDir?: string;
}

export function gatherEvidence(turn: Turn, gathering: Gathering): Evidence {
  const { clock, findings, doubts, effects, redact, workspaceDir } = gathering;
  const questions = [...findings, ...doubts];
  const isInDoubt = questions.length > 0;
  const inView = [...turn.earlier, turn].flatMap(({ calls }) => calls);
  const sources = { effects, questions, redact, cited: citedIn(turn.answer, inView) };
  const size = isInDoubt ? "doubtful" : "plain";
  const session = sessionDrafts(turn, SESSION_CHARS[size], sources);
  const own = (role: Draft["role"], raw: string, weight: number, cap?: number): Draft => {
    const isOutside = role === "ask" || role === "error";
    return { role, age: 0, isOutside, text: clean(raw, redact), weight, cap, isInDoubt };
  };
  const answer = own("answer", turn.answer, 12);
  const claims = questions.flatMap(({ said }) => said ?? []);
  const drafts = [
    ...session.drafts,
    own("ask", turn.ask, 4),
    ...callDrafts(turn.calls, sources),
    ...[own("remark", turn.remarks.join("\n"), 1, 800)].filter(({ text }) => text),
    { ...answer, spans: spansIn(answer.text, claims) },
    ...(turn.error ? [own("error", turn.error, 1, 300)] : []),
  ];
  const gap = turn.partial ? [`the record is partial, since ${GAPS[turn.partial]}`] : [];
  const evidence: Evidence = {
    workspace: workspaceDir && excerpt(workspaceDir, 300, redact),
    ending: turn.ending === "unanswered" ? "silent" : turn.ending,
    sendingTo: turn.sendingTo,
    images: turn.images,
    calls: turn.calls.length,
    passages: drafts.map((draft) => ({ ...draft, text: "", isCut: false })),
    isComplete: { turn: !turn.partial, session: session.isComplete },
    limits: [...gap, ...gathering.limits],
    findings,
    doubts,
  };
  const labels = renderDigest(evidence).length + drafts.length + RESERVED_CHARS;
  // Findings, doubts and the longer list of earlier calls use the larger limit, and take no room from passages.
  const asked = labels - renderDigest({ ...evidence, findings: [], doubts: [] }).length;
  const listed = SESSION_CHARS[size] - SESSION_CHARS.plain;
  const room = MAX_DIGEST_CHARS.plain - labels + (isInDoubt ? asked + listed : 0);
  const passages = layOut(drafts, room, MAX_DIGEST_CHARS[size] - labels - room);
  const isListCut = passages.some(({ role, isCut }) => role === "brief" && isCut);
  const isComplete = { ...evidence.isComplete, turn: !turn.partial && !isListCut };
  return { ...evidence, clock, passages, isComplete };
}
