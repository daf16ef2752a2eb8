<!-- A wait for a slot, hatched, and then work, solid. The numbers stand beside it, so it is only a picture. -->
<script lang="ts">
  interface Props {
    workMs: number;
    totalMs: number;
    waitMs?: number;
    offsetMs?: number;
  }

  const { workMs, totalMs, waitMs = 0, offsetMs = 0 }: Props = $props();
  const share = (ms: number): string => `${totalMs > 0 ? (100 * ms) / totalMs : 0}%`;
</script>

<span class="bar" aria-hidden="true">
  <span class="wait" style:margin-left={share(offsetMs)} style:width={share(waitMs)}></span>
  {#if workMs > 0 || waitMs === 0}<span class="work" style:width={share(workMs)}></span>{/if}
</span>

<style>
  .bar {
    display: flex;
    flex: 1;
    height: 10px;
  }

  .wait {
    background: repeating-linear-gradient(135deg, var(--border-strong) 0 1px, transparent 1px 4px);
  }

  .work {
    min-width: 2px;
    border-radius: 2px;
    background: var(--series-1);
  }
</style>
