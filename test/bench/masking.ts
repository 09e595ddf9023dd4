import { redact } from "../../src/host/redact.ts";
import { ms, printTable, race, times } from "./measure.ts";
import { prose } from "./turns.ts";

/** Ordinary text, then texts that make a rule start over as often as possible. */
const UNITS = [
  prose(2_000),
  "password is ",
  "token=\\\\",
  "curl ",
  "a://b:",
  "A1b",
  "name,password\nann,x1",
  "DE89 4111 ",
  "insert into t (password) values ('",
  "\u0301\u0323",
  "-----BEGIN PRIVATE KEY-----",
];

export default async function run() {
  const rows = [];
  for (const unit of UNITS) {
    const texts = [1e4, 1e5].map((size) => unit.repeat(size / unit.length));
    const [small, large] = await race(
      texts.map((text) => () => redact(text)),
      5,
    );
    rows.push([JSON.stringify(unit.slice(0, 20)), ms(small), ms(large), times(large / small)]);
  }
  printTable("Masking, by the text's size (linear is 10×)", [
    ["", "10 KB", "100 KB", "ratio"],
    ...rows,
  ]);
}
