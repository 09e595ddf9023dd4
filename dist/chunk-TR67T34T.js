import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/companions/proactivity/address.ts
var addressOf = (to) => to.trim().toLowerCase().replace(/:(?:topic|thread):.*$/, "").replace(/^(?:[a-z][a-z_-]*:)+(?=.)/, "");

export {
  addressOf
};
