import { drawn, EDGE, LANDMARK, type Layer } from "../layer";
import { bird, cottage, streetLamp } from "../props";
import type { Theme } from "../theme";

const WATER = 72;
const LIGHT = LANDMARK - 30;

/** Land on both sides, and open sea between. */
function shore(x: number, from: number, height: number): number {
  const inland = Math.max(0, Math.abs(x) - from);
  return WATER + (1 - Math.exp(-inland / 170)) * (height + 9 * Math.sin(x / 61));
}

function coast(layer: Layer, from: number, height: number): void {
  for (const side of [-1, 1]) {
    const points = [side * EDGE, WATER - 1];
    for (let x = from; x <= EDGE; x += 10) points.push(side * x, shore(side * x, from, height));
    layer.shape([...points, side * EDGE, WATER]);
  }
}

function boat(
  layer: Layer,
  x: number,
  y: number,
  size: number,
  masts: number[],
  sail: boolean,
): void {
  const place = (points: number[]) => points.map((value, i) => (i % 2 ? y : x) + value * size);
  layer.shape(place([-46, 0, 40, 0, 52, 9, 60, 19, 20, 13, -32, 13, -34, 18, -54, 20]));
  layer.line(...place([52, 16, 76, 24]));
  for (const at of masts) {
    const top = 108 - Math.abs(at) / 2;
    layer.tower(x + at * size, [1.4, 10, 0.6, top + 8], y, size);
    layer.shape(place([at, top + 8, at - 13, top + 5, at, top + 2]));
    if (sail) {
      layer.shape(
        place([at - 3, 20, at - 3, top - 12, at - 26, top - 4, at - 31, 50, at - 40, 23]),
      );
    } else {
      layer.line(...place([at - 16, 13, at, top, at + 16, 13]));
      for (const up of [0, 1, 2])
        layer.box(x + at * size, y + (44 + up * 19) * size, (40 - up * 9) * size, 2.5);
    }
  }
  const fore = masts[masts.length - 1] || 0;
  if (sail) layer.shape(place([fore + 3, 94, fore + 9, 52, fore + 6, 21, 72, 25]));
  else layer.rope(x + fore * size, y + 92 * size, x + 76 * size, y + 24 * size, 6, 8);
  for (const at of [-22, -6, 10, 26]) layer.lamp(x + at * size, y + 7 * size, 1.5);
}

function lighthouse(layer: Layer): void {
  const rock = [
    -700, 40, -700, 96, -200, 104, -90, 112, 36, 108, 58, 92, 84, 86, 104, 64, 150, 52, 60, 46,
  ];
  layer.shape(rock.map((value, i) => (i % 2 ? value : value + LIGHT)));
  layer.tower(
    LIGHT,
    [24, 100, 14, 196, 22, 203, 22, 206, 11, 206, 11, 226, 15, 226, 8, 236, 2, 240, 0, 254],
  );
  layer.line(LIGHT - 21, 205, LIGHT - 21, 213, LIGHT + 21, 213, LIGHT + 21, 205);
  for (const offset of [-6, 0, 6]) layer.pane(LIGHT + offset, 209, 5, 15, 0, 0);
  for (const y of [128, 164]) layer.pane(LIGHT, y, 5, 9, 3);
  cottage(layer, LIGHT - 84, 108, 0.9);
}

function quay(layer: Layer): void {
  layer.box(880, 24, 640, 7);
  for (let x = 570; x < EDGE; x += 38) layer.box(x, 0, 7, 38);
  for (const x of [590, 740, 890]) streetLamp(layer, x, 30);
  for (const x of [590, 740]) layer.rope(x, 90, x + 150, 90, 18, 9);
  cottage(layer, 860, 32, 1.7);
  boat(layer, 410, 12, 1.65, [-28, 0, 28], false);
  layer.shape([-EDGE, 0, -EDGE, 70, -900, 58, -850, 36, -790, 40, -750, 18, -690, 15, -650, 0]);
}

export const harbour: Theme = {
  palettes: {
    dusk: ["#101b3d", "#2c2b57", "#773447", "#ff9660", "#0b1020"],
    night: ["#030a18", "#071b35", "#0f3558", "#4485ad", "#020811"],
    dawn: ["#112c4b", "#284468", "#574865", "#ffc9a8", "#0d1a2c"],
    day: ["#064178", "#054f80", "#05577a", "#ffedbd", "#062840"],
  },
  daylight: "#62c0c4",
  layers: () => [
    drawn(1, (layer) => {
      coast(layer, 640, 110);
      boat(layer, 150, WATER - 1, 0.3, [0], true);
    }),
    drawn(2, (layer, random) => {
      coast(layer, 740, 60);
      for (let x = 790; x < EDGE; x += random(34, 50)) cottage(layer, x, shore(x, 740, 60), 0.55);
      boat(layer, -20, 62, 0.5, [0], true);
    }),
    drawn(3, (layer) => {
      lighthouse(layer);
      boat(layer, -290, 42, 0.95, [-18, 22], true);
      for (const x of [-470, -440, 190, 225, 250]) bird(layer, x, layer.random(150, 200), 0.9);
    }),
    drawn(4, quay),
  ],
  motion: { kind: "beam", x: LIGHT, y: 216, path: "M0 0L300 -20V20ZM0 0L-300 -20V20Z" },
  water: WATER,
};
