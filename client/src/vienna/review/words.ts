import { catalogue } from "../../shell/language";
import type english from "../catalogues/en/review";

export const { review, secondTry, grades, costs } = catalogue<typeof english>(
  import.meta.glob("../catalogues/*/review.ts"),
);
