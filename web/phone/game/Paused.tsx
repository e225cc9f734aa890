import { Button } from "../../shared/controls";
import { useGame } from "../../shared/room";
import { t } from "../../shared/words";

export function Paused() {
  const { game, you, link } = useGame();
  if (!game.paused) return null;
  return (
    <>
      <p class="banner" role="status">
        {t(`paused-${game.paused}`)}
      </p>
      {you.host && (
        <Button primary onClick={() => link.send({ type: "pause", paused: false })}>
          {t("resume")}
        </Button>
      )}
    </>
  );
}
