/** The prefix of a 1.x record, `ms` after noon. */
export const stamp = (ms: number) => new Date(Date.UTC(2026, 2, 1, 12) + ms).toISOString();

/** A 1.x log from rows such as `120 TRACE vertex "a.b": visit complete`. Other rows stay as they are. */
export const modernLog = (...rows: string[]) =>
  rows
    .map((row) => row.replace(/^(\d+) ([A-Z]+) /, (_, ms, level) => `${stamp(Number(ms))} [${level}] `))
    .join('\n') + '\n';

/** The same with the whole seconds of 0.13 and earlier. */
export const oldLog = (...rows: string[]) =>
  modernLog(...rows).replace(/^(\d+)-(\d+)-(\d+)T([\d:]+)\.\d+Z/gm, '$1/$2/$3 $4');

export const visitStart = (ms: number, name: string, type = 'NodeApplyableResourceInstance') =>
  `${ms} TRACE vertex ${JSON.stringify(name)}: starting visit (*terraform.${type})`;

export const slot = (ms: number, address: string, action = 'Create') =>
  `${ms} TRACE readDiff: Read ${action} change from plan for ${address}`;

export const visitEnd = (ms: number, name: string) =>
  `${ms} TRACE vertex ${JSON.stringify(name)}: visit complete`;

export const APPLY_WALK = '0 DEBUG Starting graph walk: walkApply';
