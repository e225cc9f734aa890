import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";
import { t } from "./words";
import "./sheet.css";

/** A modal panel. The browser keeps focus inside it, and Escape closes it. */
export function Sheet(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const opener = document.activeElement as HTMLElement | null;
    if (element.showModal) element.showModal();
    else element.setAttribute("open", "");
    return () => {
      element.close?.();
      opener?.focus();
    };
  }, []);
  const cancel = (event: Event) => {
    event.preventDefault();
    props.onClose();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={props.title}
      onCancel={cancel}
      onClick={(event) => event.target === dialog.current && props.onClose()}
    >
      <div class="sheet-head">
        <h2>{props.title}</h2>
        <button type="button" class="round" aria-label={t("close")} onClick={props.onClose}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="sheet-body stack" tabIndex={0}>
        {props.children}
      </div>
    </dialog>
  );
}
