<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    children: Snippet;
    /** The primary button among them takes the focus. */
    actions: Snippet;
  }

  const { title, onclose, wide = false, children, actions }: Props = $props();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('footer .primary')?.focus();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  }

  /** The keyboard can scroll only what it can reach. */
  function reachableWhileScrolling(content: HTMLElement) {
    const observer = new ResizeObserver(() => {
      if (content.scrollHeight > content.clientHeight) content.tabIndex = 0;
      else content.removeAttribute('tabindex');
    });
    observer.observe(content);
    return () => observer.disconnect();
  }
</script>

<dialog class={{ wide }} aria-label={title} {onclose} {@attach open}>
  <header>
    <h2>{title}</h2>
    <button class="button quiet" aria-label="Close" onclick={onclose}><Icon name="close" /></button>
  </header>
  <div class="content" {@attach reachableWhileScrolling}>{@render children()}</div>
  <footer>{@render actions()}</footer>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 28rem;
    max-width: calc(100vw - 20px);
    max-height: calc(100dvh - 20px);
    padding: 0;
    border: 1px solid var(--gold-deep);
    border-radius: 14px;
    background: var(--panel);
    box-shadow: 0 20px 60px var(--drop-shadow);
    color: inherit;
    animation: appear 0.2s;
  }
  .wide {
    width: 54rem;
  }
  dialog::backdrop {
    background: var(--backdrop);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 12px 6px 6px 20px;
  }
  h2 {
    color: var(--gold);
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }
  .content {
    display: grid;
    gap: 14px;
    padding: 4px 20px 14px;
    overflow-y: auto;
    outline-offset: -3px;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    justify-content: end;
    padding: 12px 20px 14px;
    border-top: 1px solid var(--border);
  }
  @media (max-width: 480px) {
    footer > :global(.primary) {
      flex-grow: 1;
    }
  }
</style>
