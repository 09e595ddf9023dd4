import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  addSpendingOptions,
  spenderOf
} from "./chunk-NRCEQE3P.js";
import "./chunk-I5ERMH5F.js";
import "./chunk-WCD6QG5L.js";
import {
  screenOfProcess
} from "./chunk-Y44AOEK2.js";
import "./chunk-7V7JAKIV.js";
import "./chunk-VEA6KRU2.js";
import {
  timeZoneOf
} from "./chunk-RQM4IWVL.js";
import "./chunk-5376W6XI.js";
import "./chunk-YFOZTNXS.js";
import "./chunk-QDZ6POMJ.js";
import "./chunk-Y3G3Q3CT.js";
import "./chunk-DT3TH5ZC.js";
import "./chunk-5IBTL7DS.js";
import "./chunk-JSQZP6AH.js";
import "./chunk-CBYL3OO3.js";
import "./chunk-FMREFXXI.js";
import "./chunk-REZ3MPDG.js";
import "./chunk-YYR2LWL7.js";
import "./chunk-LVEICBNN.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-HIMBSIIB.js";
import "./chunk-2SWKM3EM.js";
import "./chunk-YSN4RFSD.js";
import "./chunk-SJPXJJRC.js";
import "./chunk-ONNHVQHM.js";
import {
  policyOf
} from "./chunk-VUSCWHI5.js";
import "./chunk-5RQRI6RF.js";
import "./chunk-HKP32LAW.js";
import "./chunk-2LMDSULV.js";
import "./chunk-PM4MGTBD.js";
import "./chunk-HKTUJFLL.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-3MIAZ45A.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import {
  dataDir
} from "./chunk-73NRCAAS.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
import {
  Ledger
} from "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import "./chunk-CXLM3TRK.js";
import "./chunk-3AP7WWYE.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-XPCJRIST.js";
import "./chunk-RS7AFDY7.js";
import "./chunk-UOFCCHBS.js";

// src/host/cli/audit.ts
import { getRuntimeConfig } from "openclaw/plugin-sdk/runtime-config-snapshot";
function addAuditCommand(root, config) {
  const command = root.command("audit").description("Check the history that OpenClaw holds here, and forecast what reviews would cost").option("--agent <id>", "Only this agent").option("--since <time>", "From this time on: 2h, 7d or a date").option(
    "--review",
    "Have the reviewer read doubtful and risky turns. This costs money, and asks first"
  ).option("--max-usd <dollars>", "With --review: stop before spending more");
  addSpendingOptions(command).action(async (options) => {
    const { runAuditCommand } = await import("./command-5T5CUJWZ.js");
    const { openHistory } = await import("./history-3Q4EELWU.js");
    const { Forecaster } = await import("./forecast-CXZQBC52.js");
    const { Backlog } = await import("./backlog-QAQWJ2G4.js");
    const { notingRates, reviewersOf } = await import("./forecast-63HPL4Y5.js");
    const { redact } = await import("./redact-A75XZGP3.js");
    const { stdout, stderr } = process;
    process.exitCode = await runAuditCommand(options, {
      history: notingRates(openHistory(getRuntimeConfig(), config)),
      forecaster: new Forecaster(config, reviewersOf(getRuntimeConfig()), Date.now()),
      openReview: () => ({
        backlog: new Backlog(config, new Ledger(dataDir()), Date.now()),
        spender: spenderOf(options)
      }),
      redact,
      disabledFor: (whose) => policyOf(config, whose).disabledChecks,
      screen: screenOfProcess(),
      timeZone: timeZoneOf(getRuntimeConfig()),
      now: Date.now,
      stdout: (text) => stdout.write(text),
      stderr: (text) => stderr.write(text)
    });
  });
}
export {
  addAuditCommand
};
