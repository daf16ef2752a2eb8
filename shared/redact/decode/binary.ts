import { BASE64, charSet, matchAt, matchesAt, runEnd, runStart } from '../chars';
import { loadText, results } from '../wasm/byte-passes';
import { DecodedText, type Range } from './decoded-text';

const MIN_CORE = 16;
const MIN_LIST_BYTES = 4;
/** To the first two is added how many characters of the core to skip. See `wasm/assembly/encoded-runs.ts`. */
const Encoding = { base64: 0, hex: 4, byteList: 6, none: -1 };
const ESCAPE = /\\(?:u[\da-fA-F]{4}|[nrt/bf])|%[\dA-F]{2}|\[\d{0,2}m/y;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const PADDING = charSet(/=/);
const utf8 = new TextDecoder();

/** A run of base64 or hex characters, around a core of letters and digits that is no word or identifier. */
interface DenseRun extends Range {
  core: Range;
  /** Whether it encodes text, which is then a layer. */
  isText: boolean;
}

/** The places in a text that may be encoded. One pass finds them all, and only those that are asked for are read. */
export class EncodedRuns {
  /** A start, an end and an encoding for each. */
  private readonly found: ArrayLike<number>;

  constructor(private readonly text: string) {
    const count = loadText(text).findEncodedRuns(text.length);
    this.found = count > 0 ? results(count) : [];
  }

  dense(): DenseRun[] {
    const runs: DenseRun[] = [];
    this.forEach((core, encoding) => {
      if (encoding === Encoding.byteList || core.start < (runs[runs.length - 1]?.end ?? 0)) return;
      const { start, end } = base64Run(this.text, core);
      runs.push({ start, end, core, isText: encoding !== Encoding.none });
    });
    return runs;
  }

  /** What the base64, hex and byte lists say. */
  decoded(): DecodedText {
    const view = new DecodedText(this.text);
    let readUpTo = 0;
    this.forEach((core, encoding) => {
      if (encoding === Encoding.none || core.start < readUpTo) return;
      const run =
        encoding === Encoding.byteList
          ? readByteList(this.text, core.start)
          : decodeRun(this.text, core, encoding);
      if (!run) return;
      view.put(run.text, run.start, run.end);
      view.endStretch();
      readUpTo = run.end;
    });
    return view;
  }

  private forEach(visit: (core: Range, encoding: number) => void): void {
    const { found } = this;
    for (let at = 0; at < found.length; at += 3)
      visit({ start: found[at] ?? 0, end: found[at + 1] ?? 0 }, found[at + 2] ?? Encoding.none);
  }
}

/** The whole run around a piece of base64, with its padding, and without the tail of an escape before it. */
export function base64Run(text: string, piece: Range): Range {
  let start = runStart(BASE64, text, piece.start);
  if (matchesAt(ESCAPE, text, start - 1)) start = Math.min(piece.start, ESCAPE.lastIndex);
  if (text[start - 1] === '\\' && text[start] === '/') start--;
  return { start, end: runEnd(PADDING, text, runEnd(BASE64, text, piece.end), 2) };
}

/** One character for each byte. */
function base64Binary(encoded: string): string {
  const clean = encoded
    .replace(/={1,2}$/, '')
    .replaceAll('-', '+')
    .replaceAll('_', '/');
  return atob(clean.length % 4 === 1 ? clean.slice(0, -1) : clean);
}

function bytesOf(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

const HEX_VALUES = Uint8Array.from({ length: 128 }, (_, code) => parseInt(String.fromCharCode(code), 16));

function hexByte(encoded: string, at: number): number {
  return ((HEX_VALUES[encoded.charCodeAt(at)] ?? 0) << 4) | (HEX_VALUES[encoded.charCodeAt(at + 1)] ?? 0);
}

function hexBytes(encoded: string): Uint8Array {
  const bytes = new Uint8Array(encoded.length >> 1);
  for (let at = 0; at < bytes.length; at++) bytes[at] = hexByte(encoded, at * 2);
  return bytes;
}

/** Dropping the NULs makes UTF-16 readable too, as in PowerShell's encoded commands. */
function textOf(bytes: Uint8Array): string {
  return utf8.decode(bytes).replaceAll('\0', '');
}

const BASE64_VALUES = Uint8Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code).replace('-', '+').replace('_', '/')),
);

/** Whether the first bytes could be UTF-8 without controls. Few words and keys pass, and those need no decoding. */
function startsAsText(base64: string): boolean {
  const end = Math.min(base64.length - 2, MIN_CORE);
  for (let at = 0, bits = 0, bitCount = 0, following = 0; at < end; at++) {
    bits = (bits << 6) | (BASE64_VALUES[base64.charCodeAt(at)] ?? 0);
    if ((bitCount += 6) < 8) continue;
    const byte = (bits >> (bitCount -= 8)) & 0xff;
    if (byte < 9 || (byte >> 6 === 2) !== following > 0) return false;
    following = following > 0 ? following - 1 : Math.max(0, Math.clz32(~(byte << 24)) - 1);
  }
  return true;
}

/** The text that a whole value encodes, if it is base64 of text. */
export function fromBase64(value: string): string | null {
  if ((value.length % 4 !== 0 && value.length < MIN_CORE) || !/^[\w+/-]+={0,2}$/.test(value)) return null;
  if (!startsAsText(value)) return null;
  const binary = base64Binary(value);
  if (/[\0-\x08\x0e-\x1f\x7f]/.test(binary)) return null;
  const text = utf8.decode(bytesOf(binary));
  return text.includes('\ufffd') ? null : text;
}

function decodeRun(text: string, core: Range, encoding: number): Range & { text: string } {
  if (encoding >= Encoding.hex) {
    const bytes = hexBytes(text.slice(core.start + encoding - Encoding.hex, core.end));
    return { start: core.start, end: core.end, text: textOf(bytes) };
  }
  const { start, end } = base64Run(text, core);
  const aligned = text
    .slice(start + ((core.start + encoding - Encoding.base64 - start) % 4), end)
    .replace('\\', '');
  return { start, end, text: textOf(bytesOf(base64Binary(aligned))) };
}

const BYTE_LISTS = [
  { opening: /0x[\da-fA-F]{1,2}, ?0x/y, byte: /(?:, ?)?0x([\da-fA-F]{1,2})\b/y, radix: 16 },
  { opening: /\d{2,3}(?:, ?| )\d/y, byte: /(?:, ?| )?(25[0-5]|2[0-4]\d|1?\d?\d)\b/y, radix: 10 },
];

/** Go's `[]uint8{0x68, 0x69}` or `[104 105]`, from its first digit. */
export function readByteList(text: string, start: number): (Range & { text: string }) | null {
  const list = BYTE_LISTS.find(({ opening }) => matchAt(opening, text, start));
  if (!list) return null;
  const bytes: number[] = [];
  let end = start;
  for (let byte; (byte = matchAt(list.byte, text, end)); end += byte[0].length) {
    bytes.push(parseInt(byte[1] ?? '', list.radix));
  }
  return bytes.length < MIN_LIST_BYTES ? null : { start, end, text: textOf(Uint8Array.from(bytes)) };
}
