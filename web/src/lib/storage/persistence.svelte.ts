/** Whether the browser has promised not to clear this site's storage by itself. */
class Persistence {
  /** Null until the browser has answered. */
  granted = $state<boolean | null>(null);
  #asked = false;

  /** Once for each page, as Firefox puts the question to the user. Plain HTTP has nobody to ask. */
  async request(): Promise<void> {
    if (this.#asked) return;
    this.#asked = true;
    try {
      this.granted = await navigator.storage.persisted();
      this.granted ||= await navigator.storage.persist();
    } catch {
      this.granted = false;
    }
  }
}

export const persistence = new Persistence();

/**
 * Safari, and every browser on an iPhone or an iPad. They clear a site's storage after seven days of use without a
 * visit, and give an installed app a storage of its own. No feature tells of either.
 */
export const isWebKit = () => /^Apple/.test(navigator.vendor);
