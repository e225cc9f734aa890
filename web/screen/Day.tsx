import { Cast } from "../shared/Cast";
import { sayClaim } from "../shared/claims";
import { Clock } from "../shared/clock";
import { Emblem } from "../shared/Emblem";
import { Fit } from "../shared/Fit";
import { isOpen, seatName, useGame } from "../shared/room";
import { describeSeat } from "../shared/seats";
import { say, t } from "../shared/words";
import { Plates } from "./Plates";

const CLAIMS_SHOWN = 3;

export function Day() {
  const view = useGame();
  const { game, rules } = view;
  const { board } = game;
  const plates = game.names.map((_, seat) => {
    const { awaited, ...plate } = describeSeat(view, seat);
    const shown = plate.out && board.shown[seat];
    return {
      ...plate,
      lit: awaited,
      emblem: shown && <Emblem name={shown} theme={rules.manner.theme} />,
    };
  });
  const nominees = isOpen(game, "speeches")
    ? board.nominations.map(([, seat]) => seatName(view, seat))
    : [];
  const reminders = [
    isOpen(game, "talk")
      ? game.told
          .filter(({ key }) => key !== "dawn")
          .map(say)
          .join(" ")
      : "",
    nominees.length ? t("nominated", { names: nominees }) : "",
    ...(game.claims || []).slice(-CLAIMS_SHOWN).map((claim) => sayClaim(view, claim)),
  ].filter(Boolean);
  return (
    <div class="column">
      <Fit class="middle day">
        <div aria-live="polite">
          <h1>{say(game.heading)}</h1>
          <p class="caption">{game.say.map(say).join(" ")}</p>
        </div>
        {game.stage === "ready" && <Cast cast={board.cast} />}
        <Clock />
        <ul class="reminders">
          {reminders.map((reminder) => (
            <li key={reminder}>{reminder}</li>
          ))}
        </ul>
      </Fit>
      <Plates plates={plates} />
    </div>
  );
}
