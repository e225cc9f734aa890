// Things that stand in more than one theme.
import type { Layer } from "./layer";

export function pine(layer: Layer, x: number, base: number, height: number): void {
  const profile = [2, -20, 2, 8];
  for (let tier = 0; tier < 6; tier++) {
    const [half, y] = [23 - tier * 3.4, 6 + tier * 14];
    profile.push(half, y, half * 0.62, y + 8, half * 0.36, y + 16);
  }
  layer.tower(x, [...profile, 0, 104], base, height / 100);
}

export function cottage(layer: Layer, x: number, base: number, size: number): void {
  const pitch = layer.random(46, 58);
  const side = layer.random(0, 1) < 0.5 ? -size : size;
  layer.tower(x, [19, -24, 19, 22, 25, 20, 11, pitch - 16, 0, pitch], base, size);
  layer.tower(x + 25 * side, [21, -24, 21, 17, 24, 17, 15, 34], base, size);
  layer.tower(x + 30 * side, [3, 30, 3, 42, 4, 42, 4, 44], base, size);
  layer.pane(x, base + 28 * size, 5 * size, 5 * size, 3 * size);
  for (const offset of [-9, 8, 32]) {
    for (const leaf of [-2, 2]) {
      layer.pane(x + (offset + leaf) * side, base + 7 * size, 3 * size, 8 * size, 0, offset & 1);
    }
  }
}

export function streetLamp(layer: Layer, x: number, base: number): void {
  layer.tower(x, [4, -2, 3, 9, 1.3, 12, 1.1, 46, 4, 48, 4, 49], base);
  layer.tower(x, [7, 59, 2, 64, 0, 69], base);
  layer.pane(x, base + 49, 7, 10, 0, 0);
}

/** A lit dial at five to midnight; the hands are wound backward, so they cut through it. */
export function clock(layer: Layer, x: number, y: number, radius: number): void {
  layer.lamp(x, y, radius);
  const [long, short] = [radius * 0.8, radius * 0.55];
  layer.panes[0] += `M${x + 1.2} ${2 - y}v${-short - 2}h-2v${short - 2}`;
  layer.panes[0] += `l${-long / 2} ${2 - long}l-1.6 1z`;
}

export function bird(layer: Layer, x: number, y: number, size: number): void {
  layer.tower(x, [0, -1.5, 4, 2, 11, 2, 4.5, 4.5, 0, 1], y, size);
}

export function bat(layer: Layer, x: number, y: number, size: number): void {
  const wings = [0, -4, 3, -1, 6, -2, 8, 1, 13, 0, 7, 6, 2, 2, 1.5, 5, 0, 3];
  layer.byNight(() => layer.tower(x, wings, y, size));
}
