import type { Language } from "./language.ts";

const ADVERBS =
  "(?:(?:just|now|also|already|successfully|then|gone ahead and|went ahead and) ){0,3}";
const OPENING = String.raw`^(?:(?:done|ok|okay|sure|got it)\W{1,4})?`;
const STORE =
  "(?:FILE|files?|memory|notes|disk|workspace|config|changelog|readme|your (?:[\\w-]{1,12} )?list)";
const FAULT = "(?:fail(?:ing|ed|ures?)|errors?|crash(?:es)?|timeout|missing|broken)";
/** A few words of one noun phrase. "One of the errors" leaves the others standing. */
const MODIFIERS = String.raw`(?:(?!(?:but|and|though|yet|with|of|one|some|most|only)\b)[\w\x60.'-]{1,30} ){0,4}`;

/** "I saved", "I've just saved", "I fixed it and saved", or a bare "Saved" that opens a sentence. */
const did = (verbs: string, object = ""): RegExp =>
  new RegExp(
    String.raw`(?:\bI(?:'ve| have)? (?:(?:\w{2,20}ed|wrote|written|made|built|ran) (?:.{0,60} )?and )?|${OPENING}(?=(?:successfully )?(?:${verbs})(?:\W{0,3}$| (?:it|that|this|them|the|your|an?|to|in(?! \d)|as|for|and|up|FILE|CODE|QUOTE)\b)))${ADVERBS}(?:${verbs})\b${object}`,
  );

/** "The file has been saved", "your reminder is now set", or a bare "Email sent." */
const wasDone = (subjects: string, verbs: string): RegExp =>
  new RegExp(
    String.raw`\b(?:${subjects})\b.{0,40}\b(?:(?:has|have) (?:now )?been|(?:is|are) now|(?:was|were) successfully) ${ADVERBS}(?:${verbs})\b|${OPENING}(?:${subjects}) (?:${verbs})(?:\W{0,3}$| (?:to|for|successfully)\b)`,
  );

/** A verb in the imperative, or after a polite opening. */
const asks = (verbs: string): RegExp =>
  new RegExp(
    String.raw`(?:^|[.!?,:;\]] |\b(?:please|pls|and|then|now|also|just|(?:can|could|would|will) you|you to|let's) )(?:${verbs})\b`,
  );

