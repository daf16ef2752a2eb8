import { afterEach, expect, test, vi } from 'vitest';
import { layout } from './layout.svelte';
import { workspace } from './workspace.svelte';

function caseOf(
  outcomes: string[],
  loadRun = async (index: number) => ({ run: { command: `run ${index}` } }),
) {
  const runs = outcomes.map((outcome, index) => ({
    outcome,
    lines: { first: index * 100 + 1, last: index * 100 + 100 },
  }));
  return { id: 'case', name: 'apply.log', lineCount: runs.length * 100, runs, loadRun };
}

afterEach(() => workspace.close());

test('a case opens at the last run that went wrong', async () => {
  workspace.show(caseOf(['succeeded', 'failed', 'crashed', 'succeeded']));
  expect(workspace.runIndex).toBe(2);
  expect(workspace.canGoBack).toBe(false);
  await vi.waitFor(() => expect(workspace.run?.command).toBe('run 2'));
});

test('Back and Forward retrace steps, but not replaced or repeated ones', () => {
  workspace.show(caseOf(['failed']));
  workspace.go({ view: 'calls' });
  workspace.go({ filter: 'e' });
  workspace.go({ filter: 'error' }, { replace: true });
  workspace.go({ filter: 'error' });
  workspace.back();
  expect([workspace.view, workspace.filter]).toEqual(['calls', '']);
  workspace.forward();
  expect([workspace.filter, workspace.canGoForward]).toEqual(['error', false]);
  workspace.back();
  workspace.go({ view: 'time' });
  expect(workspace.canGoForward).toBe(false);
});

test('another run leaves the selection and time range behind, and Back brings them back', () => {
  workspace.show(caseOf(['failed', 'succeeded']));
  workspace.go({ selection: { kind: 'span', index: 3 }, timeRange: { startMs: 1, endMs: 2 } });
  workspace.go({ runIndex: 1 });
  expect([workspace.selection, workspace.timeRange]).toEqual([null, null]);
  workspace.back();
  expect([workspace.runIndex, workspace.selection]).toEqual([0, { kind: 'span', index: 3 }]);
});

test('showing lines goes to the run that holds them and opens the log', () => {
  workspace.show(caseOf(['failed', 'succeeded']));
  layout.log.open = false;
  workspace.showLines({ first: 150, last: 151 });
  expect([workspace.runIndex, workspace.selectedLines, layout.log.open]).toEqual([
    1,
    { first: 150, last: 151 },
    true,
  ]);
});

test('a case that grows keeps the place', () => {
  workspace.show(caseOf(['unfinished']));
  workspace.go({ view: 'timeline' });
  const { revision } = workspace;
  workspace.show(caseOf(['succeeded', 'failed']));
  expect([workspace.runIndex, workspace.view, workspace.revision]).toEqual([0, 'timeline', revision + 1]);
});

test('the end of an import moves on to the run that went wrong, unless the user has moved', () => {
  for (const [move, runIndex] of [
    [{}, 1],
    [{ view: 'calls' }, 0],
  ]) {
    workspace.close();
    workspace.show({ ...caseOf(['succeeded']), importing: true });
    workspace.go(move);
    workspace.show(caseOf(['succeeded', 'failed']));
    expect(workspace.runIndex).toBe(runIndex);
  }
});

test('a run is read again when it has changed or on request, and not because another grew', () => {
  const loadRun = vi.fn(async () => ({ run: {} }));
  workspace.show(caseOf(['failed'], loadRun));
  workspace.show(caseOf(['failed', 'unfinished'], loadRun));
  expect(loadRun).toHaveBeenCalledTimes(1);
  workspace.show(caseOf(['crashed', 'unfinished'], loadRun));
  workspace.refresh();
  expect(loadRun).toHaveBeenCalledTimes(3);
});

test('a slow answer for an earlier run does not replace a later one', async () => {
  const answers = [];
  workspace.show(caseOf(['failed', 'succeeded'], () => new Promise((resolve) => answers.push(resolve))));
  workspace.go({ runIndex: 1 });
  answers[1]({ run: { command: 'later' } });
  answers[0]({ run: { command: 'earlier' } });
  await new Promise((resolve) => setTimeout(resolve));
  expect(workspace.run?.command).toBe('later');
});

test('a run that cannot be read gives its reason', async () => {
  workspace.show(caseOf(['failed'], () => Promise.reject(new Error('The case is damaged.'))));
  await vi.waitFor(() => expect(workspace.runError).toBe('The case is damaged.'));
});
