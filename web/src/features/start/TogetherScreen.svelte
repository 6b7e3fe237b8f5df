<!-- Sets up a match for two people at one screen. -->
<script lang="ts">
  import Crest from '../../board/Crest.svelte';
  import { COLOURS, type Colour } from '../../core/types';
  import { t } from '../../lib/messages/messages.svelte';
  import Icon from '../../lib/widgets/Icon.svelte';
  import NameField from '../../lib/widgets/NameField.svelte';
  import Page from '../../lib/widgets/Page.svelte';
  import { tidyName } from '../../lib/words';
  import type { ScreenProps } from '../../model/app.svelte';
  import { areKnown, resultsBetween } from '../../model/games/pairing';
  import { nameOf } from '../../model/games/words';
  import { seatedAs } from '../../model/ruleWords';
  import { DEFAULT_TOGETHER, type Together } from '../../model/settings';
  import ClockChoice from '../../table/options/ClockChoice.svelte';
  import RuleOptions from '../../table/options/RuleOptions.svelte';
  import TermsChoice from '../../table/options/TermsChoice.svelte';

  const { app }: ScreenProps = $props();
  const { core } = $derived(app);
  const together = $derived(app.settings.together ?? DEFAULT_TOGETHER);
  const names = $derived({ dark: tidyName(together.names.dark), light: tidyName(together.names.light) });

  const change = (changes: Partial<Together>) => app.changeSettings({ together: { ...together, ...changes } });
  const rename = (colour: Colour, name: string) => change({ names: { ...together.names, [colour]: name } });
  const swap = () =>
    change({ names: { dark: names.light, light: names.dark }, rules: seatedAs(core, together.rules, 'light') });

  function play() {
    const { rules, previews, clock } = together;
    app.startGame({ computer: null, rules, previews, names, clock: clock ?? undefined });
  }
</script>

<div class="together">
  <Page title={t('start.together')}>
    <div class="surface">
      <div class="players">
        {#each COLOURS as colour (colour)}
          <NameField
            name={together.names[colour]}
            placeholder={t('start.name')}
            autocomplete="off"
            onchange={(name) => rename(colour, name)}
          >
            <Crest {colour} />
            {t('common.colour', { colour })}
          </NameField>
          {#if colour === 'dark'}
            <button class="button quiet" aria-label={t('start.swap')} title={t('start.swap')} onclick={swap}>
              <Icon name="swap" />
            </button>
          {/if}
        {/each}
        <p class="soft">{t(areKnown(names) ? 'start.darkStarts' : 'start.whyNames')}</p>
      </div>
      <TermsChoice
        {core}
        rules={together.rules}
        names={[nameOf(names, 'dark'), nameOf(names, 'light')]}
        results={resultsBetween(core, app.library.listed, names)}
        onchange={(rules) => change({ rules })}
      />
      <ClockChoice clock={together.clock} without={t('start.noClock')} onchange={(clock) => change({ clock })} />
      <RuleOptions {core} settings={together} onchange={change} />
      <footer><button class="button primary" onclick={play}>{t('common.play')}</button></footer>
    </div>
  </Page>
</div>

<style>
  .together {
    --page-width: 36rem;
  }
  .surface {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: clamp(12px, 3vw, 20px);
    padding-bottom: 0;
  }
  .players {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 4px 0;
    align-items: end;
  }
  .players .button {
    padding: 0;
  }
  p {
    grid-column: 1 / -1;
    font-size: 1rem;
    line-height: 1.1;
  }
  /* The options are longer than a phone, and most people need none of them. */
  footer {
    position: sticky;
    bottom: 0;
    display: grid;
    padding: 8px 0 12px;
    border-top: 1px solid var(--border);
    background: var(--panel);
  }
</style>
