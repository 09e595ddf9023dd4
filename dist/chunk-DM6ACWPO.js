import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/companions/fence.ts
function fenced(text) {
  const fence = "```";
  return `${fence}
${text.replace(/`(?=``)/g, "`\u200B")}
${fence}`;
}

export {
  fenced
};
