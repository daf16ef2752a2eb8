/** The panes around the main view. `share` is the part of the window that a pane takes when open. */
export const layout = $state({
  log: { open: true, share: 0.36 },
  inspector: { open: true, share: 0.27 },
});
