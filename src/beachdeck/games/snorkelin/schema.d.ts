// Made by `python -m tools.contract`. Change the types in Python, not this.

import type {SharedView} from "contract";

export type View = Omit<SharedView, "log" | "prompt"> &
  Fields & {
    log: Event[];
  };
export type Event =
  Dealt | DealtHand | Flipped | Reshuffled | Drew | AtPool | Passed | Placed | Protected | Sharked | Finished | Scored;

export interface Sent {
  view: View;
}
export interface Fields {
  eaten: string[];
  hand: string[];
  hand_sizes: number[];
  pool: string[];
  prompt: Prompt;
  reefs: ReefView[];
  results: ResultView[];
  round: number;
  sea: number;
  step: ("act" | "discard" | "draw" | "flip" | "shark") | null;
  turn: number;
  turns: number;
}
export interface Prompt {
  seat?: number;
  target?: number;
  type: "act" | "discard" | "draw" | "flip" | "over" | "round_over" | "shark";
}
/** Each list has an entry a slot. `turned_up` has the cards turned only to be scored. */
export interface ReefView {
  corals: (string | null)[];
  creatures: (string | null)[];
  different: number;
  duplicates: boolean[];
  face_down: boolean[];
  turned_up: (string | null)[] | null;
}
export interface ResultView {
  bonus?: number;
  counted: string[][];
  finisher: number | null;
  points: number[];
}
export interface Dealt {
  card: string;
  round: number;
  type: "dealt";
}
export interface DealtHand {
  cards?: string[];
  seat: number;
  type: "hand";
}
export interface Flipped {
  card: string;
  seat: number;
  slot: number;
  to_hand: boolean;
  type: "flipped";
}
export interface Reshuffled {
  count: number;
  type: "reshuffled";
}
export interface Drew {
  card?: string;
  seat: number;
  type: "drew";
}
export interface AtPool {
  card: string;
  seat: number;
  type: "discarded" | "took";
}
export interface Passed {
  seat: number;
  type: "let_go" | "passed";
}
export interface Placed {
  card: string;
  coral: string | null;
  other: string | null;
  seat: number;
  slot: number;
  type: "placed";
}
export interface Protected {
  card: string;
  other: string;
  seat: number;
  slot: number;
  type: "protected";
}
export interface Sharked {
  card: string;
  other: string;
  seat: number;
  slot: number;
  target: number;
  type: "sharked";
}
export interface Finished {
  safe: boolean;
  seat: number;
  type: "finished";
}
export interface Scored {
  bonus?: number;
  counted: string[][];
  points: number[];
  round: number;
  seat: number | null;
  type: "scored";
}
