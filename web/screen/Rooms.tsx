import { findRoom, openRoom } from "../shared/api";
import { Ask, Button } from "../shared/controls";
import type { RoomAddress } from "../shared/protocol";
import { t } from "../shared/words";

function show({ code }: RoomAddress): null {
  location.assign(`/screen/${code}`);
  return null;
}

/** Puts another room on this screen. */
export function Rooms() {
  return (
    <>
      <Ask
        label={t("home-code")}
        action={t("show-room")}
        onSubmit={(typed) => findRoom(typed).then(show, (error: Error) => error.message)}
      />
      <Button onClick={() => openRoom("screen").then(show)}>{t("new-room")}</Button>
    </>
  );
}
