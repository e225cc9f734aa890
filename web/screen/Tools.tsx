import { Button, Languages, Opener } from "../shared/controls";
import { Icon } from "../shared/Icon";
import { personName, useRoom } from "../shared/room";
import { t } from "../shared/words";
import { Sound } from "../voice/Sound";
import { Rooms } from "./Rooms";

export function Tools() {
  const { you } = useRoom();
  const page = document.documentElement;
  return (
    <nav class="tools">
      <Sound />
      <Opener title={t("menu")} class="round" label={<Icon name="menu" />}>
        {(close: () => void) => (
          <>
            <Languages />
            {!!page.requestFullscreen && (
              <Button
                onClick={() =>
                  (document.fullscreenElement
                    ? document.exitFullscreen()
                    : page.requestFullscreen()
                  ).then(close)
                }
              >
                {t("full-screen")}
              </Button>
            )}
            {you.keeper && <Keeping close={close} />}
            <Rooms />
          </>
        )}
      </Opener>
    </nav>
  );
}

/** The way out when the host's phone is dead: only at the server's own machine. */
function Keeping({ close }: { close(): void }) {
  const view = useRoom();
  const { room, game, host, link } = view;
  const others = room.people.filter(({ id, phone }) => phone && id !== room.host);
  return (
    <>
      {game?.paused && (
        <Button onClick={() => link.send({ type: "pause", paused: false }).then(close)}>
          {t("resume")}
        </Button>
      )}
      {room.locked && (
        <Button onClick={() => link.send({ type: "lock", locked: false }).then(close)}>
          {t("keeper-unlock")}
        </Button>
      )}
      {host?.requests.map(({ person, code }) => (
        <Button key={code} onClick={() => link.send({ type: "approve", code }).then(close)}>
          {t("keeper-approve", { name: personName(view, person), code })}
        </Button>
      ))}
      {others.length > 0 && (
        <Opener title={t("keeper-host")}>
          {others.map(({ id, name }) => (
            <Button
              key={id}
              onClick={() => link.send({ type: "give-hosting", person: id }).then(close)}
            >
              {name}
            </Button>
          ))}
        </Opener>
      )}
    </>
  );
}
