import { useEffect, useState } from "preact/hooks";
import type { Box, CardPreview, Outcome, Private } from "protocol/vienna";
import { announce, useAnnouncement } from "../../shell/announce";
import { listed } from "../../shell/language";
import { CardArt } from "../art/CardArt";
import { Icon } from "../art/Icon";
import { Ability, Formula } from "../desk/Ability";
import { Chip, Gains } from "../desk/Gains";
import { Payslip } from "../desk/Payday";
import { concernsOf, toMainButton, useAdvice, useLights, useLit } from "../focus";
import { gainsText, sentences } from "../sentences/city";
import { abilityText } from "../sentences/material";
import { abilityOf, at, type Trait, useVienna } from "../table";
import { useGuide } from "../teaching/memory";
import { cards as say, terms } from "../words";
import { PassedOver } from "./Budget";
import { type Draft, SLOTS, type Slot, useDraft, usePreparing } from "./draft";
import { useDrag } from "./drag";
import { Task } from "./Task";

const NUMBERS = { drawer: 1, bribe: 2, intel: 4 };

const slotOf = (draft: Draft, card: number) => SLOTS.find((slot) => draft[slot] === card);

/** Puts a card on a slot, swapping if both were in use. A last card goes to the last slot. */
function lay(draft: Draft, hand: number[], card: number, slot: Slot): Draft {
  const from = slotOf(draft, card);
  const next = { ...draft, ...(from && { [from]: draft[slot] }), [slot]: card };
  const [spare, ...others] = hand.filter((each) => !slotOf(next, each));
  const free = SLOTS.find((each) => next[each] === undefined);
  return free && !others.length ? { ...next, [free]: spare } : next;
}

/** What a card concerns on the map. Once it is laid, that is only the part that counts. */
function lightsOf(box: Box, card: number, slot: Slot | undefined): Trait[] {
  const face = at(box.cards, card);
  if (slot && slot !== "drawer") return [face[slot]];
  const concerns = concernsOf(abilityOf(box, card));
  return slot || concerns.length ? concerns : [face.bribe];
}

export function Cards() {
  const { table, box, city, name } = useVienna();
  const { hand, laid, cards, stand_in } = table.frame.private as Private;
  const { draft, keep: setDraft, changed, unconfirmed } = useDraft();
  usePreparing(unconfirmed);
  const [aimed, aim] = useState<Slot>();
  // The last card lays itself. Whoever taps all three in order must not lift it again.
  const [selfLaid, setSelfLaid] = useState<number>();
  const [advice] = useAdvice();
  const [, light] = useLit();
  useEffect(() => {
    if (advice?.move.type === "assign") setDraft(advice.move);
  }, [advice]);
  const guided = useGuide().guide?.move;
  useEffect(() => {
    const untouched = SLOTS.every((slot) => draft[slot] === undefined);
    if (guided?.type === "assign" && untouched) setDraft(guided);
  }, []);

  const active = aimed ?? SLOTS.find((slot) => draft[slot] === undefined);
  const move = table
    .moves("assign")
    .find((each) => SLOTS.every((slot) => each[slot] === draft[slot]));
  const settled = laid !== null && !changed;
  // Otherwise a return to the cards that the draft was made over would bring it back.
  useEffect(() => {
    if (settled) setDraft(undefined);
  }, [JSON.stringify(laid)]);
  const slow = city.desks.filter((desk) => !desk.has_laid).map((desk) => name(desk.seat));
  const done = stand_in ? say.laidByBot : say.laid;
  useAnnouncement(laid && done, JSON.stringify(laid));

  /** Keeps an arrangement, and announces what is left to do without naming a card. */
  function arrange(next: Draft) {
    setDraft(next);
    const free = SLOTS.find((slot) => next[slot] === undefined);
    announce(free ? say.pickFor(NUMBERS[free]) : say.arranged);
  }

  function put(card: number, slot: Slot, tap?: MouseEvent) {
    const next = lay(draft, hand, card, slot);
    arrange(next);
    setSelfLaid(hand.find((each) => each !== card && slotOf(next, each) && !slotOf(draft, each)));
    aim(undefined);
    light(lightsOf(box, card, slot));
    if (tap && SLOTS.every((each) => next[each] !== undefined)) toMainButton(tap);
  }

  function tap(card: number, event: MouseEvent) {
    const from = slotOf(draft, card);
    setSelfLaid(undefined);
    if (active && (aimed || !from)) put(card, active, event);
    else if (from && card !== selfLaid) arrange({ ...draft, [from]: undefined });
  }

  function action(): string {
    if (settled) return stand_in ? say.botLaid : say.waiting(listed(slow));
    if (!move && active) return say.pickFor(NUMBERS[active]);
    return laid ? say.change : say.confirm;
  }

  return (
    <Task
      title={settled ? done : say.title}
      topic="cards"
      action={action()}
      move={move}
      waiting={settled}
    >
      <Payslip />
      {!laid && <PassedOver />}
      <div class="slots">
        {SLOTS.map((slot) => {
          const preview = cards.find(({ card }) => card === draft[slot]);
          return (
            <button
              key={slot}
              type="button"
              class="slot"
              data-drop={slot}
              data-filled={Boolean(preview)}
              aria-pressed={slot === active}
              onClick={() => aim(slot === aimed ? undefined : slot)}
            >
              <span class="slot-name">
                <i>{NUMBERS[slot]}</i> <span>{terms[slot === "intel" ? "step" : slot]}</span>
              </span>
              {preview ? (
                <Result slot={slot} preview={preview} draft={draft} />
              ) : (
                <small>{say[slot]}</small>
              )}
            </button>
          );
        })}
      </div>
      <div class="hand" data-action={move ? undefined : true} data-cards={hand.length}>
        {cards.map((preview) => (
          <Card
            key={preview.card}
            preview={preview}
            slot={slotOf(draft, preview.card)}
            onTap={(event) => tap(preview.card, event)}
            onDrop={(slot) => put(preview.card, slot as Slot)}
          />
        ))}
      </div>
    </Task>
  );
}

