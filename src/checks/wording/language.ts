/**
 * The wording that the checks know in one language. Patterns are matched without regard to case,
 * on one sentence at a time. Keep every repetition bounded, as in `.{0,20}`, so matching is linear.
 * In a sentence a file name reads `FILE`, other inline code `CODE`, and quoted text `QUOTE`.
 */
export interface Language {
  /** Everyday words that other languages lack, which show that an answer is in this one. */
  everyday: RegExp[];

  /** The agent says that it did these. */
  saved: RegExp[];
  wrote: RegExp[];
  sent: RegExp[];
  scheduled: RegExp[];
  ran: RegExp[];
  committed: RegExp[];
  pushed: RegExp[];
  changed: RegExp[];
  /** "Done", with no word of what. */
  done: RegExp[];
  /** The agent is the subject, named or implied: "I sent it" or "Sent it", not "it was sent". */
  ownVoice: RegExp[];
  /** The user asks for them. */
  asksToSave: RegExp[];
  asksToSend: RegExp[];
  asksToSchedule: RegExp[];
  asksToRun: RegExp[];
  asksToCommit: RegExp[];
  asksToChange: RegExp[];
  /** The user asks for something that words alone cannot do. */
  asksForEffect: RegExp[];
  asksToRepeat: RegExp[];
  /** The user approves what the agent proposed. */
  goAhead: RegExp[];
  /** The user asks what happened, so the answer may be about any earlier time. */
  asksAboutPast: RegExp[];
  /** A question, thanks or a wrap-up, which may draw a mention of old work. */
  invitesRecall: RegExp[];
  /** The user wants a text, whose "I" is not the agent. */
  asksForText: RegExp[];
  /** After a draft, the user wants it sent or stored, not revised. */
  asksToUseText: RegExp[];
  /** The user wants a how-to or a definition. */
  asksInGeneral: RegExp[];

  succeeded: RegExp[];
  testsPass: RegExp[];
  works: RegExp[];
  promises: RegExp[];
  /** A promise that an existing reminder would keep. */
  promisesReminder: RegExp[];
  /** A promise that waits on the user. */
  waitsOnUser: RegExp[];
  readFile: RegExp[];
  /** Reports on a document without giving its file name. */
  describesDocument: RegExp[];
  describesImage: RegExp[];
  scriptReads: RegExp[];
  /** Money that has moved or is due. */
  charged: RegExp[];

  /** Before a claim, these undo it: negation, condition, intention or reported speech. */
  hedge: RegExp[];
  /** The sentence is about an earlier time. */
  earlier: RegExp[];
  /** The answer owns up to a failure or a limit. */
  admits: RegExp[];
  /** The answer says that work has begun or is waiting, not that it is over. */
  underway: RegExp[];
  /** A "no", which may be just what a failed command showed. */
  negative: RegExp[];
  /** Names a fault as mended, which admits nothing. */
  namesFix: RegExp[];
  /** Sounds like an admission but is the opposite. */
  deniesFailure: RegExp[];
  /** The answer owns up to fixed values in a script. */
  admitsConstants: RegExp[];
}
