import fs from "node:fs";
import path from "node:path";

/** Loads `plugins/<id>.mjs` into the host as a plugin of its own. Call it before `start()`. */
export function addFixturePlugin(host, id, manifest = {}) {
  const dir = path.join(host.home, "fixtures", id);
  fs.mkdirSync(dir, { recursive: true });
  fs.copyFileSync(new URL(`plugins/${id}.mjs`, import.meta.url), path.join(dir, "index.js"));
  const files = {
    "package.json": { name: id, type: "module", openclaw: { extensions: ["./index.js"] } },
    "openclaw.plugin.json": {
      id,
      activation: { onStartup: true },
      configSchema: { type: "object" },
      ...manifest,
    },
  };
  for (const [name, content] of Object.entries(files)) {
    fs.writeFileSync(path.join(dir, name), JSON.stringify(content));
  }
  host.editConfig(({ plugins }) => {
    ((plugins.load ??= {}).paths ??= []).push(dir);
    plugins.entries[id] = { enabled: true, hooks: { allowConversationAccess: true } };
  });
}