/** What a card brings on its slot. */
function Result({ slot, preview, draft }: { slot: Slot; preview: CardPreview; draft: Draft }) {
  const { box } = useVienna();
  if (slot === "bribe") return <Gains outcome={preview.as_bribe} />;
  if (slot === "intel")
    return (
      <span class="chips">
        <span class="chip">
          <Icon of={at(box.cards, preview.card).intel} />
          <Icon of="step" mute />
        </span>
        <Gains outcome={preview.as_intel} />
      </span>
    );
  const fires =
    preview.fires_with_bribe.includes(draft.bribe ?? -1) ||
    preview.fires_with_intel.includes(draft.intel ?? -1);
  const ousts = preview.twin !== null ? say.twin : preview.displaces && say.displaces;
  const ability = abilityOf(box, preview.card);
  return (
    <span class="chips">
      <Formula ability={ability} />
      <span class="unseen">{abilityText(ability)}</span>
      <small>{fires ? say.fires : ousts}</small>
    </span>
  );
}

interface CardProps {
  preview: CardPreview;
  slot: Slot | undefined;
  onTap: (event: MouseEvent) => void;
  onDrop: (slot: string) => void;
}

function Card({ preview, slot, onTap, onDrop }: CardProps) {
  const view = useVienna();
  const { box } = view;
  const { bribe, intel } = at(box.cards, preview.card);
  const ability = abilityOf(box, preview.card);
  const lights = useLights(lightsOf(box, preview.card, slot));
  const bonus = ({ points }: Outcome) => Boolean(points) && <Chip of="points">{points}</Chip>;
  const corners = sentences(
    `${say.part(NUMBERS.bribe)} ${gainsText(view, preview.as_bribe)}`,
    `${say.part(NUMBERS.intel)} ${say.advances(terms[intel])}`,
    gainsText(view, preview.as_intel),
  );
  return (
    <button
      type="button"
      class="index-card"
      data-slot={slot}
      {...lights}
      {...useDrag(onTap, onDrop)}
    >
      <span class="card-corner for-bribe" aria-hidden="true">
        <Icon of={bribe} /> {bonus(preview.as_bribe)}
      </span>
      <span class="card-corner for-intel" aria-hidden="true">
        <Icon of={intel} /> {bonus(preview.as_intel)}
      </span>
      <CardArt ability={ability} />
      <span class="unseen">
        {slot && `(${say.on(NUMBERS[slot])})`} {say.part(NUMBERS.drawer)}
      </span>
      <Ability ability={ability} />
      <span class="unseen">{corners}</span>
      {slot && (
        <b class="slot-stamp" aria-hidden="true">
          {NUMBERS[slot]}
        </b>
      )}
    </button>
  );
}
