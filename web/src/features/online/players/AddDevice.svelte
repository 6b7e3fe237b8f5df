<!-- What a device's link opens. It takes a tap, so that neither a link's preview nor a stranger's link signs anybody in. -->
<script lang="ts">
  import { t } from '../../../lib/messages/messages.svelte';
  import { router } from '../../../lib/router/router.svelte';
  import Message from '../../../lib/widgets/Message.svelte';
  import { isolated } from '../../../lib/words';
  import { clubLink } from '../../../model/links/club';
  import { identity } from '../net/identity.svelte';
  import { Task } from './task.svelte';
  import Trouble from './Trouble.svelte';

  const { code }: { code: string } = $props();

  const task = new Task();
  const { route } = router;
  const present = identity.player;

  async function signIn() {
    const done = await task.run(() => identity.signIn(code));
    if (done && router.route === route) router.replace(clubLink('me'));
  }
</script>

<Message title={t('player.arrival')} text={t('player.arrival.text')}>
  {#snippet more()}
    {#if present}<p><strong>{t('player.arrival.replaces', { name: isolated(present.name) })}</strong></p>{/if}
    <Trouble text={task.trouble} />
  {/snippet}
  <button class="button primary" onclick={signIn}>{t('player.signIn')}</button>
</Message>
