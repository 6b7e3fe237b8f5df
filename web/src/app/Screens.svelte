<script lang="ts">
  import UpdateOffer from '../lib/offline/UpdateOffer.svelte';
  import { t } from '../lib/messages/messages.svelte';
  import Appearance from './Appearance.svelte';
  import Safekeeping from './Safekeeping.svelte';
  import AwayGames from '../features/online/away/AwayGames.svelte';
  import type { Standing } from '../features/online/away/standing';
  import Arrivals from '../features/records/Arrivals.svelte';
  import StartScreen from '../features/start/StartScreen.svelte';
  import Notices from '../lib/widgets/Notices.svelte';
  import type { App } from '../model/app.svelte';
  import Message from '../lib/widgets/Message.svelte';
  import OpenGame from '../features/play/OpenGame.svelte';
  import { router } from '../lib/router/router.svelte';
  import { LAZY_SCREENS } from './routes';

  const { app }: { app: App } = $props();

  const { route } = $derived(router);
  const lazyScreen = $derived(LAZY_SCREENS.get(route.name));
  let online = $state.raw<Standing | null>(null);
  const refresh = () => app.refresh();

  $effect.pre(() => {
    if (route) scrollTo(0, 0);
  });
</script>

<svelte:window onhashchange={() => router.follow()} onstorage={refresh} />
<!-- A tab that was asleep has missed its storage events. -->
<svelte:document onvisibilitychange={refresh} />

<Appearance />
<Safekeeping {app} />
<Arrivals {app} />
{#key route}
  {#if lazyScreen}
    {#await lazyScreen() then { default: Screen }}
      <Screen {app} parameters={route.parameters} />
    {:catch}
      <Message
        title={t(route.name === 'online' ? 'app.onlineNotLoaded' : 'app.notLoaded')}
        text={t(route.name === 'online' ? 'app.onlineNotLoadedAdvice' : 'app.notLoadedAdvice')}
      >
        {#snippet more()}<UpdateOffer unsaved={app.library.unsaved.size > 0} />{/snippet}
        <button class="button primary" onclick={() => location.reload()}>{t('common.reload')}</button>
      </Message>
    {/await}
  {:else if route.name === 'game'}
    <OpenGame {app} parameters={route.parameters} />
  {:else if route.name === '' || route.name === 'menu'}
    <StartScreen {app} {online} />
  {:else}
    <Message title={t('app.noSuchScreen')} text={t('app.noSuchScreenAdvice')} />
  {/if}
{/key}
<AwayGames {app} onstanding={(standing: Standing | null) => (online = standing)} />
<Notices notices={app.storage.notices} ondismiss={(notice) => app.storage.dismiss(notice)} />
