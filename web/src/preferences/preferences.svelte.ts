export interface PreferenceValues {
  /** Marks pieces that one building could capture. */
  coach: boolean;
  city3d: boolean;
}

/** How the app looks and sounds, on every screen. */
class Preferences {
  values = $state.raw<PreferenceValues>({ coach: false, city3d: false });

  change(changes: Partial<PreferenceValues>): void {
    this.values = { ...this.values, ...changes };
  }
}

export const preferences = new Preferences();
