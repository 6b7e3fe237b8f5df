<!-- A headline, one remark that a screen reader also hears, and room for more. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/messages/messages.svelte';
  import { innerWidth } from 'svelte/reactivity/window';
  import type { Colour } from '../core/types';
  import Crest from '../board/Crest.svelte';
  import type { Remark } from './advice';

  interface Props {
    headline: string;
    crest?: Colour | null;
    advice: Remark;
    /** The remark shakes each time that this is a new object. */
    complaint?: object | null;
    /** Names what scrolls below. */
    label?: string;
    /** What is below never scrolls: on a phone, the board gives way to it. */
    whole?: boolean;
    children?: Snippet;
  }

  const { headline, crest, advice, complaint, label, whole = false, children }: Props = $props();

  /** The remark changes as a piece moves. It keeps the room that it took, so the board doesn't jump under a finger. */
  function keepsRoom(now: HTMLElement) {
    $effect(() => {
      if (headline && innerWidth.current) now.style.minHeight = '';
    });
    $effect(() => {
      if (advice.text) now.style.minHeight = `${now.getBoundingClientRect().height}px`;
    });
  }
</script>

<section class={['status', { whole }]}>
  <div class="now" role="status" {@attach keepsRoom}>
    <h2>
      {#if crest}<Crest colour={crest} />{/if}
      {headline}
    </h2>
    {#key complaint}
      <p class={['advice', advice.tone, { refused: complaint }]}>{advice.text}</p>
    {/key}
  </div>
  {#if children}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="more" role="group" aria-label={label ?? t('table.details')} tabindex="0">{@render children()}</div>
  {/if}
</section>

<style>
  .status {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: 100%;
    padding: 6px 4px 0;
  }
  .now {
    flex: none;
  }
  h2 {
    color: var(--gold);
    font-size: 1.35rem;
  }
  .advice {
    min-height: 2.6em;
    margin-top: 4px;
  }
  .good {
    color: var(--good);
    font-weight: 700;
  }
  .bad {
    color: var(--bad);
  }
  .refused {
    position: relative;
    left: 0;
    animation: shake 0.3s;
  }
  @keyframes shake {
    25%,
    75% {
      left: 4px;
    }
    50% {
      left: -4px;
    }
  }
  .more {
    flex: 1;
    min-height: 0;
    padding: 8px 0 10px;
    overflow-y: auto;
    container-type: size;
    border-top: 1px solid var(--border);
    mask-image: linear-gradient(to top, transparent, black 12px);
  }

  @media (orientation: portrait), (max-height: 700px) {
    .status {
      gap: 0;
      padding-top: 2px;
    }
    .now {
      font-size: 0.95rem;
      line-height: 1.15;
    }
    h2 {
      display: inline;
      margin-right: 0.25em;
      font-size: 0.95rem;
    }
    .advice {
      display: inline;
    }
    .more {
      margin-top: 2px;
      padding: 2px 0 6px;
      mask-image: linear-gradient(to top, transparent, black 4px);
    }
  }
  @media (orientation: portrait) {
    .more {
      border: 0;
    }
    /* Half a line is of no use to the eye. */
    @container (max-height: 14px) {
      .more > :global(*) {
        opacity: 0;
      }
    }
    .whole .more {
      flex: 1 1 auto;
      padding-bottom: 2px;
      container-type: normal;
      mask-image: none;
    }
  }
</style>
