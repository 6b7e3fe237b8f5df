<!-- A rematch on the terms that the two sides' recent results call for. -->
<script lang="ts">
  import type { Colour } from '../../core/types';
  import { t } from '../../lib/messages/messages.svelte';
  import type { App } from '../../model/app.svelte';
  import { fairerRules } from '../../model/games/pairing';
  import { rematchOf } from '../../model/games/savedGame';
  import { nameOf } from '../../model/games/words';
  import { describeHandicaps, withoutHandicaps } from '../../model/ruleWords';
  import type { Game } from './game.svelte';

  const { app, game }: { app: App; game: Game } = $props();
  const { saved, match } = $derived(game);
  const { core, library } = $derived(app);

  const next = $derived(rematchOf(core, saved));
  // Against the computer another level is the usual mend. But level 0 is far below level 1, and terms fill that gap.
  const inGap = $derived(saved.level === 1 && match.result?.winner === saved.computer);
  const wanted = $derived(!saved.computer || inGap || saved.rules !== withoutHandicaps(saved.rules));
  const rules = $derived(wanted ? fairerRules(core, library.listed, next) : null);

  const labelOf = (colour: Colour) =>
    next.computer ? t(colour === next.computer ? 'play.computer' : 'play.you') : nameOf(next.names, colour);
</script>

{#if rules !== null}
  {const terms = $derived(describeHandicaps(core, rules, { dark: labelOf('dark'), light: labelOf('light') }))}
  <div class="proposal">
    <p>
      {terms.length > 0 ? `${t('play.closer')} ${terms.join(' ')}` : t('handicap.even')}
    </p>
    <button class="button" onclick={() => app.startGame({ ...next, rules })}>{t('play.fairRematch')}</button>
  </div>
{/if}

<style>
  .proposal {
    flex-direction: column;
    gap: 6px;
    align-items: stretch;
    padding: 8px;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
