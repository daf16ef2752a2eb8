import type { MenuItemConstructorOptions as Entry } from 'electron';
import type { MenuItem } from '../shared/ipc/requests';

const LEADING_MENUS = ['File', 'Edit', 'View'];
const HAS_MODIFIER = /(Mod|Ctrl|Alt)\+/;

/** The page's commands, followed in each menu by what the system provides. */
export function menuTemplate(items: MenuItem[], isMac: boolean, run: (id: string) => void): Entry[] {
  const systemEntries: Record<string, Entry[]> = {
    File: [{ role: isMac ? 'close' : 'quit' }],
    Edit: (['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
    View: [{ role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'resetZoom' }, { role: 'togglefullscreen' }],
  };

  const entryOf = ({ id, title, shortcut, enabled }: MenuItem): Entry => ({
    id,
    label: title.replaceAll('&', '&&'),
    enabled,
    // The page handles the keys. macOS registers what it shows, and would take plain keys from text fields.
    accelerator:
      isMac && !HAS_MODIFIER.test(shortcut ?? '') ? undefined : shortcut?.replace('Mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    click: () => run(id),
  });

  function submenuOf(menu: string): Entry[] {
    const own = items.filter((item) => item.menu === menu);
    const groups = [...new Set(own.map((item) => item.group))];
    return [
      ...groups.map((group) => own.filter((item) => item.group === group).map(entryOf)),
      systemEntries[menu],
    ]
      .flatMap((entries): Entry[] => (entries ? [{ type: 'separator' }, ...entries] : []))
      .slice(1);
  }

  const names = [...new Set([...LEADING_MENUS, ...items.map((item) => item.menu)])];
  const menus = names
    .sort((a, b) => Number(a === 'Help') - Number(b === 'Help'))
    .map((name): Entry => ({ label: `&${name}`, submenu: submenuOf(name) }));
  return isMac ? [{ role: 'appMenu' }, ...menus] : menus;
}
