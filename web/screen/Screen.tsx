import { useTelling } from "../afterwards/OnScreen";
import { Scene, type Sky } from "../art/Scene";
import type { GameView } from "../shared/protocol";
import { isDark, useRoom } from "../shared/room";
import { Toasts } from "../shared/Toasts";
import { t } from "../shared/words";
import { Corner } from "./Corner";
import { Day } from "./Day";
import { Ending } from "./Ending";
import { Lobby } from "./Lobby";
import { News } from "./News";
import { Night } from "./Night";
import { Tools } from "./Tools";

function skyOver(game: GameView | null): Sky {
  if (!game || game.stage === "ready" || game.stage === "dusk") return "dusk";
  if (isDark(game)) return "night";
  if (game.stage === "over") return game.board.ending?.winner === "town" ? "dawn" : "dusk";
  return game.stage === "news" && game.news[0]?.fact === "dawned" ? "dawn" : "day";
}

function Stage({ url }: { url: string }) {
  const { game } = useRoom();
  if (!game) return <Lobby url={url} />;
  if (game.stage === "over") return <Ending />;
  if (game.stage === "news") return <News />;
  return isDark(game) ? <Night /> : <Day />;
}

export function Screen({ url }: { url: string }) {
  const { rules, game, room } = useRoom();
  const dark = !!game && isDark(game);
  const telling = useTelling();
  return (
    <>
      <Scene theme={rules.manner.theme} sky={telling?.sky || skyOver(game)} />
      <main
        class={`stage${game?.paused ? " stage-paused" : ""}`}
        key={game && (dark || `${game.stage}/${game.board.phase?.kind}`)}
      >
        {telling?.view || <Stage url={url} />}
        {game && !dark && !telling && !room.locked && <Corner url={url} />}
        {game?.paused && (
          <p class="paused display" role="status">
            {t(`paused-${game.paused}`)}
          </p>
        )}
      </main>
      <Tools />
      <Toasts />
    </>
  );
}
