import { seeded } from "./layer";
import { mix, type Palette, type Sky, type Theme } from "./theme";

const SKIES: Sky[] = ["night", "dusk", "dawn", "day"];
const CLOUD =
  "M0 60a14 14 0 0 1 14-14h26a24 24 0 0 1 40-17a36 36 0 0 1 69-2a25 25 0 0 1 39 19h38a14 14 0 0 1 14 14z";

/** The bright part begins three quarters of the way down, below any text. */
function gradient([zenith, middle, low, horizon]: Palette, sky: Sky): string {
  const haze = sky === "day" ? mix("#58b8c4", horizon, 0.15) : mix(low, horizon, 0.5);
  // The glow begins gently, or its edge would show as a line.
  const glow = [0.08, 0.28, 0.62, 1].map(
    (share, i) => `${mix(low, haze, share)} ${76.5 + i * 2.3}%`,
  );
  return `linear-gradient(${zenith}, ${middle} 46%, ${low} 74%, ${glow}, ${horizon} 91%)`;
}

function Rays({ x, y }: { x: string; y: string }) {
  const at = (step: number) =>
    [Math.cos, Math.sin].map((f) => Math.round(f((step * Math.PI) / 28) * 5000));
  let path = "";
  for (let step = 0.5; step < 56; step += 2) path += `M0 0L${at(step)} ${at(step + 1)}Z`;
  return (
    <svg class="scene-fill" aria-hidden="true">
      <svg class="scene-rays" x={x} y={y} aria-hidden="true">
        <path d={path} />
      </svg>
    </svg>
  );
}

function Stars({ seed, twinkle }: { seed: number; twinkle?: boolean }) {
  const random = seeded(seed);
  const stars = Array.from({ length: 70 }, (_, i) => {
    const [x, y] = [random(0, 100), random(1, 78)];
    // Small and faint toward the middle, where a bright one would read as punctuation.
    const edge = Math.max(Math.abs(x - 50) / 50, 1 - y / 25) ** 2;
    const radius = `${random(0.07, 0.11 + edge * 0.11)}%`;
    return <circle key={i} cx={`${x}%`} cy={`${y}%`} r={radius} opacity={0.2 + edge * 0.6} />;
  });
  return (
    <svg class={twinkle ? "scene-fill scene-twinkle" : "scene-fill"} aria-hidden="true">
      {stars}
    </svg>
  );
}

/** All four skies are always there, because gradients cannot be transitioned but opacity can. */
export function Heavens({ theme, sky }: { theme: Theme; sky: Sky }) {
  return (
    <>
      {SKIES.map((each) => (
        <div
          key={each}
          class="scene-fill scene-sky"
          style={{
            backgroundImage: gradient(theme.palettes[each], each),
            opacity: each === sky || each === "night" ? 1 : 0,
          }}
        >
          {each === "day" && <Rays x="100%" y="0" />}
          {each === "dawn" && <Rays x="69%" y="88%" />}
        </div>
      ))}
      <div class="scene-fill scene-stars">
        <Stars seed={17} />
        <Stars seed={40} twinkle />
      </div>
      <div class="scene-sun" />
      {[1, 2, 3, 4, 5].map((n) => (
        <svg key={n} class={`scene-cloud scene-cloud-${n}`} viewBox="0 0 240 60" aria-hidden="true">
          <path d={CLOUD} />
        </svg>
      ))}
    </>
  );
}
