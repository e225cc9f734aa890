import { Button } from "../../shared/controls";
import { type InGame, isOpen, useGame } from "../../shared/room";
import { t } from "../../shared/words";

export const SPEAKING = ["speeches", "defence", "last-word"];

/** What going on means to the host just now, if they may. */
export function skipLabel({ game }: InGame): string | null {
  if (game.way !== "screen" || game.stage === "over" || isOpen(game, "night")) return null;
  if (game.stage === "ready") return t("go-on-unready");
  if (isOpen(game, "talk")) return t("skip-talk");
  if (isOpen(game, "vote", "election")) return t("end-vote");
  return t(isOpen(game, ...SPEAKING) ? "end-speech" : "go-on");
}

/** The one step forward that is worth a button under the thumb. The rest are in the host's menu. */
export function GoOn() {
  const view = useGame();
  const { game, you, link } = view;
  const next = () => link.reply({ type: "next" });
  const speaker = game.board.phase?.speaker;
  if (game.way !== "screen" || game.paused) return null;
  if (isOpen(game, ...SPEAKING) && speaker != null && you.seats.includes(speaker)) {
    return (
      <Button primary onClick={next}>
        {t("done-speaking")}
      </Button>
    );
  }
  const offered = you.host && (game.stage === "ready" || isOpen(game, "talk"));
  return offered ? <Button onClick={next}>{skipLabel(view)}</Button> : null;
}
