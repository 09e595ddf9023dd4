import { upsertAuthProfile } from "openclaw/plugin-sdk/provider-auth";

// A CLI backend that stands to the provider `pool` as claude-cli does to `anthropic`. Its program
// answers any prompt with a clean verdict, whose headline names the model that it was given.
const PROGRAM = `
  const headline = "The CLI ran " + process.argv[process.argv.indexOf("--model") + 1];
  const reply = JSON.stringify({ verdict: "clean", headline, findings: [] });
  process.stdin.resume().on("end", () => console.log(reply));
`;

export default {
  id: "pool-cli",
  register(api) {
    // Stores an account whose secret is its own id, so that a request shows which one it used.
    api.registerGatewayMethod("pool.signIn", ({ params: { id }, respond }) => {
      const credential = { type: "token", provider: id.split(":")[0], token: id };
      upsertAuthProfile({ profileId: id, credential });
      respond(true, {});
    });
    api.registerCliBackend({
      id: "pool-cli",
      modelProvider: "pool",
      subscriptionAuthDispatch: true,
      nativeToolMode: "selectable",
      toolAvailabilityEnforcement: "execution-args",
      sideQuestionToolMode: "disabled",
      resolveExecutionArgs: ({ baseArgs }) => baseArgs,
      prepareExecution: () => ({ isolatedCompletionEnforced: true }),
      config: {
        command: process.execPath,
        args: ["-e", PROGRAM, "--"],
        modelArg: "--model",
        input: "stdin",
        output: "text",
        sessionMode: "none",
      },
    });
  },
};
