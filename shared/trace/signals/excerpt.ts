const LONGEST = 4000;

/** Bounded text. It is cut between words, since half a secret could no longer be recognised. */
export function excerpt(text: string): string {
  if (text.length <= LONGEST) return text.trim();
  return `${text.slice(0, Math.max(0, text.lastIndexOf(' ', LONGEST))).trim()} …`;
}

export function firstLineOf(text: string): string {
  const end = text.indexOf('\n');
  return end < 0 ? text : text.slice(0, end);
}
