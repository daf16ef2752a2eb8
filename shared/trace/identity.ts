import { detach } from '../base/detach';
import { quotedStrings } from '../parse/go-string';
import { BANNER, COMMAND_ARGS, PROGRAM_ARGS, VERSION_SHOWN } from '../parse/phrases/start';
import type { Run } from './model';
import { hasBox } from './output/rows';
import { INIT_STEP, stageOf } from './output/stage';
import { typedCommandIn, type TypedCommand } from './output/typed-command';
import { parsePluginName } from './plugin-name';
import type { RunRecord } from './run-record';

const VERSION = /^v?(\d+\.\d\S*)/;
const TOOL_BY_PROGRAM: Record<string, Run['tool']> = { terraform: 'terraform', tofu: 'opentofu' };
const CORE_WORDS =
  /^(?:backend\/\w+|statemgr\.\w+|dag\/walk|GRPCProvider[\w.]*|\w+Transformer|Meta\.Backend|getproviders\.\w+|providercache\.\S+):|\*(?:terraform|tofu)\.[A-Za-z]|provider\[\\?"|\.terraform[/\\.]|registry\.(?:terraform\.io|opentofu\.org)/;
const NAME = /terraform|\d error\(s\) occurred|opentofu|\btofu\b|\.tf(?:vars|state)?\b/i;
const OPENTOFU_SPEAKS = /^(?:OpenTofu (?:used|will|has|crashed)|!+ OPENTOFU CRASH)/;
const RECORDS_LOOKED_AT = 1000;
const MOST_PROVIDERS = 500;

type Identity = Pick<Run, 'tool' | 'version' | 'command' | 'args' | 'parallelism' | 'providers'>;

/** What ran: the tool, its command line and its providers. */
export class IdentityReader {
  /** A line was seen that only Terraform or OpenTofu would print. */
  sawOutput = false;
  /** A record of core's names something of Terraform's, as an excerpt without a banner still does. */
  sawCore = false;
  /** The text has the name of Terraform or OpenTofu, so an error in it may well be theirs. */
  mentioned = false;
  private recordsLooked = 0;
  private tool: Run['tool'] = null;
  private version: string | null = null;
  private args: string[] | null = null;
  /** With `TF_CLI_ARGS` spliced in and the program's name gone. */
  private commandArgs: string[] | null = null;
  /** The last command that was typed before any output. */
  private typed: TypedCommand | null = null;
  private outputBegun = false;
  private banner = false;
  private readonly plugins = new Set<string>();
  private lastSource = '';

  get hasBanner(): boolean {
    return this.banner;
  }

  get hasArgs(): boolean {
    return this.args !== null || this.commandArgs !== null;
  }

  get hasPlugins(): boolean {
    return this.plugins.size > 0;
  }

  get command(): string | null {
    return commandOf(this.commandArgs ?? this.args?.slice(1) ?? this.typed?.args ?? []);
  }

  get heedsChatter(): boolean {
    return !this.sawCore && this.recordsLooked < RECORDS_LOOKED_AT;
  }

  /** Only the first banner counts: a built-in plugin writes its own. */
  readCore(record: RunRecord): void {
    if (!this.sawCore && this.recordsLooked++ < RECORDS_LOOKED_AT)
      this.sawCore = CORE_WORDS.test(record.message.slice(0, 300));
    if (record.level !== 'info' && record.level !== 'warn') return;
    const { message } = record;
    if (!this.banner) this.banner = this.name(BANNER.match(message));
    if (COMMAND_ARGS.opens(message)) this.commandArgs ??= quotedStrings(detach(message));
    else if (PROGRAM_ARGS.opens(message)) this.args ??= quotedStrings(detach(message));
  }

  readUi({ message }: RunRecord): void {
    if (this.version === null) this.name(VERSION_SHOWN.match(message));
    if (this.tool === null && OPENTOFU_SPEAKS.test(message)) this.tool = 'opentofu';
    if (this.sawOutput) return;
    this.mentioned ||= NAME.test(message);
    const stage = stageOf(message)?.stage;
    this.sawOutput = stage !== undefined && (stage !== 'failed' || this.typed !== null || hasBox(message));
    if (this.outputBegun) return;
    if (typedCommandIn(message)) this.typed = typedCommandIn(detach(message));
    this.outputBegun = stage !== undefined;
    // A CI system echoes a step's whole script first, so the last command need not be the one that speaks.
    if (this.typed && INIT_STEP.opens(message) && this.command !== 'init') this.typed.args = ['init'];
  }

  private name(said: { terraform?: string; opentofu?: string } | null): boolean {
    const version = VERSION.exec(said?.terraform ?? said?.opentofu ?? '')?.[1];
    if (!version) return false;
    this.tool = said?.terraform ? 'terraform' : 'opentofu';
    this.version = detach(version);
    return true;
  }

  notePlugin(source: string): void {
    if (source !== this.lastSource && this.plugins.size < MOST_PROVIDERS) this.plugins.add(source);
    this.lastSource = source;
  }

  identity(): Identity {
    const { version, command, typed } = this;
    const tool = this.tool ?? TOOL_BY_PROGRAM[typed?.program ?? ''] ?? null;
    const args = this.commandArgs
      ? [...(this.args?.slice(0, 1) ?? []), ...this.commandArgs]
      : (this.args ?? (typed ? [typed.program, ...typed.args] : []));
    const parallelism = [...args.join(' ').matchAll(/ --?parallelism[= ](\d+)/g)].at(-1)?.[1];
    const named = [...this.plugins].flatMap((source) => parsePluginName(source) ?? []);
    const providers = named.filter(
      (provider) =>
        provider ===
        (named.find(({ name, version }) => name === provider.name && version) ??
          named.find(({ name }) => name === provider.name)),
    );
    return { tool, version, command, args, parallelism: Number(parallelism) || null, providers };
  }
}

/** Lists of runs show it unmasked, so a stray value, as in `-var password=x apply`, must not pass for it. */
export function commandOf(args: string[]): string | null {
  return (
    args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ??
    (args.some((arg) => /^--?v(?:ersion)?$/.test(arg)) ? 'version' : null)
  );
}
