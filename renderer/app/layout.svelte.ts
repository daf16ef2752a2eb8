/** Which of the panes around the main view are open. */
export const layout = $state({ log: { open: true }, inspector: { open: true } });

export const shellDialog = $state<{ open: 'palette' | 'runs' | 'resources' | 'shortcuts' | null }>({
  open: null,
});
