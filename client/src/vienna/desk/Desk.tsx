import { Bot, Check, ChevronDown, Crown, Flag } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Desk } from "protocol/vienna";
import { Name } from "../../shell/ui/Name";
import { Pawn, usePlace } from "../art/Agent";
import { Icon, type Thing } from "../art/Icon";
import { CountUp } from "../feel/CountUp";
import { itemText } from "../sentences/material";
import { abilityOf, at, entries, range, useVienna } from "../table";
import { buildingName, count, desk as say, tally, terms } from "../words";
import { Drawer, Formula } from "./Ability";
import { Counter } from "./Gains";
import { MissionSlip } from "./Mission";

export function Score({ desk }: { desk: Desk }) {
  return (
    <span class="score" data-anchor={`score ${desk.seat}`}>
      <CountUp value={desk.score} />
      <Icon of="points" />
    </span>
  );
}

/** The score if the game ended now. */
export function Projection({ desk, spelt }: { desk: Desk; spelt?: boolean }) {
  if (useVienna().table.frame.result) return null;
  return (
    <small class="projection" title={say.projected}>
      <Flag /> <span class={spelt ? undefined : "unseen"}>{say.projected}</span>{" "}
      <b>{desk.projected}</b>
    </small>
  );
}

export function Nameplate({ desk, children }: { desk: Desk; children?: ComponentChildren }) {
  const { city, name, hasStandIn } = useVienna();
  return (
    <span class="nameplate">
      <Pawn seat={desk.seat} />
      <b>
        <Name>{name(desk.seat)}</Name>
      </b>
      {hasStandIn(desk.seat) && <Bot role="img" aria-hidden={false} aria-label={say.standIn} />}
      {city.first === desk.seat && !city.ending && (
        <Crown role="img" aria-hidden={false} aria-label={say.first} />
      )}
      {city.step === "cards" && desk.has_laid && (
        <Check role="img" aria-hidden={false} aria-label={say.laid} />
      )}
      <span class="standing-now">
        <Score desk={desk} />
        {children}
      </span>
    </span>
  );
}

export function Stock({ of, seat }: { of: Record<string, number>; seat?: number }) {
  return entries<Thing>(of).map(([thing, amount]) => (
    <span key={thing} class="stock" data-anchor={`${thing} ${seat}`} data-none={!amount}>
      <Icon of={thing} />
      <Counter value={amount} />
    </span>
  ));
}

export function Holdings({ desk }: { desk: Desk }) {
  const { full } = useVienna();
  const waiting = desk.supply + Number(desk.guest !== null && desk.guest_at === null);
  return (
    <span class="holdings">
      <Stock seat={desk.seat} of={desk.bribes} />
      <span class="stock" title={say.supply}>
        <Pawn seat={desk.seat} />
        <span class="unseen">{say.supply}</span>
        <Counter value={waiting} />
      </span>
      <Stock seat={desk.seat} of={desk.tiles} />
      {full && <Stock of={{ schilling: desk.schilling }} />}
    </span>
  );
}

/** The cards on slots 2 and 4: those that have been turned up, and one's own. */
function Slots({ desk }: { desk: Desk }) {
  const { box, table, me, city } = useVienna();
  const own =
    desk === me && city.step !== "cards" && !table.frame.result && table.frame.private?.laid;
  const { bribe, intel } = own || desk.slots;
  if (bribe === null) return null;
  return (
    <p class="laid">
      <small>{say.slots}</small>
      <span class="formula">
        <i>2</i> <Icon of={at(box.cards, bribe).bribe} />
      </span>
      {intel !== null && (
        <span class="formula">
          <i>4</i> <Icon of={at(box.cards, intel).intel} />
        </span>
      )}
    </p>
  );
}

function Contents({ desk }: { desk: Desk }) {
  const { box, full } = useVienna();
  return (
    <div class="slips">
      <h3>{terms.drawers}</h3>
      {desk.drawers.map((card) => (
        <Drawer key={card} ability={abilityOf(box, card)} />
      ))}
      {range(desk.places - desk.drawers.length).map((place) => (
        <p key={place} class="vacant">
          {say.emptyDrawer}
        </p>
      ))}
      <Slots desk={desk} />
      {full && (
        <h3>
          {terms.missions}{" "}
          <small>{say.tally(desk.missions.length, desk.places, desk.fulfilled)}</small>
        </h3>
      )}
      {desk.missions.map((mission) => (
        <MissionSlip key={mission} mission={mission} ready={desk.ready.includes(mission)} />
      ))}
      {desk.guest && (
        <>
          <h3>
            {terms[desk.guest]}{" "}
            <small>
              {desk.guest_at === null ? say.inSupply : buildingName(box, desk.guest_at)}
            </small>
          </h3>
          <small>{say.guestOnly}</small>
          <Drawer ability={at(box.abilities, box.guests[desk.guest] ?? 0)} />
        </>
      )}
      {desk.items.length > 0 && <h3>{say.equipment}</h3>}
      {tally(desk.items).map(([item, amount]) => (
        <p key={item} class="slip ware">
          <Icon of={item} mute />
          <span>
            <b>{item === "agent" ? count.agents(amount) : terms[item]}</b>
            {item === "cash_box" && ` · ${say.holds(desk.cash_box)}`}
            <small>{itemText(box, item)}</small>
          </span>
        </p>
      ))}
    </div>
  );
}

/** `bare` leaves out the holdings, for a layout that keeps them in view elsewhere. */
export function MyDesk({ bare }: { bare?: boolean }) {
  const { me, city } = useVienna();
  const place = usePlace(me?.seat ?? -1);
  if (!me) return null;
  return (
    <section class="blotter manila" aria-label={say.mine} data-player={place}>
      <h2 class="unseen">{say.mine}</h2>
      <Nameplate desk={me} />
      <Projection desk={me} spelt />
      {!bare && <Holdings desk={me} />}
      <Contents desk={me} />
      <small class="muted">{say.deck(city.deck)}</small>
    </section>
  );
}

/** The other desks, clockwise. Each opens to show its drawers and missions in words. */
export function Rivals() {
  const { box, city, me } = useVienna();
  const mine = me ? city.desks.indexOf(me) : -1;
  const rivals = [...city.desks.slice(mine + 1), ...city.desks.slice(0, Math.max(0, mine))];
  return rivals.map((desk) => (
    <details
      key={desk.seat}
      open={rivals.length === 1}
      class="blotter manila"
      data-player={city.desks.indexOf(desk)}
      data-acting={city.turn === desk.seat}
    >
      <summary>
        <Nameplate desk={desk}>
          <Projection desk={desk} />
        </Nameplate>
        <Holdings desk={desk} />
        <span class="glimpse" aria-hidden="true">
          {desk.drawers.map((card) => (
            <Formula key={card} ability={abilityOf(box, card)} />
          ))}
          {desk.missions.map((mission) => (
            <Icon key={mission} of={at(box.missions, mission).flag} />
          ))}
          {tally(desk.items).map(([item]) => (
            <Icon key={item} of={item} />
          ))}
          <ChevronDown class="unfold" />
        </span>
      </summary>
      <Contents desk={desk} />
    </details>
  ));
}
