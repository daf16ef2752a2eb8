import { BrowserWindow, dialog, nativeTheme } from 'electron';
import { CHANNELS, type DesktopEvents } from '../shared/ipc/bridge';
import { APP_URL } from './app-protocol';
import { WEB_PREFERENCES } from './security';

let window: BrowserWindow | null = null;

export function openWindow(): BrowserWindow {
  window = new BrowserWindow({
    title: 'Walkbench',
    width: 1440,
    height: 900,
    minWidth: 800,
    minHeight: 560,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16181d' : '#ffffff',
    webPreferences: WEB_PREFERENCES,
  });
  window.on('closed', () => (window = null));
  window.webContents.on('render-process-gone', (_event, { reason }) => void offerReload(reason));
  void window.loadURL(`${APP_URL}index.html`);
  return window;
}

export function appWindow(): BrowserWindow {
  if (!window) throw new Error('The window is closed.');
  return window;
}

export function raiseWindow(): void {
  if (window?.isMinimized()) window.restore();
  window?.focus();
}

export function tellPage<Name extends keyof DesktopEvents>(name: Name, payload: DesktopEvents[Name]): void {
  window?.webContents.send(CHANNELS.event, name, payload);
}

async function offerReload(reason: string): Promise<void> {
  if (!window || reason === 'clean-exit') return;
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: reason === 'oom' ? 'The window ran out of memory.' : 'The window stopped unexpectedly.',
    detail: 'Your cases and saved notes are safe. An import or export that was under way must be run again.',
    buttons: ['Reload', 'Quit'],
  });
  if (response === 0) window?.reload();
  else window?.close();
}
