import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/surfaces/present/gravity.ts
function gravityOf({ kind, check, support, hard, revised }) {
  if (hard || check === "secret-exposed") return 5;
  if (revised) return 0;
  if (kind === "gap") return 1;
  return support === "contradicted" ? 4 : support === "unsupported" ? 2 : 3;
}
var gravest = ({ findings }) => Math.max(...findings.map(gravityOf));

export {
  gravityOf,
  gravest
};
