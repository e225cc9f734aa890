import { t } from "../../shared/words";

export function Out() {
  return (
    <div class="banner out">
      <h2>{t("out-title")}</h2>
      <p>{t("out-help")}</p>
    </div>
  );
}
