import { useEffect, useRef } from "preact/hooks";
import { useHeadingFocus } from "../../shell/announce";

/** For what follows a turn in the same scroller: it opens at its top, with its heading focused. */
export function useFreshSheet() {
  const sheet = useRef<HTMLDivElement>(null);
  useHeadingFocus(sheet);
  useEffect(() => sheet.current?.closest(".scroller")?.scrollTo(0, 0), []);
  return sheet;
}
