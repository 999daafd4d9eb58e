import { catalogue } from "../../shell/language";
import type english from "../catalogues/en/coach";

export const { hint, news, moves, why, facts, replay, habits } = catalogue<typeof english>(
  import.meta.glob("../catalogues/*/coach.ts"),
);
