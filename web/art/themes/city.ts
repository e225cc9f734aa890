import { drawn, EDGE, LANDMARK, type Layer } from "../layer";
import { clock, streetLamp } from "../props";
import type { Theme } from "../theme";

/** Low in the middle, to leave room for words. */
const rise = (x: number) => 0.62 + 0.38 * Math.min(1, Math.abs(x) / 850) ** 2;

function skyscraper(layer: Layer, x: number, half: number, top: number): void {
  const kind = layer.random(0, 4);
  const [second, third] = [half * 0.72, half * 0.42];
  const profile = [half, 0, half, top, second, top, second, top + 9];
  if (kind > 1) profile.push(third, top + 9, third, top + 19);
  if (kind > 3) profile.push(1.2, top + 30, 0.3, top + 52);
  layer.tower(x, profile);
}

/** A row of towers; `river` scales those behind the bridge, so that it stands clear. */
function blocks(
  layer: Layer,
  low: number,
  high: number,
  width: number,
  lit: number,
  river = 1,
): void {
  for (let x = -EDGE; x < EDGE; ) {
    const half = layer.random(0.6, 1.2) * width;
    const clearing = Math.abs(x + half - LANDMARK) < 130 ? 0.62 : 1;
    const top = layer.random(low, high) * rise(x) * clearing * (x > -150 && x < 400 ? river : 1);
    skyscraper(layer, x + half, half, top);
    layer.windows(x + half, half * 2, 40, top, lit, width / 8);
    x += half * 2 + layer.random(-4, 7);
  }
}

function downtown(layer: Layer): void {
  blocks(layer, 80, 175, 29, 0.34, 0.25);
  const steps = [40, 0, 40, 104, 31, 104, 31, 150, 23, 150, 23, 200, 18, 206, 18, 216, 12, 222];
  layer.tower(LANDMARK, [...steps, 12, 232, 6, 238, 6, 248, 2, 256, 0.3, 296]);
  clock(layer, LANDMARK, 180, 14);
  for (const offset of [-18, -6, 6, 18]) layer.pane(LANDMARK + offset, 108, 3, 32, 3, 1);
}

function waterTank(layer: Layer, x: number, roof: number): void {
  layer.tower(x, [10, 10, 9, 29, 12, 29, 0, 38], roof);
  layer.line(x - 9, roof, x - 7, roof + 11, x + 9, roof, x + 7, roof + 11, x - 9, roof);
}

function rooftops(layer: Layer): void {
  for (let x = -EDGE, count = 0; x < EDGE; count++) {
    const half = layer.random(30, 52);
    const centre = x + half;
    if (centre > -130 && centre < 420) {
      x += 40;
      continue;
    }
    const top = layer.random(48, 92) * rise(x);
    layer.tower(centre, [half, 0, half, top - 5, half + 3, top - 3, half + 3, top]);
    layer.windows(centre, half * 2, 4, top, 0.42, 5.5);
    if (count % 3 === 0) waterTank(layer, centre + 10, top);
    else if (count % 3 === 1) layer.tower(centre, [half - 4, 0, half - 12, 14], top);
    layer.box(centre - half / 2, top, 8, 20);
    x += half * 2 + 2;
  }
}

function bridge(layer: Layer): void {
  layer.box(0, 0, EDGE * 2, 8);
  layer.box(150, 22, 720, 6);
  for (const x of [10, 290]) {
    for (const leg of [-8, 8]) layer.tower(x + leg, [5, 0, 3, 112, 0, 120]);
    for (const y of [58, 84, 104]) layer.box(x, y, 16, 5);
  }
  layer.rope(18, 110, 282, 110, 70, 18);
  layer.rope(-170, 30, 2, 110, 20, 11);
  layer.rope(298, 110, 470, 30, 20, 11);
  for (let t = 1 / 12; t < 0.99; t += 1 / 12) {
    const sag = 4 * t * (1 - t);
    layer.line(18 + 264 * t, 24, 18 + 264 * t, 110 - 70 * sag);
    for (const x of [-170 + 172 * t, 470 - 172 * t]) layer.line(x, 24, x, 30 + 80 * t - 20 * sag);
  }
  for (const x of [-760, -330, 560, 800]) streetLamp(layer, x, 4);
}

export const city: Theme = {
  palettes: {
    dusk: ["#15143a", "#35204f", "#7a2f4e", "#ff9a52", "#120b1e"],
    night: ["#050816", "#0c1533", "#1b2c57", "#5470a8", "#04060f"],
    dawn: ["#16244d", "#35396c", "#69405f", "#ffc48c", "#16142b"],
    day: ["#0a3d7c", "#0c4a88", "#0e5384", "#ffe0a0", "#0d2340"],
  },
  daylight: "#78b4e0",
  layers: () => [
    drawn(3, (layer) => blocks(layer, 130, 225, 19, 0)),
    drawn(8, (layer) => blocks(layer, 105, 205, 23, 0.16, 0.7)),
    drawn(21, downtown),
    drawn(5, (layer) => {
      rooftops(layer);
      bridge(layer);
    }),
  ],
};
