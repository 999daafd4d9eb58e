import { Undo2 } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { AnyMove } from "protocol/vienna";
import { announce, focusOn, useAnnouncement, useHeadingFocus } from "../../shell/announce";
import { Dock } from "../../shell/ui/Bar";
import { Button } from "../../shell/ui/Button";
import { ConfirmButton } from "../../shell/ui/Sheet";
import { Counsel, HintButton } from "../coach/Hint";
import { same, useAdvice, useLights, usePick, usePicked } from "../focus";
import { sentences } from "../sentences/city";
import { type Trait, useVienna } from "../table";
import { type Topic, useGuide } from "../teaching/memory";
import { task as say } from "../words";
import { TooLate } from "./draft";
import { Note } from "./Note";

/** While the task is out of sight, what brings it back. */
export const Unfold = createContext<(() => void) | undefined>(undefined);

/** The steps for which nothing is picked on the map, so that a phone may cover part of it. */
const RISING: (Topic | undefined)[] = ["cards", "drawer", "payment", "mission", "price", "wages"];

interface Props {
  title: string;
  /** What is announced after the title. It must be no secret. */
  facts?: string | false;
  topic?: Topic;
  /** The words on the main button, or what is being waited for. */
  action: string;
  /** What the main button does. Without it the button is disabled. */
  move?: AnyMove;
  /** For a move that cannot be undone: what the player is told, and has to confirm. */
  warning?: string;
  waiting?: boolean;
  children?: ComponentChildren;
}

/** What to do now, with the main action in the dock. */
export function Task({ title, facts, topic, action, move, warning, waiting, children }: Props) {
  const { table, moment } = useVienna();
  const [advice] = useAdvice();
  const [undo] = table.controls("undo");
  const sheet = useRef<HTMLDivElement>(null);
  const folded = Boolean(useContext(Unfold));
  const { prompt } = table.frame;
  // The coach may prefer another move than the lesson, and a newcomer needs one voice to follow.
  const guided = Boolean(useGuide().guide?.move);

  // Whoever watches keeps the focus where it is while the others play, and hears whose turn it is.
  useHeadingFocus(sheet, `${moment} ${folded}`);
  useAnnouncement((prompt?.awaited || !prompt) && sentences(title, facts), prompt ? moment : title);
  useEffect(() => {
    const mainButtonGone = waiting && document.activeElement === document.body;
    if (mainButtonGone) focusOn(sheet.current?.querySelector("h2"));
  }, [waiting]);
  useEffect(() => sheet.current?.closest(".scroller")?.scrollTo(0, 0), [moment, advice]);

  return (
    <>
      <div
        ref={sheet}
        class="task manila"
        data-topic={topic}
        data-moment={moment}
        data-rises={RISING.includes(topic)}
      >
        <h2 data-message>{title}</h2>
        <TooLate />
        {advice ? <Counsel advice={advice} /> : topic && <Note topic={topic} />}
        {children}
      </div>
      <Dock>
        {undo && (
          <Button
            key={JSON.stringify(undo)}
            look="icon"
            label={say.undo}
            onClick={async () => (await table.control(undo)) && announce(say.undone)}
          >
            <Undo2 />
          </Button>
        )}
        {waiting ? (
          <p class="waiting" data-message>
            {action}
          </p>
        ) : (
          <MainButton key={moment} action={action} move={move} warning={warning} />
        )}
        {table.frame.table.hints && prompt && !guided && <HintButton />}
      </Dock>
    </>
  );
}

function MainButton({ action, move, warning }: Pick<Props, "action" | "move" | "warning">) {
  const { table } = useVienna();
  const unfold = useContext(Unfold);
  const play = () => move && table.play(move);
  if (warning) return <ConfirmButton look="main" title={action} warning={warning} onYes={play} />;
  return (
    <Button look="main" disabled={!move && !unfold} onClick={move ? play : unfold}>
      {!move && unfold ? say.back : action}
    </Button>
  );
}

interface OptionProps {
  move: AnyMove;
  lights?: Trait[];
  label?: string;
  /** A tap makes it, where it has nothing to preview and can be undone. */
  atOnce?: boolean;
  children: ComponentChildren;
}

/** One of several moves. A tap picks it, and the main button makes it. */
export function Option({ move, lights = [], label, atOnce, children }: OptionProps) {
  const { table } = useVienna();
  const [picked] = usePicked();
  const pick = usePick();
  return (
    <button
      type="button"
      class="slip option"
      data-action={atOnce}
      aria-label={label}
      aria-pressed={same(move, picked)}
      onClick={(event) => (atOnce ? table.play(move) : pick(move, event))}
      {...useLights(lights)}
    >
      {children}
    </button>
  );
}

/** The picked move. Where one choice is the obvious one, it is picked to begin with. */
export function useChoice(obvious?: AnyMove): AnyMove | undefined {
  const { moment } = useVienna();
  const [picked, pick] = usePicked();
  useEffect(() => {
    if (!picked && obvious) pick(obvious);
  }, [moment]);
  return picked ?? obvious;
}
