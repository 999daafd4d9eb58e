import { GraduationCap, SkipForward, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { focusOn, useAnnouncement } from "../../shell/announce";
import { Button } from "../../shell/ui/Button";
import { ConfirmButton } from "../../shell/ui/Sheet";
import { notify } from "../../shell/ui/Toast";
import { useVienna } from "../table";
import { lessonText } from "../teaching/lesson";
import { forgetAll, shownIn, type Topic, useGuide } from "../teaching/memory";
import { notes, note as say } from "../words";

const DISMISSED = "";

function remember(topic: Topic, when: string) {
  shownIn.value = { ...shownIn.value, [topic]: when };
}

/** While a lesson lasts it speaks in the usual notes' place, so those come afterwards. */
export function Note({ topic }: { topic: Topic }) {
  const view = useVienna();
  const { guide, skip } = useGuide();
  const text = guide && lessonText(view, guide, topic);
  if (text === undefined) return <UsualNote step={topic} />;
  return text ? <LessonNote text={text} done={!guide?.missing} onSkip={skip} /> : null;
}

function LessonNote({ text, done, onSkip }: { text: string; done: boolean; onSkip: () => void }) {
  // Only somebody who plays alone has a lesson, so no rival hears what it says of their cards.
  useAnnouncement(text);
  useEffect(() => {
    if (done) remember("action", DISMISSED);
  }, [done]);
  function skip() {
    onSkip();
    // By the next frame the question has closed, and its button has gone with the note.
    requestAnimationFrame(() => focusOn(document.querySelector<HTMLElement>(".task h2")));
  }
  return (
    <aside class="note lesson">
      <p data-message>{text}</p>
      <ConfirmButton
        look="icon"
        title={say.skip}
        face={<SkipForward />}
        warning={say.aboutSkip}
        onYes={skip}
      />
    </aside>
  );
}

/**
 * A step's note stays for the round in which it is first needed. The investigator's belongs to no
 * step, so it fills in where there is nothing to decide, until it is dismissed.
 */
function UsualNote({ step }: { step: Topic }) {
  const { table, city } = useVienna();
  const { code, match } = table.frame.table;
  const now = `${code} ${match} ${city.round}`;
  const round = shownIn.value[step];
  useEffect(() => {
    if (round === undefined) remember(step, now);
  }, [round, step]);
  const idle = city.round > 1 && (step === "waiting" || step === "end");
  const filler = idle && shownIn.value.waiting !== DISMISSED && "waiting";
  const topic = (round ?? now) === now ? step : filler;
  if (!topic) return null;
  const dismiss = ({ currentTarget }: Event) => {
    focusOn((currentTarget as Element).closest(".task")?.querySelector("h2"));
    remember(topic, DISMISSED);
  };
  return (
    <aside key={topic} class="note">
      <p>{notes[topic]}</p>
      <button type="button" class="button icon" aria-label={say.understood} onClick={dismiss}>
        <X />
      </button>
    </aside>
  );
}

export function NotesAgain() {
  function forget() {
    forgetAll();
    notify(say.willShow);
  }
  return (
    <Button onClick={forget}>
      <GraduationCap /> {say.again}
    </Button>
  );
}
