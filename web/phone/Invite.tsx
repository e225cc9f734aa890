import { useFetched } from "../shared/api";
import type { RoomAddress } from "../shared/protocol";
import { useRoom } from "../shared/room";
import { t } from "../shared/words";

export function Invite() {
  const { code } = useRoom().room;
  const url = useFetched<RoomAddress>(`/rooms/${code}`).value?.join_url.replace(/^http:\/\//, "");
  return (
    <div class="invite stack">
      <img src={`/api/rooms/${code}/qr.svg`} alt={t("qr")} />
      <p class="display">{url}</p>
      {url && <p class="soft">{t("invite-screen", { url: url.replace(/\w+$/, "screen/$&") })}</p>}
    </div>
  );
}
