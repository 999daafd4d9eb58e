import { EyeOff } from "lucide-preact";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useCover } from "../cover/useCover";
import type { Seat } from "../game";
import { Table, TableContext, useTable } from "../table/context";
import { Live } from "../table/Live";
import { TurnAlert } from "../table/TurnAlert";
import { Button } from "../ui/Button";
import { Curtain } from "./Curtain";
import { type Person, usePeople } from "./people";
import { say } from "./words";

/** What somebody has asked to see. It is never stored, so a reload draws the curtain. */
type Wish = { hand: Seat } | { curtain: Seat } | { boardWhile: string };

/** A hand stays open for longer than other secrets, since its holder may think for minutes. */
const IDLE_MS = 5 * 60_000;

const OWN_PLAY = ["undo", "leave", "resign", "prepare"];

interface Props {
  /** A seat's page, with room for a button in its bar and for a line below it. */
  Page: FunctionComponent<{ tool?: ComponentChildren }>;
}

/** A running game on a device that several people take turns at. */
export default function SharedDevice({ Page }: Props) {
  const table = useTable();
  const people = usePeople(table);
  const [wish, setWish] = useState<Wish>();
  const playing = people.filter(({ inPlay }) => inPlay);
  const awaited = playing.filter((person) => person.awaited);
  const waitingFor = awaited.map(({ seat }) => seat).join();
  const find = (seat: Seat) => people.find((person) => person.seat === seat);
  const { open, uncover, cover, notice } = useCover(IDLE_MS);
  const holder = open && wish && "hand" in wish ? find(wish.hand) : undefined;
  const call = (seat: Seat) => setWish({ curtain: seat });
  const showBoard = () => setWish({ boardWhile: waitingFor });
  const passOn = () => {
    setWish(undefined);
    cover();
  };
  const company = people.length > 1;
  usePassingOn(company ? holder : undefined, awaited, playing.length > 1, passOn);

  function next(): Person | undefined {
    if (wish && "boardWhile" in wish && wish.boardWhile === waitingFor) return undefined;
    const called =
      wish && "curtain" in wish ? find(wish.curtain) : wish && "hand" in wish && find(wish.hand);
    return called || (playing.length === 1 ? playing[0] : awaited[0]);
  }

  function hand(person: Person) {
    const hide = person.awaited || playing.length === 1 ? showBoard : passOn;
    return (
      <Hand key={person.seat} Page={Page} person={person} onHide={company ? hide : undefined} />
    );
  }

  function curtainOrBoard(person: Person | undefined) {
    if (!person) return <Board Page={Page} people={people} onCall={call} />;
    const lift = (click: MouseEvent) => {
      setWish({ hand: person.seat });
      uncover(click);
    };
    return (
      <Curtain title={(person.awaited ? say.turnOf : say.onlyFor)(person.name)}>
        <p data-message>{say.passItOn(person.name)}</p>
        <Button look="main" onClick={lift}>
          {say.iAm(person.name)}
        </Button>
        {awaited
          .filter((other) => other !== person)
          .map(({ seat, name }) => (
            <Button key={seat} onClick={() => call(seat)}>
              {say.goesFirst(name)}
            </Button>
          ))}
        <Button onClick={showBoard}>{say.seeBoard}</Button>
        {table.game.Background && <table.game.Background />}
      </Curtain>
    );
  }

  const due = holder?.awaited ? holder : awaited[0];
  return (
    <>
      <TurnAlert call={due && say.turnOf(due.name)} />
      {holder ? hand(holder) : <InTheOpen>{curtainOrBoard(next())}</InTheOpen>}
      {notice}
    </>
  );
}

/** The curtain falls when its holder has left or taken their turn, or anybody's turn has come. */
function usePassingOn(
  holder: Person | undefined,
  awaited: Person[],
  takingTurns: boolean,
  hide: () => void,
) {
  const before = useRef({ holder, awaited });
  useLayoutEffect(() => {
    const { holder: was, awaited: earlier } = before.current;
    before.current = { holder, awaited };
    if (!holder || was?.seat !== holder.seat) return;
    const isNew = ({ seat }: Person) => !earlier.some((one) => one.seat === seat);
    const over = (was.awaited && !holder.awaited) || awaited.some(isNew);
    if ((takingTurns && over) || (was.inPlay && !holder.inPlay)) hide();
  });
}

function Hand({ Page, person, onHide }: Props & { person: Person; onHide?: () => void }) {
  const tool = onHide && (
    <Button look="icon" label={say.hide} onClick={onHide}>
      <EyeOff />
    </Button>
  );
  const page = <Page tool={tool} />;
  return person.seat === useTable().frame.seat ? (
    page
  ) : (
    <Live connection={person.connection}>{page}</Live>
  );
}

/** What all may see, with the controls of the device that are not about its keeper's own play. */
function InTheOpen({ children }: { children: ComponentChildren }) {
  const table = useTable();
  const open = useMemo(() => {
    const controls = table.frame.controls.filter(({ type }) => !OWN_PLAY.includes(type));
    const frame = { ...table.frame, seat: null, private: null, prompt: null, controls };
    return new Table(frame, table.connection, table.game);
  }, [table]);
  return <TableContext.Provider value={open}>{children}</TableContext.Provider>;
}

function Board({
  Page,
  people,
  onCall,
}: Props & { people: Person[]; onCall: (seat: Seat) => void }) {
  return (
    <Page>
      <nav class="hands" aria-label={say.cardsOf}>
        <span>{say.cardsOf}</span>
        {people.map(({ seat, name, awaited, inPlay }) => (
          <Button
            key={seat}
            look={awaited && inPlay ? "main" : "plain"}
            onClick={() => onCall(seat)}
          >
            {name}
          </Button>
        ))}
      </nav>
    </Page>
  );
}
