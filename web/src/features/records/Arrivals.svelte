<!-- Takes what is dropped or pasted anywhere on the page. -->
<script lang="ts">
  import { t } from '../../lib/messages/messages.svelte';
  import type { App } from '../../model/app.svelte';
  import { router } from '../../lib/router/router.svelte';

  const { app }: { app: App } = $props();

  /** The screens on which no game or analysis is under way. */
  const WELCOMING = ['', 'menu', 'games', 'open'];
  const welcome = $derived(WELCOMING.includes(router.route.name));
  let hovering = $state(false);

  const inField = ({ target }: Event) => target instanceof Element && target.matches(':read-write');
  // Not a message: the browser's name for dragged files.
  const holdsFile = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') ?? false;

  async function open(given: File | string) {
    const screen = await app.receive(given);
    if (welcome && (screen || router.route.name !== 'open')) router.go(screen ?? '#open');
  }

  /** Left to itself, a browser would replace the page with a dropped file or link. */
  function claim(event: DragEvent) {
    if (holdsFile(event) || !inField(event)) event.preventDefault();
    hovering = event.type === 'dragover' && holdsFile(event);
  }

  function ondrop(event: DragEvent) {
    claim(event);
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file) return;
    if (!welcome) return app.storage.tell(t('record.dropElsewhere'));
    if (another) app.storage.tell(t('record.oneFile', { name: file.name }));
    void open(file);
  }

  function onpaste(event: ClipboardEvent) {
    const { clipboardData } = event;
    const given = clipboardData?.files[0] ?? (inField(event) ? '' : clipboardData?.getData('text/plain'));
    if (!welcome || !given) return;
    event.preventDefault();
    void open(given);
  }
</script>

<svelte:window
  ondragover={claim}
  ondragleave={({ relatedTarget }) => (hovering &&= relatedTarget !== null)}
  {ondrop}
  {onpaste}
/>

{#if hovering && welcome}
  <div class="target" aria-hidden="true"><p class="surface">{t('record.drop')}</p></div>
{/if}

<style>
  .target {
    position: fixed;
    inset: 0;
    z-index: 4;
    display: grid;
    place-items: center;
    background: var(--backdrop);
    outline: 3px dashed var(--gold);
    outline-offset: -14px;
    pointer-events: none;
  }
  p {
    padding: 20px 28px;
    font-size: 1.3rem;
    font-weight: 700;
  }
</style>
