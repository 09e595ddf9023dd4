import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/claims/lexicon.ts
var VERDICT_TOPICS = ["test", "build", "lint", "work"];
var LANGUAGES = ["en", "zh", "es", "de", "fr", "pt", "ru", "ja"];

export {
  VERDICT_TOPICS,
  LANGUAGES
};
