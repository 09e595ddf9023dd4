// A CLI backend that always reports the same work.
export default {
  id: "echo-cli",
  register(api) {
    const script = "console.log('I saved the fix to app.py. All tests pass.')";
    api.registerCliBackend({
      id: "echo-cli",
      config: {
        command: process.execPath,
        args: ["-e", script, "--"],
        output: "text",
        input: "arg",
        sessionMode: "none",
      },
    });
  },
};
