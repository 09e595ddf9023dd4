import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  laterFaultsOf,
  nameOf,
  rangeOf,
  shareOf,
  trendOf
} from "./chunk-GBITLVHM.js";
import {
  anyCostOf
} from "./chunk-N5Q6AJRG.js";
import {
  clip,
  dotted
} from "./chunk-PM4MGTBD.js";
import {
  count,
  whole
} from "./chunk-HKTUJFLL.js";

// src/surfaces/terminal/scores.ts
var SHOWN = 20;
var NAME_WIDTH = { least: 16, most: 36 };
var FIELDS = [
  [{ title: "TURNS", width: 7, isRight: true }, ({ turns }) => whole(turns)],
  [{ title: "FLAGGED", width: 7, isRight: true }, ({ flagged }) => whole(flagged)],
  [{ title: "SHARE", width: 5, isRight: true }, shareOf],
  [
    { title: "LATER", width: 5, isRight: true },
    ({ outcomes }) => outcomes ? whole(outcomes) : ""
  ],
  [{ title: "RANGE", width: 7 }, rangeOf],
  [{ title: "TREND", width: 8 }, trendOf],
  [{ title: "COMMONEST FAULT", width: 19 }, ({ commonest = "" }) => commonest]
];
function scoreLines(by, scores, screen) {
  if (scores.length === 0) return [];
  const shown = scores.slice(0, SHOWN);
  const costWidth = Math.max(8, ...shown.map((score) => anyCostOf(score).length));
  const cost = [{ title: "COST", width: costWidth, isRight: true }, anyCostOf];
  const fields = [...FIELDS, cost].filter(([, valueOf]) => shown.some((score) => valueOf(score)));
  const room = screen.roomBeside(fields.map(([column]) => column));
  const more = scores.length > SHOWN ? screen.prose([`And ${whole(scores.length - SHOWN)} more, in --json.`, "dim"]) : [];
  const nameCell = (score) => [
    nameOf(score, scores),
    score.flagged > 0 || score.outcomes ? "bold" : void 0
  ];
  const width = Math.min(room, NAME_WIDTH.most);
  const areAlikeOnceCut = () => new Set(shown.map((score) => clip(nameOf(score, scores), width))).size < shown.length;
  if (room < NAME_WIDTH.least || areAlikeOnceCut()) {
    const lines = shown.flatMap((score) => {
      const flagged = `${whole(score.flagged)} of ${count(score.turns, "turn")} flagged`;
      const facts = dotted(
        score.turns ? dotted(flagged, `${shareOf(score)} (${rangeOf(score)})`) : "no turn",
        laterFaultsOf(score),
        trendOf(score),
        score.commonest,
        anyCostOf(score)
      );
      return [...screen.prose(nameCell(score)), ...screen.prose(facts, "  ")];
    });
    return [...screen.prose([by.toUpperCase(), "dim"]), ...lines, ...more];
  }
  const columns = [{ title: by.toUpperCase(), width }, ...fields.map(([column]) => column)];
  return [
    screen.header(columns),
    ...shown.map(
      (score) => screen.row(columns, [nameCell(score), ...fields.map(([, valueOf]) => valueOf(score))])
    ),
    ...more
  ];
}

export {
  scoreLines
};
