import wasmUrl from '#wasm/cathedral.wasm?url';
import { language, t } from '../lib/messages/messages.svelte';
import { followDevice } from '../lib/device.svelte';
import { mount } from 'svelte';
import { App } from '../model/app.svelte';
import Screens from './Screens.svelte';
import { startCore } from '../core/core';
import { WorkerEngine } from '../core/engine/engine';
import { startLanguage } from '../lib/messages/startLanguage';
import { installation } from '../lib/offline/installation.svelte';
import { guardAgainstDoublePresses } from '../lib/widgets/doublePress';
import { startAudioOnInput } from '../lib/sound/sounds';
import '../lib/styles/base.css';

async function fetchCore() {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Not compileStreaming, which fails on hosts that send the wrong content type.
  return startCore(await WebAssembly.compile(await response.arrayBuffer()));
}

const languageLoaded = startLanguage();

async function start() {
  const [core] = await Promise.all([fetchCore(), languageLoaded]);
  const app = new App(
    core,
    new WorkerEngine(core),
    () => localStorage,
    () => sessionStorage,
  );
  guardAgainstDoublePresses();
  followDevice();
  startAudioOnInput();
  mount(Screens, { target: document.body, props: { app } });
  if (import.meta.env.PROD) void installation.keepOffline();
}

const loading = document.getElementById('loading');
start().then(
  () => loading?.remove(),
  async (error: unknown) => {
    const reason = error instanceof Error ? error.message : String(error);
    const text = await languageLoaded.then(
      () => t('app.notStarted', { reason }),
      // Not a message: no language could be loaded.
      () => `Cathedral could not start (${reason}). Reload the page, or try a newer browser.`,
    );
    document.documentElement.lang = language();
    loading?.setAttribute('role', 'alert');
    loading?.replaceChildren(text);
  },
);
