import type { Layer } from "./layer";

export type Sky = "dusk" | "night" | "dawn" | "day";

/**
 * The sky from the top down, then the nearest silhouette. Text lies over the first three, so their
 * relative luminance stays under 0.08: gold then keeps 4.5:1, even where a cloud crosses a ray.
 */
export type Palette = [zenith: string, middle: string, low: string, horizon: string, ink: string];

export interface Theme {
  palettes: Record<Sky, Palette>;
  /** The colour of the distance by day, when the land is more than a shadow. */
  daylight: string;
  /** From the farthest to the nearest. */
  layers: () => Layer[];
  /** What turns or sweeps, drawn about the pivot x, y. */
  motion?: { kind: "sails" | "beam"; x: number; y: number; path: string };
  /** Colours for the layers' tubes. */
  neon?: [string, string];
  /** The height of the waterline, in a theme that has water. */
  water?: number;
}

/** A blend of two #rrggbb colours. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  const blend = (at: number) =>
    Math.round(channel(from, at) * (1 - share) + channel(to, at) * share);
  return `#${[1, 3, 5].map((at) => blend(at).toString(16).padStart(2, "0")).join("")}`;
}
