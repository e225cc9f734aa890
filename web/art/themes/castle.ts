import { drawn, EDGE, LANDMARK, type Layer } from "../layer";
import { bat, clock, pine } from "../props";
import type { Theme } from "../theme";

function peaks(layer: Layer, low: number, high: number): void {
  const points = [EDGE, 0, -EDGE, 0];
  for (let x = -EDGE, up = false; x < EDGE + 100; x += layer.random(45, 100), up = !up) {
    const height = layer.random(low, high) * (up ? 1.2 : 0.92);
    const y = height * (0.75 + Math.max(0, x) / 2200);
    const fall = up ? -1 : 0.5;
    points.push(x, y, x + 13, y + fall * layer.random(12, 20), x + 23, y + fall * 15);
  }
  layer.shape(points);
}

function turret(layer: Layer, x: number, half: number, top: number): void {
  const tip = top + half * 4.2;
  const collar = [half, top - 16, half + 3, top - 11, half + 3, top, half + 6, top];
  layer.tower(x, [half, 0, ...collar, half * 0.45, top + half * 1.7, 0.5, tip, 0.5, tip + 12]);
  layer.shape([x, tip + 12, x + 13, tip + 9, x, tip + 6]);
  for (let y = top - 30; y > 48; y -= 30) layer.pane(x, y, 4.5, 9, 4);
}

function wall(layer: Layer, from: number, to: number, top: number): void {
  layer.box((from + to) / 2, 0, to - from, top);
  for (let x = from + 4; x < to; x += 12) layer.box(x, top, 7, 6);
}

function hall(layer: Layer, x: number, half: number, eaves: number): void {
  layer.tower(x, [half, 0, half, eaves, half - 12, eaves + 26]);
  for (let at = x - half + 14; at < x + half - 8; at += 17) {
    layer.pane(at, eaves - 34, 7, 20, 7, 1);
    layer.tower(at + 8, [2, 0, 2, 26, 0, 38], eaves);
  }
}

function viaduct(layer: Layer, from: number, to: number): void {
  layer.box((from + to) / 2, 80, to - from, 9);
  for (let x = from; x <= to; x += 46) {
    layer.tower(x, [7, 0, 5, 52, 7, 62, 13, 72, 24, 81, 2, 81, 2, 94, 0, 102]);
    layer.lamp(x, 103, 1.8);
  }
}

function keep(layer: Layer): void {
  const x = LANDMARK;
  layer.ground((at) => 22 + 36 * Math.exp(-(((at - x) / 330) ** 4)) + 4 * Math.sin(at / 37));
  wall(layer, x - 250, x + 290, 78);
  layer.tower(x, [21, 0, 21, 160, 26, 166, 26, 208, 17, 210, 7, 244, 1, 280, 0, 298]);
  for (const side of [-1, 1]) layer.tower(x + side * 24, [0, 150, 4, 162, 4, 214, 0, 238]);
  clock(layer, x, 187, 15);
  for (const offset of [-7, 7]) layer.pane(x + offset, 118, 6, 24, 7, 2);
  hall(layer, x + 130, 66, 108);
  hall(layer, x - 122, 48, 98);
  turret(layer, x - 58, 10, 128);
  turret(layer, x + 52, 8, 132);
  turret(layer, x - 178, 14, 150);
  turret(layer, x - 250, 11, 104);
  turret(layer, x + 206, 14, 146);
  turret(layer, x + 236, 8, 118);
  turret(layer, x + 290, 12, 106);
  viaduct(layer, x + 310, 420);
  wall(layer, 420, 640, 84);
  wall(layer, 490, 560, 124);
  for (const at of [510, 525, 540]) layer.pane(at, 92, 5, 14, 5);
  turret(layer, 424, 12, 112);
  turret(layer, 480, 10, 140);
  turret(layer, 572, 15, 160);
  turret(layer, 640, 10, 104);
  bat(layer, x + 60, 212, 1);
  bat(layer, x - 56, 204, 0.7);
  bat(layer, x + 112, 226, 0.7);
}

function forest(layer: Layer): void {
  const floor = (x: number) => 10 + 5 * Math.sin(x / 120) + (x / 200) ** 2;
  layer.ground(floor);
  for (let x = -EDGE; x < EDGE; x += layer.random(14, 38)) {
    const edge = Math.max(0, Math.abs(x) - 700) / 2.4;
    if (x < -200 || x > 380)
      pine(layer, x, floor(x) - 6 - edge / 16, layer.random(26, 56) + Math.min(edge, 130));
  }
}

export const castle: Theme = {
  palettes: {
    dusk: ["#170f33", "#381a4c", "#762c54", "#f58a6a", "#110818"],
    night: ["#080618", "#171238", "#2f2660", "#7868b8", "#06040f"],
    dawn: ["#1b204a", "#3a356b", "#644068", "#fbc0a4", "#17112a"],
    day: ["#173a7e", "#1a478a", "#1d5085", "#fbe0b4", "#161f42"],
  },
  daylight: "#a0a8ec",
  layers: () => [
    drawn(11, (layer) => peaks(layer, 125, 175)),
    drawn(6, (layer) => peaks(layer, 70, 105)),
    drawn(3, keep),
    drawn(4, forest),
  ],
};
