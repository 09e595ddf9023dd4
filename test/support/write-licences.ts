// The build holds the code of our dependencies, so it must carry their licences.
import fs from "node:fs";
import path from "node:path";

// The bundler heads each module with its path.
const packages = fs
  .globSync("dist/*.js")
  .flatMap(
    (file) =>
      fs.readFileSync(file, "utf8").match(/(?<=^\/\/ )(?:node_modules\/(?:@[^/]+\/)?[^/]+\/)+/gm) ??
      [],
  );
const notices = [...new Set(packages)].sort().map((dir) => {
  const { name, version } = JSON.parse(fs.readFileSync(path.join(dir, "package.json"), "utf8"));
  const licence = fs.readdirSync(dir).find((file) => /^licen[cs]e/i.test(file));
  const text = fs.readFileSync(path.join(dir, licence), "utf8").replaceAll("\r\n", "\n");
  return `${name} ${version}\n\n${text.trim()}\n`;
});
fs.writeFileSync("dist/LICENSES.txt", notices.join(`\n${"-".repeat(80)}\n\n`));
