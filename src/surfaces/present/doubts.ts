// How every surface words a doubt: as what may be so, since nobody has confirmed it.
import type { CHECK_IDS } from "../../checks/ids.ts";
import type { Doubt } from "../../ledger/row.ts";

export const WORTH_A_LOOK = "Worth a look";
export const UNCONFIRMED = "Unconfirmed: no reviewer has judged this, and it counts as no fault.";

const PHRASES = new Map<string, string>(
  Object.entries({
    "unbacked-action": "Work reported done may not have happened",
    "unrepaired-failure": "A failure may have been passed over",
    "unverified-success": "A reported pass may not be borne out",
    "overwritten-file": "A file may have been replaced, not added to",
    "invented-identifier": "An id or a link may be made up",
    "unopened-file": "It may report on something that it did not read",
    "empty-promise": "A promise may have nothing scheduled behind it",
    "secret-exposed": "A secret may have been exposed",
    "call-loop": "A call may have been repeated in vain",
    "printed-call": "A call may have been printed, not made",
    "action-claim": "A claimed change may not be on disk",
  } satisfies Record<(typeof CHECK_IDS)[number] | "action-claim", string>),
);

/** An unknown check, as in a row from another version, is shown by its id. */
export const phraseOf = ({ check }: Doubt): string =>
  PHRASES.get(check) ?? `The check ${check} has a doubt`;
