import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge } from '../shared/ipc/bridge';

const bridge: Bridge = {
  request: (name, input) => ipcRenderer.invoke(CHANNELS.request, name, input),
  listen(name, listener) {
    const relay = (_event: unknown, sent: string, payload: Parameters<typeof listener>[0]): void => {
      if (sent === name) listener(payload);
    };
    ipcRenderer.on(CHANNELS.event, relay);
    return () => void ipcRenderer.off(CHANNELS.event, relay);
  },
};
contextBridge.exposeInMainWorld('bridge', bridge);

// A port cannot cross the context bridge.
ipcRenderer.on(CHANNELS.port, ({ ports }, id: string) => window.postMessage(id, '/', ports));

// Handled here so that the page never sees a path, and cannot make up a drop.
window.addEventListener('drop', ({ isTrusted, dataTransfer }) => {
  const paths = [...(dataTransfer?.files ?? [])].map((file) => webUtils.getPathForFile(file));
  if (isTrusted) ipcRenderer.send(CHANNELS.drop, paths.filter(Boolean));
});
