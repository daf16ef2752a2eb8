import { sum } from 'd3-array';
import { groupBy } from '../../base/groups';
import { withoutModules } from '../address';
import type { Run } from '../model';
import type { RunRecord } from '../run-record';
import { addReason, CAUSES, changeKey, type Plan, type PlannedChange } from './change';
import { LoggedPlan } from './logged-plan';
import { readPlanEvent } from './plan-events';
import { PrintedPlan } from './printed-plan';
import { ProviderDifferences } from './provider-differences';

type Traced = Omit<Run, keyof Plan>;

const OBJECTS_TOUCHED = { replace: 2, create: 1, update: 1, delete: 1, read: 0 };

/** Joins what core, the providers and the console say about a run's plan. */
export class PlanReader {
  private readonly logged = new LoggedPlan();
  private readonly printed = new PrintedPlan();
  private readonly differences = new ProviderDifferences();

  read(record: RunRecord): void {
    const { kind } = record;
    if (kind === 'ui-event') readPlanEvent(this.printed.list, record);
    if (kind !== 'log') this.printed.read(record, record.message);
    else if (record.source === '') this.logged.lines.read(record);
    else if (!this.logged.applying) this.differences.read(record);
  }

  /** Copies, so that reading may go on. */
  snapshot(run: Traced): Plan {
    // A test makes many plans, and none of them is about real infrastructure.
    if (run.command === 'test') return { changes: [], planCoverage: 'none' };
    const logged = this.loggedPlan(run);
    const printed = [...this.printed.list.changes.values()];
    const { statedTotal } = this.printed;
    const printedWhole = statedTotal === sum(printed, ({ action }) => OBJECTS_TOUCHED[action]);
    const named = printedWhole ? printed : [...logged.changes, ...printed];
    const changes = [...new Map(named.map((change) => [changeKey(change), change])).values()].map(
      (change) => ({ ...change, reasons: [...change.reasons], lines: { ...change.lines } }),
    );
    this.explain(changes, run);
    const whole = !this.printed.brokeOff && (printedWhole || logged.planCoverage === 'whole');
    return { changes, planCoverage: whole ? 'whole' : changes.length > 0 ? 'part' : 'none' };
  }

  private loggedPlan(run: Traced): Plan {
    const { recorded, listed, applied, sawList, sawRecord } = this.logged;
    if (this.logged.withoutModules.length > 0) return placeInModules(this.logged.withoutModules, run);
    if (sawList) {
      // The line of the decision lies among the resource's other lines, and so is the better one.
      const changes = [...listed.changes].map(([key, change]) => {
        const decided = recorded.changes.get(key);
        return decided?.action === change.action ? decided : change;
      });
      return { changes, planCoverage: 'whole' };
    }
    const unbroken =
      run.version !== null &&
      run.signals.some(({ kind }) => kind === 'shutdown') &&
      !run.signals.some(({ kind }) => kind === 'error' || kind === 'panic' || kind === 'interrupt') &&
      !run.spans.some(({ status }) => status === 'failed' || status === 'unfinished' || status === 'skipped');
    // Half of a replacement looks like a removal, so only an apply that ran to its end tells all of its plan.
    const fromApply = !sawRecord && unbroken && applied.changes.size > 0;
    const proven = [...applied.changes.values()].filter(
      ({ action }) => fromApply || action === 'update' || action === 'replace',
    );
    const changes = [...recorded.changes.values(), ...(sawRecord ? [] : proven)];
    return { changes, planCoverage: fromApply || (sawRecord && unbroken) ? 'whole' : 'part' };
  }

  private explain(changes: PlannedChange[], run: Traced): void {
    if (changes.length === 0) return;
    const requested = new Set(
      run.args.map((arg, at) =>
        /^--?replace$/.test(arg) ? run.args[at + 1] : /^--?replace=(.+)/.exec(arg)?.[1],
      ),
    );
    const orphans = new Set<string>();
    for (const { name, address } of run.spans) if (name.endsWith(' (orphan)')) orphans.add(address);
    for (const change of changes) {
      const { address, action, deposed, reasons } = change;
      if (deposed) {
        addReason(change, 'stated', CAUSES.deposed);
        continue;
      }
      if (action === 'replace' && requested.has(address)) addReason(change, 'stated', CAUSES.requested);
      if (action === 'delete' && reasons.length === 0 && orphans.has(address)) {
        addReason(change, 'stated', CAUSES.orphaned);
      }
      if (action === 'delete') continue;
      for (const { explained } of [this.logged.recorded, this.printed.list]) {
        for (const { kind, text } of explained.get(address)?.reasons ?? []) addReason(change, kind, text);
      }
    }
    this.differences.explain(changes, run);
  }
}

/** The apply walk visits just the resources that change, under their full addresses. */
function placeInModules(listed: PlannedChange[], run: Traced): Plan {
  const visited = new Set<string>();
  for (const { role, walk, address } of run.spans) {
    const operation = walk === null ? '' : run.walks[walk]?.operation;
    if (role === 'instance' && (operation === 'apply' || operation === 'destroy')) visited.add(address);
  }
  const addressesOf = groupBy(visited, withoutModules);
  const hasModules = run.spans.some(({ address }) => address.startsWith('module.'));
  const plan: Plan = { changes: [], planCoverage: 'whole' };
  for (const [name, [first, ...others]] of groupBy(listed, ({ address }) => address)) {
    const addresses = addressesOf.get(name) ?? (hasModules ? [] : [name]);
    const sameAction = others.every(({ action }) => action === first.action);
    const sameReasons = others.every(
      ({ reasons }) => JSON.stringify(reasons) === JSON.stringify(first.reasons),
    );
    if (!sameAction || addresses.length === 0) plan.planCoverage = 'part';
    else
      for (const address of addresses)
        plan.changes.push({ ...first, address, reasons: sameReasons ? first.reasons : [] });
  }
  return plan;
}
