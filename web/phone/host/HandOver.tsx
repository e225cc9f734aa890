import { Confirm } from "../../shared/Confirm";
import { Button, Opener } from "../../shared/controls";
import { personName, useGame } from "../../shared/room";
import { t } from "../../shared/words";

/** Changing who runs the game, midway. */
export function HandOver({ close }: { close(): void }) {
  const view = useGame();
  const { game, host, link } = view;
  // A host whose narrator has gone cannot wait for the next phase, since nobody would reach it.
  const at_once = game.way !== "screen" && !view.console;
  const hand = (narrated: boolean, person: number | null = null) =>
    link.send({ type: "hand-over", narrated, person, at_once }).then(close);
  const seated = view.you.seats.some((seat) => game.board.living.includes(seat));
  const here = game.way === "pass" || (!seated && !view.you.people.length && !view.console);
  const narrators = host?.narrators || [];
  return (
    <Opener title={t("hand-over")}>
      <p class="soft">{t(host?.handing ? "hand-over-pending" : "hand-over-help")}</p>
      {(game.way !== "screen" || host?.handing) && (
        <Button onClick={() => hand(false)}>{t("hand-to-screen")}</Button>
      )}
      {here && (
        <Confirm
          label={t("hand-to-this")}
          warning={t("hand-warning")}
          onConfirm={() => hand(true)}
        />
      )}
      {narrators.map((person) => (
        <Confirm
          key={person}
          label={t("hand-to", { name: personName(view, person) })}
          warning={t("hand-warning")}
          onConfirm={() => hand(true, person)}
        />
      ))}
      {!narrators.length && !here && <p>{t("hand-to-nobody")}</p>}
    </Opener>
  );
}
