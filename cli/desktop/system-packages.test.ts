import { spawnSync } from 'node:child_process';
import { beforeEach, expect, test, vi } from 'vitest';
import { prepareLinux } from './system-packages';

const system = vi.hoisted(() => ({
  isRoot: false,
  programs: [],
  announce: vi.fn(),
  runStep: vi.fn(),
  findOnPath: (program) => system.programs.find((other) => other === program),
}));
vi.mock('./run', () => system);
vi.mock('node:child_process');

function machine({ isRoot, programs, ldd = '', packages = [] }) {
  Object.assign(system, { isRoot, programs });
  vi.mocked(spawnSync).mockImplementation((_, args) => ({
    stdout: ldd,
    status: packages.includes(args[1]) ? 0 : 100,
  }));
}

beforeEach(() => vi.clearAllMocks());

test('a machine that has everything is left alone', () => {
  machine({ isRoot: true, programs: ['apt-get', 'xvfb-run', 'xauth'] });
  prepareLinux('electron', true);
  expect(system.runStep).not.toHaveBeenCalled();
});

test('a user is told the command, and nothing is installed', () => {
  machine({ isRoot: false, programs: ['apt-get'] });
  expect(() => prepareLinux('electron', true)).toThrow(
    'sudo apt-get install -y --no-install-recommends xvfb xauth',
  );
  expect(system.runStep).not.toHaveBeenCalled();
});

test('root gets the libraries, under the names that this release has for them', () => {
  machine({
    isRoot: true,
    programs: ['apt-get'],
    ldd: 'libnss3.so => not found',
    packages: ['libasound2t64'],
  });
  prepareLinux('electron', false);
  const [, args] = system.runStep.mock.calls[0];
  expect(args).toEqual(expect.arrayContaining(['install', 'libnss3', 'libasound2t64']));
  expect(args).not.toContain('xvfb');
});
