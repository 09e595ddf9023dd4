import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  addSpendingOptions,
  spenderOf
} from "./chunk-ZCHKXF2O.js";
import "./chunk-EK3J3CKJ.js";
import "./chunk-XUE37RV7.js";
import {
  screenOfProcess
} from "./chunk-G5GSGBRY.js";
import "./chunk-EYQ5HNNW.js";
import "./chunk-DFCB4UAL.js";
import {
  timeZoneOf
} from "./chunk-RQM4IWVL.js";
import "./chunk-M75MDLIS.js";
import "./chunk-3O4YGE4Y.js";
import "./chunk-M2LYRLHQ.js";
import "./chunk-LW7TJM7O.js";
import "./chunk-ETLG4SFB.js";
import "./chunk-SMKOTERN.js";
import "./chunk-4QD7UBIC.js";
import "./chunk-CBYL3OO3.js";
import "./chunk-LYIFWE5M.js";
import "./chunk-Y27BTVKF.js";
import "./chunk-YYR2LWL7.js";
import "./chunk-LVEICBNN.js";
import "./chunk-VPDNFUVX.js";
import "./chunk-HIMBSIIB.js";
import "./chunk-2SWKM3EM.js";
import "./chunk-L2VTUOLD.js";
import "./chunk-TJPOMYYZ.js";
import "./chunk-VJNIP22U.js";
import {
  policyOf
} from "./chunk-4DPJM7Y5.js";
import "./chunk-6NF75NZP.js";
import "./chunk-HKP32LAW.js";
import "./chunk-2LMDSULV.js";
import "./chunk-PM4MGTBD.js";
import "./chunk-HKTUJFLL.js";
import "./chunk-TY2T7JJJ.js";
import "./chunk-KJRYZM3K.js";
import "./chunk-FWKINBZT.js";
import "./chunk-3E6A5R7Z.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-SN66V7MI.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import {
  dataDir
} from "./chunk-73NRCAAS.js";
import "./chunk-WDVB3W2D.js";
import "./chunk-RAJGXZ6J.js";
import {
  Ledger
} from "./chunk-RGWOAP4U.js";
import "./chunk-44HEXGRL.js";
import "./chunk-QF4WLRSO.js";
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
    const { runAuditCommand } = await import("./command-EY2JLMKF.js");
    const { openHistory } = await import("./history-3Q4EELWU.js");
    const { Forecaster } = await import("./forecast-666T4O7G.js");
    const { Backlog } = await import("./backlog-UJOKXYUA.js");
    const { notingRates, reviewersOf } = await import("./forecast-4QLJSYGX.js");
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
