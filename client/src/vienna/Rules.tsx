import type { Box } from "protocol/vienna";
import { catalogue } from "../shell/language";
import { useBox } from "../shell/table/context";
import { Icon, type Thing } from "./art/Icon";
import type english from "./catalogues/en/rules";
import { itemText } from "./sentences/material";
import { entries, type Item } from "./table";
import { IntroductionButton } from "./teaching/sheets";
import { terms } from "./words";

const { chapters, say } = catalogue<typeof english>(import.meta.glob("./catalogues/*/rules.ts"));

const FLAGS: Thing[] = ["usa", "britain", "france", "ussr"];
const KINDS: Thing[] = ["office", "church", "culture", "hotel", "trade"];

export default function Rules() {
  const box = useBox<Box>();
  if (!box) return null;
  const wares = entries<Item>(box.prices).map(([item, price]) =>
    say.ware(terms[item], price, itemText(box, item)),
  );
  const deskTiles = box.desk_tile_points.slice(1).join(" / ");
  const majority = Object.values(box.majority).map((points) => points.join("/"));
  return (
    <>
      <IntroductionButton />
      <Chapter
        text={chapters.idea}
        shows={["microfilm", "briefcase", "codebook", "photo", "tape"]}
      />
      <Chapter
        text={chapters.bribes}
        shows={["chocolate", "coffee", "tobacco", "wine", "magazines"]}
      />
      <Chapter text={chapters.round} />
      <Chapter text={chapters.end(Object.values(box.roof_ends).join(" / "), box.set_points)} />
      <Chapter text={chapters.missions} shows={[...FLAGS, ...KINDS]} />
      <Chapter text={chapters.roof(wares)} shows={["purchase", "payday"]} />
      <Chapter text={chapters.scoring(deskTiles, majority.join(", "))} />
      <Chapter text={chapters.modules} />
      <Chapter text={chapters.rulings} />
      <Chapter text={chapters.credits} />
    </>
  );
}

function Chapter({ text, shows }: { text: readonly string[]; shows?: Thing[] }) {
  const [title, ...paragraphs] = text;
  return (
    <section>
      <h3>{title}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {shows && (
        <p class="legend">
          {shows.map((thing) => (
            <span key={thing}>
              <Icon of={thing} mute /> {terms[thing]}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
