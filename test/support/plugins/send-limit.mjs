/** Holds back any outgoing message that says it is over the limit, as a rate limiter would. */
export default {
  id: "send-limit",
  register(api) {
    api.on("message_sending", ({ content }) => ({ cancel: content.includes("over the limit") }));
  },
};
