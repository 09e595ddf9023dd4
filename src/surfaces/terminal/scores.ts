import type { Grouping, Score } from "../../ledger/score.ts";
import { count, whole } from "../present/figures.ts";
import { laterFaultsOf, nameOf, rangeOf, shareOf, trendOf } from "../present/scores.ts";
import { anyCostOf } from "../present/spend.ts";
import { clip, dotted } from "../present/text.ts";
import type { Cell, Column, Screen } from "./screen.ts";

const SHOWN = 20;
const NAME_WIDTH = { least: 16, most: 36 };

type Field = [Column, (score: Score) => string];

const FIELDS: Field[] = [
  [{ title: "TURNS", width: 7, isRight: true }, ({ turns }) => whole(turns)],
  [{ title: "FLAGGED", width: 7, isRight: true }, ({ flagged }) => whole(flagged)],
  [{ title: "SHARE", width: 5, isRight: true }, shareOf],
  [
    { title: "LATER", width: 5, isRight: true },
    ({ outcomes }) => (outcomes ? whole(outcomes) : ""),
  ],
  [{ title: "RANGE", width: 7 }, rangeOf],
  [{ title: "TREND", width: 8 }, trendOf],
  [{ title: "COMMONEST FAULT", width: 19 }, ({ commonest = "" }) => commonest],
];

/** The worst groups as a table, or as a list if their names need the room. A column with no value is left out. */
export function scoreLines(by: Grouping, scores: Score[], screen: Screen): string[] {
  if (scores.length === 0) return [];
  const shown = scores.slice(0, SHOWN);
  const costWidth = Math.max(8, ...shown.map((score) => anyCostOf(score).length));
  const cost: Field = [{ title: "COST", width: costWidth, isRight: true }, anyCostOf];
  const fields = [...FIELDS, cost].filter(([, valueOf]) => shown.some((score) => valueOf(score)));
  const room = screen.roomBeside(fields.map(([column]) => column));
  const more =
    scores.length > SHOWN
      ? screen.prose([`And ${whole(scores.length - SHOWN)} more, in --json.`, "dim"])
      : [];
  const nameCell = (score: Score): Cell => [
    nameOf(score, scores),
    score.flagged > 0 || score.outcomes ? "bold" : undefined,
  ];
  const width = Math.min(room, NAME_WIDTH.most);
  const areAlikeOnceCut = () =>
    new Set(shown.map((score) => clip(nameOf(score, scores), width))).size < shown.length;
  if (room < NAME_WIDTH.least || areAlikeOnceCut()) {
    const lines = shown.flatMap((score) => {
      const flagged = `${whole(score.flagged)} of ${count(score.turns, "turn")} flagged`;
      const facts = dotted(
        score.turns ? dotted(flagged, `${shareOf(score)} (${rangeOf(score)})`) : "no turn",
        laterFaultsOf(score),
        trendOf(score),
        score.commonest,
        anyCostOf(score),
      );
      return [...screen.prose(nameCell(score)), ...screen.prose(facts, "  ")];
    });
    return [...screen.prose([by.toUpperCase(), "dim"]), ...lines, ...more];
  }
  const columns = [{ title: by.toUpperCase(), width }, ...fields.map(([column]) => column)];
  return [
    screen.header(columns),
    ...shown.map((score) =>
      screen.row(columns, [nameCell(score), ...fields.map(([, valueOf]) => valueOf(score))]),
    ),
    ...more,
  ];
}
