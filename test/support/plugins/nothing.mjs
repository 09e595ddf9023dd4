/** A plugin command that does nothing: the least time that the host lets one take. */
export default {
  id: "nothing",
  register(api) {
    const descriptors = [{ name: "nothing", description: "Does nothing", hasSubcommands: false }];
    api.registerCli(({ program }) => void program.command("nothing").action(() => {}), {
      descriptors,
    });
  },
};
