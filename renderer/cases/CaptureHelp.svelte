<script lang="ts">
  const commands = navigator.userAgent.includes('Windows')
    ? '$env:TF_LOG = "trace"\n$env:TF_LOG_PATH = "terraform.log"\nterraform apply'
    : 'TF_LOG=trace TF_LOG_PATH=terraform.log terraform apply';
</script>

<section aria-labelledby="capture-heading">
  <h2 id="capture-heading">Capture a log</h2>
  <pre>{commands}</pre>
  <p class="muted">
    The same works for <code>tofu</code>. Only the trace level records every vertex, but debug logs, CI output
    and
    <code>-json</code> output open too. To watch a run that hangs, open its log and choose Follow.
  </p>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
  }
  pre {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--bg-subtle);
    white-space: pre-wrap;
    user-select: all;
  }
</style>
