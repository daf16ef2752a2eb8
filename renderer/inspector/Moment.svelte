<script lang="ts">
  import { formatClock, formatDuration } from '../../shared/format';
  import type { Run, RunMs } from '../../shared/trace/model';

  const { run, ms }: { run: Run; ms: RunMs } = $props();
</script>

{#if run.startTime !== null}{formatClock(run.startTime + ms)}{/if}
<span class="muted">{formatDuration(ms)} into the run</span>
