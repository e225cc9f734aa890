import { Button } from "../../shared/controls";
import { personName, useRoom } from "../../shared/room";
import { t } from "../../shared/words";

/** A new device that wants an old seat. The host compares codes, and never holds a token. */
export function Requests() {
  const view = useRoom();
  const request = view.host?.requests[0];
  if (!request || view.console?.covered) return null;
  const { code } = request;
  const answer = (approved: boolean) => view.link.send({ type: "approve", code, approved });
  return (
    <aside class="request banner stack" aria-label={t("request-title")}>
      <p role="alert">{t("request-asks", { name: personName(view, request.person), code })}</p>
      <div class="row">
        <Button onClick={() => answer(false)}>{t("request-refuse")}</Button>
        <Button primary onClick={() => answer(true)}>
          {t("request-approve")}
        </Button>
      </div>
    </aside>
  );
}
