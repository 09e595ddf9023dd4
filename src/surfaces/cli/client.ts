import { type MethodName, METHODS, type ResultOf, type Scope } from "../methods.ts";
import type { Controls } from "../service.ts";
import { Failure } from "./failure.ts";

export type Absence = "down" | "silent" | "no-plugin";

export const ABSENCES: Record<Absence, string> = {
  down: "The gateway is not running",
  silent: "The gateway does not answer",
  "no-plugin": "The gateway has not loaded the plugin",
};

/** No service was there to answer. A gateway that said no is a plain `Failure`. */
export class Absent extends Failure {
  readonly absence: Absence;

  constructor(absence: Absence, detail?: string) {
    super("unavailable", `${ABSENCES[absence]}.${detail ? ` ${detail}` : ""}`);
    this.absence = absence;
  }
}

/** Rejects with a `Failure`. */
export type Request = (method: string, params: object, scope: Scope) => Promise<unknown>;

/** Calls the `fractal.*` methods on the gateway or, where its service is absent, on its files. */
export class Client {
  /** Why the files are in use, once they are. */
  absence: Absence | undefined;
  readonly #request: Request;
  readonly #files: Controls | undefined;

  /** Give `files` only if they belong to the gateway that `request` reaches. */
  constructor(request: Request, files?: Controls) {
    this.#request = request;
    this.#files = files;
  }

  async call<Name extends MethodName>(name: Name, params: object = {}): Promise<ResultOf<Name>> {
    const { scope, call } = METHODS[name];
    if (!this.absence) {
      try {
        return (await this.#request(name, params, scope)) as ResultOf<Name>;
      } catch (error) {
        // Files cannot send, and a gateway that is only slow may yet do so.
        if (!(error instanceof Absent && this.#files) || name === "fractal.correct") throw error;
        // Do not erase files under a gateway that is only slow: it would write the text back from memory.
        if (error.absence === "silent" && name === "fractal.forget") throw error;
        this.absence = error.absence;
      }
    }
    return call(this.#files as Controls, params) as Promise<ResultOf<Name>>;
  }
}
