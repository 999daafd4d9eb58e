import { Timer } from "lucide-preact";
import { lazy } from "../../shell/lazy";
import { Sheet, SheetButton } from "../../shell/ui/Sheet";
import { at, useVienna } from "../table";
import { note as say } from "../words";
import { markTold, PAGES, type Page, told, useGuide } from "./memory";

const Introduction = lazy(() => import("./Introduction"));

export function IntroductionButton() {
  return (
    <SheetButton title={say.minute} icon={<Timer />}>
      {(close) => <Introduction close={close} />}
    </SheetButton>
  );
}

/**
 * The introduction opens a player's first game of each version. In a lesson only its goal does,
 * and the pages on the roof follow one by one as they come up.
 */
export function DueIntroduction() {
  const { box, city, me } = useVienna();
  const { guide } = useGuide();
  const all = PAGES[box.version];
  const goal = at(all, 0);
  const due: (Page | false)[] = [
    goal,
    city.step === "purchase" && "purchases",
    city.step === "cards" && city.roof.next === "payday" && "paydays",
  ];
  const page = due.find((each) => each && !told.value.includes(each));
  if (!me || !page) return null;
  const only = page === goal && !guide ? undefined : page;
  const close = () => markTold(only ? [only] : all);
  const title = only === goal ? say.goal : only ? say.novelty : say.minute;
  return (
    <Sheet key={page} title={title} onClose={close}>
      <Introduction close={close} only={only} />
    </Sheet>
  );
}
