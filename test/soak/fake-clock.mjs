// Loaded into a gateway, to set its clock ahead by the milliseconds in `~/clock-offset`.
import fs from "node:fs";

let offset = 0;
const follow = () =>
  (offset = Number(fs.readFileSync(`${process.env.HOME}/clock-offset`, "utf8")) || offset);
follow();
setInterval(follow, 20).unref();

const realNow = Date.now;
Date.now = () => realNow() + offset;
globalThis.Date = new Proxy(Date, {
  construct: (real, args, target) =>
    Reflect.construct(real, args.length > 0 ? args : [Date.now()], target),
});
