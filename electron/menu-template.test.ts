import { expect, test, vi } from 'vitest';
import { menuTemplate } from './menu-template';

const items = [
  { id: 'help', title: 'Shortcuts', menu: 'Help', shortcut: '?', enabled: true },
  { id: 'back', title: 'Back', menu: 'Go', enabled: false },
  { id: 'open', title: 'Open', menu: 'File', shortcut: 'Mod+O', enabled: true, group: 'cases' },
  { id: 'export', title: 'Export', menu: 'File', enabled: true, group: 'export' },
];

test('orders the menus, parts the groups and runs a command by its id', () => {
  const run = vi.fn();
  const menus = menuTemplate(items, false, run);
  expect(menus.map(({ label }) => label)).toEqual(['&File', '&Edit', '&View', '&Go', '&Help']);
  const file = menus[0].submenu;
  expect(file.map(({ id, role }) => id ?? role ?? '-')).toEqual(['open', '-', 'export', '-', 'quit']);
  expect(file[0].accelerator).toBe('CmdOrCtrl+O');
  file[0].click();
  expect(run).toHaveBeenCalledWith('open');
});

test('on macOS a plain key is left to the page', () => {
  expect(menuTemplate(items, true, vi.fn()).at(-1).submenu[0].accelerator).toBeUndefined();
  expect(menuTemplate(items, false, vi.fn()).at(-1).submenu[0].accelerator).toBe('?');
});
