import { Clock } from "../shared/clock";
import { Fit } from "../shared/Fit";
import { useGame } from "../shared/room";
import { say } from "../shared/words";

export function Night() {
  const { game } = useGame();
  return (
    <Fit class="middle night">
      <div aria-live="polite">
        <h1>{say(game.heading)}</h1>
        <p class="caption">{game.say.map(say).join(" ")}</p>
      </div>
      <Clock />
    </Fit>
  );
}
