import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Box } from "protocol/vienna";
import { catalogue } from "../../shell/language";
import { useBox } from "../../shell/table/context";
import { Button } from "../../shell/ui/Button";
import type english from "../catalogues/en/introduction";
import { at } from "../table";
import { PAGES, type Page } from "./memory";
import { PICTURES } from "./pictures";
import "./introduction.css";

const { say, pages } = catalogue<typeof english>(
  import.meta.glob("../catalogues/*/introduction.ts"),
);

/** The game in a few pictures, or only one of them. */
export default function Introduction({ close, only }: { close: () => void; only?: Page }) {
  const box = useBox<Box>();
  const [number, setNumber] = useState(0);
  if (!box) return null;
  const order = only ? [only] : PAGES[box.version];
  const last = order.length - 1;
  // The host may change the version while somebody is reading.
  const shown = Math.min(number, last);
  const page = at(order, shown);
  const [title, text] = pages[page](box.set_points);
  const Picture = PICTURES[page];
  return (
    <div class="minute">
      <svg class="manila" viewBox="0 0 300 120" aria-hidden="true">
        <Picture box={box} />
      </svg>
      <div data-message aria-live="polite">
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
      <div data-action class="row">
        {!only && (
          <Button label={say.previous} disabled={!shown} onClick={() => setNumber(shown - 1)}>
            <ChevronLeft />
          </Button>
        )}
        <Button look={shown === last ? "main" : "plain"} onClick={close}>
          {say.done}
        </Button>
        {!only && (
          <Button
            look={shown === last ? "plain" : "main"}
            label={say.next}
            disabled={shown === last}
            onClick={() => setNumber(shown + 1)}
          >
            <ChevronRight />
          </Button>
        )}
      </div>
    </div>
  );
}
