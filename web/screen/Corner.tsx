import { useRoom } from "../shared/room";
import { t } from "../shared/words";

/** For latecomers. */
export function Corner({ url }: { url: string }) {
  const { code } = useRoom().room;
  return (
    <figure class="corner">
      <img src={`/api/rooms/${code}/qr.svg`} alt={t("qr")} title={url} />
      <figcaption>{code}</figcaption>
    </figure>
  );
}
