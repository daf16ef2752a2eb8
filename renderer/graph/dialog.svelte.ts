export const graphDialog = $state({ open: false, depth: 2 });
