import { once } from "node:events";

/** Connects to a gateway as an operator with these scopes. `hello` overrides the handshake. */
export async function connect(port, token, scopes, { headers, ...hello } = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`, { headers });
  const pending = new Map();
  const events = [];
  socket.addEventListener("message", ({ data }) => {
    const frame = JSON.parse(data);
    if (frame.type === "res") pending.get(frame.id)?.(frame);
    else events.push(frame);
  });
  const closed = { ok: false, error: { code: "CLOSED", message: "The connection closed." } };
  socket.addEventListener("close", () => pending.forEach((resolve) => resolve(closed)));
  await once(socket, "open");

  /** Resolves to the whole reply: `{ ok, payload, error }`. */
  const request = (method, params = {}) =>
    new Promise((resolve) => {
      if (socket.readyState !== WebSocket.OPEN) return resolve(closed);
      const id = String(pending.size + 1);
      pending.set(id, resolve);
      socket.send(JSON.stringify({ type: "req", id, method, params }));
    });
  /** Resolves to the payload, and throws on an error. */
  const rpc = async (method, params) => {
    const reply = await request(method, params);
    if (!reply.ok) throw new Error(`${method} failed: ${JSON.stringify(reply.error)}`);
    return reply.payload;
  };
  await rpc("connect", {
    minProtocol: 3,
    maxProtocol: 9,
    client: { id: "gateway-client", version: "1", platform: process.platform, mode: "backend" },
    role: "operator",
    scopes,
    // Behind a trusted proxy, the shared secret is a password.
    auth: { token, password: token },
    ...hello,
  });
  return { request, rpc, events, close: () => socket.close() };
}
