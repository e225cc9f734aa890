import { drawn, EDGE, LANDMARK, type Layer } from "../layer";
import { streetLamp } from "../props";
import type { Theme } from "../theme";

function frond(layer: Layer, x: number, y: number, angle: number, length: number): void {
  const points: number[] = [];
  for (let i = 0; i <= 16; i++) {
    const t = i / 16;
    const ribX = x + Math.cos(angle) * length * t;
    const ribY = y + (Math.sin(angle) * t - 0.55 * t * t) * length;
    const leaf = Math.sin(Math.PI * t) * length * (i % 2 ? 0.2 : 0.07);
    points.push(ribX, ribY + 1);
    points.unshift(ribX + Math.cos(angle) * leaf * 0.3, ribY - leaf);
  }
  layer.shape(points);
}

function palm(layer: Layer, x: number, height: number, lean: number): void {
  const trunk: number[] = [];
  for (let t = 0; t < 1.01; t += 0.1) {
    const [centre, half] = [x + lean * t * t, (height / 42) * (1 - t / 2)];
    trunk.push(centre + half, height * t);
    trunk.unshift(centre - half, height * t);
  }
  layer.shape(trunk);
  for (const angle of [-0.25, 0.25, 0.7, 1.15, 1.9, 2.4, 2.9, 3.4]) {
    frond(layer, x + lean, height, angle, height * layer.random(0.32, 0.39));
  }
}

/** A streamlined front: stepped shoulders, a central fin, and bands of neon. */
function hotel(layer: Layer, x: number, half: number, top: number, colour: 0 | 1): void {
  const step = half * 0.5;
  const shoulder = [half, 0, half, top - 8, half - 3, top - 2, half - 9, top, step, top];
  layer.tower(x, [
    ...shoulder,
    step,
    top + 11,
    11,
    top + 11,
    11,
    top + 24,
    4,
    top + 24,
    3,
    top + 42,
  ]);
  layer.tube(colour, x, top + 34, x, 44);
  for (const side of [-1, 1]) {
    layer.tube(
      colour ? 0 : 1,
      x + side * (half - 6),
      top - 9,
      x + side * (step - 5),
      top - 9,
      x + side * (step - 5),
      top + 4,
      x + side * 9,
      top + 4,
    );
    layer.windows(x + (side * (half + 6)) / 2, half, 30, top - 8, 0.7, 4.5);
  }
  layer.tube(colour, x - 20, 36, x + 20, 36);
  for (const offset of [-9, 0, 9]) layer.pane(x + offset, 12, 7, 18, 0, 0);
}

/** The club itself, under a neon sunburst and a cocktail glass. */
function ballroom(layer: Layer): void {
  const x = LANDMARK;
  layer.tower(
    x,
    [
      112, 0, 112, 76, 106, 84, 82, 84, 82, 98, 24, 98, 24, 196, 17, 196, 17, 210, 9, 210, 9, 224,
      2, 228, 0, 270,
    ],
  );
  layer.disc(x, 72, 62);
  for (let ray = 1; ray < 10; ray++) {
    const [cos, sin] = [Math.cos((ray * Math.PI) / 10), Math.sin((ray * Math.PI) / 10)];
    layer.tube(0, x + cos * 18, 70 + sin * 18, x + cos * 54, 70 + sin * 54);
  }
  layer.lamp(x, 72, 9);
  layer.tube(1, x, 166, x - 14, 184, x + 14, 184, x, 166, x, 148, x - 8, 147, x + 8, 147);
  layer.tube(0, x, 176, x + 9, 190);
  for (const y of [56, 63]) layer.tube(1, x - 102, y, x + 102, y);
  for (let at = -96; at <= 96; at += 8) layer.lamp(x + at, 48, 1.6);
  for (const at of [-84, -60, -14, 0, 14, 60, 84]) layer.pane(x + at, 12, 10, 26, 0, 1);
}

function motorcar(layer: Layer, x: number): void {
  const body = [
    -46, 15, -42, 26, -33, 31, -28, 42, -20, 45, 4, 45, 11, 33, 40, 31, 42, 24, 49, 20, 50, 15,
  ];
  layer.shape(body.map((value, i) => (i % 2 ? value : value + x)));
  for (const at of [-27, 32]) layer.disc(x + at, 17, 9);
  for (const at of [-17, -3]) layer.pane(x + at, 33, 11, 8, 0, 2);
  layer.lamp(x + 44, 28, 3);
}

function boulevard(layer: Layer): void {
  layer.box(0, 0, EDGE * 2, 9);
  for (const x of [-1100, -960, -850, -770, 690, 790, 870, 1040]) {
    palm(layer, x, layer.random(150, 235), layer.random(8, 44) * -Math.sign(x));
  }
  for (const x of [-370, -60, 330]) palm(layer, x, layer.random(112, 140), layer.random(-22, 22));
  for (const x of [-690, -210, 130, 520]) streetLamp(layer, x, 9);
  for (const x of [-420, 230]) motorcar(layer, x);
}

export const club: Theme = {
  palettes: {
    dusk: ["#1a1040", "#451a58", "#87254f", "#ff9d5c", "#15081e"],
    night: ["#08061a", "#1a0e36", "#41174f", "#ab4585", "#08040f"],
    dawn: ["#10294a", "#2f3d68", "#6b3e60", "#ffbfa0", "#17132a"],
    day: ["#04466b", "#035372", "#035a6c", "#ffd9ae", "#1c2444"],
  },
  daylight: "#f5a8a0",
  layers: () => [
    drawn(1, (layer) => layer.ground((x) => 104 + 22 * Math.sin(x / 190) + 10 * Math.sin(x / 71))),
    drawn(2, (layer, random) => {
      for (let x = -EDGE; x < EDGE; x += random(56, 100)) {
        const top = random(60, 105) + Math.max(0, Math.abs(x) - 620) / 5;
        layer.tower(x, [
          28,
          0,
          28,
          top,
          19,
          top,
          19,
          top + 10,
          9,
          top + 10,
          9,
          top + 19,
          0,
          top + 26,
        ]);
        layer.windows(x, 56, 30, top, 0.25, 3);
      }
    }),
    drawn(3, (layer, random) => {
      layer.box(0, 0, EDGE * 2, 12);
      ballroom(layer);
      [-1080, -910, -750, -290, -130, 40, 420, 590, 920, 1090].forEach((x, i) => {
        hotel(layer, x, random(56, 72), random(68, 104), i % 2 ? 0 : 1);
      });
    }),
    drawn(9, boulevard),
  ],
  neon: ["#ff6fae", "#5fe6dc"],
};
