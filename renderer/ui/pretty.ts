export interface Token {
  kind: 'name' | 'string' | 'literal' | 'plain';
  text: string;
}

export interface PrettyText {
  format: 'json' | 'xml' | 'form' | 'text';
  tokens: Token[];
}

const DEEPEST_INDENT = 20;

/** Lays out a body. It moves only white space, so a body that was cut short or has huge numbers stays as it is. */
export function prettyPrint(body: string): PrettyText {
  const text = body.trim();
  if (/^(\{\s*["}]|\[\s*(["[{\]]|-?\d+\s*[,\]]))/.test(text))
    return { format: 'json', tokens: layOutJson(text) };
  if (/^<[?!A-Za-z]/.test(text) && text.includes('</')) return { format: 'xml', tokens: layOutXml(text) };
  if (/^[\w.%[\]-]+=(?!=*$)\S*$/.test(text)) return { format: 'form', tokens: layOutForm(text) };
  return { format: 'text', tokens: [plain(body)] };
}

const plain = (text: string): Token => ({ kind: 'plain', text });
const lineBreak = (depth: number): string => `\n${'  '.repeat(Math.max(0, Math.min(depth, DEEPEST_INDENT)))}`;

function layOutJson(text: string): Token[] {
  const pieces =
    text.match(/"(?:[^"\\]+|\\.)*"?|\{\s*\}|\[\s*\]|[{}[\],:]|[^\s"{}[\],:][^"{}[\],:]*/gs) ?? [];
  let depth = 0;
  return pieces.map((piece, index): Token => {
    if (piece === '{' || piece === '[') return plain(piece + lineBreak(++depth));
    if (piece === '}' || piece === ']') return plain(lineBreak(--depth) + piece);
    if (piece === ',') return plain(piece + lineBreak(depth));
    if (piece === ':') return plain(': ');
    if (piece.startsWith('"')) return { kind: pieces[index + 1] === ':' ? 'name' : 'string', text: piece };
    return /^[{[]/.test(piece) ? plain(piece.replace(/\s/g, '')) : { kind: 'literal', text: piece.trimEnd() };
  });
}

function layOutXml(text: string): Token[] {
  const pieces = (text.match(/<!\[CDATA\[.*?(?:\]\]>|$)|<[^<>]*>?|[^<]+/gs) ?? []).filter((piece) =>
    piece.trim(),
  );
  let depth = 0;
  let inLeaf = false;
  return pieces.flatMap((piece, index): Token[] => {
    if (!piece.startsWith('<') || piece.startsWith('<![CDATA[')) return [plain(piece)];
    const closes = piece.startsWith('</');
    const opens = !closes && !/^<[?!]/.test(piece) && !piece.endsWith('/>');
    if (closes) depth--;
    const before = index === 0 || (closes && inLeaf) ? [] : [plain(lineBreak(depth))];
    if (opens) depth++;
    inLeaf = opens;
    return [...before, { kind: 'name', text: piece }];
  });
}

function layOutForm(text: string): Token[] {
  return [...new URLSearchParams(text)].flatMap(([name, value], index): Token[] => [
    { kind: 'name', text: index === 0 ? name : `\n${name}` },
    plain(` = ${value}`),
  ]);
}
