import { detach } from '../../base/detach';
import { anyOf } from '../../parse/phrase';
import { CRASH_BANNER, FATAL_ERROR, PANIC, PLUGIN_STACK } from '../../parse/phrases/crashes';
import { JOB_TIMED_OUT } from '../../parse/phrases/jobs';
import { withoutQuoting } from '../../parse/ui-text';
import type { RunRecord } from '../run-record';
import { excerpt } from '../excerpt';
import type { SignalOf } from './signal';
import { extend, type SignalStore } from './store';

const OPENING = anyOf(PANIC, FATAL_ERROR, PLUGIN_STACK, CRASH_BANNER);
const FRAMES_KEPT = 6;
/** A stack starts within this many lines of its message or banner. */
const PATIENCE = 30;
const GOROUTINE = /^goroutine \d+ .*\[running/;
const LOCATION = /^(?:\S.*\/)?([^/]+\.(?:go|c|s):\d+)/;
const GO_RUNTIME = /^fatal error: (?:runtime: |concurrent map|all goroutines|stack overflow|out of memory)/;
const PROVIDER_FRAME = /terraform-provider-[a-z\d-]+/;
const RUNTIME_FRAME = /^(?:runtime[./]|panic$|.*\.PanicHandler)/;

interface Reading {
  source: string;
  text: string;
  /** After the crash banner, the message is whatever line comes last before the stack. */
  afterBanner: boolean;
  linesLeft: number;
  signal: SignalOf<'panic'> | null;
  inStack: boolean;
  call: string | null;
}

/** Follows a Go panic, which arrives line by line, at any level, with other lines in between. */
export class PanicReader {
  private reading: Reading | null = null;
  private stackOwner = '';

  constructor(private readonly store: SignalStore) {}

  get heedsChatter(): boolean {
    return this.reading !== null;
  }

  read(record: RunRecord): void {
    if (record.kind === 'text' ? OPENING.opens(withoutQuoting(record.message)) : OPENING.isIn(record)) {
      if (this.reading?.source !== record.source) this.reading = null;
    } else if (this.reading?.source !== record.source || (record.source === '' && record.kind === 'log'))
      return;
    for (const line of record.message.split('\n', 200)) this.readLine(record, withoutQuoting(line).trimEnd());
  }

  private readLine(record: RunRecord, line: string): void {
    const { reading } = this;
    if (!reading || (reading.afterBanner && PANIC.opens(line))) return this.start(record, line);
    if (--reading.linesLeft < 0) this.reading = null;
    else if (reading.inStack) this.readFrame(record, reading, line);
    else if (GOROUTINE.test(line)) {
      reading.signal ??= this.add(record, reading.text);
      reading.inStack = true;
      reading.linesLeft = PATIENCE;
    } else if (reading.afterBanner && line) reading.text = excerpt(line);
  }

  private start(record: RunRecord, line: string): void {
    const owner = PLUGIN_STACK.match(line)?.plugin;
    if (owner) {
      this.stackOwner = detach(owner);
      // The heading is evidence even if the paste ends there.
      this.add(record, '');
    }
    const afterBanner = CRASH_BANNER.opens(line);
    const isPanic = (PANIC.opens(line) && !JOB_TIMED_OUT.opens(line)) || GO_RUNTIME.test(line);
    if (!afterBanner && !isPanic && !FATAL_ERROR.opens(line)) return;
    const text = excerpt(line);
    // Other programs print "fatal error: " too, so any but Go's own counts only once a stack follows.
    const signal = isPanic ? this.add(record, text) : null;
    // The banner is evidence even if the paste ends before the stack.
    if (afterBanner) this.add(record, '');
    const source = detach(record.source);
    this.reading = { source, text, afterBanner, linesLeft: PATIENCE, signal, inStack: false, call: null };
  }

  private add(record: RunRecord, text: string): SignalOf<'panic'> {
    const source = record.source || this.stackOwner;
    const signal = this.store.add(record, text, { kind: 'panic', source, text, frames: [], vertex: null });
    // The UI repeats a plugin's panic; the first telling keeps its lines.
    if (signal.count > 1) signal.lastLine = signal.line + 2 * signal.frames.length;
    return signal;
  }

  private readFrame(record: RunRecord, reading: Reading, line: string): void {
    const { signal, call } = reading;
    if (!signal || signal.count > 1 || !line || signal.frames.length === FRAMES_KEPT) {
      this.reading = null;
      return;
    }
    // A paste may begin below the line that names the plugin.
    signal.source ||= detach(PROVIDER_FRAME.exec(line)?.[0] ?? '');
    const location = call === null ? null : LOCATION.exec(line.slice(-300))?.[1];
    reading.call = location ? null : detach(nameOfCall(line));
    if (!location || call === null || RUNTIME_FRAME.test(call)) return;
    signal.frames.push(detach(`${call} (${location})`));
    extend(signal, record);
  }
}

/** `example.com/a/pkg.(*T).Get(0xc0, 0x1)` becomes `pkg.(*T).Get`. */
function nameOfCall(line: string): string {
  const name = line.endsWith(')') ? line.slice(0, line.lastIndexOf('(')) : line;
  return name.startsWith('runtime/') ? name : excerpt(name.slice(name.lastIndexOf('/') + 1));
}
