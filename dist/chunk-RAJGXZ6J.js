import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/bounded-map.ts
function setBounded(map, key, value, limit) {
  map.delete(key);
  map.set(key, value);
  if (map.size > limit) map.delete(map.keys().next().value);
}

export {
  setBounded
};
