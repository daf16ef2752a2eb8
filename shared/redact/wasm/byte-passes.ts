import { instantiate } from '../../base/instantiate';
import compiled from './assembly/index.ts?assembly';

/** What `assembly/index.ts` exports. A pass that finds something gives the number of its results. */
interface BytePasses {
  memory: WebAssembly.Memory;
  reserveText(bytes: number): number;
  narrowText(start: number, end: number): void;
  foldText(length: number): void;
  resultsAt(): number;
  findEncodedRuns(length: number): number;
  createNeedles(most: number, short: number): number;
  freeNeedles(needles: number): void;
  addNeedle(needles: number, length: number, label: number): void;
  addEncodings(needles: number, length: number, base64Label: number, hexLabel: number): void;
  findNeedles(needles: number, length: number): number;
}

/** A text is encoded a part at a time, since its UTF-8 can be three times as long. */
const PART_CHARS = 2 * 1024 * 1024;
/** Below this, a loop is quicker than a call to the encoder. */
const SHORT_TEXT = 64;
const NOT_ASCII = 0x7f;

const encoder = new TextEncoder();
let instance: BytePasses | undefined;
let memory = new Uint8Array(0);
/** Several passes read each text, and it is copied once. A huge one is not kept alive for that. */
let loaded: string | null = null;

export function bytePasses(): BytePasses {
  return (instance ??= instantiate(compiled) as BytePasses);
}

/** A view is emptied when the memory grows. */
function bytes(): Uint8Array {
  return memory.length > 0 ? memory : (memory = new Uint8Array(bytePasses().memory.buffer));
}

/** Makes this the text that the passes read: a byte for each UTF-16 unit, with DEL for all that are not ASCII. */
export function loadText(text: string): BytePasses {
  const passes = bytePasses();
  if (text === loaded) return passes;
  const at = passes.reserveText(text.length + 2 * Math.min(text.length, PART_CHARS));
  const target = bytes();
  if (text.length <= SHORT_TEXT) {
    for (let index = 0; index < text.length; index++)
      target[at + index] = Math.min(text.charCodeAt(index), NOT_ASCII);
  } else {
    for (let start = 0; start < text.length; start += PART_CHARS) {
      const part = text.slice(start, start + PART_CHARS);
      const { written } = encoder.encodeInto(part, target.subarray(at + start, at + start + 3 * part.length));
      if (written > part.length) passes.narrowText(start, start + written);
    }
  }
  loaded = text.length <= 2 * PART_CHARS ? text : null;
  return passes;
}

/** Like `loadText`, with every letter in lower case and every digit as `0`. */
export function loadFolded(text: string): BytePasses {
  const passes = loadText(text);
  passes.foldText(text.length);
  loaded = null;
  return passes;
}

/** Loads a text as its UTF-8, and gives the number of its bytes. */
export function loadUtf8(text: string): number {
  const at = bytePasses().reserveText(3 * text.length);
  const target = bytes();
  loaded = null;
  let length = 0;
  for (let code; length < Math.min(text.length, SHORT_TEXT) && (code = text.charCodeAt(length)) <= NOT_ASCII;)
    target[at + length++] = code;
  if (length === text.length) return length;
  return encoder.encodeInto(text, target.subarray(at, at + 3 * text.length)).written;
}

/** A copy of what the last pass found. */
export function results(count: number): Int32Array {
  return new Int32Array(bytes().buffer, bytePasses().resultsAt(), count).slice();
}
