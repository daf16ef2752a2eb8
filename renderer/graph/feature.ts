import { graphOf } from '../../shared/diagnose/graph';
import type { Feature } from '../app/contributions';
import { workspace } from '../app/workspace.svelte';
import { graphDialog } from './dialog.svelte';
import GraphOverlay from './GraphOverlay.svelte';
import GraphSection from './GraphSection.svelte';

function hasGraph(): boolean {
  const { run, selectedSpan } = workspace;
  const walk = run && graphOf(run).at(selectedSpan)?.span.walk;
  return (run?.walks[walk ?? -1]?.edges ?? 'none') !== 'none';
}

export const feature: Feature = {
  commands: [
    {
      id: 'graph.show',
      title: 'Show dependency graph',
      menu: 'View',
      shortcut: 'G',
      enabled: hasGraph,
      run: () => (graphDialog.open = true),
    },
  ],
  inspectorSections: [
    {
      title: 'Dependency graph',
      component: GraphSection,
      appliesTo: ({ kind }) => kind === 'span' && hasGraph(),
    },
  ],
  overlays: [GraphOverlay],
};
