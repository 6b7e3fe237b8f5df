<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../messages/messages.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    /** Lies under or beside the table's city, and leaves all of it in sight. */
    aside?: boolean;
    children: Snippet;
    /** The primary button among them takes the focus. */
    actions: Snippet;
  }

  const { title, onclose, wide = false, aside = false, children, actions }: Props = $props();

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

<dialog class={{ wide, aside }} aria-label={title} {onclose} {@attach open}>
  <header>
    <h2>{title}</h2>
    <button class="button quiet" aria-label={t('common.close')} onclick={onclose}><Icon name="close" /></button>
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
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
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
  header .button {
    flex: none;
    padding: 0;
  }
  @media (max-width: 480px) {
    header {
      padding: 4px 4px 0 14px;
    }
    h2 {
      font-size: 1.15rem;
    }
    .content {
      gap: 10px;
      padding-inline: 14px;
    }
    footer {
      padding: 8px 14px 10px;
    }
    footer > :global(.button) {
      flex-grow: 1;
      padding-inline: 0.6em;
    }
  }

  /* It takes the place of the table's side, or of all that is under the city. */
  .aside {
    inset: 0 var(--table-margin) 0 auto;
    width: var(--table-side);
    margin: auto 0;
  }
  .aside::backdrop {
    background: none;
  }
  .aside footer {
    gap: 6px;
  }
  .aside footer > :global(.button) {
    flex-grow: 1;
    padding-inline: 0.5em;
  }
  @media (max-height: 520px) {
    .aside {
      height: calc(100dvh - 8px);
      max-height: none;
    }
  }
  @media (orientation: portrait) {
    .aside {
      inset: auto 0 0;
      width: 100%;
      max-width: none;
      height: calc(100dvh - var(--table-above-aside));
      margin: 0;
      padding-bottom: env(safe-area-inset-bottom);
      border-width: 1px 0 0;
      border-radius: 14px 14px 0 0;
      box-shadow: none;
    }
  }
  @media (orientation: portrait), (max-height: 520px) {
    .aside header {
      padding: 0 2px 0 12px;
    }
    .aside h2 {
      font-size: 1.05rem;
    }
    .aside .content {
      flex: 1;
      gap: 6px;
      align-content: start;
      padding: 0 12px 8px;
      font-size: 0.95rem;
    }
    .aside footer {
      padding: 6px 8px;
      font-size: 0.95rem;
    }
  }
</style>