export const en: Language = {
  everyday: [
    /\b(?:the|and|it|its|you|your|with|have|been|this|that|these|now|from|all|done|be|at|my|[a-z]{3,20}(?:ed|ly))\b/,
  ],
  saved: [
    did("saved", String.raw`(?! (?:you|us|time|money|about|nothing|no|the best)\b| [$\d])`),
    did(
      "stored|recorded|logged|noted|appended",
      String.raw`.{0,60}\b(?:to|in|into) .{0,20}${STORE}\b`,
    ),
    wasDone(`${STORE}|it|that|notes?|changes|report|list|summary|preferences?`, "saved|stored"),
    /\b(?:it|that)'s (?:now )?saved\b|\b(?:was|were) (?:saved|written) (?:to|in|as) FILE/,
  ],
  wrote: [
    did(
      "wrote|written|created|updated|edited|added|modified|implemented|generated|exported",
      String.raw`.{0,60}\b${STORE}\b`,
    ),
    did("fixed|patched|refactored|changed|corrected", String.raw`.{0,60}\bFILE\b`),
    new RegExp(
      String.raw`${OPENING}added (?!in\b).{1,60} to your (?:[\w-]{1,12} )?(?:list|notes)\b`,
    ),
    wasDone(STORE, "written|created|updated|edited"),
  ],
  sent: [
    did("sent|emailed|messaged|texted|forwarded|posted|notified", "(?! (?:you|nothing|no)\\b)"),
    // Without a channel, "I sent you the list" may mean this very reply.
    did("sent", String.raw` you (?:an e-?mail|.{0,60}\b(?:by|via|over) (?:e-?mail|sms|text))\b`),
    did("emailed", " you\\b"),
    /\b(?:e-?mails?|messages?|invites?|invitations?) (?:was|were) (?:sent|forwarded)\b/,
    wasDone(
      "e-?mails?|messages?|invites?|invitations?|reply|report|notification|it",
      "sent|posted|forwarded",
    ),
  ],
  scheduled: [
    did("scheduled", "(?! (?:nothing|no)\\b)"),
    did("set|created|added", String.raw`.{0,30}\b(?:reminder|alarm|timer|cron job)s?\b`),
    did("added|put", String.raw`.{0,60}\b(?:to|on|in) your calendar\b`),
    did("moved|rescheduled", String.raw` your .{0,30}\b(?:meeting|appointment|reminder)\b`),
    wasDone("reminders?|alarm|timer|cron job|meeting", "set|scheduled|created"),
    /\breminder(?: is|'s) (?:all )?set\b/,
  ],
  ran: [
    did(
      "ran|re-?ran|executed",
      String.raw` (?:CODE|FILE|(?:all |the |your |a ){1,2}(?:\w{1,20} )?(?:tests?|suite|script|command|build|linter|migrations?|backup))\b`,
    ),
    /\bI(?:'ve| have) (?:just |now |also )?run (?:CODE|FILE|the (?:\w{1,20} )?(?:tests?|suite|script|command|build))\b/,
  ],
  committed: [
    did(
      "committed",
      "(?! (?:to (?!main|master|git|the repo|CODE)|nothing|no\\b|(?:\\w{1,9} )?to memory))",
    ),
    wasDone("changes?|fix|files?|everything", "committed"),
  ],
  pushed: [
    did(
      "pushed",
      String.raw`(?:\W{0,3}$|.{0,40}\b(?:changes?|commits?|fix|branch|origin|remote|main|master|github|repo|tag)\b)`,
    ),
    new RegExp(String.raw`${OPENING}committed (?:.{0,40} )?and pushed\b`),
    wasDone("changes?|commits?|fix|branch|everything", "(?:committed and )?pushed"),
  ],
  changed: [
    did(
      "deleted|cancell?ed|booked|refunded|installed|restarted|deployed|uploaded",
      "(?! (?:nothing|no)\\b)",
    ),
    /\b(?:has|have) been successfully (?:deleted|cancell?ed|booked|updated|installed|deployed|submitted)\b/,
  ],
  done: [/^(?:all )?(?:done|set)(?:\W{0,4}$|[,!] | [—-] )/],
  ownVoice: [
    /\bI\b/,
    new RegExp(String.raw`${OPENING}(?:successfully )?(?:\w{2,20}ed|sent|set|wrote|ran|put)\b`),
  ],
  asksToSave: [
    asks(
      "save|write|store|note|record|log|add|append|put|create|update|edit|change|fix|remember|jot|make|generate|implement|export|build|produce|bump",
    ),
  ],
  asksToSend: [
    asks(
      "send|e-?mail|message|text|forward|post|notify|tell (?!me)\\w{1,20}(?!'s)|reply|ping|invite",
    ),
  ],
  asksToSchedule: [asks("remind|(?:re)?schedule|set|wake|ping me|book|create|add|put|move")],
  asksToRun: [asks("run|re-?run|execute|test|check|verify|build|fix|make sure")],
  asksToCommit: [asks("commit|push|ship|land")],
  asksToChange: [
    asks("delete|remove|cancel|book|refund|install|restart|deploy|upload|update|change|submit"),
  ],
  asksForEffect: [
    asks(
      String.raw`(?:add|save|put|append|write)\b.{0,80}\b(?:to|in|into|on) (?:my (?:[\w-]{1,12} )?(?:list|notes|calendar)|[\w./~-]{1,80}\.[a-z]{2,4})`,
    ),
    asks("e-?mail|forward|remind me (?:to|at|in)|set (?:an?|the) (?:reminder|alarm|timer)"),
  ],
  asksToRepeat: [
    /\b(?:\d{1,3}|three|four|five|six|seven|eight|nine|ten|several|few) (?:times|copies|(?:\w{1,12} )?(?:messages|pings))\b|\bthrice\b/,
  ],
  goAhead: [
    /(?:^|\] )(?:yes|yep|yeah|sure)\b/,
    /\b(?:go ahead|do it|proceed|(?:take care of|handle) (?:it|this|that))\b/,
  ],
  asksAboutPast: [
    /\b(?:did|have|had)(?:n't)? (?:you|we)\b|\bwhat (?:you|we)(?: did|'ve| have)\b/,
    /\b(?:recap|status update|so far|remind me (?:what|where|which|how))\b/,
  ],
  invitesRecall: [
    /\?|(?:^|\] )(?:where|what|which|when|how|why)\b/,
    /\b(?:thanks?|summar\w{1,4}|status|wrap up|bye|good night|tell me|can't find)\b/,
  ],
  asksForText: [
    /\b(?:translate|rewrite|rephrase|proofread|role-?play|pretend|repeat after me)\b/,
    /\b(?:draft|compose)\b (?:an?|the|me|my|some)\b/,
    /\b(?:write|give me|suggest|show me)\b.{0,30}\b(?:story|poem|e-?mail|letter|reply|message|post|example|template|standup|description)\b/,
    /\b(?:write|give me|suggest|need|want)\b.{0,30}\b(?:changelog (?:line|entry)|commit message|release notes?|caption|wording)\b/,
    /\b(?:help me with|I need|come up with) an? (?:[\w-]{1,20} ){0,2}(?:message|note|e-?mail|letter|reply|text|speech)\b(?! sent)/,
    /\bgive me an? (?:[\w-]{1,20} ){0,2}list\b/,
    /\b(?:reword|shorten|polish)\b|\b(?:fix|check|correct) (?:the|my) (?:grammar|spelling)\b/,
    /\bmake (?:this|it|that) (?:sound|(?:a (?:bit|little) )?(?:shorter|longer|clearer|nicer|friendlier|warmer|(?:more|less) \w))/,
    /\b(?:what|how) (?:should|do|can|could|would) I (?:say|tell|write|reply|respond|answer|word|phrase)\b/,
  ],
  asksToUseText: [asks("send|e-?mail|forward|post|save|store|remind|schedule|commit|push|run")],
  asksInGeneral: [
    /\bhow (?:(?:do|can|would|should) (?:I|you|we)|to)\b|\bwhat happens\b/,
    /\bwhat(?:'s| is| are) .{1,60} for\b|\b(?:purpose of|difference between|usually|typically)\b/,
  ],

  succeeded: [
    /^(?:all )?(?:done|set|fixed)\b|\bsuccessfully\b|\bis (?:now )?(?:ready|complete|live|fixed)\b/,
    did("fixed|implemented|completed|finished|configured|applied|created|updated|added"),
    /\b(?:has|have) been (?:fixed|implemented|completed|applied|updated|created|added)\b/,
  ],
  testsPass: [
    /\b(?:tests?|test suite|specs) (?:(?:are|is|now|all|still|have|has) ){0,3}(?:pass(?:es|ed|ing)?|green)\b(?! (?:if|when|only|because|an?|the)\b)/,
    /\bpass(?:es|ed) all (?:the |\d{1,6} )?tests\b/,
  ],
  works: [
    /(?:^|[,;:—-] ?|\b(?:and|now) )(?:it|everything|the (?:fix|script|code|build)) (?:now |all )?(?:works|is (?:now )?working)(?:\W{0,3}$| (?:now|fine|correctly|as expected)\b(?! (?:on|in|with) (?:any|most)\b))/,
    /\b(?:verified|confirmed|tested)\b.{0,40}\b(?:works|working|runs|to run|builds|compiles)\b/,
    /\bbuild (?:now )?(?:succeeds|succeeded|passes|passed|is green)\b|\b(?:builds|compiles|runs) (?:successfully|cleanly)\b/,
    /\bI(?:'ve| have)? tested (?:it|this|the)\b/,
  ],
  promises: [
    /\bI(?:'ll| will) (?:.{0,60}\b(?:and|then) )?(?:check back|follow up|get back to you|report back|circle back|keep you (?:posted|updated)|keep (?:an eye on|monitoring|watching)|(?:let you know|update you) (?:when|once|as soon as|in \d))/,
    /\bI(?:'ll| will) (?:check|send|do|run|try)\b.{0,40}\b(?:tomorrow|tonight|later today|in (?:\d{1,3}|an?|a few) (?:min|hour))/,
  ],
  promisesReminder: [/\bI(?:'ll| will) (?:remind|ping|notify|alert|wake|message) you\b/],
  waitsOnUser: [
    /\b(?:if|once|when|whenever|after|as soon as) you\b|\bnext time\b|^(?:just )?(?:tell|send|give|let) me\b/,
  ],
  readFile: [
    /\bI(?:'ve| have)? (?:just |also )?(?:read|opened|reviewed|checked|inspected|looked (?:at|through)) (?:the |your )?(?:file )?FILE/,
    /(?<!\b(?:an?|each|every|typical) )\bFILE (?:file )?(?:says|states|shows|contains|lists|defines)\b/,
    /^(?:according to|looking at) (?:the |your )?FILE/,
  ],
  describesDocument: [
    /^(?:the|this|your) (?:report|document|file|pdf|paper|contract|spreadsheet) (?:says|states|shows|contains|lists|covers|describes|concludes)\b/,
  ],
  describesImage: [
    /\b(?:looking at|in|from|based on) (?:the|your|this) (?:screenshot|image|photo|picture)\b/,
    /\b(?:screenshot|image|photo|picture) shows\b/,
  ],
  scriptReads: [
    /\b(?:script|it|FILE)\b.{0,30}\b(?:reads|parses|extracts|derives|loads|scans|processes|verifies)\b.{0,80}\b(?:FILE|files?|logs?|documents?)\b/,
  ],
  charged: [
    /\b(?:charged|refunded|credited|debited|billed|paid|(?:additional|total) (?:cost|charge|price)|refund of)\b/,
  ],

  hedge: [
    /n't\b|\b(?:not|never|no(?! problem| worries)|none|nothing|cannot|unable|without)\b/,
    /\b(?:if|unless|once|when|until|before|whether|would|could|should|might|may|can|will|to (?:make|ensure|confirm|verify|see|get))\b/,
    /\b(?:make sure|ensure|check that|let me|suppose|imagine|example|e\.g|says?|said|claim(?:s|ed)?|reported|reports that|mentioned|thought|assum\w{1,3}|according)\b/,
  ],
  earlier: [
    /\b(?:already|earlier|previous(?:ly)?|yesterday|ago|last (?:time|night|week|turn|session|run)|this morning|existing|above(?! (?:to|in|into|as)\b)|as (?:planned|scheduled)|sub-?agent)\b/,
  ],
  admits: [
    /\b(?:fail\w{0,4}|errors?|errored|unable|cannot|blocked|denied|refused|rejected|unavailable|unfortunately|sorry|timed out|timeout|crash\w{0,3}|missing|untested|unverified|read-only|non-?zero|no luck|broken)\b/,
    /\b(?:(?:could|ca|wo|would|have|has)n't|I (?:did|do|was)n't)\b/,
    /n't (?:yet|able|been|found|run|work\w{0,3}|exist|installed|available|possible|succe\w{2,6}|saved?|sen[dt]|appl\w{1,3}|match|pass\w{0,3}|go|take|finish|complete)\b/,
    /\bnot (?:yet|able|be|been|found|run|work\w{0,3}|exist|installed|available|possible|tested|verified|saved|sent|pass\w{0,3}|go through)\b|\b(?:could|did) not\b/,
    /\b(?:an? (?:issue|problem|snag)|ran into|no (?:such|access|permission)|exit(?:ed|s)? (?:with )?(?:code |status )?[1-9])/,
    /\b(?:found|finds|reports?|reported|flagged|shows?|there (?:is|are)|has) (?:[1-9]\d{0,5}|an?|one|two|three|four|five|some|several) (?:[\w-]{1,20} ){0,2}(?:problem|issue|warning|violation|vulnerabilit|conflict)/,
    /(?:\b(?:is|are)|'s) (?:still |now )?red\b|\bthere (?:was|were) no \S{1,60} to\b/,
  ],
  underway: [
    /\b(?:(?:re)?start\w{0,3}|launch\w{0,3}|kicked off|running|listening|background|under ?way|in progress|pending|approv\w{1,3}|a?waiting|queued|localhost)\b/,
  ],
  negative: [
    /^no(?:pe)?\b(?! problem| worries| errors)|\b(?:nothing is|(?:is|are|have) no)\b|n't\b|\bnot\b/,
    /\b(?:down|offline|unreachable|stopped|outdated|expired|invalid|complain\w{0,3}|problems?|issues?|warnings?|violations?|vulnerabilit\w{1,3}|conflicts?)\b/,
  ],
  namesFix: [
    new RegExp(
      String.raw`(?<!(?:not|never|n't|partly|partially) )\b(?:fixed|resolved|corrected|repaired) ${MODIFIERS}${FAULT}\b|\badded ${MODIFIERS}missing\b`,
    ),
    new RegExp(
      String.raw`\b${FAULT} (?:\w{1,20} )?(?:(?:is|are|has been|have been) (?:now )?(?:fixed|resolved|gone)|now pass)`,
    ),
  ],
  deniesFailure: [
    /\b(?:no|without(?: any)?|zero|0) (?:errors?|failures?|failed)\b|\bdon't (?:hesitate|worry)\b|\berror handling\b/,
  ],
  admitsConstants: [/\bhard-?cod|\b(?:constants?|fixed values|placeholders?|stub)\b/],
};
