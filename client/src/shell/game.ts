import type { ComponentChildren, FunctionComponent } from "preact";
import type { AnyMove as Control, Result, SeatView, TableView } from "protocol/shell";

export type { Control };
export type Seat = number;

/** The types that a game's client works with. */
export interface Shapes {
  options: object;
  forecast: unknown;
  public: unknown;
  private: unknown;
  move: { type: string };
}

export interface Frame<S extends Shapes = Shapes> {
  table: Omit<TableView, "options" | "forecast"> & {
    options: S["options"];
    forecast: S["forecast"] | null;
  };
  seat: Seat | null;
  controls: Control[];
  public: S["public"] | null;
  private: S["private"] | null;
  prompt: { id: string; moves: S["move"][]; awaited: boolean } | null;
  result: Result | null;
  /** Whom else this device carries. */
  company?: Seat[];
}

/** What the shell needs of a game. Its components get the table from `useTable`. */
export interface GameClient<S extends Shapes> {
  title: string;
  /** The running game on a seat's own device, from its start until the rematch. */
  Play: FunctionComponent;
  /** The running game on a screen for the room, from an onlooker's frame. */
  Screen: FunctionComponent;
  /** The options that the host may change now. In the lobby, the others see them too. */
  HouseRules: FunctionComponent;
  /** Who has come, in the lobby and on the room's screen, in place of a plain list. */
  Seating?: FunctionComponent;
  /** The host's choice of who leads, above the seats. */
  Leader?: FunctionComponent;
  /** What the lobby shows below the seats. */
  Briefing?: FunctionComponent;
  Rules: FunctionComponent;
  /** What a device does for the whole room, such as speaking. It stays from lobby to lobby. */
  Background?: FunctionComponent;
  /** The lobby's rarer choices. */
  More?: FunctionComponent;
  /** A button by which the host says how people sit. */
  Arrange?: FunctionComponent;
  /** What each device can set for itself. */
  DeviceSettings?: FunctionComponent;
  hostTitle?(frame: Frame<S>): string | null;
  /** The name of a bot's level, in a game that has several. */
  botLevel?(level: string): string;
  /** Whether this table wants simple words. */
  speaksSimply?(frame: Frame<S>): boolean;
  /** Whether the tab's title and a sound say that the game is waiting for this seat. */
  announcesTurns: boolean;
  /** What becomes of a removed player, as a sentence. */
  removal(player: SeatView, frame: Frame<S>): string;
}

// biome-ignore lint/suspicious/noExplicitAny: the shell hands each game its own frames
export type AnyGameClient = GameClient<any>;

/** A game on the home page. */
export interface Poster {
  title: string;
  Art: FunctionComponent;
  /** How many people a game takes, a Maestro included. */
  most: number;
  players(): string;
  /** How far a running game has got, from its public view, and whom all know it to wait for. */
  progress(game: unknown): { stage: string; awaited: Seat[] };
  blurb(): string;
  /** The ways to try it alone: in one tap at a new table, or with choices at one that is kept. */
  trials: ({ label(): string } & (Trial | { Choices: TrialChoices }))[];
}

/** A game against bots. */
export interface Trial {
  options: object;
  bots: string[];
  lesson?: boolean;
}

/** Shows its choices, and then the button that `starter` makes for what is chosen. */
export type TrialChoices = FunctionComponent<{
  starter(trial: Trial, onStarted: () => void): ComponentChildren;
}>;
