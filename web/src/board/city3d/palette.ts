/** The flat art's colours, read from the style sheet, so that a building looks the same in both views. */
import { Color } from 'three';
import type { Material } from '../art/solids';
import type { Figure } from '../scene';

export type Stuff = Figure['owner'] | 'city';

export interface Paint {
  colour: Color;
  /** From 0 for stone to 1 for wood. */
  grain: number;
  /** How much of its colour it gives off unlit. */
  glow: number;
}

export type Palette = Record<Material | 'base', Paint>;

const TIMBER = {
  light: { grain: 1, paleness: 0.1 },
  dark: { grain: 1, paleness: 0.45 },
  neutral: { grain: 0, paleness: 0.12 },
  city: { grain: 0.9, paleness: 0.03 },
};

export function themeColour(name: string, className = ''): Color {
  const probe = Object.assign(document.createElement('span'), { className });
  document.body.append(probe);
  const value = getComputedStyle(probe).getPropertyValue(`--${name}`);
  probe.remove();
  return new Color(value.trim());
}

export function paletteOf(stuff: Stuff): Palette {
  const colourOf = (name: string) => themeColour(name, `material-${stuff}`);
  const { grain, paleness } = TIMBER[stuff];
  const paint = (colour: Color): Paint => ({ colour, grain, glow: 0 });
  // The flat art paints its light and shade on. Here the sun does that, so the timber starts out more even.
  const evened = (name: string, towards: string, by: number) => paint(colourOf(name).lerp(colourOf(towards), by));
  return {
    roof: evened('roof', 'wall', paleness),
    wall: evened('wall', 'sun', paleness),
    floor: evened('floor', 'wall', paleness),
    accent: evened('accent', 'sun', paleness),
    base: evened('floor', 'shade', 0.45),
    water: { colour: themeColour('water', 'material-neutral'), grain: 0.3, glow: 0 },
    opening: { colour: colourOf('opening'), grain: 0, glow: stuff === 'dark' ? 0.6 : 0.1 },
  };
}
