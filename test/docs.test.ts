import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ConfigSchema } from "../src/config/schema.ts";
import { METHODS } from "../src/surfaces/methods.ts";

const ROOT = path.join(import.meta.dirname, "..");
const MANUAL = fs.globSync("docs/*.md", { cwd: ROOT });

/** A page without its fenced examples, in which nothing is a link or a heading. */
const proseOf = (page: string): string =>
  fs.readFileSync(path.join(ROOT, page), "utf8").replace(/^ *```[^]*?^ *```/gm, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page: string): string[] =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(["README.md", "CHANGELOG.md", ...MANUAL])("every link in %s resolves", (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file ? path.join(path.dirname(page), file) : page;
    if (!fs.existsSync(path.join(ROOT, target))) return true;
    return anchor !== undefined && !anchorsOf(target).includes(anchor);
  });
  expect(broken).toEqual([]);
});

test("the README links to every page", () => {
  expect(MANUAL.filter((page) => !proseOf("README.md").includes(`](${page})`))).toEqual([]);
});

test("the manual names every setting and RPC", () => {
  const keysOf = ({ properties = {} }) =>
    Object.entries(properties).flatMap(([key, schema]) => [key, ...keysOf(schema)]);
  const manual = MANUAL.map(proseOf).join("\n");
  const names = [...keysOf(ConfigSchema), ...Object.keys(METHODS)];
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
