const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };

export const tagsOf = (html: string) => [
  ...new Set([...html.matchAll(/<([a-z]\w*)/gi)].map(([, name]) => name)),
];

export const textOf = (html: string) =>
  html
    .replaceAll('<br>', '\n')
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => (code ? String.fromCharCode(code) : NAMED[name]));
