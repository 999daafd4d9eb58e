import { listed } from "../shell/language";
import { useTable } from "../shell/table/context";
import { TurnSettings } from "../shell/turns";
import { Choice, Switch } from "../shell/ui/forms";
import type { Vienna } from "./table";
import { IntroductionButton } from "./teaching/sheets";
import { houseRules as say, terms } from "./words";

type Toggle = "third_man" | "guests" | "shuffled_flags" | "hints";

export function HouseRules() {
  const table = useTable<Vienna>();
  const { options } = table.frame.table;
  const toggle = (key: Toggle, label: string, hint: string) => (
    <Switch label={label} hint={hint} value={options[key]} onChange={table.setter(key)} />
  );
  return (
    <>
      {table.frame.public === null && (
        <>
          <Version />
          {toggle("third_man", terms.thirdMan, say.aboutThirdMan)}
          {options.version === "full" && toggle("guests", say.guests, say.aboutGuests)}
          {toggle("shuffled_flags", say.flags, say.aboutFlags)}
        </>
      )}
      {toggle("hints", say.hints, say.aboutHints)}
      <Choice
        label={say.pace}
        value={options.pace}
        choices={(["slow", "normal", "fast"] as const).map((pace) => [pace, say[pace]])}
        onChange={table.setter("pace")}
      />
    </>
  );
}

function Version() {
  const table = useTable<Vienna>();
  const { version } = table.frame.table.options;
  return (
    <Choice
      label={say.version}
      hint={version === "full" ? say.aboutFull : say.aboutIntro}
      value={version}
      choices={[
        ["intro", say.intro],
        ["full", say.full],
      ]}
      onChange={table.setter("version")}
    />
  );
}

/** In the lobby: what is going to be played. */
export function Briefing() {
  const { frame, hosting } = useTable<Vienna>();
  const { options } = frame.table;
  const extras = [
    options.third_man && terms.thirdMan,
    options.guests && options.version === "full" && say.guests,
    options.shuffled_flags && say.flags,
    options.hints && say.hints,
  ].filter((extra) => extra !== false);
  return (
    <>
      <Version />
      {extras.length > 0 && <p class="aside">{say.chosen(listed(extras))}</p>}
      <TurnSettings />
      {!hosting && <IntroductionButton />}
    </>
  );
}
