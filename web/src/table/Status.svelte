<!-- A headline, one remark that a screen reader also hears, and room for more. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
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
    children?: Snippet;
  }

  const { headline, crest, advice, complaint, label = 'Details', children }: Props = $props();
</script>

<section class="status">
  <div class="now" role="status">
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
    <div class="more" role="group" aria-label={label} tabindex="0">{@render children()}</div>
  {/if}
</section>

<style>
  .status {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: 100%;
    padding: 6px 4px 0;
    overflow: hidden;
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
    animation: shake 0.3s;
  }
  @keyframes shake {
    25%,
    75% {
      translate: 4px;
    }
    50% {
      translate: -4px;
    }
  }
  .more {
    flex: 1;
    min-height: 0;
    padding: 8px 0 10px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    mask-image: linear-gradient(to top, transparent, black 12px);
  }

  @media (orientation: portrait), (max-height: 700px) {
    .status {
      gap: 0;
      padding-top: 0;
    }
    h2 {
      float: left;
      margin-right: 0.5em;
      font-size: 0.95rem;
    }
    .advice {
      min-height: 1.15em;
      margin-top: 0;
      font-size: 0.95rem;
      line-height: 1.15;
    }
    .more {
      padding: 2px 0 6px;
      mask-image: linear-gradient(to top, transparent, black 4px);
    }
  }
</style>
