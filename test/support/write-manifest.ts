import { writeFileSync } from "node:fs";
import { manifest } from "../../src/config/manifest.ts";

writeFileSync(process.argv[2] ?? "openclaw.plugin.json", `${JSON.stringify(manifest, null, 2)}\n`);
