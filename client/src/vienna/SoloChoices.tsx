import { useState } from "preact/hooks";
import type { Box } from "protocol/vienna";
import type { TrialChoices } from "../shell/game";
import { stored } from "../shell/stored";
import { Choice, Switch } from "../shell/ui/forms";
import { levels, houseRules as say } from "./words";

type Version = Box["version"];

const LEVELS = ["easy", "normal", "master"] as const;

/** What this browser chose last, and the versions that it has played alone. */
const solo = stored("vienna.solo", {
  version: "intro" as Version,
  level: "easy",
  played: [] as Version[],
});

const SoloChoices: TrialChoices = ({ starter }) => {
  const { played } = solo.value;
  const [version, setVersion] = useState(solo.value.version);
  const [opponent, setOpponent] = useState(solo.value.level);
  const [wish, setWish] = useState<boolean>();
  const lesson = wish ?? !played.includes(version);
  const level = lesson ? "easy" : opponent;
  // With the Third Man's help, the bot could take the lesson's tile first.
  const options = lesson ? { version, third_man: false, guests: false } : { version };

  function remember() {
    solo.value = { version, level, played: [...new Set([...played, version])] };
  }

  return (
    <>
      <Choice<Version>
        label={say.version}
        value={version}
        choices={[
          ["intro", say.intro],
          ["full", say.full],
        ]}
        onChange={setVersion}
      />
      <Choice
        label={say.opponent}
        value={level}
        choices={LEVELS.map((each) => [each, levels[each]])}
        onChange={(chosen) => {
          setOpponent(chosen);
          if (chosen !== "easy") setWish(false);
        }}
      />
      <Switch label={say.lesson} hint={say.aboutLesson} value={lesson} onChange={setWish} />
      {starter({ options, bots: [level], lesson }, remember)}
    </>
  );
};

export default SoloChoices;
