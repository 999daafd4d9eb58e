import { effect, signal } from "@preact/signals";
import { Volume2, VolumeX } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { CoverSetting } from "../cover/Setting";
import { muted } from "../sound";
import { stored } from "../stored";
import { say } from "../words";
import { Name } from "./Name";

const TEXT_SIZES = [100, 118, 138];
const textSize = stored("text-size", 0);

effect(() => {
  document.documentElement.style.fontSize = `${TEXT_SIZES[textSize.value]}%`;
  document.documentElement.dataset.textSize = String(textSize.value);
});

/** A way back, which a screen puts in the place of the bar's title for as long as it is shown. */
export const wayBack = signal<ComponentChildren>(null);

export function Bar({ title, children }: { title?: string; children?: ComponentChildren }) {
  return (
    <header class="bar">
      {wayBack.value ?? (
        <span class="bar-title">
          <Name>{title}</Name>
        </span>
      )}
      <CoverSetting />
      <button
        type="button"
        class="button icon text-size"
        aria-label={`aA: ${say.textSize(textSize.value + 1, TEXT_SIZES.length)}`}
        onClick={() => {
          textSize.value = (textSize.value + 1) % TEXT_SIZES.length;
        }}
      >
        aA
      </button>
      {children}
    </header>
  );
}

export function SoundButton() {
  return (
    <button
      type="button"
      class="button icon"
      aria-label={say.sound}
      aria-pressed={!muted.value}
      onClick={() => {
        muted.value = !muted.value;
      }}
    >
      {muted.value ? <VolumeX /> : <Volume2 />}
    </button>
  );
}

/** The bottom edge, where every screen has its main action. */
export function Dock({ children }: { children: ComponentChildren }) {
  return <div class="dock">{children}</div>;
}
