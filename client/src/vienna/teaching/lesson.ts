import type { Guide } from "protocol/vienna";
import { at, type useVienna } from "../table";
import { buildingName, count, lesson as say, terms } from "../words";
import type { Topic } from "./memory";

/**
 * The lesson's one idea for this step. It is empty where the lesson wants quiet, and undefined
 * where it has nothing to add to the usual note.
 */
export function lessonText(view: ReturnType<typeof useVienna>, guide: Guide, step: Topic) {
  const { box, me, table } = view;
  const { move, missing } = guide;
  const place = buildingName(box, guide.building);
  switch (step) {
    case "cards": {
      if (move?.type !== "assign" || table.frame.private?.laid) return "";
      const bribe = terms[at(box.cards, move.bribe).bribe];
      return me?.drawers.length ? say.drawer(bribe) : say.bribe(bribe);
    }
    case "action":
      if (move?.type === "take_bribes") return say.fetch(count.bribes(move.bribe, 2), place);
      return missing > 1 ? say.begin(place) : say.finish(place);
    case "mission":
      return table.moves("fulfil").length ? say.fulfil : say.take;
    case "end":
      return missing ? say.onward(missing) : say.taken;
    case "waiting":
      return "";
    default:
      return undefined;
  }
}
