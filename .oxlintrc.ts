/** The folders of `src/`. Each may import only those before it, and the loose files of `src/`. */
const LAYERS = [
  "storage",
  "secrets",
  "turn",
  "config",
  "record",
  "claims",
  "digest",
  "checks",
  "capture",
  "ledger",
  "review",
  "admission",
  "correct",
  "pipeline",
  "watch",
  "surfaces",
  "host",
  "companions",
];

function forbid(files, later) {
  const patterns = [
    {
      regex: `^[./]+/(src/)?(${later.join("|")})/`,
      message: "Imports run one way. The order of the folders is in .oxlintrc.ts.",
    },
    {
      group: later.includes("host")
        ? ["openclaw", "openclaw/**"]
        : ["openclaw", "openclaw/**", "!openclaw/plugin-sdk/*"],
      message: "Only host/ and companions/ import OpenClaw, and only openclaw/plugin-sdk/*.",
    },
  ];
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default {
  plugins: ["typescript", "unicorn", "oxc", "import"],
  categories: { correctness: "error" },
  rules: {
    "typescript/no-explicit-any": "error",
    "import/no-cycle": ["error", { ignoreTypes: false }],
  },
  ignorePatterns: ["dist", ".cache"],
  overrides: [
    forbid("src/*.ts", LAYERS),
    ...LAYERS.map((layer, index) => forbid(`src/${layer}/**`, LAYERS.slice(index + 1))),
  ],
};
