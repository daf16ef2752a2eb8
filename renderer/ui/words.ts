/** A test for texts that hold every word of the query, in any order and case, and none that follows a minus. */
export function matchWords(query: string): (text: string) => boolean {
  const words = query.toLowerCase().match(/\S+/g) ?? [];
  return (text) => {
    const lower = text.toLowerCase();
    return words.every((word) => (/^-./.test(word) ? !lower.includes(word.slice(1)) : lower.includes(word)));
  };
}
