import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "./Sheet";
import { t } from "./words";

/** A button that asks first. Nothing is sent until the answer is yes. */
export function Confirm(props: {
  label: string;
  warning: string;
  onConfirm(): void;
  class?: string;
  children?: ComponentChildren;
}) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    props.onConfirm();
  };
  return (
    <>
      <button type="button" class={props.class || "button"} onClick={() => setAsking(true)}>
        {props.children || props.label}
      </button>
      {asking && (
        <Sheet title={props.label} onClose={() => setAsking(false)}>
          <p>{props.warning}</p>
          <div class="row">
            <button type="button" class="button" onClick={() => setAsking(false)}>
              {t("cancel")}
            </button>
            <button type="button" class="button primary" onClick={confirm}>
              {t("confirm")}
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}
