import { withoutMarks } from "../present/text.ts";
import CSS from "./page.css?raw";

/** Markup that is safe to send. The class is not exported, so only this file makes it. */
class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}
export type { Markup };

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** Control characters, and the ones that reorder the text around them. */
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function render(content: Content): string {
  if (content instanceof Markup) return content.toString();
  if (Array.isArray(content)) return content.map(render).join("");
  if (content === false || content === null || content === undefined) return "";
  return withoutMarks(String(content))
    .replace(UNPRINTABLE, "\uFFFD")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Every value becomes text, unless it is itself markup. Attribute values must be quoted. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): Markup =>
  new Markup(parts.map((part, index) => part + render(values[index])).join(""));

export const STYLE = { element: new Markup(`<style>${CSS}</style>`), code: CSS };

/** Shortens a text for a page. Rows written by the original plugin can hold any length. */
export const clip = (text: string, maxChars: number): string =>
  text.length > maxChars ? `${withoutMarks(text).slice(0, maxChars).toWellFormed()}…` : text;

/** A script element, and the code inside it. It takes no values. */
export function script([code = ""]: TemplateStringsArray): { element: Markup; code: string } {
  return { element: new Markup(`<script>${code}</script>`), code };
}
