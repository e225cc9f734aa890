import { Emblem } from "../shared/Emblem";
import { Fit } from "../shared/Fit";
import type { Left } from "../shared/protocol";
import { useGame } from "../shared/room";
import { Tally } from "../shared/Tally";
import { say } from "../shared/words";

// These come with a headline, and stand smaller beside it.
const ASIDES = ["dawn", "dawn-saved", "dawn-caught", "left-role", "draw-offered"];

export function News() {
  const { game, rules } = useGame();
  const left = game.news.filter((fact): fact is Left => fact.fact === "left");
  return (
    <Fit class="middle news">
      <h1 class="spoken">{say(game.heading)}</h1>
      {left.length > 0 && (
        <div class="news-cards">
          {left.map(({ seat, role }) => (
            <Emblem key={seat} name={role || "unknown"} theme={rules.manner.theme} />
          ))}
        </div>
      )}
      <div aria-live="polite">
        {game.say.map((line, index) => (
          <p
            key={index}
            class={ASIDES.includes(line.key) ? "caption" : "headline display"}
            style={{ animationDelay: `${index * 0.7}s` }}
          >
            {say(line)}
          </p>
        ))}
      </div>
      <Tally />
    </Fit>
  );
}
