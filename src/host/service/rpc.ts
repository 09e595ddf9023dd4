import { ErrorCodes, errorShape } from "openclaw/plugin-sdk/gateway-runtime";
import { ZodError } from "zod";
import { describeIssue, messageOf } from "../../errors.ts";
import { NoMatch } from "../../ledger/find.ts";
import { METHODS } from "../../surfaces/methods.ts";
import { Refusal } from "../../surfaces/service.ts";
import type { Api } from "../sdk.ts";
import { accountOf, CALLER_METHOD, callerOfRpc, serviceForCaller } from "./caller.ts";

function shapeOf(method: string, error: unknown) {
  if (error instanceof Refusal) return errorShape(ErrorCodes.FORBIDDEN, error.message);
  if (error instanceof NoMatch) {
    return errorShape(ErrorCodes.INVALID_REQUEST, error.message, { details: { code: "NO_MATCH" } });
  }
  return error instanceof ZodError
    ? errorShape(ErrorCodes.INVALID_REQUEST, `${method}: ${describeIssue(error)}`)
    : errorShape(ErrorCodes.UNAVAILABLE, `${method}: ${messageOf(error)}`);
}

export function registerRpcs(api: Api): void {
  api.registerGatewayMethod(
    CALLER_METHOD,
    ({ respond, client }) =>
      respond(true, { caller: callerOfRpc(api.runtime, client), account: accountOf(client) }),
    { scope: "operator.read" },
  );
  for (const [name, { scope, call }] of Object.entries(METHODS)) {
    api.registerGatewayMethod(
      name,
      async ({ params, respond, client }) => {
        try {
          const service = await serviceForCaller(callerOfRpc(api.runtime, client));
          respond(true, await call(service, params));
        } catch (error) {
          respond(false, undefined, shapeOf(name, error));
        }
      },
      { scope },
    );
  }
}
