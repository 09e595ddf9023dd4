import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  handOver,
  recordAttempt
} from "./chunk-XTW7LPA3.js";
import "./chunk-7X7Z4B7D.js";
import "./chunk-LY7S733E.js";
import "./chunk-L5JQIURN.js";
import "./chunk-L7WQ5M6S.js";
import "./chunk-5L3EE2T6.js";
import "./chunk-J6K7QKFG.js";
import "./chunk-YQDAMSAZ.js";
import "./chunk-DLCGURUG.js";
import "./chunk-3NWNEX2F.js";
import "./chunk-UZKLZ3KG.js";
import "./chunk-O5MHOYK2.js";
import "./chunk-UOEBOG6N.js";
import "./chunk-FPHSTL2T.js";
import "./chunk-ZQORNPWH.js";
import "./chunk-VJ5NQD7Z.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-5T7MX5C6.js";
import "./chunk-73NRCAAS.js";
import "./chunk-GYOG5333.js";
import "./chunk-RAJGXZ6J.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MQKNULJL.js";
import "./chunk-WIGU64HX.js";
export {
  handOver,
  recordAttempt
};
