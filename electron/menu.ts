import { Menu } from 'electron';
import type { MenuItem } from '../shared/ipc/requests';
import { menuTemplate } from './menu-template';
import { tellPage } from './window';

export function setMenu(items: MenuItem[]): void {
  const template = menuTemplate(items, process.platform === 'darwin', (id) => tellPage('command', id));
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
