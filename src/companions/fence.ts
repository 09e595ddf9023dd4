/** A code block that its text cannot close, so that a chat shows the text and acts on none of it. */
export function fenced(text: string): string {
  const fence = "```";
  return `${fence}\n${text.replace(/`(?=``)/g, "`\u200b")}\n${fence}`;
}
