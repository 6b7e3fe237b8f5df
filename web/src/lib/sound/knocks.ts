/** Each sound as knocks on wood. */

export interface Knock {
  /** Seconds after the sound starts. */
  at: number;
  hertz: number;
  /** Seconds until it has died away: short for a block, long for a xylophone's bar. */
  ring: number;
  /** From 0 to 1. */
  force: number;
}

const block = (at: number, hertz: number, force: number): Knock => ({ at, hertz, ring: 0.11, force });

const bars = (start: number, gap: number, ring: number, notes: number[]): Knock[] =>
  notes.map((hertz, index) => ({ at: start + index * gap, hertz, ring, force: 0.45 }));

const [G4, C5, E5, G5, C6] = [392, 523.3, 659.3, 784, 1046.5];

export const KNOCKS = {
  // A piece lands on one edge, and then settles.
  place: [block(0, 310, 1), block(0.035, 390, 0.3)],
  claim: bars(0.12, 0.09, 0.35, [C5, G5]),
  capture: [block(0.12, 520, 0.7), block(0.2, 430, 0.6), block(0.26, 340, 0.55), block(0.34, 210, 0.9)],
  refusal: [block(0, 165, 0.7), block(0.11, 147, 0.6)],
  // After the other player's building has landed.
  yourTurn: bars(0.4, 0.13, 0.6, [G5, C6]),
  notice: bars(0, 0, 0.5, [E5]),
  lowTime: [0, 0.16, 0.32, 0.48].map((at) => block(at, 1250, 0.8)),
  success: bars(0.15, 0.09, 0.5, [C5, E5, G5, C6]),
  end: bars(0.4, 0.2, 1.1, [G5, E5, G4, C5]),
} satisfies Record<string, Knock[]>;

export type Sound = keyof typeof KNOCKS;

/** A free wooden bar's first modes, as multiples of its pitch. The higher ones are fainter and die sooner. */
const MODES = [
  { pitch: 1, force: 1, ring: 1 },
  { pitch: 2.76, force: 0.4, ring: 0.4 },
  { pitch: 5.4, force: 0.18, ring: 0.15 },
];
const VOLUME = 0.16;
/** A sudden start would click. */
const ATTACK_SECONDS = 0.002;

export function strike(audio: BaseAudioContext, sound: Sound): void {
  for (const knock of KNOCKS[sound]) {
    for (const mode of MODES) {
      const start = audio.currentTime + knock.at;
      const end = start + knock.ring * mode.ring;
      const tone = new OscillatorNode(audio, { frequency: knock.hertz * mode.pitch });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(VOLUME * knock.force * mode.force, start + ATTACK_SECONDS)
        .exponentialRampToValueAtTime(0.0002, end);
      tone.connect(envelope).connect(audio.destination);
      tone.start(start);
      tone.stop(end);
    }
  }
}
