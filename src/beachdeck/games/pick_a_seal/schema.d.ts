// Made by `python -m tools.contract`. Change the types in Python, not this.

import type {SharedView} from "contract";

export type View = Omit<SharedView, "log" | "prompt"> &
  Fields & {
    log: Event[];
  };
export type Event = Dealt | Started | Took | Rested | Called | Checked | Ended;

export interface Sent {
  view: View;
  debrief: Debrief;
}
export interface Fields {
  check: CheckView | null;
  deck: number;
  grid: (string | null)[];
  prompt: Prompt;
  round: number;
  stacks: StackView[];
}
/** `missed` has the slots that still fitted the caller's top card. */
export interface CheckView {
  caller: number | null;
  differs: string[][];
  missed: number[];
  reward: string | null;
  stacks: LaidOut[];
}
/** A checked stack. `broke` is the height of the first card that does not fit. */
export interface LaidOut {
  broke: number | null;
  cards: string[];
  count: number;
  verdict: "unsound" | "won" | "wrong-call";
}
export interface Prompt {
  seat?: number;
  type: "get_set" | "grab" | "over" | "race" | "resting" | "reward" | "round_over";
}
export interface StackView {
  height: number;
  resting: boolean;
  top: string | null;
}
export interface Dealt {
  grid: (string | null)[];
  round: number;
  type: "dealt";
}
export interface Started {
  cards: string[];
  type: "started";
}
export interface Took {
  card: string;
  seat: number;
  slot: number;
  type: "grabbed" | "rewarded";
}
export interface Rested {
  seat: number;
  type: "rested";
}
export interface Called {
  right: boolean;
  seat: number;
  type: "called";
}
export interface Checked {
  broke: number | null;
  cards: string[];
  count: number;
  seat: number;
  type: "checked";
  verdict: "unsound" | "won" | "wrong-call";
}
export interface Ended {
  type: "ended";
}
/** `own` is the length of the seat's chain. `exact` says that none is longer than `longest`. */
export interface Debrief {
  exact: boolean;
  longest: string[];
  own: number;
  round: number;
}
