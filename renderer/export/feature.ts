import type { Feature } from '../app/contributions';
import { copyMarkdown, openExport } from './export.svelte';
import ExportOverlay from './ExportOverlay.svelte';

export const feature: Feature = {
  overlays: [ExportOverlay],
  commands: [
    { id: 'export.open', title: 'Export…', menu: 'File', shortcut: 'Mod+E', run: () => openExport() },
    { id: 'export.case', title: 'Export case file…', menu: 'File', run: () => openExport('case') },
    {
      id: 'export.copyMarkdown',
      title: 'Copy report as Markdown',
      menu: 'Edit',
      shortcut: 'Mod+Shift+C',
      run: copyMarkdown,
    },
  ],
};
