import { useState } from "preact/hooks";
import { Scene } from "../art/Scene";
import { findRoom, openRoom } from "../shared/api";
import { Ask, Button, Languages } from "../shared/controls";
import { Emblem } from "../shared/Emblem";
import { recall } from "../shared/memory";
import type { RoomAddress } from "../shared/protocol";
import { t } from "../shared/words";

function enter(room: Promise<RoomAddress>): Promise<string | null> {
  return room.then(
    ({ code }) => {
      location.assign(`/${code}`);
      return null;
    },
    (error: Error) => error.message,
  );
}

export function Home(props: { problem?: string }) {
  const [problem, setProblem] = useState(props.problem || null);
  const last = props.problem ? null : recall("room");
  return (
    <main class="home stack">
      <Scene theme="city" sky="night" />
      <Emblem name="nightcall" />
      <h1>Nightcall</h1>
      <div class="panel stack">
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <Ask
          label={t("home-code")}
          action={t("home-join")}
          class="code"
          onSubmit={(typed) => enter(findRoom(typed))}
        />
        {last && (
          <a class="button" href={`/${last}`}>
            {t("home-back", { code: last })}
          </a>
        )}
      </div>
      <div class="panel stack">
        <h2 class="eyebrow">{t("home-host")}</h2>
        <a class="button" href="/screen">
          {t("home-screen")}
        </a>
        <Button onClick={() => enter(openRoom("narrator")).then(setProblem)}>
          {t("home-narrator")}
        </Button>
        <Button onClick={() => enter(openRoom("pass")).then(setProblem)}>{t("home-pass")}</Button>
        <Languages />
      </div>
    </main>
  );
}
