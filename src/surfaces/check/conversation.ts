import { continuesTurn, EARLIER_MESSAGES, roleOf } from "../../turn/boundaries.ts";
import { readTurn } from "../../turn/read-turn.ts";
import type { Turn } from "../../turn/turn.ts";

export interface NamedTurn {
  id: string;
  turn: Turn;
}

/** Cuts a conversation into turns as its messages arrive, keeping only the history a turn needs. */
export class Conversation {
  #messages: unknown[] = [];
  #openId: string | undefined;
  #turns = 0;

  /** Returns the turn that this message closes, if it begins a new one. */
  add(message: unknown, id?: string): NamedTurn | undefined {
    const role = roleOf(message);
    const recent = [...this.#messages.slice(-2), message];
    const beginsTurn = role === "user" && !continuesTurn(recent, recent.length - 1);
    const closed = beginsTurn ? this.finish() : undefined;
    if (role === "user" || role === "assistant") this.#openId ??= id ?? `turn-${this.#turns + 1}`;
    this.#messages.push(message);
    return closed;
  }

  /** Returns the turn in progress, if there is one. */
  finish(): NamedTurn | undefined {
    if (this.#openId === undefined) return undefined;
    const closed = { id: this.#openId, turn: readTurn(this.#messages) };
    // One more than is read, so that the next turn can tell that there is older history.
    this.#messages = this.#messages.slice(-EARLIER_MESSAGES - 1);
    this.#openId = undefined;
    this.#turns++;
    return closed;
  }

  /** A new session begins: what came before is no history of it. */
  forget(): void {
    this.#messages = [];
  }
}
